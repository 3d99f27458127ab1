//! The window among others on a desktop: its place, the keyboard's layout, the clipboard and the sound card.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use resvg::tiny_skia::Pixmap;

use crate::support::{ACCENT, Desktop, Home, Outcome, ZUMA, centre, eventually};

impl Desktop<'_> {
    /// As `X Y WIDTH HEIGHT`, once the window is there.
    fn geometry(&self) -> String {
        let shown =
            self.xdotool("search --sync --onlyvisible --name ^Igroteka$ getwindowgeometry --shell");
        let values = shown
            .lines()
            .filter_map(|line| Some(line.split_once('=')?.1));
        Vec::from_iter(values.skip(1).take(4)).join(" ")
    }

    /// Opens the dialog for a new player's name, and waits until it takes text.
    fn ask_for_name(&self) {
        let [dialog] = Home::new().script(&[], "press players;press new-player;text A;state");
        let [x, y] = centre(&dialog, "name");
        let before = self.screen_pixel(x as usize, y as usize);
        // By X's codes for the places of P and N.
        self.xdotool("key 33 57");
        eventually("the field", || {
            (self.screen_pixel(x as usize, y as usize) != before).then_some(())
        });
    }
}

fn player_in(home: &Home) -> String {
    eventually("the new player", || {
        home.path("saves/settings.dat").exists().then_some(())
    });
    let [state] = home.script(&[], "state");
    state["player"].as_str().unwrap().to_owned()
}

#[test]
fn the_window_fits_a_small_screen_and_comes_back_where_it_was() {
    let home = Home::new();
    let mut desktop = Desktop::of_size(&home, [1024, 600]);
    desktop.host = Some(desktop.command(&[]).spawn().unwrap());
    assert_eq!(desktop.geometry(), "0 12 1024 576");
    let window = desktop.xdotool("search --onlyvisible --name ^Igroteka$");
    desktop.xdotool(&format!(
        "windowsize --sync {window} 640 400 windowmove --sync {window} 100 50"
    ));
    // Only the smaller picture has a bar there.
    eventually("the smaller picture", || {
        (desktop.screen_pixel(400, 60) == [0; 3] && desktop.screen_pixel(400, 80) != [0; 3])
            .then_some(())
    });
    home.write("stderr", "");
    desktop.close();
    desktop.host = Some(desktop.command(&[]).spawn().unwrap());
    assert_eq!(desktop.geometry(), "100 50 640 400");
}

#[test]
fn a_key_is_named_as_the_layout_prints_it() {
    // Tower Defence lists Z, whose place has Y on a German keyboard, and Я and Z on a Russian one.
    let [us, german, russian] = ["us", "de", "ru"].map(|layout| {
        let home = Home::new();
        let mut desktop = Desktop::new(&home);
        desktop.run("setxkbmap", layout);
        let play = ["tower-defence", "--level", "1"];
        let [pause, controls] = home.script(&play, "key Escape;state;press controls;state");
        desktop.open(desktop.command(&[&["play"], &play[..]].concat()));
        desktop.xdotool("key Escape");
        desktop.click(1, centre(&pause, "controls"));
        desktop.xdotool("mousemove 1 1 sleep 1 key F12");
        let path = home.path("screenshots/tower-defence.png");
        let picture = eventually("the screenshot", || Pixmap::load_png(&path).ok());
        let [x, y] = centre(&controls, "key-z").map(|it| it as u32);
        let cap = (y - 10..y + 10).flat_map(|y| (x - 10..x + 10).map(move |x| (x, y)));
        Vec::from_iter(cap.map(|(x, y)| picture.pixel(x, y).unwrap()))
    });
    assert!(us == russian && us != german);
}

#[test]
fn a_name_is_pasted_selected_copied_and_cut_by_words_on_any_layout() {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.run("setxkbmap", "fr");
    let mut clipboard = desktop.launch("xclip");
    clipboard.args(["-selection", "clipboard", "-quiet"]);
    let mut clipboard = clipboard
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    clipboard
        .stdin
        .take()
        .unwrap()
        .write_all("\r\nЁж и уж\r\nmore".as_bytes())
        .unwrap();
    let paste = || {
        Outcome::of(
            desktop
                .launch("xclip")
                .args(["-selection", "clipboard", "-o"]),
            "",
        )
        .stdout
    };
    eventually("the clipboard", || paste().contains("more").then_some(()));
    desktop.open(desktop.command(&[]));
    desktop.ask_for_name();
    desktop.xdotool("key x ctrl+a ctrl+v ctrl+BackSpace BackSpace shift+Left sleep 0.5 key ctrl+c Right ctrl+v Return");
    assert_eq!(player_in(&home), "Ёж ии");
    // It ends when the host takes the clipboard over.
    clipboard.wait().unwrap();
}

