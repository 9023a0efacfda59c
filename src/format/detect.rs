//! Names the format of a tidied text.

use super::guess::x_as_wall;
use super::tidy::Sheet;
use super::{Doubt, Format, LayoutProblem, ReadError, SettingProblem, Startless};
use crate::maze::{Cell, landmarks};

/// The format, and the doubt if it is a guess.
type Detected = (Format, Option<Doubt>);

pub(super) fn detect(sheet: &Sheet, startless: Startless) -> Result<Detected, ReadError> {
    if !sheet.headers.is_empty() {
        Ok((Format::Native, None))
    } else if sheet.is_bits() {
        of_bits(sheet, startless)
    } else {
        let format = by_symbols(sheet);
        let may_have_walls_of_x = format == Format::Boj17244 && sheet.has(b'X') && !sheet.has(b'#');
        Ok((format, may_have_walls_of_x.then(|| walls_or_items(sheet))))
    }
}

/// The judge's own mazes have a border of `#`, a size line and only a few items.
fn walls_or_items(sheet: &Sheet) -> Doubt {
    let area = sheet.rows.len() * sheet.rows[0].width();
    if sheet.size.is_none() && sheet.rows.len() > 1 && 4 * sheet.count(b'X') >= area {
        Doubt::WallsOrItems(x_as_wall())
    } else {
        Doubt::ItemsOrWalls
    }
}

/// Among grids of 0 and 1, only the corners and the lines above tell the formats apart.
fn of_bits(sheet: &Sheet, startless: Startless) -> Result<Detected, ReadError> {
    let (first, last) = (&sheet.rows[0], &sheet.rows[sheet.rows.len() - 1]);
    let are_corners = |bit: char| first.cells.starts_with(bit) && last.cells.ends_with(bit);
    let Some(size) = &sheet.size else {
        return if are_corners('0') || sheet.number_after.is_some() {
            Ok((Format::Leetcode1293, None))
        } else {
            Err(first.error(0, LayoutProblem::BitsWithoutSize))
        };
    };
    let may_have_jumps = first.is_spaced || size.width == 1;
    let if_unspaced = |format| (format, first.is_spaced.then_some(Doubt::SpacedBits(format)));
    match (&sheet.lead_number, &size.third_number) {
        (None, None) if may_have_jumps && sheet.lead_label.is_some() => {
            let label = sheet.lead_label.as_ref().unwrap_or(&size.line);
            Err(ReadError::at(label, 0, SettingProblem::JumpsInLabel))
        }
        (None, Some(_)) => Ok(if_unspaced(Format::Boj14442)),
        (Some(_), None) if may_have_jumps => Ok((Format::Boj1600, None)),
        (Some(number), _) => Err(ReadError::at(number, 0, SettingProblem::JumpsOrLabel)),
        (None, None) if are_corners('0') => Ok(if_unspaced(Format::Boj2206)),
        (None, None) => Ok(match sheet.count(b'0') {
            0 if startless == Startless::Draft => (Format::Boj1194, None),
            1 if are_corners('1') => (Format::Boj1194, Some(Doubt::StartOrWall)),
            1 => if_unspaced(Format::Boj1194),
            _ if are_corners('1') => if_unspaced(Format::Boj2178),
            // The parser points at the walled corner.
            _ => (Format::Boj2206, None),
        }),
    }
}

/// The format that knows the most symbols; among equals, one that finds a start.
fn by_symbols(sheet: &Sheet) -> Format {
    let mut counts = [0usize; 256];
    for row in &sheet.rows {
        for (_, symbol) in landmarks(row.cells.as_bytes()) {
            counts[usize::from(symbol)] += 1;
        }
    }
    let present: Vec<(u8, usize)> = (0..=u8::MAX)
        .zip(counts)
        .filter(|&(_, count)| count > 0)
        .collect();
    let misfit = |format: &Format| {
        let to_native = format.to_native();
        let cell = |symbol: u8| Cell::from_symbol(to_native[usize::from(symbol)]);
        let unknown = present.iter().filter(|(symbol, _)| cell(*symbol).is_none());
        let has_start = present
            .iter()
            .any(|(symbol, _)| cell(*symbol).is_some_and(Cell::is_start));
        (unknown.map(|(_, count)| count).sum::<usize>(), !has_start)
    };
    if sheet.size.is_some() && !sheet.has(b'#') && misfit(&Format::Boj4991) == (0, false) {
        return Format::Boj4991;
    }
    let preference: &[Format] = match &sheet.size {
        None if sheet.is_list => &[
            Format::Leetcode864,
            Format::Native,
            Format::Boj1194,
            Format::Boj17244,
        ],
        None => &[Format::Native, Format::Boj1194, Format::Boj17244],
        Some(size) if size.width == size.sides[1] => {
            &[Format::Boj1194, Format::Boj17244, Format::Native]
        }
        Some(_) => &[Format::Boj17244, Format::Boj1194, Format::Native],
    };
    preference
        .iter()
        .copied()
        .min_by_key(misfit)
        .unwrap_or(Format::Native)
}
