//! Feeds spoilt files to each reader, with their checksums made right so that they get past those.
//!
//! A reader may take a file or refuse it, but not panic, hang or end the process.

use std::fs;

use igroteka_sdk::Profile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{self, Part};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{GAMES, catalog, fixture};
use crate::fuzzing::{fuzz, spoil};
use crate::home::Home;
use crate::language::Language;
use crate::plugins::GameEnvironment;
use crate::render::Thumbnail;
use crate::replay::{Installed, Recording, ReplayPlayer};
use crate::script::Command;
use crate::snapshot::Keyframe;

const CHECKSUM: usize = size_of::<u64>();

fn stored(game: &str, file: &str) -> Vec<u8> {
    fs::read(fixture(&format!("home/saves/player-1/{game}/{file}"))).unwrap()
}

#[test]
fn saves() {
    let catalog = catalog();
    let in_both_formats = GAMES.map(|id| {
        let old = stored(id, "quick.sav");
        let save = catalog
            .game(id)
            .unwrap()
            .save_format()
            .decode(&old)
            .unwrap();
        [old, save.encode().unwrap()]
    });
    fuzz(500, |rng| {
        let index = rng.random_range(0..GAMES.len());
        let mut file = in_both_formats[index].choose(rng).unwrap().clone();
        file.truncate(file.len() - CHECKSUM);
        // Most of a save is its thumbnail, which would otherwise get nearly all the damage.
        let mut rest = file.split_off(file.len().min(1 << rng.random_range(5..18)));
        spoil(&mut file, rng);
        file.append(&mut rest);
        file.extend(xxh3_64(&file).to_le_bytes());
        let game = catalog.game(GAMES[index]).unwrap();
        let save = game.save_format().decode(&file);
        let shown = save.map(|it| {
            (
                Thumbnail::from_png(&it.thumbnail),
                game.pack.say(&it.summary, Language::Ru),
            )
        });
        shown.is_ok()
    });
}

/// A game may panic on a state that it has taken, since the host survives that.
#[test]
fn states() {
    let catalog = catalog();
    let saves = GAMES.map(|id| {
        let game = catalog.game(id).unwrap();
        let save = game.save_format().decode(&stored(id, "quick.sav"));
        let environment = GameEnvironment::bare(catalog.with_addons(&game, Language::En));
        let (snapshot, profile) = (save.unwrap().snapshot, Profile::default());
        let unnamed = Keyframe { snapshot, profile };
        let named = environment.resume(unnamed.clone()).unwrap().keyframe();
        (environment, [unnamed, named.unwrap()])
    });
    fuzz(1000, |rng| {
        let (environment, in_both_forms) = saves.choose(rng).unwrap();
        let mut keyframe = in_both_forms.choose(rng).unwrap().clone();
        let mut parts = wire::decode(&keyframe.snapshot.state);
        if let Some(Part::Game(own) | Part::NamedGame(own)) = parts.last_mut() {
            spoil(own, rng);
        }
        keyframe.snapshot.state = wire::encode(parts);
        let played = environment.resume(keyframe).map(|mut instance| {
            (0..20).try_for_each(|_| instance.tick(&[]).map(drop))?;
            instance.draw_everything()
        });
        played.is_ok()
    });
}

#[test]
fn recordings() {
    const HEADER: usize = 20;
    let (catalog, files) = (catalog(), GAMES.map(|game| stored(game, "last.replay")));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("spoilt.replay");
    let installed = Installed {
        home: &Home::find(Some(folder.path().to_owned())).unwrap(),
        catalog: &catalog,
        language: Language::En,
    };
    fuzz(200, |rng| {
        let (header, mut rest) = files.choose(rng).unwrap().split_at(HEADER);
        let mut entries = Vec::from_iter(std::iter::from_fn(|| {
            let (length, after) = rest.split_first_chunk()?;
            let (entry, after) = after.split_at(u32::from_le_bytes(*length) as usize);
            rest = &after[CHECKSUM..];
            Some(entry.to_vec())
        }));
        let [one, other] = [8, entries.len()].map(|count| rng.random_range(0..count));
        match rng.random_range(0..4) {
            0 => entries.swap(one, other),
            1 => spoil(&mut entries[one], rng),
            _ => spoil(&mut entries[other], rng),
        }
        let (mut file, mut checksum) = (header.to_vec(), 0);
        for entry in entries {
            let covered = [&(entry.len() as u32).to_le_bytes(), &entry[..]].concat();
            checksum = xxh3_64_with_seed(&covered, checksum);
            file.extend(covered.into_iter().chain(checksum.to_le_bytes()));
        }
        fs::write(&path, file).unwrap();
        let watched = Recording::read(&path)
            .map_err(Words::from)
            .and_then(|recording| {
                let mut player = ReplayPlayer::new(recording, installed)?;
                player.seek(rng.random_range(0..=player.length()))?;
                player.seek(u64::MAX).map(|_| player.pointer())
            });
        watched.is_ok()
    });
}

#[test]
fn scripts() {
    let script = fs::read_to_string(fixture("tour.script")).unwrap();
    let lines = Vec::from_iter(script.lines());
    fuzz(20_000, |rng| {
        let mut line = lines.choose(rng).unwrap().as_bytes().to_vec();
        spoil(&mut line, rng);
        Command::parse(&String::from_utf8_lossy(&line)).is_ok()
    });
}
