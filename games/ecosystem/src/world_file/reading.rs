//! Reads a world in layers: its bases, its own file, and the keys that the command line sets.

use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::console::printable;
use igroteka_sdk::level::{Document, Excerpt, Node, Result, Table, quoted};
use igroteka_sdk::{LevelFile, Words, about, tr};

use super::ground::Ground;
use super::placement::Placement;
use super::population::Population;
use super::{Blueprint, Origin, Placements, kinds};
use crate::rules::{Fault, Rulebook};

const OBJECT: &str = "object";
const KEYS: [&str; 9] = [
    "base",
    "needs",
    "map",
    "terrain",
    "population",
    "scatter_addons",
    OBJECT,
    "kinds",
    "rules",
];
const OVERRIDABLE: [&str; 6] = [
    "map",
    "terrain",
    "population",
    "scatter_addons",
    "kinds",
    "rules",
];
/// The most bases under one file.
const DEEPEST: usize = 8;

/// Reads the file at a path from the world's folder. `None` if there is no such file to open.
pub type Files<'a> = &'a dyn Fn(&str) -> Result<Option<Vec<u8>>, Words>;

/// One key of a world file, set from outside it.
pub struct Override {
    /// What the user typed, for messages.
    pub typed: String,
    /// The same as a line of TOML.
    pub line: String,
}

/// What the layers so far say.
pub(super) struct Draft {
    book: Rulebook,
    ground: Option<Ground>,
    placements: Vec<Placements>,
    population: Population,
}

/// The layer that is being read.
pub(super) struct Layer<'a> {
    file: Arc<LevelFile>,
    files: Files<'a>,
    /// Its path from the world's folder.
    name: &'a str,
    /// How many files have this one as their base, directly or not.
    depth: usize,
    /// What was typed, if it is an [`Override`].
    pub typed: Option<Arc<str>>,
}

impl Draft {
    pub fn of(book: Rulebook, file: &LevelFile, files: Files) -> Result<Self> {
        let mut draft = Self {
            book,
            ground: None,
            placements: Vec::new(),
            population: Population::default(),
        };
        draft.read(&Layer::top(file.clone(), files))?;
        Ok(draft)
    }

    pub fn with(mut self, change: &Override, files: Files) -> Result<Self, Words> {
        let typed = printable(&change.typed);
        let layer = Layer {
            typed: Some(typed.as_str().into()),
            ..Layer::top(LevelFile::new("", &change.line), files)
        };
        let read = Document::parse(&layer.file).and_then(|document| {
            let top = document.top(&OVERRIDABLE)?;
            self.read_world(&top, &layer)?;
            self.population.read(&top, &layer, &self.book)
        });
        read.map_err(|error| about(typed, error.cause()))?;
        Ok(self)
    }

    /// `None` if no layer has a map.
    pub fn finish(self, faults: Vec<Fault>) -> Option<Blueprint> {
        Some(Blueprint {
            book: self.book,
            faults,
            ground: self.ground?,
            placements: self.placements,
            population: self.population,
        })
    }

    fn read(&mut self, layer: &Layer) -> Result<()> {
        let excerpt = Excerpt::without(&layer.file, OBJECT)?;
        let document = excerpt.parse()?;
        let top = document.top(&KEYS)?;
        for need in top.list("needs")? {
            let id = need.text()?.to_lowercase();
            if !self.book.has_addon(&id) {
                return Err(need.error(tr("world-needs-addon").with("id", quoted(&id))));
            }
        }
        if let Some(base) = top.get("base") {
            self.read_base(base, layer)?;
            self.population.inherit_at(&layer.origin(base));
        }
        self.read_world(&top, layer)?;
        self.read_objects(layer)?;
        self.population.read(&top, layer, &self.book)
    }

    fn read_world(&mut self, top: &Table, layer: &Layer) -> Result<()> {
        kinds::read(top, &mut self.book)?;
        self.ground = Ground::read(top, self.ground.take(), layer, &self.book)?;
        Ok(())
    }

    fn read_objects(&mut self, layer: &Layer) -> Result<()> {
        let mut list = Vec::new();
        for batch in Excerpt::batches(&layer.file, OBJECT) {
            for object in batch?.parse()?.top(&KEYS)?.list(OBJECT)? {
                list.push(Placement::read(object, &self.book)?);
            }
        }
        let (file, list) = (Arc::clone(&layer.file), Arc::new(list));
        self.placements.push(Placements { file, list });
        Ok(())
    }

    /// Reads the file that `base` names. A bare name is always the game's own world, even where the
    /// player has one of that name.
    fn read_base(&mut self, base: Node, layer: &Layer) -> Result<()> {
        if layer.depth == DEEPEST {
            return Err(base.error(tr("world-bases-too-deep").with("limit", DEEPEST)));
        }
        let (name, file) = match layer.named_file(base, "toml")? {
            Some((name, bytes)) => {
                let path = Path::new(&layer.file.path).with_file_name(base.text()?);
                let file = LevelFile::decode(path.display().to_string(), &bytes);
                let not_text = || base.error(about(quoted(&name), tr("file-not-text")));
                let file = file.ok_or_else(not_text)?;
                (name, file)
            }
            None => {
                let worlds = crate::ASSETS.levels();
                let named = Vec::from_iter(worlds.iter().map(|file| (file.name(), file)));
                (String::new(), base.one_of(&named)?.clone())
            }
        };
        self.read(&Layer {
            name: &name,
            depth: layer.depth + 1,
            ..Layer::top(file, layer.files)
        })
    }
}

impl From<Blueprint> for Draft {
    fn from(blueprint: Blueprint) -> Self {
        Self {
            book: blueprint.book,
            ground: Some(blueprint.ground),
            placements: blueprint.placements,
            population: blueprint.population,
        }
    }
}

impl<'a> Layer<'a> {
    fn top(file: LevelFile, files: Files<'a>) -> Self {
        Self {
            file: Arc::new(file),
            files,
            name: "",
            depth: 0,
            typed: None,
        }
    }

    pub fn origin(&self, node: Node) -> Origin {
        match &self.typed {
            Some(typed) => Origin::Override(Arc::clone(typed)),
            None => Origin::Line(Arc::clone(&self.file), node.offset()),
        }
    }

    /// If the value is the name of a file with this ending: its path from the world's folder, and
    /// its content.
    pub fn named_file(&self, node: Node, ending: &str) -> Result<Option<(String, Vec<u8>)>> {
        let text = node.text()?;
        let own = text.rsplit_once('.').map(|(_, ending)| ending);
        if !own.is_some_and(|own| own.eq_ignore_ascii_case(ending)) {
            return Ok(None);
        }
        let name = Path::new(self.name)
            .with_file_name(text)
            .display()
            .to_string();
        match (self.files)(&name).map_err(|problem| node.error(problem))? {
            Some(bytes) => Ok(Some((name, bytes))),
            None => Err(node.error(tr("world-no-such-file").with("name", quoted(text)))),
        }
    }
}
