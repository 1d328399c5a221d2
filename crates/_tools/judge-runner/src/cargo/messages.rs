//! The JSON that cargo and rustc print, one message a line.

use std::ops::Range;
use std::path::PathBuf;

use jzon::JsonValue;

/// What a build says.
#[derive(Clone, Debug)]
pub enum Message {
    /// A target is built.
    Artifact(Artifact),
    /// An error or a warning.
    Diagnostic(Diagnostic),
}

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
    /// The `Cargo.toml` of the package that it is about. Bare rustc leaves it empty.
    pub manifest: PathBuf,
    /// Whether it fails the build.
    pub is_error: bool,
    /// Such as `E0432` or `dead_code`, or else empty.
    pub code: String,
    /// Its first line.
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
    /// The places that it points to.
    pub spans: Vec<Span>,
    /// Its notes and suggestions.
    pub children: Vec<Diagnostic>,
}

/// A place in a source file.
#[derive(Clone, Debug)]
pub struct Span {
    /// The file, as the compiler was given it.
    pub file: String,
    /// The bytes in that file.
    pub bytes: Range<usize>,
    /// Whether the fault is here, and this is not just related to it.
    pub is_primary: bool,
    /// What the compiler would put in its place, if it is sure.
    pub replacement: Option<String>,
    /// Within a macro, the place that called that macro.
    pub called_from: Option<Box<Span>>,
}

/// Reads the output of `cargo --message-format=json`, or of `rustc --error-format=json`.
pub fn messages(output: &str) -> impl Iterator<Item = Message> {
    output.lines().filter_map(|line| {
        let json = jzon::parse(line).ok()?;
        match json["reason"].as_str().or(json["$message_type"].as_str()) {
            Some("compiler-artifact") => Some(Message::Artifact(artifact(&json))),
            Some("compiler-message") => Some(Message::Diagnostic(Diagnostic {
                manifest: text(&json["manifest_path"]).into(),
                ..diagnostic(&json["message"])
            })),
            // rustc 1.70 does not say what kind a message is.
            Some("diagnostic") | None => {
                json.has_key("spans").then(|| Message::Diagnostic(diagnostic(&json)))
            }
            Some(_) => None,
        }
    })
}

fn text(json: &JsonValue) -> String {
    json.as_str().unwrap_or_default().to_string()
}

fn artifact(json: &JsonValue) -> Artifact {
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

fn diagnostic(json: &JsonValue) -> Diagnostic {
    Diagnostic {
        manifest: PathBuf::new(),
        is_error: json["level"] == "error",
        code: text(&json["code"]["code"]),
        message: text(&json["message"]),
        rendered: text(&json["rendered"]),
        spans: json["spans"].members().map(span).collect(),
        children: json["children"].members().map(diagnostic).collect(),
    }
}

fn span(json: &JsonValue) -> Span {
    let [start, end] = ["byte_start", "byte_end"].map(|key| json[key].as_usize().unwrap_or(0));
    let call = &json["expansion"]["span"];
    Span {
        file: text(&json["file_name"]),
        bytes: start..end,
        is_primary: json["is_primary"] == true,
        replacement: (json["suggestion_applicability"] == "MachineApplicable")
            .then(|| text(&json["suggested_replacement"])),
        called_from: call.is_object().then(|| Box::new(span(call))),
    }
}
