//! Running a game's console command in a worker, and serving it its files.

mod files;

use std::fs;
use std::process::ExitCode;

use files::CommandFiles;
use igroteka_sdk::Words;
use igroteka_sdk::console::Failure;
use igroteka_sdk::wire::{self, Opening};

use super::GameWithAddons;
use super::answers::SHORT;
use super::protocol::{FromCommand, Objection, Request};
use crate::path_text;
use crate::worker::{Deadline, Interrupts, Worker, WorkerFault};

/// Returns the status with which the command wants the host to end.
pub fn run_command(
    plugins: &GameWithAddons,
    arguments: &[String],
    opening: &[Opening],
) -> Result<ExitCode, Failure> {
    let failure = |cause: Words| plugins.failure(cause);
    // Where no temporary folder can be made, most commands still work.
    let scratch = tempfile::Builder::new().prefix("igroteka-").tempdir().ok();
    let folder = scratch.as_ref().map(|it| it.path().to_owned());
    let started = Worker::for_command(plugins.game.id, folder.as_deref());
    let mut worker = started.map_err(|fault| failure(fault.words()))?;
    let remove_scratch = move || _ = folder.map(fs::remove_dir_all);
    let interrupts = Interrupts::watch(worker.id(), remove_scratch);
    let interrupts = interrupts.map_err(|error| failure(error.to_string().into()))?;
    (plugins.load_into(&mut worker)).map_err(|refusal| failure(refusal.words()))?;
    let outcome = serve(&mut worker, arguments, opening);
    interrupts.give_way();
    match outcome {
        Ok(Ok(())) => Ok(ExitCode::SUCCESS),
        Ok(Err(Objection {
            is_wrong_call,
            words,
        })) => Err(match is_wrong_call {
            true => Failure::WrongCall(words),
            false => Failure::Other(words),
        }),
        Err(fault) => (fault.exit_code()).ok_or_else(|| failure(fault.words()).into()),
    }
}

fn serve(
    worker: &mut Worker,
    arguments: &[String],
    opening: &[Opening],
) -> Result<Result<(), Objection>, WorkerFault> {
    worker.send(&Request::Run {
        arguments: arguments.to_vec(),
        opening: wire::encode(opening).into(),
    })?;
    let mut files = CommandFiles::new(arguments);
    loop {
        let file = match worker.receive(SHORT.bytes, Deadline::None)? {
            FromCommand::Open(path) => files.open(&path_text::decode(&path)),
            FromCommand::Create(path) => files.create(&path_text::decode(&path)).map(Some),
            FromCommand::Ended(outcome) => return Ok(outcome),
        };
        file.iter()
            .flatten()
            .try_for_each(|it| worker.send_file(it))?;
        worker.send(&file.map(|it| it.is_some()))?;
    }
}
