//! `igroteka GAME …`: a command that a game offers.

use igroteka_sdk::console::Failure;
use igroteka_sdk::tr;
use igroteka_sdk::wire::Opening;

use super::tell;
use crate::assets::Pack;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::Catalog;
use crate::session::fresh_seed;

pub fn run(home: &Home, words: &[String], language: Language) -> Result<(), Failure> {
    let (id, arguments) = words.split_first().expect("clap passes the command's name");
    let catalog = Catalog::open(home.library_folders(), Pack::of_host());
    let game = catalog.game(&id.to_lowercase());
    let Some((game, command)) = game.as_ref().and_then(|game| Some((game, game.command?))) else {
        let offered = catalog.games().filter(|game| game.command.is_some());
        let names = ["play", "list", "check", "replay", "new"]
            .into_iter()
            .chain(offered.map(|game| game.id));
        let names = Vec::from_iter(names).join(", ");
        let unknown = tr("no-such-command").with("name", id.as_str());
        return Err(Failure::WrongCall(unknown.with("names", names)));
    };
    // A refused library may be an add-on whose absence changes the result.
    catalog.faults().for_each(|fault| tell(&fault, language));
    let mut opening = vec![Opening::Seed(fresh_seed())];
    for file in home.levels(game.id) {
        match file {
            Ok(file) => opening.push(Opening::ExtraLevel(file)),
            Err(error) => tell(&error.into(), language),
        }
    }
    catalog
        .with_addons(game, language)
        .run(command, arguments, &opening)
}
