//! Rules about the source itself, checked on its tokens so that comments and strings do not count.

mod catalogue;
mod order;

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// Every file under `folder` with this extension: its path from there, and its text.
fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let read = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_path_buf();
        (name, fs::read_to_string(path).unwrap())
    };
    let found: Vec<_> = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .map(|path| read(&path))
        .collect();
    assert!(!found.is_empty(), "no .{extension} file in {folder}");
    found
}

fn tokens(source: &str) -> Vec<TokenTree> {
    source.parse::<TokenStream>().unwrap().into_iter().collect()
}

fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        TokenTree::Ident(_) | TokenTree::Punct(_) | TokenTree::Literal(_) => Vec::new(),
    }
}

fn is(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
