fn main() {
    println!("cargo::rerun-if-changed=.\ncargo::rerun-if-changed=../../samples/old");
    let format = std::fs::read("input.txt").unwrap_or_default();
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/input.txt", format).unwrap();
}
