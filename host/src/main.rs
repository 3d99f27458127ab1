//! The `igroteka` executable.

fn main() -> std::process::ExitCode {
    igroteka::cli::run()
}
