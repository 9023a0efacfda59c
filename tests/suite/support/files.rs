//! Files for the binary to work on.

use std::fs;

use tempfile::TempDir;

use super::BINARY;

/// A temporary folder with these names and texts in it.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// A Rust program that does `first`, and then gives the right answer.
/// Rust is the one language that every machine with these tests has.
pub fn rust_solution(first: &str) -> String {
    let solve = format!("std::process::Command::new({BINARY:?}).arg(\"solve\").status().unwrap();");
    format!(
        "use std::io::Write;\nfn main() {{ {first} std::io::stdout().flush().unwrap(); {solve} }}"
    )
}
