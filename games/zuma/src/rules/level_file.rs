//! Reading a level from its file, and saying what is wrong with one.

use igroteka_sdk::level::{Document, Error, Node, Result, Table};
use igroteka_sdk::{LevelFile, SCREEN, Vec2, tr};

use super::level::{CHANCE, ERUPTIONS, HEARTS, SPEED, SUPPLY, is_palette};
use super::track::{BadTrack, CORNERS, LANES, LENGTH, MARGIN, MOST_SPANS, Plan};
use super::{Colour, King, Level, Span, Stand, Track};
use crate::ASSETS;

const LARGEST_FILE_KIB: usize = 64;
/// A frog this near to the middle of a track sits on it.
const HALF_ROAD: f32 = 25.0;
const KEYS: [&str; 16] = [
    "mode",
    "scene",
    "frog",
    "seat",
    "rail",
    "speed",
    "supply",
    "lead",
    "colours",
    "repeat",
    "ice",
    "eruptions",
    "stars",
    "track",
    "twin",
    "king",
];
const MODES: [(&str, bool); 2] = [("classic", false), ("adventure", true)];

impl Level {
    pub fn parse(file: &LevelFile) -> igroteka_sdk::Result<Self> {
        let mut level = Self::parse_as_written(file)?;
        if level.scene.is_painted() && !level.fits_its_picture() {
            level.scene = level.scene.land().scene();
        }
        Ok(level)
    }

    fn parse_as_written(file: &LevelFile) -> igroteka_sdk::Result<Self> {
        let file = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased();
        let document = Document::parse(&file)?;
        let top = document.top(&KEYS)?;
        // The track is read first: a key misplaced under `[track]` would otherwise be reported as
        // missing.
        let track = read_track(top.require("track")?)?;
        let twin = top.get("twin").map(read_track).transpose()?;
        let king = top.get("king").map(read_king).transpose()?;
        let mut level = Self {
            is_adventure: top.get("mode").map_or(Ok(false), |it| it.one_of(&MODES))?,
            scene: top.require("scene")?.read()?,
            frog: read_place(top.require("frog")?)?,
            stand: read_stand(&top)?,
            speed: top.require("speed")?.real(SPEED)?,
            supply: top.require("supply")?.number(SUPPLY)?,
            lead: 0,
            colours: read_colours(top.require("colours")?)?,
            repeat: top.require("repeat")?.real(CHANCE)?,
            ice: top.get("ice").map_or(Ok(0.0), |it| it.real(CHANCE))?,
            eruptions: (top.get("eruptions").map(|it| it.number(ERUPTIONS))).transpose()?,
            stars: top.get("stars").map(read_stars).transpose()?,
            track,
            twin,
            king,
        };
        if let Some(lead) = top.get("lead") {
            level.lead = read_lead(lead, level.room_for_lead())?;
        }
        if level.has_frog_within(HALF_ROAD) {
            return Err(top
                .require("frog")?
                .error(tr("mistake-frog-on-track"))
                .into());
        }
        Ok(level)
    }

    /// Whether its track and frog are those of the classic level that its scene was painted for.
    fn fits_its_picture(&self) -> bool {
        let files = ASSETS.levels();
        let classic = files.iter().find(|file| file.name() == self.scene.name());
        let classic = classic.and_then(|file| Self::parse_as_written(file).ok());
        classic.is_some_and(|it| {
            (it.track.plan(), it.frog, it.stand) == (self.track.plan(), self.frog, self.stand)
                && self.twin.is_none()
        })
    }
}

fn read_place(node: Node) -> Result<Vec2> {
    let at = node.read()?;
    if !SCREEN.contains(at) {
        let cause = tr("mistake-place").with("width", SCREEN.width as u32);
        return Err(node.must(cause.with("height", SCREEN.height as u32)));
    }
    Ok(at)
}

fn read_stand(top: &Table) -> Result<Stand> {
    match (top.get("seat"), top.get("rail")) {
        (None, None) => Ok(Stand::Fixed),
        (Some(seat), None) => read_place(seat).map(Stand::Seat),
        (None, Some(rail)) => read_place(rail).map(Stand::Rail),
        (Some(_), Some(rail)) => Err(rail.error(tr("mistake-seat-and-rail"))),
    }
}

