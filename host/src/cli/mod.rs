//! The command line.

mod list;
mod of_game;
mod play;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use igroteka_sdk::console::Failure;
use igroteka_sdk::{Words, tr};
use play::Play;

use crate::assets::{Pack, studio};
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{self, Catalog};
use crate::replay::{Installed, Recording};
use crate::scaffold::{self, Template};
use crate::worker::{Inside, Role};
use crate::{Result, check, files, path_text, platform, render, replay, terminal};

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
    /// Test a game or an add-on, and say what to mend
    Check {
        /// The plugin's library, which need not be installed
        library: PathBuf,
    },
    /// Watch a recording
    Replay {
        /// What `play --record` wrote
        file: PathBuf,
        /// Open no window, and check that the game still plays as it was recorded
        #[arg(long)]
        verify: bool,
        /// Verify on the installed libraries, even if those that made the recording are kept
        #[arg(long, requires = "verify")]
        installed: bool,
    },
    /// Write a plugin's project, which builds as it is
    New {
        /// A new or empty folder. Its name becomes the plugin's
        folder: PathBuf,
        /// What kind of plugin
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        template: Template,
    },
    /// A game's id, and the arguments of its own command.
    #[command(external_subcommand)]
    OfGame(Vec<OsString>),
}

/// Does what the process's arguments ask.
pub fn run() -> ExitCode {
    serve_if_worker();
    terminal::attach();
    let _studio = studio::Closing;
    let cli = match Cli::try_parse_from(own_options_first(std::env::args_os())) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return fail(Failure::from_parser(&error, "igroteka"), Language::En);
        }
        Err(help) => help.exit(),
    };
    let home = Home::find(cli.home);
    let stored = || home.as_ref().ok()?.store().settings().read().0.language;
    let language = cli.lang.or_else(stored).unwrap_or_else(Language::of_system);
    let command = cli.command.unwrap_or(Command::Play(Play::default()));
    let outcome = home.map_err(Failure::from);
    let outcome = outcome.and_then(|home| carry_out(command, home, language));
    outcome.unwrap_or_else(|failure| fail(failure, language))
}

/// Never returns if this process was started as a worker.
pub fn serve_if_worker() {
    match Inside::enter() {
        Some(inside) if inside.role == Role::Studio => render::studio::serve(inside),
        Some(inside) if inside.role == Role::Stream => crate::mixer::serve(inside),
        Some(inside) => plugins::service::serve(inside),
        None => {}
    }
}

fn carry_out(command: Command, home: Home, language: Language) -> Result<ExitCode, Failure> {
    let say = |words: Words| print(&(Pack::of_host().say(&words, language) + "\n"));
    match command {
        Command::Play(call) => play::run(home, call, language)?,
        Command::List { json } => list::run(&home, json, language)?,
        Command::Check { library } => check::run(&library, &home, language, say)?,
        Command::Replay {
            file,
            verify: false,
            ..
        } => play::watch(home, &file, language)?,
        Command::Replay {
            file,
            verify: true,
            installed,
        } => say(verify(&file, &home, installed, language)?)?,
        Command::New { folder, template } => {
            let library =
                libloading::library_filename(scaffold::write(&folder, template)?.replace('-', "_"));
            let library = Path::new("target").join("debug").join(library);
            say(tr("new-written")
                .with("folder", folder.display().to_string())
                .with("library", library.display().to_string())
                .with("games", home.games().display().to_string()))?;
        }
        Command::OfGame(words) => {
            return of_game::run(
                &home,
                &Vec::from_iter(words.iter().map(path_text::encode)),
                language,
            );
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// With `on_installed`, the libraries that made the recording are not used even if they are kept.
fn verify(path: &Path, home: &Home, on_installed: bool, language: Language) -> Result<Words> {
    let mut recording = Recording::read(path)?;
    if on_installed {
        recording.forget_libraries();
    }
    let catalog = &Catalog::open_for(home, Pack::of_host(), |game| recording.has_game(game));
    replay::verify(
        path,
        &recording,
        Installed {
            home,
            catalog,
            language,
        },
    )
}

fn print(text: &str) -> Result<()> {
    Ok(terminal::print(text).map_err(files::naming(Path::new("stdout")))?)
}

fn fail(failure: Failure, language: Language) -> ExitCode {
    let (problem, status) = match failure {
        Failure::WrongCall(problem) => (problem, ExitCode::from(WRONG_CALL)),
        Failure::Other(problem) => (problem, ExitCode::FAILURE),
    };
    match terminal::is_missing() {
        true => platform::show_error(&Pack::of_host().say(&problem, language)),
        false => tell(&problem, language),
    }
    status
}

fn tell(problem: &Words, language: Language) {
    terminal::complain(Pack::of_host().say(problem, language));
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
