const SAMPLES: &str = "../../samples/old";

fn main() {
    // rstest lists the samples while compiling, and refuses an empty list.
    println!("cargo::rerun-if-changed={SAMPLES}");
    println!("cargo::rustc-check-cfg=cfg(has_samples)");
    let files = std::fs::read_dir(SAMPLES).into_iter().flatten().flatten();
    let mut names = files.map(|file| file.file_name().to_string_lossy().into_owned());
    if names.any(|name| name.ends_with(".in") && !name.starts_with('.')) {
        println!("cargo::rustc-cfg=has_samples");
    } else {
        println!("cargo::warning=there are no samples to test yet");
    }
}
