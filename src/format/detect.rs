//! Names the format of a tidied text.

use super::tidy::Sheet;
use super::{Format, LayoutProblem, ReadError, SettingProblem};
use crate::maze::{Cell, landmarks};

pub(super) fn detect(sheet: &Sheet) -> Result<Format, ReadError> {
    if !sheet.headers.is_empty() {
        Ok(Format::Native)
    } else if sheet.is_bits() {
        of_bits(sheet)
    } else {
        Ok(by_symbols(sheet))
    }
}

/// Among grids of 0 and 1, only the lines above tell the formats apart.
fn of_bits(sheet: &Sheet) -> Result<Format, ReadError> {
    let (first, last) = (&sheet.rows[0], &sheet.rows[sheet.rows.len() - 1]);
    let Some(size) = &sheet.size else {
        return Err(first.error(0, LayoutProblem::BitsWithoutSize));
    };
    let zeros: usize = sheet
        .rows
        .iter()
        .map(|row| memchr::memchr_iter(b'0', row.cells.as_bytes()).count())
        .sum();
    match (&sheet.lead_number, &size.third_number) {
        (None, None) if first.is_spaced && sheet.lead_label.is_some() => {
            let label = sheet.lead_label.as_ref().unwrap_or(&size.line);
            Err(ReadError::at(label, 0, SettingProblem::JumpsInLabel))
        }
        (None, Some(_)) => Ok(Format::Boj14442),
        (Some(_), None) if first.is_spaced || size.width == 1 => Ok(Format::Boj1600),
        (Some(number), _) => Err(ReadError::at(number, 0, SettingProblem::JumpsOrLabel)),
        // Several zeros cannot be starts, so they are floor, and the parser points at the walled corner.
        (None, None) if zeros > 1 || first.cells.starts_with('0') && last.cells.ends_with('0') => {
            Ok(Format::Boj2206)
        }
        (None, None) => Ok(Format::Boj1194),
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
        let unknown: usize = present
            .iter()
            .filter(|(symbol, _)| format.cell(*symbol).is_none())
            .map(|(_, count)| count)
            .sum();
        (
            unknown,
            !present
                .iter()
                .any(|(symbol, _)| format.cell(*symbol).is_some_and(Cell::is_start)),
        )
    };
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
