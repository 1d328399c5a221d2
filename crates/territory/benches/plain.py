"""A right solution as a Python user would write it. `make bench` times `make check` on it."""

from collections import deque


def main() -> None:
    height, width = map(int, input().split())
    first = input()
    board = [list(input()) for _ in range(height)]
    starts = {cell: (y, x) for y, row in enumerate(board) for x, cell in enumerate(row)}
    queue = deque(starts[player] for player in ("AB" if first == "A" else "BA"))
    cells = {"A": 0, "B": 0}
    while queue:
        y, x = queue.popleft()
        cells[board[y][x]] += 1
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < height and 0 <= nx < width and board[ny][nx] == ".":
                board[ny][nx] = board[y][x]
                queue.append((ny, nx))
    print(cells["A"], cells["B"])
    print("A" if cells["A"] > cells["B"] else "B")


main()
