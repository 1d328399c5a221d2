//! What is written, and what is kept.

use super::bundling::{Bundling, assert_holds, solving};

#[test]
fn only_a_passing_bundle_is_written_and_no_work_is_lost() {
    let main = "fn main() {\n    println!(\"1\");\n}\n";
    let scratch = solving(main, "\n", "2\n");
    let bundle = || scratch.bundle(&["MINE", "--out=out.rs"]);
    bundle().assert_refused("WA on samples/mine/sample-1.in");
    assert!(!scratch.path("out.rs").exists());

    scratch.sample("mine", "\n", "1\n");
    bundle().success();
    let written = scratch.read("out.rs");
    assert_eq!(written.split_once('\n').unwrap().1, main);
    assert_holds(&bundle().success(), &["Wrote out.rs", "passes its sample"], &["Kept"]);

    // The first release wrote no checksum.
    let edits = [written.clone() + "// mine\n", "// Written by `make bundle`: mine.\n".into()];
    for (edited, kept) in edits.iter().zip(["out.edited-1.rs", "out.edited-2.rs"]) {
        scratch.write("out.rs", edited);
        assert_holds(&bundle().success(), &[kept], &[]);
        assert_eq!((&scratch.read(kept), &scratch.read("out.rs")), (edited, &written));
    }

    scratch.write("out.rs", "my own work");
    bundle().assert_refused("out.rs exists and is not a bundle");
    assert_eq!(scratch.read("out.rs"), "my own work");

    // A bundle may become a solver, and is then no longer ours to replace.
    scratch.write("crates/mine/src/main.rs", &written);
    let onto_itself = scratch.bundle(&["mine", "--out=crates/mine/src/main.rs"]);
    onto_itself.assert_refused("crates/mine/src/main.rs is the source itself");
    assert_eq!(scratch.read("crates/mine/src/main.rs"), written);
}
