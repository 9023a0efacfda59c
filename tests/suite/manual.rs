//! The manual against the program. `KEYMAZE_UPDATE_DOCS=1` rewrites the parts that come from it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::screen::{SAMPLE, open};
use crate::support::{BINARY, run};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain([root().join("README.md")])
        .collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn expect_file(path: &Path, wanted: &str) {
    if std::env::var_os("KEYMAZE_UPDATE_DOCS").is_some() && !(path.exists() && read(path) == wanted)
    {
        fs::write(path, wanted).unwrap();
    }
    assert!(
        read(path) == wanted,
        "{} is out of date: run KEYMAZE_UPDATE_DOCS=1 cargo test manual",
        path.display()
    );
}

#[test]
fn the_page_of_keys_is_the_key_table() {
    let path = root().join("docs/keys.md");
    let page = read(&path);
    let introduction = &page[..page.find("## ").unwrap()];
    expect_file(
        &path,
        &(introduction.to_owned() + &keymaze::internals::key_reference()),
    );
}

fn output_of(command: &str) -> String {
    match command.split(' ').collect::<Vec<_>>()[..] {
        ["cat", file] => read(&root().join(file)),
        ["keymaze", ref args @ ..] => {
            let ran = run(Command::new(BINARY).args(args).current_dir(root()), "");
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{command}");
            ran.out
        }
        _ => panic!("a console example cannot run `{command}`"),
    }
}

#[test]
fn console_examples_show_what_their_commands_print() {
    let mut commands = 0;
    for path in pages()
        .into_iter()
        .filter(|path| read(path).contains("```console"))
    {
        let (mut wanted, mut is_example) = (String::new(), false);
        for line in read(&path).lines() {
            match line.strip_prefix("$ ").filter(|_| is_example) {
                Some(command) => {
                    let gap = if wanted.ends_with("```console\n") {
                        ""
                    } else {
                        "\n"
                    };
                    wanted += &format!("{gap}{line}\n{}", output_of(command));
                    commands += 1;
                }
                None if is_example && line != "```" => {}
                None => {
                    wanted += &format!("{line}\n");
                    is_example = line == "```console";
                }
            }
        }
        expect_file(&path, &wanted);
    }
    assert!(commands > 0);
}

#[test]
fn the_lesson_names_every_sample() {
    let lesson = read(&root().join("docs/lesson.md"));
    for entry in fs::read_dir(root().join("mazes")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(lesson.contains(&name), "{name}");
    }
}

#[test]
fn the_picture_is_the_real_screen() {
    let mut session = open(SAMPLE, (120, 36));
    session.set_theme("256 unicode").press("Enter").settle();
    let photo = session.press("g 4 9 Enter").photo();
    expect_file(&root().join("docs/search.svg"), &photo);
}
