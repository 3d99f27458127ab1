//! The add-ons that are installed, and the kinds that they declare.

use igroteka_sdk::addon::{Addon, Roster};
use igroteka_sdk::level::Document;
use igroteka_sdk::{LevelFile, Words};
use tower_defence_addon::TowerDefence;

use super::Kinds;
use super::kinds::Author;
use super::map_file::LARGEST_FILE_KIB;

#[derive(Clone, Default)]
pub struct Addons {
    /// The game's own kinds, and those of each add-on that declared its kinds without a mistake.
    pub kinds: Kinds,
    pub roster: Roster<TowerDefence>,
}

impl Addons {
    pub fn new(installed: &[Addon], seed: u64) -> Self {
        let (built_in, mut roster) = (
            Kinds::built_in(),
            Roster::<TowerDefence>::new(installed, seed),
        );
        let mut kinds = built_in.clone();
        roster.admit(|id, figures| kinds.admit(id, read(figures, built_in)?));
        Self { kinds, roster }
    }
}

fn read(figures: String, built_in: &Kinds) -> Result<Kinds, Words> {
    let file = LevelFile::new("FIGURES", figures);
    let file = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased();
    let document = Document::parse(&file)?;
    document.top(&["towers", "units"])?;
    Ok(Kinds::read(document.root(), Author::Addon, built_in)?)
}
