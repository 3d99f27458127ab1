//! The command line.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use igroteka_sdk::console::Failure;
use igroteka_sdk::wire::Opening;
use igroteka_sdk::{Words, tr};
use serde_json::json;

use crate::app::{App, Host, Options};
use crate::home::{self, Home};
use crate::language::Language;
use crate::pack::Pack;
use crate::plugins::{self, Catalog, Entry};
use crate::session::fresh_seed;
use crate::storage::Storage;
use crate::{Result, desktop, files, script};

const WRONG_CALL: u8 = 2;
const GAME_COMMANDS: &str = "A game may have a command of its own: see `igroteka GAME --help`.";

/// A game host whose games are plugins. With no command, it opens the launcher.
#[derive(Parser)]
#[command(name = "igroteka", version, after_help = GAME_COMMANDS)]
struct Cli {
    /// The folder that holds games/, saves/ and assets/
    #[arg(long, global = true, env = "IGROTEKA_HOME", value_name = "FOLDER")]
    home: Option<PathBuf>,
    /// The language, for this run only
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, or open the launcher
    Play(Play),
    /// Show every plugin found, and why any was refused
    List {
        /// Print an array of {id, kind, version, path, error}
        #[arg(long)]
        json: bool,
    },
    /// Load a library and say whether that worked. The host runs this in a child process.
    #[command(hide = true)]
    Probe { library: PathBuf },
    /// A game's id, and the arguments of its own command.
    #[command(external_subcommand)]
    OfGame(Vec<String>),
}

#[derive(Args, Default)]
struct Play {
    /// The game's id, as `list` shows it
    game: Option<String>,
    /// Skip the game's menu, and play this level
    #[arg(long, requires = "game", value_name = "NAME|NUMBER|FILE")]
    level: Option<String>,
    /// Fix everything random
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as this player, who is created if new
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Take input from a script, with no window; `-` answers standard input line by line
    #[arg(long, value_name = "FILE|-")]
    script: Option<PathBuf>,
    /// Show the window, and play sound, while a script runs
    #[arg(long)]
    window: bool,
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse_from(own_options_first(std::env::args_os())) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return fail(Failure::from_parser(&error, "igroteka"), Language::En);
        }
        Err(help) => help.exit(),
    };
    let home = Home::find(cli.home);
    let language = || {
        let stored = || {
            Storage::new(home.as_ref().ok()?.saves())
                .settings()
                .read()
                .value
                .language
        };
        cli.lang.or_else(stored).unwrap_or_else(Language::of_system)
    };
    let outcome = match (cli.command.unwrap_or(Command::Play(Play::default())), &home) {
        (Command::Probe { library }, _) => return plugins::answer_probe(&library),
        (_, Err(problem)) => Err(problem.clone().into()),
        (Command::List { json }, Ok(home)) => list(home, json, language()).map_err(Failure::from),
        (Command::Play(call), Ok(home)) => play(home.clone(), call, language()),
        (Command::OfGame(words), Ok(home)) => run_game_command(home, &words, language()),
    };
    outcome.map_or_else(|failure| fail(failure, language()), |()| ExitCode::SUCCESS)
}

fn fail(failure: Failure, language: Language) -> ExitCode {
    let (problem, status) = match failure {
        Failure::WrongCall(problem) => (problem, ExitCode::from(WRONG_CALL)),
        Failure::Other(problem) => (problem, ExitCode::FAILURE),
    };
    tell(&problem, language);
    status
}

fn tell(problem: &Words, language: Language) {
    eprintln!("igroteka: {}", Pack::of_host().say(problem, language));
}

/// Clap passes everything after a game's id on to the game, so the host's options move ahead of it.
fn own_options_first(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut own, mut others) = (Vec::from_iter(arguments.next()), Vec::new());
    while let Some(argument) = arguments.next() {
        let mut parts = argument.as_encoded_bytes().splitn(2, |&byte| byte == b'=');
        match (parts.next(), parts.next()) {
            (Some(b"--home" | b"--lang"), Some(_)) => own.push(argument),
            (Some(b"--home" | b"--lang"), None) => {
                own.extend([argument, arguments.next().unwrap_or_default()]);
            }
            _ => others.push(argument),
        }
    }
    [own, others].concat()
}

fn run_game_command(home: &Home, words: &[String], language: Language) -> Result<(), Failure> {
    let (id, arguments) = words.split_first().expect("clap passes the command's name");
    let catalog = Catalog::open(home.games(), Pack::of_host());
    let game = catalog.game(&id.to_lowercase());
    let Some((game, command)) = game.as_ref().and_then(|game| Some((game, game.command?))) else {
        let offered = catalog.games().filter(|game| game.command.is_some());
        let names = ["play", "list"]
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
        .lineup(game, language)
        .run(command, arguments, &opening)
}

fn play(home: Home, call: Play, language: Language) -> Result<(), Failure> {
    let options = Options {
        language,
        seed: call.seed,
        player: call.player,
    };
    let mut host = Host::new(home, options).map_err(Failure::WrongCall)?;
    if let Some(id) = call.game {
        let catalog = &host.catalog;
        let Some(plugin) = catalog.game(&id.to_lowercase()) else {
            let ids = Vec::from_iter(catalog.games().map(|game| game.id)).join(", ");
            return Err(Failure::WrongCall(
                tr("no-such-game").with("id", id).with("ids", ids),
            ));
        };
        host.start(plugin, call.level.map(level_opening).transpose()?)?;
    }
    let app = App::new(host);
    Ok(match call.script {
        Some(path) => script::run(app, &path, call.window),
        None => desktop::run(app),
    }?)
}

/// A bare word is a level's name, so that a stray file called `1` cannot shadow the first level.
fn level_opening(level: String) -> Result<Opening> {
    let path = Path::new(&level);
    if path.extension().is_some() || path.components().count() > 1 {
        return Ok(Opening::PlayFile(home::read_level(path)?));
    }
    Ok(Opening::PlayLevel(level))
}

fn list(home: &Home, as_json: bool, language: Language) -> Result<()> {
    let pack = Pack::of_host();
    let catalog = Catalog::open(home.games(), pack.clone());
    let reason = |entry: &Entry| Some(pack.say(&entry.refusal.as_ref()?.words(), language));
    let text = if as_json {
        let rows = catalog.entries().iter().map(|entry| {
            let plugin = entry.plugin.as_ref();
            json!({
                "id": plugin.map(|plugin| plugin.id),
                "kind": plugin.map(|plugin| plugin.kind()),
                "version": plugin.map(|plugin| plugin.version),
                "path": entry.source.path().display().to_string(),
                "error": reason(entry),
            })
        });
        format!("{}\n", serde_json::Value::from_iter(rows))
    } else {
        let lines = catalog.entries().iter().map(|entry| {
            let (id, kind, version) = entry
                .plugin
                .as_ref()
                .map_or(("-", "-", "-"), |it| (it.id, it.kind(), it.version));
            let source = pack.say(&entry.source.words(), language);
            let reason = reason(entry)
                .map(|reason| format!(": {reason}"))
                .unwrap_or_default();
            format!("{id:<16} {kind:<6} {version:<8} {source}{reason}\n")
        });
        lines.collect()
    };
    Ok(std::io::stdout()
        .write_all(text.as_bytes())
        .map_err(files::naming(Path::new("stdout")))?)
}
