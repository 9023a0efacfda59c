//! Writing a picture or a worksheet to a file.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::png;
use crate::editor::write_keeping_identity;
use crate::format::printable_path;
use crate::words::say;

/// Drawing more than this as PNG would take many seconds, and no cell could be made out.
const MOST_SVG_BYTES_FOR_PNG: usize = 8 << 20;
/// A file of ours ends with this and the checksum of all before it, so one that was edited is not ours.
const SEAL: &str = "made by keymaze, checksum ";
/// The bytes that may follow the checksum: the end of a comment, or of a PNG.
const AFTER_SEAL: usize = 16;
const OTHER_KINDS: [&str; 7] = ["jpg", "jpeg", "gif", "bmp", "webp", "tiff", "pdf"];

/// A picture that is refused for its size.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("picture-too-large"))]
pub(crate) struct TooLarge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    OwnFiles,
    Anything,
}

fn seal_of(bytes: &[u8]) -> String {
    format!("{SEAL}{:08x}", crc32fast::hash(bytes))
}

/// SVG or HTML, with the seal in a comment.
pub(crate) fn sealed(markup: &str) -> Vec<u8> {
    format!("{markup}<!-- {} -->\n", seal_of(markup.as_bytes())).into_bytes()
}

/// The seal goes in a text chunk, before the twelve bytes that end every PNG.
fn sealed_png(png: &[u8]) -> Vec<u8> {
    let (image, end) = png.split_at(png.len() - 12);
    let chunk = format!("tEXtComment\0{}", seal_of(image)).into_bytes();
    let length = (chunk.len() - "tEXt".len()) as u32;
    [
        image,
        &length.to_be_bytes(),
        &chunk,
        &crc32fast::hash(&chunk).to_be_bytes(),
        end,
    ]
    .concat()
}

fn is_sealed(bytes: &[u8]) -> bool {
    let Some(at) = memchr::memmem::rfind(bytes, SEAL.as_bytes()) else {
        return false;
    };
    let opening = if bytes.starts_with(b"\x89PNG") {
        "0000tEXtComment\0"
    } else {
        "<!-- "
    };
    let seal = seal_of(&bytes[..at.saturating_sub(opening.len())]);
    bytes[at..]
        .strip_prefix(seal.as_bytes())
        .is_some_and(|rest| rest.len() <= AFTER_SEAL)
}

/// A mistyped name must not overwrite a maze, or a picture that someone else made.
fn holds_other_work(path: &Path) -> bool {
    let is_ours = |bytes: Vec<u8>| bytes.is_empty() || is_sealed(&bytes);
    path.is_file() && !fs::read(path).is_ok_and(is_ours)
}

fn lowercase_extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

pub(crate) fn has_picture_name(path: &Path) -> bool {
    ["svg", "png"].contains(&lowercase_extension(path).as_str())
}

fn check_replacing(path: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    ensure!(
        overwrite == Overwrite::Anything || !holds_other_work(path),
        say!("picture-not-replaced", name = printable_path(path))
    );
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    write_keeping_identity(path, bytes)
        .with_context(|| say!("picture-not-written", name = printable_path(path)))
}

/// As PNG if the name says so.
pub(crate) fn save(path: &Path, svg: &str, overwrite: Overwrite) -> anyhow::Result<()> {
    let name = printable_path(path);
    let extension = lowercase_extension(path);
    if OTHER_KINDS.contains(&extension.as_str()) {
        bail!(say!("picture-other-kind", name = &name));
    }
    check_replacing(path, overwrite)?;
    if extension != "png" {
        return write(path, &sealed(svg));
    }
    ensure!(svg.len() <= MOST_SVG_BYTES_FOR_PNG, TooLarge);
    write(path, &sealed_png(&png::encode(svg)?))
}

/// Whether a worksheet may be saved under this name.
pub(crate) fn check_worksheet(path: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
    let name = printable_path(path);
    let extension = lowercase_extension(path);
    ensure!(
        !OTHER_KINDS.contains(&extension.as_str()) && extension != "png",
        say!("worksheet-other-kind", name = &name)
    );
    check_replacing(path, overwrite)
}

pub(crate) fn save_worksheet(path: &Path, html: &str, overwrite: Overwrite) -> anyhow::Result<()> {
    check_worksheet(path, overwrite)?;
    write(path, &sealed(html))
}