#[test]
fn caps_lock_as_escape_pauses_and_a_hebrew_letter_key_brings_no_notice() {
    let home = Home::new();
    let mut desktop = Desktop::new(&home);
    desktop.run("setxkbmap", "il -option caps:escape");
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    // By X's codes for the places of A and Caps Lock. A notice would stand under the top bar.
    desktop.xdotool("sleep 0.5 key 38 sleep 0.5");
    let is_meadow = |x| desktop.screen_pixel(x, 88)[1] > 200;
    assert!([600, 640, 680].into_iter().all(is_meadow));
    desktop.xdotool("key 66");
    let paused = desktop.peek("zuma");
    assert_eq!(desktop.peek("zuma")["tick"], paused["tick"]);
}

#[test]
fn the_screen_saver_waits_for_play_and_starts_over_the_pause_menu() {
    let home = Home::new();
    let mut desktop = Desktop::without_music(&home);
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    desktop.click(1, [620, 700]);
    desktop.await_sounds(1);
    // It then covers the screen in black after a second.
    desktop.run("xset", "s noblank s 1");
    let is_covered = || desktop.screen_pixel(640, 360) == [0; 3];
    desktop.xdotool("sleep 2.5");
    assert!(!is_covered());
    desktop.xdotool("key Escape");
    eventually("the screen saver", || is_covered().then_some(()));
}

#[test]
fn sound_comes_back_with_its_device() {
    let home = Home::new();
    let mut desktop = Desktop::without_music(&home);
    desktop.run("mkfifo", "audio.raw");
    let pipe = home.path("audio.raw");
    let device = std::thread::spawn(move || {
        File::open(&pipe)
            .unwrap()
            .read_exact(&mut [0; 4096])
            .inspect(|()| fs::remove_file(&pipe).unwrap())
    });
    desktop.open(desktop.command(&[&["play"], ZUMA].concat()));
    device.join().unwrap().unwrap();
    eventually("the new device", || {
        home.path("audio.raw").exists().then_some(())
    });
    desktop.click(1, [620, 700]);
    desktop.await_sounds(1);
}

#[test]
fn the_launchers_button_opens_the_games_folder() {
    let home = Home::new();
    home.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >opened");
    fs::set_permissions(home.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let [launcher] = home.script(&[], "state");
    let mut desktop = Desktop::new(&home);
    let mut command = desktop.command(&[]);
    command.env("PATH", home.path("bin"));
    desktop.open(command);
    desktop.click(1, centre(&launcher, "show-games"));
    let expected = format!("{}\n", home.path("games").display());
    eventually("the file manager", || {
        fs::read_to_string(home.path("opened"))
            .ok()
            .filter(|it| *it == expected)
    });
}

#[test]
fn opengl_shows_the_same_launcher() {
    let home = Home::new();
    let [] = home.script(ZUMA, "tick 100");
    let [launcher] = home.script(&[], "state");
    let [x, y] = centre(&launcher, "continue-zuma").map(|it| it as usize);
    let mut desktop = Desktop::new(&home);
    let mut command = desktop.command(&[]);
    command.env("SDL_RENDER_DRIVER", "opengl");
    desktop.open(command);
    desktop.xdotool("mousemove 1 1");
    eventually("the bright button", || {
        (desktop.screen_pixel(x + 150, y) == ACCENT).then_some(())
    });
}

#[test]
fn a_path_that_is_not_utf_8_serves_for_a_level_a_world_and_a_log() {
    let home = Home::new();
    let [world, base, log] =
        [&b"\xff/\xfe.toml"[..], b"\xff/base.toml", b"\xff/\xfd.csv"].map(OsStr::from_bytes);
    let in_home = |path| home.path("").join::<&OsStr>(path);
    fs::create_dir(in_home(world).parent().unwrap()).unwrap();
    fs::write(in_home(world), "base = 'base.toml'").unwrap();
    fs::write(in_home(base), "map = 'o~'").unwrap();
    let mut console = home.command(&["ecosystem", "--turns", "1", "--seed", "1"]);
    let outcome = Outcome::of(console.arg("--world").arg(world).arg("--log").arg(log), "");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    assert!(fs::read_to_string(in_home(log)).unwrap().contains("stone"));
    let mut play = home.command(&["play", "ecosystem", "--script", "-", "--level"]);
    let [state] = Outcome::of(play.arg(world), "state").answers();
    assert_eq!(state["game"]["population"]["stone"], 1);
}
