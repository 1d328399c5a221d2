//! The private folder of one run, and the guard that clears up when we are killed.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::ops::Deref;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result};
use judge_problem::files::cannot_write;
use nix::unistd::Pid;

/// Its input ends when we do, even by `kill -9`. It then ends what we ran, and deletes our files.
const GUARD: &str = r#"read _
for file in "$1"/*/leader; do read group < "$file" && [ "$group" ] && kill -s KILL -- "-$group"; done
rm -rf "$1""#;

struct Folders {
    root: PathBuf,
    guard: Child,
    made: usize,
    /// To make a folder takes as long as a small case, so each serves many runs in turn.
    idle: Vec<RunFiles>,
}

static FOLDERS: Mutex<Option<Folders>> = Mutex::new(None);

/// What one run has to itself.
#[derive(Debug)]
pub struct RunFiles {
    /// Its working folder, which starts empty.
    pub work: PathBuf,
    /// Its input, output and errors. Unlike pipes, files block nobody.
    pub streams: [File; 3],
    leader: File,
}

/// [`RunFiles`] that nobody else uses until this is dropped.
#[derive(Debug)]
pub struct RunFolder(Option<RunFiles>);

impl RunFolder {
    pub fn take() -> Result<Self> {
        let mut folders = FOLDERS.lock().expect("no panic");
        let mut take = || {
            let folders = match &mut *folders {
                Some(folders) => folders,
                none => none.insert(Folders::new()?),
            };
            folders.idle.pop().map_or_else(|| folders.make(), Ok)
        };
        Ok(RunFolder(Some(take().with_context(|| cannot_write(&std::env::temp_dir()))?)))
    }
}

impl Deref for RunFolder {
    type Target = RunFiles;

    fn deref(&self) -> &RunFiles {
        self.0.as_ref().expect("files until it is dropped")
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        let files = self.0.take().filter(|files| files.clear().is_ok());
        if let Some(folders) = &mut *FOLDERS.lock().expect("no panic") {
            folders.idle.extend(files);
        }
    }
}

impl Folders {
    fn new() -> io::Result<Self> {
        let private = fs::Permissions::from_mode(0o700);
        let root = tempfile::Builder::new().prefix("judge-").permissions(private).tempdir()?;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", GUARD, "sh"]).arg(root.path()).current_dir("/").process_group(0);
        let guard =
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Folders { root: root.keep(), guard, made: 0, idle: Vec::new() })
    }

    fn make(&mut self) -> io::Result<RunFiles> {
        self.made += 1;
        let folder = self.root.join(self.made.to_string());
        let (work, paths) = (folder.join("work"), ["in", "out", "err"].map(|it| folder.join(it)));
        fs::create_dir_all(&work)?;
        let [stdin, stdout, stderr] = paths.each_ref().map(File::create_new);
        let leader = File::create_new(folder.join("leader"))?;
        Ok(RunFiles { work, streams: [stdin?, stdout?, stderr?], leader })
    }
}

impl RunFiles {
    /// Puts `input` in the first stream.
    pub fn feed(&self, input: &str) -> Result<()> {
        self.streams[0]
            .write_all_at(input.as_bytes(), 0)
            .with_context(|| cannot_write(&self.work.with_file_name("in")))
    }

    /// Writes a file in the working folder, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.work.join(name);
        fs::write(&path, text).with_context(|| cannot_write(&path))?;
        Ok(path)
    }

    /// Tells the guard which process group runs here now.
    pub fn note_leader(&self, leader: Option<Pid>) {
        let leader = leader.map(|pid| pid.to_string()).unwrap_or_default();
        let _ = self.leader.write_all_at(format!("{leader:11}\n").as_bytes(), 0);
    }

    /// Undoes whatever a run did here.
    pub fn clear(&self) -> io::Result<()> {
        for mut stream in &self.streams {
            if stream.seek(io::SeekFrom::End(0))? > 0 {
                stream.set_len(0)?;
                stream.rewind()?;
            }
        }
        for entry in fs::read_dir(&self.work)? {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        Ok(())
    }
}

/// The guard is a child of ours in a group of its own, but belongs to no run.
pub fn is_guard(process: Pid) -> bool {
    let folders = FOLDERS.lock().expect("no panic");
    folders.as_ref().is_some_and(|folders| folders.guard.id() as i32 == process.as_raw())
}

/// Waits for the guard to clear up, so that nothing is left when we end.
pub fn remove_run_folders() {
    if let Some(mut folders) = FOLDERS.lock().expect("no panic").take() {
        let _ = folders.guard.wait();
    }
}
