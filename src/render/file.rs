//! Writing a picture or a worksheet to a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::{png, worksheet};
use crate::editor::write_keeping_identity;
use crate::format::printable_path;
use crate::words::say;

/// Drawing more than this as PNG would take many seconds, and no cell could be made out.
const MOST_SVG_BYTES_FOR_PNG: usize = 8 << 20;
const PICTURE_STARTS: [&[u8]; 3] = [b"<svg", b"<?xml", b"\x89PNG"];
const OTHER_KINDS: [&str; 7] = ["jpg", "jpeg", "gif", "bmp", "webp", "tiff", "pdf"];

/// A picture that is refused for its size.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("picture-too-large"))]
pub(crate) struct TooLarge;

fn starts_otherwise(path: &Path, starts: &[&[u8]]) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(256).read_to_end(&mut start);
    path.is_file()
        && !(File::open(path).and_then(read).is_ok()
            && (start.is_empty() || starts.iter().any(|known| start.starts_with(known))))
}

/// A slip in the picture's name must not cost a maze, whatever that file is called.
pub(crate) fn holds_other_work(path: &Path) -> bool {
    starts_otherwise(path, &PICTURE_STARTS)
}

fn lowercase_extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_keeping_identity(path, bytes)
        .with_context(|| say!("picture-not-written", name = printable_path(path)))
}

/// As PNG if the name says so.
pub(crate) fn save(path: &Path, svg: &str) -> anyhow::Result<()> {
    let name = printable_path(path);
    ensure!(
        !holds_other_work(path),
        say!("picture-not-replaced", name = &name)
    );
    let extension = lowercase_extension(path);
    if OTHER_KINDS.contains(&extension.as_str()) {
        bail!(say!("picture-other-kind", name = &name));
    }
    if extension != "png" {
        return write(path, svg.as_bytes());
    }
    ensure!(svg.len() <= MOST_SVG_BYTES_FOR_PNG, TooLarge);
    write(path, &png::encode(svg)?)
}

pub(crate) fn save_worksheet(path: &Path, html: &str) -> anyhow::Result<()> {
    let name = printable_path(path);
    ensure!(
        !starts_otherwise(path, &[worksheet::START.as_bytes()]),
        say!("worksheet-not-replaced", name = &name)
    );
    let extension = lowercase_extension(path);
    ensure!(
        !OTHER_KINDS.contains(&extension.as_str()) && extension != "png",
        say!("worksheet-other-kind", name = &name)
    );
    write(path, html.as_bytes())
}
