//! Builds the real executable and runs its `ecosystem` command, as a user does.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use wait4::Wait4;

pub struct Igroteka {
    executable: PathBuf,
    scratch: TempDir,
}

/// A process that ended well.
pub struct Finished {
    pub time: Duration,
    /// Linux counts the parent's peak so far as the child's, so this is never below our own.
    pub peak_bytes: u64,
    pub output: String,
}

impl Igroteka {
    /// Takes the executable that `IGROTEKA` names, from the repository's root, or else builds one.
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let executable = match env::var_os("IGROTEKA") {
            Some(ready) => root.join(ready),
            None => build(&root)?,
        };
        let scratch = TempDir::new()?;
        fs::create_dir(scratch.path().join("home"))?;
        Ok(Self {
            executable,
            scratch,
        })
    }

    /// A temporary folder for world files.
    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// `igroteka ecosystem --format jsonl`, for the caller to complete.
    pub fn ecosystem(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.arg("--home").arg(self.scratch().join("home"));
        command.args(["ecosystem", "--format", "jsonl"]);
        command
    }

    pub fn run(&self, command: &mut Command) -> Result<Finished> {
        // Reading a pipe would take a core from the process that is being timed.
        let output = self.scratch().join("output.jsonl");
        command.stdin(Stdio::null()).stdout(File::create(&output)?);
        let start = Instant::now();
        let ended = command
            .spawn()
            .and_then(|mut child| child.wait4())
            .with_context(|| format!("cannot run {}", self.executable.display()))?;
        let time = start.elapsed();
        ensure!(ended.status.success(), "{command:?}: {}", ended.status);
        Ok(Finished {
            time,
            peak_bytes: ended.rusage.maxrss,
            output: fs::read_to_string(output)?,
        })
    }
}

impl Finished {
    pub fn lines<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        serde_json::Deserializer::from_str(&self.output)
            .into_iter()
            .map(|line| line.context("igroteka's output is not of the expected shape"))
            .collect()
    }
}

/// Cargo is asked where the executable is, since its target folder may have been moved.
fn build(root: &Path) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Message {
        executable: Option<PathBuf>,
    }

    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "-p", "igroteka"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "igroteka does not build");
    serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<Message>()
        .filter_map(|message| message.ok()?.executable)
        .find(|path| path.file_stem().is_some_and(|stem| stem == "igroteka"))
        .context("cargo built no igroteka executable")
}
