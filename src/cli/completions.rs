//! `keymaze completions`.

use clap::Command;
use clap_complete::Shell;

use super::status::{Status, print};
use super::usage;

pub(super) fn run(shell: Shell) -> anyhow::Result<Status> {
    print(match shell {
        Shell::Zsh => zsh_script(),
        other => script(other, usage::command()),
    })
}

fn script(shell: Shell, mut command: Command) -> String {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "keymaze", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The generated script takes the first word for the playground's file, and so never finds a
/// subcommand. Here the file is left out of it, and offered beside the subcommands.
fn zsh_script() -> String {
    let whole = usage::command();
    let flags = whole.get_arguments().filter(|it| !it.is_positional());
    let without_file = Command::new("keymaze")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags.map(|flag| flag.clone().requires(clap::builder::Resettable::Reset)))
        .subcommands(whole.get_subcommands().cloned());
    let names: Vec<&str> = whole.get_subcommands().map(Command::get_name).collect();
    // With no subcommand on the line, the words after a file are the playground's own flags.
    let hand_on = r#""*::: :->keymaze""#;
    let hand_on_if_subcommand = format!("${{words[(r)({}|help)]:+{hand_on}}}", names.join("|"));
    script(Shell::Zsh, without_file)
        .replace(":: :_keymaze_commands", ":: :{_keymaze_commands; _files}")
        .replace(hand_on, &hand_on_if_subcommand)
}
