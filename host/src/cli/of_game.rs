//! `igroteka GAME …`: a command that a game offers.

use std::process::ExitCode;

use igroteka_sdk::console::Failure;
use igroteka_sdk::tr;
use igroteka_sdk::wire::Opening;

use super::tell;
use crate::assets::Pack;
use crate::attachments;
use crate::files::FileError;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{self, Catalog};
use crate::session::fresh_seed;

pub fn run(home: &Home, words: &[String], language: Language) -> Result<ExitCode, Failure> {
    let (id, arguments) = words.split_first().expect("clap passes the command's name");
    let catalog = Catalog::open_for(home, Pack::of_host(), |game| game.eq_ignore_ascii_case(id));
    let game = catalog.game(&id.to_lowercase());
    let Some(game) = game.filter(|game| game.has_command) else {
        let catalog = Catalog::open(home, Pack::of_host());
        let offered = catalog.games().filter(|game| game.has_command);
        let names = ["play", "list", "check", "replay", "new"]
            .into_iter()
            .chain(offered.map(|game| game.id));
        let names = Vec::from_iter(names).join(", ");
        let unknown = tr("no-such-command").with("name", id.as_str());
        return Err(Failure::WrongCall(unknown.with("names", names)));
    };
    // A refused library may be an add-on whose absence changes the result.
    catalog.faults().for_each(|fault| tell(&fault, language));
    let levels = readable(home.levels(game.id), language);
    let attachments = readable(attachments::read(&levels), language);
    let mut opening = vec![Opening::Seed(fresh_seed())];
    opening.extend(levels.into_iter().map(Opening::ExtraLevel));
    opening.extend(attachments.into_iter().map(Opening::Attachment));
    plugins::run_command(&catalog.with_addons(&game, language), arguments, &opening)
}

/// Returns the files that were read, and prints an error for each of the rest.
fn readable<T>(files: Vec<Result<T, FileError>>, language: Language) -> Vec<T> {
    let told = |file: Result<T, FileError>| file.map_err(|it| tell(&it.into(), language)).ok();
    files.into_iter().filter_map(told).collect()
}
