//! The `keymaze` command.

fn main() -> std::process::ExitCode {
    keymaze::run_command_line()
}