fn read_stars(node: Node) -> Result<[u32; 2]> {
    match node.read::<[u32; 2]>()? {
        [second, third] if second <= third => Ok([second, third]),
        _ => Err(node.error(tr("mistake-stars"))),
    }
}

fn read_king(node: Node) -> Result<King> {
    let king = node.table()?.only(&["from", "to", "hearts"])?;
    Ok(King::new(
        read_place(king.require("from")?)?,
        read_place(king.require("to")?)?,
        king.require("hearts")?.number(HEARTS)?,
    ))
}

fn read_lead(node: Node, room: u32) -> Result<u32> {
    match node.read::<u32>() {
        Ok(lead) if lead > room => Err(node.error(tr("mistake-lead").with("most", room))),
        _ => node.number(0..=room),
    }
}

fn read_colours(node: Node) -> Result<Vec<Colour>> {
    let colours: Vec<Colour> = node.read()?;
    if !is_palette(&colours) {
        return Err(node.error(tr("mistake-colours")));
    }
    Ok(colours)
}

fn read_track(node: Node) -> Result<Track> {
    let plan: Plan = node.read()?;
    Track::try_from(plan.clone()).map_err(|flaw| track_error(flaw, &plan, node))
}

fn track_error(flaw: BadTrack, plan: &Plan, track: Node) -> Error {
    let lanes = track.child("lanes");
    let outside = |id: &str, count: usize, (least, most): (usize, usize)| {
        tr(id)
            .with("count", count)
            .with("least", least)
            .with("most", most)
    };
    let misplaced = |key: &str, index: usize, Span(from, to)| {
        let cause = tr("mistake-span").with("span", format!("[{from}, {to}]"));
        track.child(key).item(index).must(cause)
    };
    match flaw {
        BadTrack::LaneCount => lanes.error(outside(
            "mistake-lanes",
            plan.lanes.len(),
            LANES.into_inner(),
        )),
        BadTrack::CornerCount { lane } => {
            let cause = outside(
                "mistake-corners",
                plan.lanes[lane].len(),
                CORNERS.into_inner(),
            );
            lanes.item(lane).error(cause)
        }
        BadTrack::OutOfReach { lane, corner } => {
            let cause = tr("mistake-corner").with("at", plan.lanes[lane][corner].to_string());
            lanes
                .item(lane)
                .item(corner)
                .error(cause.with("most", MARGIN as u32))
        }
        BadTrack::Length(length) => {
            let limits = (*LENGTH.start() as usize, *LENGTH.end() as usize);
            lanes.error(outside("mistake-length", length as usize, limits))
        }
        BadTrack::TooManySpans => track.error(tr("mistake-spans").with("most", MOST_SPANS)),
        BadTrack::Tunnel(index) => misplaced("tunnels", index, plan.tunnels[index]),
        BadTrack::Bridge(index) => misplaced("bridges", index, plan.bridges[index]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{STAGES, Scene};

    const LEVEL: &str = r#"scene = "meadow"
frog = [640, 400]
speed = 40
supply = 18
lead = 10
colours = ["red", "blue"]
repeat = 0.5
[track]
lanes = [
    [[0, 100], [600, 100],
     [1200, 100]],
]
bridges = []
"#;

    fn parse(text: &str) -> Result<String, String> {
        let level = Level::parse(&LevelFile::new("my.toml", text));
        level
            .map(|level| format!("{level:?}"))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_and_whatever_its_title() {
        let shouted = LEVEL.to_uppercase().replace('\n', " \r\n\r\n");
        let saved = format!("\u{feff}title = 'Луг'\n{shouted}");
        assert_eq!(parse(&saved).unwrap(), parse(LEVEL).unwrap());
    }

    #[test]
    fn a_frog_may_sit_right_beside_the_track_or_on_a_tunnel() {
        assert!(parse(&LEVEL.replace("400]", "130]")).is_ok());
        assert!(parse(&(LEVEL.replace("400]", "100]") + "tunnels = [[600, 700]]")).is_ok());
    }

    #[test]
    fn a_picture_that_was_painted_for_another_track_gives_way_to_its_land() {
        let scene = |text: &str| {
            Level::parse(&LevelFile::new("my.toml", text))
                .unwrap()
                .scene
        };
        assert_eq!(scene(LEVEL), Scene::Marsh);
        for file in ASSETS.levels() {
            assert_eq!(
                scene(&format!("title = 'Mine'\n{}", file.text)).name(),
                file.name()
            );
        }
    }

    #[test]
    fn every_level_of_ours_is_read_back_as_it_was_written_under_any_title() {
        let classics = ASSETS
            .levels()
            .into_iter()
            .map(|it| Level::parse(&it).unwrap());
        for level in classics.chain(STAGES.iter().map(|it| it.level.clone())) {
            let text = level.to_text("\"]\n[king] \\ \u{7f} Луг #");
            assert_eq!(parse(&text), Ok(format!("{level:?}")), "{text}");
        }
    }

    #[test]
    fn a_title_is_written_only_if_there_is_one() {
        let level = &STAGES[0].level;
        assert!(level.to_text(" Mine ").starts_with("title = \"Mine\"\n"));
        assert!(!level.to_text(" ").contains("title"));
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_line_and_cause() {
        let too_many = format!("bridges = [{}]", "[1, 2],".repeat(17));
        for (right, wrong, message) in [
            (
                "meadow",
                "medow",
                ":1: `scene` cannot be \"medow\"; it is one of: meadow,",
            ),
            (
                "[640,",
                "[-640,",
                ":2: mistake-place(width: 1280, height: 720, key: frog)",
            ),
            ("400]", "120]", ":2: mistake-frog-on-track"),
            (
                "400]",
                "400]\nrail = [640, 90]",
                ":2: mistake-frog-on-track",
            ),
            (
                "400]",
                "400]\nseat = [9, 900]",
                ":3: mistake-place(width: 1280, height: 720, key: seat)",
            ),
            (
                "400]",
                "400]\nseat = [9, 400]\nrail = [9, 400]",
                ":4: mistake-seat-and-rail",
            ),
            ("400]", "400]\nstars = [2, 1]", ":3: mistake-stars"),
            (
                "400]",
                "400]\neruptions = 1",
                ":3: `eruptions` must be a whole number from 5 to 120",
            ),
            ("bridges = []", "[twin]\nlanes = []", ":14: mistake-lanes"),
            ("[640, 400]", "640", ":2: `frog` needs a list of 2 values"),
            (
                "speed = ",
                "speed = -",
                ":3: `speed` must be a number from 5 to 200",
            ),
            (
                "speed",
                "sped",
                ":3: unknown key \"sped\"; the nearest is \"speed\"",
            ),
            (
                "18",
                "0",
                ":4: `supply` must be a whole number from 1 to 2000",
            ),
            (
                "18",
                "\"18\"",
                ":4: `supply` must be a whole number from 1 to 2000; write it",
            ),
            ("supply = 18", "", ": `supply` is missing"),
            ("18", "5", ":5: mistake-lead(most: 5)"),
            (
                "18\nlead = 10",
                "99\nlead = 29",
                ":5: mistake-lead(most: 28)",
            ),
            (
                "lead = ",
                "lead = -",
                ":5: `lead` must be a whole number from 0 to 18",
            ),
            ("red", "pink", ":6: `colours` cannot be \"pink\""),
            ("red", "blue", ":6: mistake-colours"),
            ("0.5", "2.5", ":7: `repeat` must be a number from 0 to 1"),
            (
                "repeat = 0.5\n[track]",
                "[track]\nrepeat = 0.5",
                ":8: unknown key \"repeat\"; that",
            ),
            ("bridges = []", &too_many, ":8: mistake-spans(most: 16)"),
            (
                "[600, 100],\n     [1200",
                "[60, 100],\n[120",
                ":9: mistake-length(count: 1",
            ),
            (
                "[600, 100],",
                "",
                ":10: mistake-corners(count: 2, least: 3, most: 200)",
            ),
            (
                "1200",
                "1900",
                ":11: mistake-corner(at: [1900, 100], most: 100)",
            ),
            (
                "[]",
                "[[9, 1]]",
                ":13: mistake-span(span: [9, 1], key: bridges)",
            ),
        ] {
            let error = parse(&LEVEL.replace(right, wrong)).unwrap_err();
            assert!(error.starts_with(&format!("my.toml{message}")), "{error}");
        }
        assert_eq!(
            parse(&"#".repeat(70_000)).unwrap_err(),
            "my.toml: a level is at most 64 KiB"
        );
    }
}
