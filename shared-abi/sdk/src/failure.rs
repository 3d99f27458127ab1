//! How a [console command](crate::console) fails.

use igroteka_abi::extension::CommandFailure;

use crate::Words;

/// Why a command stopped. The host prints it, and sets the exit status.
#[derive(Debug)]
pub enum Failure {
    /// The arguments are wrong: status 2.
    WrongCall(Words),
    /// Anything else: status 1.
    Other(Words),
}

impl From<Words> for Failure {
    fn from(words: Words) -> Self {
        Self::Other(words)
    }
}

impl From<CommandFailure> for Failure {
    fn from(failure: CommandFailure) -> Self {
        let message = Words::from(failure.message.as_str());
        match failure.wrong_call {
            true => Self::WrongCall(message),
            false => Self::Other(message),
        }
    }
}

impl Failure {
    /// Makes a [`WrongCall`](Self::WrongCall) of an argument parser's error. It keeps the first
    /// paragraph, and points to `command --help` in place of the usage text.
    pub fn from_parser(complaint: &impl ToString, command: &str) -> Self {
        let text = complaint.to_string();
        let lines = text.trim_start_matches("error: ").lines();
        let paragraph = lines.take_while(|line| !line.is_empty()).map(str::trim);
        let cause = Vec::from_iter(paragraph).join(" ");
        Self::WrongCall(format!("{cause}\nSee `{command} --help`.").into())
    }
}
