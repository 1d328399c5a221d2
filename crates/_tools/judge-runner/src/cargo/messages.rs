//! The JSON that cargo prints, one message a line.

use std::path::PathBuf;

use jzon::JsonValue;

/// rustc's errors for a path that starts with no known crate or module, or leads nowhere.
pub const UNRESOLVED_PATH: &[&str] = &["E0432", "E0433", "E0463"];

/// A target that is built.
#[derive(Clone, Debug)]
pub struct Artifact {
    /// Cargo's name for its package.
    pub package_id: String,
    /// Its package's `Cargo.toml`.
    pub manifest: PathBuf,
    /// The target's name.
    pub name: String,
    /// Such as `lib`, `bin`, `test`, `proc-macro` or `custom-build`.
    pub kind: String,
    /// Its root source file.
    pub source: PathBuf,
    /// Such as `2024`.
    pub edition: String,
    /// The features that are on.
    pub features: Vec<String>,
    /// Whether it was built as a test program.
    pub is_test: bool,
    /// Whether the examples in its docs are tests.
    pub has_doctests: bool,
    /// The files that were made.
    pub files: Vec<PathBuf>,
    /// The one that can be run, if any.
    pub executable: Option<PathBuf>,
}

/// An error, a warning or a note of the compiler's.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// The `Cargo.toml` of the package that it is about.
    pub manifest: PathBuf,
    /// Whether it fails the build.
    pub is_error: bool,
    /// Such as `E0432` or `dead_code`, or else empty.
    pub code: String,
    /// Its first line.
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
}

impl From<&JsonValue> for Artifact {
    fn from(json: &JsonValue) -> Self {
        let target = &json["target"];
        Artifact {
            package_id: text(&json["package_id"]),
            manifest: text(&json["manifest_path"]).into(),
            name: text(&target["name"]),
            kind: text(&target["kind"][0]),
            source: text(&target["src_path"]).into(),
            edition: text(&target["edition"]),
            features: json["features"].members().map(text).collect(),
            is_test: json["profile"]["test"] == true,
            has_doctests: target["doctest"] == true,
            files: json["filenames"].members().map(|file| text(file).into()).collect(),
            executable: json["executable"].as_str().map(PathBuf::from),
        }
    }
}

impl From<&JsonValue> for Diagnostic {
    fn from(json: &JsonValue) -> Self {
        let said = &json["message"];
        Diagnostic {
            manifest: text(&json["manifest_path"]).into(),
            is_error: said["level"] == "error",
            code: text(&said["code"]["code"]),
            message: text(&said["message"]),
            rendered: text(&said["rendered"]),
        }
    }
}

fn text(json: &JsonValue) -> String {
    json.as_str().unwrap_or_default().to_string()
}
