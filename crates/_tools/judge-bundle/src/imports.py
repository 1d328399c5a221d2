"""Lists the imports in a file that only this machine can satisfy.

Each line of output has the line's number, `always`, `maybe` or `installed`, and the module.
"""

import ast
import os
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder


def imports(node: ast.AST, when: str) -> Iterator[tuple[int, str, str]]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield node.lineno, when, alias.name.partition(".")[0]
    elif isinstance(node, ast.ImportFrom):
        package = (node.module or "").partition(".")[0]
        yield node.lineno, when, "." * node.level + package
    elif isinstance(node, (ast.If, ast.Try)):
        is_main = isinstance(node, ast.If) and "__name__" in ast.dump(node.test)
        when = when if is_main else "maybe"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, when)


def is_local(module: str, folders: list[str], changes_path: bool) -> bool:
    if module.startswith("."):
        return True
    if module in sys.builtin_module_names:
        return False
    found = PathFinder.find_spec(module, folders)
    if PathFinder.find_spec(module) is None:
        return found is not None or changes_path
    # A file hides an installed module, but a plain folder does not.
    return found is not None and found.has_location


def is_installed(module: str) -> bool:
    found = PathFinder.find_spec(module)
    return found is not None and "-packages/" in (found.origin or "")


def main(path: str) -> None:
    with open(path, "rb") as file:
        code = file.read()
    sys.path.remove("")
    own_path = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    folders = [os.path.dirname(path), *filter(None, own_path)]
    for line, when, module in imports(ast.parse(code), "always"):
        if is_local(module, folders, b"sys.path" in code):
            print(line, when, module)
        elif when == "always" and is_installed(module):
            print(line, "installed", module)


main(sys.argv[1])
