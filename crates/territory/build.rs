fn main() {
    // rstest lists the samples while it compiles.
    println!("cargo::rerun-if-changed=../../samples/territory");
}
