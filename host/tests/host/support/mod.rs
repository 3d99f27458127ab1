//! A home folder of a test's own, and the executable running in it.

mod desktop;
mod driver;
mod libraries;
mod monkey;
mod places;
mod processes;
mod projects;
mod recording;
mod reports;
mod saves;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use desktop::{ACCENT, Desktop, terminate};
pub use driver::Driver;
pub use libraries::{bundled, flawed, library, library_path, ordered, patched};
pub use monkey::{Monkey, TARGETS};
pub use places::{centre, place, point};
#[cfg(unix)]
pub use processes::signal;
pub use processes::{children, is_alive, resident_mebibytes};
pub use projects::{build, cargo};
pub use recording::Recording;
pub use reports::assert_includes;
pub use saves::{DIARY, LEAVE, mark, marks, thumbnail};
use serde_json::Value;

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_igroteka");
pub const ZUMA: &[&str] = &["zuma", "--level", "1", "--seed", "1"];

/// Polls until there is an answer. The deadline only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Home(tempfile::TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir(home.path("games")).unwrap();
        home
    }

    pub fn with(plugin: &str) -> Self {
        let home = Self::new();
        home.install(plugin, &format!("lib{plugin}.so"));
        home
    }

    pub fn flawed(flaw: &str) -> Self {
        let home = Self::new();
        home.write("games/flawed.so", flawed(flaw));
        home
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn install(&self, plugin: &str, file_name: &str) {
        self.write(&format!("games/{file_name}"), library(plugin));
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), content).unwrap();
    }

    pub fn read(&self, relative: &str) -> Vec<u8> {
        fs::read(self.path(relative)).unwrap()
    }

    /// Deletes the kept libraries, so that recordings play as they would in a friend's home.
    pub fn forget_libraries(&self) {
        fs::remove_dir_all(self.path("saves/libraries")).unwrap();
    }

    /// Replaces Zuma's first level with one that a click on (220, 200) wins.
    pub fn make_first_level_easy(&self) {
        let level = "scene = 'meadow'\nfrog = [220, 500]\nspeed = 5\nsupply = 2\nlead = 2\n\
                     colours = ['red']\nrepeat = 0\ntrack.lanes = [[[200, 200], [500, 200], [900, 200]]]";
        self.write("assets/zuma/levels/meadow.toml", level);
    }

    /// `program`, in this home, with an English locale and no display.
    pub fn launch(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("LANG", "C.UTF-8");
        let of_windows = ["SystemRoot", "TMP"].into_iter();
        command.envs(of_windows.filter_map(|name| Some((name, std::env::var_os(name)?))));
        command
            .env("IGROTEKA_HOME", self.0.path())
            .env("XDG_CACHE_HOME", self.0.path())
            .current_dir(self.0.path());
        self.preload_bad_disk(&mut command);
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.launch(EXECUTABLE);
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments), "")
    }

    /// Runs a whole script, in which `;` ends a line.
    pub fn try_script(&self, play: &[&str], script: &str) -> Outcome {
        Outcome::of(
            self.command(&["play", "--script", "-"]).args(play),
            &script.replace(';', "\n"),
        )
    }

    /// What a script prints. It must succeed, and complain of nothing.
    #[track_caller]
    pub fn script<const N: usize>(&self, play: &[&str], script: &str) -> [Value; N] {
        let outcome = self.try_script(play, script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        outcome.answers()
    }

    pub fn drive(&self, play: &[&str]) -> Driver {
        Driver::spawn(self.command(&["play", "--script", "-"]).args(play))
    }
}

impl Outcome {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        let output = command
            .stdin(Stdio::from(file.reopen().unwrap()))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn answers<const N: usize>(&self) -> [Value; N] {
        let answers = self
            .stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap());
        Vec::from_iter(answers)
            .try_into()
            .expect("another number of answers")
    }

    /// It ended with this status, and one or two lines on standard error that include `message`.
    #[track_caller]
    pub fn assert_failed(&self, status: i32, message: &str) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(
            self.stderr.contains(message) && self.stderr.lines().count() <= 2,
            "{}",
            self.stderr
        );
    }
}

#[track_caller]
pub fn assert_mentions(value: &Value, text: &str) {
    assert!(value.to_string().contains(text), "no \"{text}\" in {value}");
}
