//! Each game's `state-1.json` is a true description: what is read through it writes back the same.

use std::fs;
use std::path::Path;

use igroteka_sdk::state::Tree;
use igroteka_sdk::wire::{self, Part};
use rmpv::Value;
use serde::Serialize;
use serde_json::Value as Json;

use super::{GAMES, catalog, files_in, fixture};
use crate::replay::Recording;
use crate::snapshot::Snapshot;

/// Writes named values as bincode, in the order and with the types of a layout.
struct Writer<'a> {
    types: &'a Json,
    bytes: Vec<u8>,
}

impl Writer<'_> {
    fn put(&mut self, value: impl Serialize) {
        self.bytes.extend(wire::to_bytes(&value).unwrap());
    }

    fn write(&mut self, value: &Value, of: &Json) {
        let Some(name) = of.as_str() else {
            let (form, inner) = of.as_object().unwrap().iter().next().unwrap();
            return self.write_compound(value, form, inner);
        };
        match name {
            "unit" => assert!(value.is_nil()),
            "bool" => self.put(value.as_bool().unwrap()),
            "u8" => self.put(u8::try_from(value.as_u64().unwrap()).unwrap()),
            "u16" | "u32" | "u64" => self.put(value.as_u64().unwrap()),
            "i8" => self.put(i8::try_from(value.as_i64().unwrap()).unwrap()),
            "i16" | "i32" | "i64" => self.put(value.as_i64().unwrap()),
            "f32" => self.put(value.as_f64().unwrap() as f32),
            "f64" => self.put(value.as_f64().unwrap()),
            "char" => self.put(value.as_str().unwrap().parse::<char>().unwrap()),
            "string" | "bytes" => self.put(value.as_slice().unwrap()),
            _ => self.write(value, &self.types[name]),
        }
    }

    fn write_compound(&mut self, value: &Value, form: &str, inner: &Json) {
        let (items, parts) = (|| value.as_array().unwrap(), || inner.as_array().unwrap());
        match form {
            "option" if value.is_nil() => self.put(false),
            "option" => {
                self.put(true);
                self.write(value, inner);
            }
            "list" => {
                self.put(items().len());
                items().iter().for_each(|item| self.write(item, inner));
            }
            "packed" => self.bytes.extend(&value.as_slice().unwrap()[1..]),
            "map" => {
                self.put(value.as_map().unwrap().len());
                for (key, value) in value.as_map().unwrap() {
                    self.write(key, &inner[0]);
                    self.write(value, &inner[1]);
                }
            }
            "tuple" => (items().iter().zip(parts())).for_each(|(item, of)| self.write(item, of)),
            "array" => items().iter().for_each(|item| self.write(item, &inner[0])),
            "struct" => {
                (parts().iter()).for_each(|it| self.write(&value[it[0].as_str().unwrap()], &it[1]))
            }
            "enum" => {
                let (name, content) = value
                    .as_map()
                    .map_or((value, None), |it| (&it[0].0, Some(&it[0].1)));
                let index = parts()
                    .iter()
                    .position(|it| it[0].as_str() == name.as_str())
                    .unwrap();
                self.put(index);
                content
                    .into_iter()
                    .for_each(|it| self.write(it, &inner[index][1]));
            }
            _ => panic!("no such form: {form}"),
        }
    }
}

/// The states in the game's saves, and in its recordings' keyframes.
fn snapshots(game: &str) -> Vec<Snapshot> {
    let files = |ending| {
        let all = files_in(&fixture(""), ending).into_iter();
        all.filter(|path| path.parent().unwrap().ends_with(game))
    };
    let format = catalog().game(game).unwrap().save_format();
    let saved = files("sav").map(|path| format.decode(&fs::read(path).unwrap()).unwrap().snapshot);
    let segments = files("replay").flat_map(|path| Recording::read(&path).unwrap().segments);
    let recorded = segments.flat_map(|it| Vec::from_iter(it.timeline.keyframes().cloned()));
    saved.chain(recorded.map(|it| it.snapshot)).collect()
}

#[test]
fn every_state_of_1_0_is_read_by_name_and_written_back_byte_for_byte() {
    for game in GAMES {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../games/{game}/state-1.json"));
        let text = fs::read_to_string(path).unwrap();
        let (layout, snapshots): (Json, _) = (text.parse().unwrap(), snapshots(game));
        assert!(snapshots.len() > 20, "{game}");
        for snapshot in snapshots {
            let Some(Part::Game(stored)) = wire::decode(&snapshot.state).pop() else {
                panic!("a state of 1.0 ends with the game's own part");
            };
            let named: Value = Tree::read(&stored, Some(&text)).unwrap().get("").unwrap();
            let (types, bytes) = (&layout["types"], Vec::new());
            let mut writer = Writer { types, bytes };
            writer.write(&named, &layout["root"]);
            assert!(writer.bytes == stored, "{game} at tick {}", snapshot.ticks);
        }
    }
}
