fn main() {
    // rstest lists the samples while compiling, so a new one must cause a rebuild.
    println!("cargo::rerun-if-changed=../../samples/grid-piece");
}
