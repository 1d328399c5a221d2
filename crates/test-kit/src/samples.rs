//! Sample files, for a test that wants to look inside one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge_problem::files::read_text;
use judge_problem::inputs_in;
use judge_text::decode;

/// `NAME.in` and `NAME.out`.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The path of `NAME.in`.
    pub path: PathBuf,
    /// The bytes of `NAME.in`.
    pub input: Vec<u8>,
    /// The text of `NAME.out`.
    pub expected: String,
}

impl Sample {
    /// Reads the `.in` file at `path` and the `.out` file beside it. An error names its file.
    pub fn read(path: &Path) -> io::Result<Self> {
        let input = fs::read(path).map_err(|error| naming(path, &error))?;
        let expected = read_text(&path.with_extension("out")).map_err(|error| {
            let kind = error.downcast_ref().map_or(io::ErrorKind::InvalidData, io::Error::kind);
            io::Error::new(kind, format!("{error:#}"))
        })?;
        Ok(Sample { path: path.to_owned(), input, expected })
    }

    /// Reads every sample in `folder`, in order of name.
    pub fn read_all(folder: &Path) -> io::Result<Vec<Self>> {
        fs::read_dir(folder).map_err(|error| naming(folder, &error))?;
        inputs_in(folder).iter().map(|path| Sample::read(path)).collect()
    }

    /// The input as a judge would send it: UTF-8 with no BOM, and a bare LF after every line.
    pub fn plain_input(&self) -> String {
        decode(self.input.as_slice())
            .unwrap_or_else(|_| String::from_utf8_lossy(&self.input).into())
    }
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}
