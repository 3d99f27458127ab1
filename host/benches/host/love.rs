//! Our frames and our start against those of LÖVE, on the same X server.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::scenes::{BUSIEST, USUAL_SIZE};
use crate::support::{Desktop, Home, Outcome, bundled, patched};
use crate::targets::expect;

const RIVAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/host/rival");
const STARTS: usize = 9;

pub fn run() {
    for scene in &BUSIEST {
        scene.stage(USUAL_SIZE, |host, _, desktop| {
            let times = host.ask("frames 200");
            let ours = times["median_ms"].as_f64().unwrap();
            let printed = Outcome::of(love(desktop).arg(times["sprites"].to_string()), "");
            let theirs: f64 = printed.stdout.trim().parse().expect(&printed.stderr);
            println!(
                "{:20} {:4} sprites  {ours:5.2} ms against {theirs:5.2}: {:.2}",
                scene.name,
                times["sprites"].as_u64().unwrap(),
                ours / theirs
            );
            expect(ours <= theirs / 2.0);
        });
    }
    starts();
    start_with_fifty_games();
}

fn love(desktop: &Desktop) -> Command {
    let mut love = desktop.launch("love");
    love.arg(RIVAL).env("ALSOFT_DRIVERS", "null");
    love
}

fn starts() {
    let home = Home::new();
    // A player who has been before, with a save of each game to show.
    for game in ["zuma", "tower-defence", "shortlines", "ecosystem"] {
        let [] = home.script(&[game, "--level", "1"], "tick 100");
    }
    let desktop = Desktop::new(&home);
    // The window is in the middle of the screen, and this is in the last card's Continue.
    let sign = ([320 + 1100, 180 + 640], [0xff, 0xb5, 0x47]);
    let mut times = [(); 2].map(|()| Vec::new());
    for _ in 0..STARTS {
        times[0].push(until_drawn(&desktop, desktop.command(&[]), sign));
        times[1].push(until_drawn(
            &desktop,
            love(&desktop),
            ([960, 540], [0xff; 3]),
        ));
    }
    let [ours, theirs] = times.map(|mut times| *times.select_nth_unstable(STARTS / 2).1);
    let ratio = ours.div_duration_f64(theirs);
    println!("the start: {ours:.0?} against {theirs:.0?}: {ratio:.2}");
    expect(ours <= theirs);
}

/// The 46 beside the bundled four are copies of Zuma, each under an id of its own.
fn start_with_fifty_games() {
    let home = Home::new();
    for number in 0..46 {
        let copy = patched(bundled("zuma"), "zuma", &format!("z{number:03}"));
        home.write(&format!("games/{number}.so"), copy);
    }
    assert_eq!(home.run(&["list"]).stdout.matches(" game ").count(), 50);
    let desktop = Desktop::new(&home);
    // The launcher's first frame is shown whole, and this is in its background.
    let background = ([330, 190], [0x12, 0x14, 0x1c]);
    let mut times = [(); STARTS].map(|()| until_drawn(&desktop, desktop.command(&[]), background));
    let median = *times.select_nth_unstable(STARTS / 2).1;
    println!("the start with 50 games: {median:.0?}");
    expect(median < Duration::from_secs(1));
}

fn until_drawn(
    desktop: &Desktop,
    mut command: Command,
    ([x, y], colour): ([usize; 2], [u8; 3]),
) -> Duration {
    let wait_for = |colour| {
        let start = Instant::now();
        while desktop.screen_pixel(x, y) != colour {
            assert!(start.elapsed().as_secs() < 10, "no {colour:?} at {x}, {y}");
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    wait_for([0; 3]);
    let start = Instant::now();
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    wait_for(colour);
    let time = start.elapsed();
    child.kill().and_then(|()| child.wait()).unwrap();
    time
}
