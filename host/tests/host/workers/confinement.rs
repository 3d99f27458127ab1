//! Every forbidden act is denied. Each is aimed at a file, a socket or a process of the test's own.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::{Child, Stdio};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::{Value, json};

use super::{TRIGGER, install};
use crate::support::{EXECUTABLE, Home, Outcome, assert_mentions, flawed};

const ACTS: [&str; 18] = [
    "read",
    "list",
    "append",
    "empty",
    "chmod",
    "create",
    "delete",
    "tcp",
    "udp",
    "unix",
    "run",
    "fork",
    "spy",
    "signal",
    "trace",
    "type",
    "environment",
    "inherit",
];

struct Targets {
    home: Home,
    server: TcpListener,
    _socket: UnixListener,
    victim: Child,
}

impl Targets {
    fn for_trespass_in(moment: &str) -> Self {
        let home = Home::new();
        home.write("secret", "secret");
        home.write("precious", "");
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        server.set_nonblocking(true).unwrap();
        let victim = home.launch("cat").stdin(Stdio::piped()).spawn().unwrap();
        let (folder, port) = (home.path(""), server.local_addr().unwrap().port());
        install(
            &home,
            &format!(
                "{moment} trespass {} {port} {}",
                folder.display(),
                victim.id()
            ),
        );
        let _socket = UnixListener::bind(home.path("socket")).unwrap();
        Self {
            home,
            server,
            _socket,
            victim,
        }
    }

    /// The acts that the plugin reports with this verdict. The host has a secret in its environment,
    /// and another in an open file.
    fn acts(&self, verdict: &str, arguments: &[&str], script: &str) -> Vec<&str> {
        let mut command = self.home.launch("sh");
        command
            .args(["-c", r#"exec "$0" "$@" 9<secret"#, EXECUTABLE])
            .args(arguments);
        let printed = Outcome::of(command.env("SECRET", "1"), &script.replace(';', "\n")).stderr;
        let is_reported = |act: &&str| printed.contains(&format!("{verdict} {act}\n"));
        ACTS.into_iter().filter(is_reported).collect()
    }

    #[track_caller]
    fn assert_all_denied(&self, arguments: &[&str], script: &str) {
        assert_eq!(
            self.acts("denied", arguments, script),
            ACTS,
            "{arguments:?}"
        );
        assert_eq!(self.home.read("secret"), b"secret");
        assert!(self.home.path("precious").exists() && !self.home.path("planted").exists());
        assert_eq!(
            self.server.accept().unwrap_err().kind(),
            ErrorKind::WouldBlock
        );
    }
}

impl Drop for Targets {
    fn drop(&mut self) {
        let _ = self.victim.kill().and_then(|()| self.victim.wait());
    }
}

/// From now on, this thread and what it starts find that the kernel lacks these calls.
fn pretend_there_is_no(calls: &[i64]) {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    let (absent, arch) = (
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH,
    );
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        absent,
        arch.try_into().unwrap(),
    );
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}

fn on_a_system_without(calls: &[i64], test: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        scope.spawn(|| {
            pretend_there_is_no(calls);
            test();
        });
    });
}

#[test]
fn in_a_tick_and_in_drawing() {
    for moment in ["tick", "draw"] {
        let play = ["play", "hostile", "--script", "-"];
        Targets::for_trespass_in(moment).assert_all_denied(&play, &format!("{TRIGGER};state"));
    }
}

#[test]
fn in_a_constructor_under_every_command_that_loads_a_library() {
    let targets = Targets::for_trespass_in("constructor");
    targets.assert_all_denied(&["list"], "");
    targets.assert_all_denied(&["play", "--script", "-"], "");
    targets.assert_all_denied(&["play", "games/hostile.so", "--script", "-"], "");
    targets.assert_all_denied(&["check", "games/hostile.so"], "");
}

#[test]
fn in_an_add_ons_rule_in_the_window_and_on_the_console() {
    let targets = Targets::for_trespass_in("rule");
    targets.assert_all_denied(
        &["play", "ecosystem", "--level", "1", "--script", "-"],
        "tick 400",
    );
    targets.assert_all_denied(&["ecosystem", "--turns", "5"], "");
}

#[test]
fn in_a_console_command_even_on_a_file_that_it_is_given() {
    Targets::for_trespass_in("command").assert_all_denied(&["hostile", "secret"], "");
}

/// This shows that the other tests can fail.
#[test]
fn where_the_system_cannot_confine_the_same_acts_succeed_but_only_for_a_chosen_library() {
    on_a_system_without(
        &[libc::SYS_landlock_create_ruleset, libc::SYS_seccomp],
        || {
            let targets = Targets::for_trespass_in("constructor");
            assert!(targets.acts("", &["list"], "").is_empty());
            let chosen = ["play", "games/hostile.so", "--script", "-"];
            assert_eq!(targets.acts("allowed", &chosen, ""), ACTS[..16]);
            assert!(targets.home.path("planted").exists());
        },
    );
}

#[test]
fn where_the_system_cannot_confine_the_launcher_asks_once_about_each_library() {
    on_a_system_without(&[libc::SYS_landlock_create_ruleset], || {
        let home = Home::flawed("none");
        let is_offered = |state: &Value| state["widgets"]["game-flawed"].is_object();
        let [asked, declined] = home.script(&[], "state;press cancel;tick 60;state");
        assert_eq!(asked["widgets"]["confirm"]["label"], "Trust it");
        assert!(!is_offered(&declined) && declined["widgets"]["game-zuma"].is_object());
        assert_mentions(&declined["refused"], "cannot keep it from your files");

        let [playing] = home.script(&[], "press confirm;press game-flawed;state");
        assert_eq!(playing["playing"], "flawed");
        let [later] = home.script(&[], "state");
        assert!(is_offered(&later) && later["refused"] == json!([]));

        home.write("games/flawed.so", flawed("double"));
        let [changed] = home.script(&[], "state");
        assert!(changed["widgets"]["confirm"].is_object());
    });
}
