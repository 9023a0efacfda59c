//! Writing a picture to a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::editor::write_atomically;
use crate::format::printable_path;
use crate::words::say;

/// A slip in the picture's name must not cost a maze.
pub(crate) fn holds_other_work(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && path
            .extension()
            .is_none_or(|extension| !extension.eq_ignore_ascii_case("svg"))
        && File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut start))
            .is_ok_and(|length| length > 0)
        && start != b"<svg"
}

pub(crate) fn save(path: &Path, svg: &str) -> anyhow::Result<()> {
    let name = printable_path(path);
    ensure!(
        !holds_other_work(path),
        say!("picture-not-replaced", name = &name)
    );
    write_atomically(path, svg.as_bytes())
        .with_context(|| say!("picture-not-written", name = &name))
}
