//! Looking at a home's saves as a player would, and giving the home a faulty disk.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use resvg::tiny_skia::Pixmap;
use serde_json::Value;

use super::{Home, eventually, library_path, terminate};

const RUNS_ON_A_PAGE: usize = 6;

pub const DIARY: &[&str] = &["diary"];
pub const LEAVE: &str = "key Escape;press leave";

/// The command that adds a mark to the state of `plugins/diary`.
pub fn mark(number: u32) -> String {
    format!("move {number} -1")
}

/// The marks in a state of `plugins/diary`.
pub fn marks(state: &Value) -> Vec<u32> {
    let marks = state["game"]["marks"].as_array().unwrap().iter();
    let number = |mark: &Value| {
        mark.as_str()?
            .trim_matches(|it: char| !it.is_numeric())
            .parse()
            .ok()
    };
    marks.map(|mark| number(mark).unwrap()).collect()
}

/// The picture in a save's file.
pub fn thumbnail(save: &[u8]) -> Pixmap {
    let start = save.windows(4).position(|bytes| bytes == b"\x89PNG");
    Pixmap::decode_png(&save[start.unwrap()..]).unwrap()
}

impl Home {
    /// The state of each run on the Saves screen, newest first. An unreadable one's is the state
    /// of its backup, or null. Loading a run and not playing it changes no file.
    #[track_caller]
    pub fn runs(&self, play: &[&str]) -> Vec<Value> {
        let mut host = self.drive(play);
        let mut runs = Vec::new();
        let ids = ["auto".to_owned(), "earlier".to_owned()].into_iter();
        for (index, id) in ids.chain((3..).map(|it| format!("run-{it}"))).enumerate() {
            // Esc first backs out of the game's own pages.
            while host.after("key Escape")["screen"] == "game" {}
            let mut list = host.after("press saves");
            let has_pages = !list["widgets"]["page-next"].is_null();
            for _ in (0..index / RUNS_ON_A_PAGE).filter(|_| has_pages) {
                list = host.after("press page-next");
            }
            if list["widgets"][format!("load-{id}")].is_null() {
                break;
            }
            let loaded = host.after(&format!("press load-{id}"));
            runs.push(match loaded["screen"] == "error" {
                false => loaded,
                true => {
                    let backup = (!loaded["widgets"]["load-backup"].is_null())
                        .then(|| host.after("press load-backup"));
                    // A fresh host, since leaving the backup would save it as a run.
                    host = self.drive(play);
                    backup.unwrap_or_default()
                }
            });
        }
        runs
    }

    /// The marks in each of the current player's runs of `plugins/diary`, newest first.
    #[track_caller]
    pub fn diaries(&self) -> Vec<Vec<u32>> {
        self.runs(DIARY).iter().map(marks).collect()
    }

    /// Every file under `saves/` whose name ends like this.
    pub fn stored(&self, ending: &str) -> Vec<PathBuf> {
        let (mut found, mut folders) = (Vec::new(), vec![self.path("saves")]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|it| it.path())
            {
                match path.is_dir() {
                    true => folders.push(path),
                    false => found.extend(path.to_str().unwrap().ends_with(ending).then_some(path)),
                }
            }
        }
        found.sort();
        found
    }

    /// The recordings whose hosts have died.
    pub fn interrupted(&self) -> Vec<PathBuf> {
        let mut paths = self.stored(".replay");
        paths.retain(|path| {
            let is_a_records = path.starts_with(self.path("saves/records"));
            let is_kept = path.to_string_lossy().contains("/kept-");
            !(is_a_records || is_kept || path.ends_with("last.replay"))
                && fs::File::open(path).is_ok_and(|it| it.try_lock().is_ok())
        });
        paths
    }

    /// Opens the host as a person would, in a window that is on no screen.
    pub fn open_unseen_window(&self) -> Child {
        let mut command = self.command(&[]);
        command
            .env("SDL_VIDEODRIVER", "dummy")
            .env("SDL_AUDIODRIVER", "dummy");
        let errors = fs::File::create(self.path("stderr")).unwrap();
        command.stdin(Stdio::null()).stderr(errors).spawn().unwrap()
    }

    /// Opens a window until it has dealt with every interrupted recording, without complaint.
    #[track_caller]
    pub fn rescue(&self) {
        let (interrupted, mut host) = (self.interrupted(), self.open_unseen_window());
        eventually("the rescue", || {
            interrupted.iter().all(|it| !it.exists()).then_some(())
        });
        terminate(&host);
        host.wait().unwrap();
        assert_eq!(String::from_utf8(self.read("stderr")).unwrap(), "");
    }

    /// Hosts that start from now on get `tests/bad-disk`, with no fault yet.
    pub fn with_bad_disk(self) -> Self {
        fs::create_dir(self.path("bad-disk")).unwrap();
        self
    }

    pub fn set_fault(&self, name: &str, value: impl ToString) {
        self.write("bad-disk/new", value.to_string());
        fs::rename(
            self.path("bad-disk/new"),
            self.path(&format!("bad-disk/{name}")),
        )
        .unwrap();
    }

    pub fn clear_fault(&self, name: &str) {
        fs::remove_file(self.path(&format!("bad-disk/{name}"))).unwrap();
    }

    pub(super) fn preload_bad_disk(&self, command: &mut Command) {
        if self.path("bad-disk").exists() {
            command.env("LD_PRELOAD", library_path("bad_disk"));
            command.env("BAD_DISK", self.path("bad-disk"));
        }
    }
}
