//! Builds the real executable and runs its `ecosystem` command, as a user does.

use std::env;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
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
        let root = root();
        let executable = match env::var_os("IGROTEKA") {
            Some(ready) => root.join(ready),
            None => build(&root, "igroteka")?,
        };
        Self::at(executable)
    }

    /// The build of release 1.0 that `IGROTEKA_1_0` names, if it names one.
    pub fn of_release() -> Result<Option<Self>> {
        (env::var_os("IGROTEKA_1_0").map(|path| Self::at(path.into()))).transpose()
    }

    /// The same executable, with a home that has this example add-on.
    pub fn with_addon(&self, name: &str) -> Result<Self> {
        let (with, library) = (Self::at(self.executable.clone())?, build(&root(), name)?);
        let games = with.scratch().join("home/games");
        fs::create_dir(&games)?;
        fs::copy(
            &library,
            games.join(library.file_name().unwrap_or_default()),
        )?;
        Ok(with)
    }

    fn at(executable: PathBuf) -> Result<Self> {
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
        let mut command = self.bare();
        command.args(["--format", "jsonl"]);
        command
    }

    /// The same with no format.
    pub fn bare(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.arg("--home").arg(self.scratch().join("home"));
        command.arg("ecosystem");
        command
    }

    /// The peak of a process that may end in a refusal.
    pub fn peak_bytes(&self, command: &mut Command) -> Result<u64> {
        let ended = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?
            .wait4()?;
        ensure!(
            matches!(ended.status.code(), Some(0 | 1)),
            "{command:?}: {}",
            ended.status
        );
        Ok(ended.rusage.maxrss)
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

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A package's executable or library. Cargo is asked where it is, since its target folder may have
/// been moved.
fn build(root: &Path, package: &str) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Message {
        #[serde(default)]
        filenames: Vec<PathBuf>,
    }

    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "-p", package])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(root)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "{package} does not build");
    let names = [
        format!("{package}{EXE_SUFFIX}"),
        format!("{DLL_PREFIX}{package}{DLL_SUFFIX}"),
    ];
    serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<Message>()
        .flat_map(|message| message.map_or(Vec::new(), |it| it.filenames))
        .find(|path| names.iter().any(|name| path.ends_with(name)))
        .with_context(|| format!("cargo built nothing called {package}"))
}
