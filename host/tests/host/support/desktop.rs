//! A private X server, with the host's window on it and xdotool at the mouse and keyboard.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

use super::{EXECUTABLE, Home, Outcome, Recording, eventually};

/// The host's accent colour, as a pixel of the screen.
pub const ACCENT: [u8; 3] = [0xff, 0xb5, 0x47];

pub struct Desktop<'a> {
    home: &'a Home,
    server: Child,
    display: String,
    size: [usize; 2],
    pub host: Option<Child>,
    pub window: String,
}

impl<'a> Desktop<'a> {
    pub fn new(home: &'a Home) -> Self {
        Self::of_size(home, [1920, 1080])
    }

    /// For a test that tells sounds apart by the silence between them. It replaces the settings.
    pub fn without_music(home: &'a Home) -> Self {
        static SETTINGS: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let home = Home::new();
            let [] = home.script(
                &[],
                &format!(
                    "press settings;press music-volume{}",
                    ";key Left".repeat(10)
                ),
            );
            home.read("saves/settings.dat")
        });
        home.write("saves/settings.dat", &*SETTINGS);
        Self::new(home)
    }

    pub fn of_size(home: &'a Home, size @ [width, height]: [usize; 2]) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
                "-fbdir",
            ])
            .arg(home.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed; scripts/test sees to that");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            home,
            server,
            size,
            display: format!(":{}", number.trim()),
            host: None,
            window: String::new(),
        }
    }

    /// The executable, on this display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.launch(EXECUTABLE);
        command.args(arguments);
        command
    }

    /// A program, set up to use this display and to play its sound into a file.
    pub fn launch(&self, program: &str) -> Command {
        let mut command = self.home.launch(program);
        command
            .env("DISPLAY", &self.display)
            .env("SDL_AUDIODRIVER", "disk");
        command.env("SDL_DISKAUDIOFILE", self.home.path("audio.raw"));
        command
    }

    /// Starts the host, and waits until its window has the focus and a picture.
    pub fn open(&mut self, mut command: Command) {
        self.host = Some(
            command
                .stderr(File::create(self.home.path("stderr")).unwrap())
                .spawn()
                .unwrap(),
        );
        eventually("a picture", || {
            (self.screen_pixel(self.size[0] / 2, self.size[1] / 2) != [0; 3]).then_some(())
        });
        self.window = self.xdotool("search --onlyvisible --name ^Igroteka$");
        self.xdotool(&format!(
            "windowmove --sync {0} 0 0 windowfocus --sync {0}",
            self.window
        ));
    }

    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let outcome = Outcome::of(self.launch(program).args(arguments.split(' ')), "");
        assert_eq!(
            outcome.status,
            Some(0),
            "{program} {arguments}: {}",
            outcome.stderr
        );
        outcome.stdout.trim().to_owned()
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", arguments)
    }

    /// Buttons are X's: 1 is left, 2 the wheel and 3 right.
    pub fn click(&self, button: u8, [x, y]: [i64; 2]) {
        self.xdotool(&format!("mousemove {x} {y} click {button}"));
    }

    pub fn recording(&self) -> Recording {
        Recording::read(&self.home.path("audio.raw"))
    }

    /// Waits until this many sounds have been played to their end.
    #[track_caller]
    pub fn await_sounds(&self, count: usize) {
        eventually("a sound", || {
            (self.recording().sounds().len() >= count).then_some(())
        });
    }

    /// A game's state, seen by pressing F5 and opening that save in a script.
    pub fn peek(&self, game: &str) -> Value {
        let save = self.home.path(&format!("saves/player-1/{game}/quick.sav"));
        let _ = fs::remove_file(&save);
        self.xdotool("key F5");
        eventually("the quick save", || save.exists().then_some(()));
        let [state] = Home::new().script(&[game], &format!("load {};state", save.display()));
        state
    }

    /// Red, green and blue.
    pub fn screen_pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.screen_row(x..x + 1, y)[0]
    }

    /// Some pixels of one row, from the XWD file that Xvfb keeps of its screen.
    pub fn screen_row(&self, xs: Range<usize>, y: usize) -> Vec<[u8; 3]> {
        let mut dump = File::open(self.home.path("Xvfb_screen0")).unwrap();
        let ([width, height], mut pixels) = (self.size, vec![[0; 4]; xs.len()]);
        dump.seek(SeekFrom::End(-4 * (width * (height - y) - xs.start) as i64))
            .unwrap();
        dump.read_exact(pixels.as_flattened_mut()).unwrap();
        Vec::from_iter(
            pixels
                .iter()
                .map(|&[blue, green, red, _]| [red, green, blue]),
        )
    }

    /// Asks the host to close, as a window manager would, and returns its standard error.
    pub fn close(&mut self) -> String {
        let mut host = self.host.take().unwrap();
        terminate(&host);
        assert!(host.wait().unwrap().success());
        String::from_utf8(self.home.read("stderr")).unwrap()
    }
}

/// SDL turns this signal into the event for a closed window, and Xvfb tidies up its socket.
pub fn terminate(child: &Child) {
    Command::new("sh")
        .args(["-c", "kill $0", &child.id().to_string()])
        .status()
        .unwrap();
}

impl Drop for Desktop<'_> {
    fn drop(&mut self) {
        if let Some(host) = &mut self.host {
            let _ = host.kill();
            let _ = host.wait();
        }
        terminate(&self.server);
        let _ = self.server.wait();
    }
}
