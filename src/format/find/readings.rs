//! The ways in which a sheet can be read: in each format that fits it best, and with other
//! symbols where its letters suggest some.

use super::{Readings, Sheet, parse};
use crate::format::text::Role;
use crate::format::{
    Cells, Count, Doubt, Format, Layout, LayoutProblem, ReadError, ReadOptions, SettingProblem,
};
use crate::maze::{Cell, Maze, Rule, landmarks};

/// The start and the exit of mazes from other problems.
const ENDS: [(char, char); 3] = [('S', 'G'), ('s', 'g'), ('A', 'B')];

/// How far a sheet is from being an input of a format. The earlier fields weigh more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    unknown_symbols: usize,
    lacks_or_drops_count: bool,
    /// It has no start, several, or no exit where the format needs one.
    is_incomplete: bool,
    is_laid_out_otherwise: bool,
}

/// How often each byte stands in the grid.
fn tally(sheet: &Sheet) -> [usize; 256] {
    let mut tally = [0; 256];
    for symbol in *b"#.01" {
        tally[usize::from(symbol)] = sheet.count(symbol);
    }
    if !sheet.is_bits() {
        let symbols = sheet
            .rows
            .iter()
            .flat_map(|row| landmarks(row.cells.as_bytes()));
        for (_, symbol) in symbols.filter(|(_, symbol)| !b"01".contains(symbol)) {
            tally[usize::from(symbol)] += 1;
        }
    }
    tally
}

/// `None` if nothing in the sheet points to the format.
fn mismatch(sheet: &Sheet, tally: &[usize; 256], format: Format) -> Option<Mismatch> {
    let description = format.description();
    let count = |is_wanted: fn(Cell) -> bool| -> usize {
        let symbols = description.cells().filter(|&(_, cell)| is_wanted(cell));
        symbols.map(|(symbol, _)| tally[usize::from(symbol)]).sum()
    };
    let area: usize = tally.iter().sum();
    let is_bits = tally[usize::from(b'0')] + tally[usize::from(b'1')] == area;
    let (first, last) = (&sheet.rows[0], &sheet.rows[sheet.rows.len() - 1]);
    let size = sheet.size.map(|(_, size)| size);
    let has_size = description.layout.has_size_line();
    // Only a size line tells these from the others that use the same symbols.
    if (is_bits || format.has_cases()) && has_size != size.is_some()
        || format.is_binary() && !is_bits
    {
        return None;
    }
    if format.has_symbols_for(Rule::Switches) {
        // Its barriers are letters, which mean other things elsewhere, so they prove nothing.
        let has_ends = count(Cell::is_start) > 0 && count(Cell::is_exit) > 0;
        let has_switch = count(|cell| cell == Cell::Switch) > 0;
        if !has_ends || size.is_none() && !has_switch || tally[usize::from(b'@')] > 0 {
            return None;
        }
    }
    let floor = format.symbol_for(Cell::Floor);
    let has_breaks = sheet.size.is_some() && matches!(sheet.breaks, Ok(Some(_)));
    let is_listed = first.line.role == Role::CellList;
    if format.is_binary() && !has_size && description.breaks != Count::AfterGrid {
        // Only its lists, with no breaks beside them, tell it from 0 and 1 where `1` is a wall.
        let is_own =
            is_listed && first.cells.starts_with(floor) && matches!(sheet.breaks, Ok(None));
        if !is_own {
            return None;
        }
    }
    Some(Mismatch {
        unknown_symbols: area - count(|_| true),
        lacks_or_drops_count: has_breaks != (description.breaks == Count::AfterSize)
            || matches!(sheet.jumps, Ok(Some(_))) != (description.jumps == Count::AboveSize),
        is_incomplete: if format.is_binary() {
            !first.cells.starts_with(floor)
                || !last.cells.ends_with(floor) && !description.may_wall_exit
        } else {
            count(Cell::is_start) != 1
                || description.judge.has_exit && has_size && count(Cell::is_exit) == 0
        },
        is_laid_out_otherwise: match (description.layout, size) {
            (Layout::Headers, None) => first.line.role == Role::StringList,
            (Layout::RowList, None) => first.line.role != Role::StringList,
            (Layout::CellLists, None) => !is_listed,
            (_, None) => true,
            (_, Some(size)) => !has_size || size.is_swapped_for(format),
        },
    })
}

/// Never empty. The likeliest comes first.
pub(super) fn of<'a>(sheet: &Sheet<'a>, options: ReadOptions) -> Result<Readings<'a>, ReadError> {
    let read = |format, cells| {
        let sheet = sheet.clone().renamed(cells);
        let mut parsed = parse::build(&sheet, format, options)?;
        if !cells.is_empty() {
            parsed.options.cells = cells;
        }
        Ok((parsed, sheet))
    };
    let is_native = !options.cells.is_empty() || !sheet.headers.is_empty();
    if let Some(format) = options.format.or(is_native.then_some(Format::Native)) {
        return Ok(vec![read(format, Cells::default())?]);
    }
    sheet.jumps.clone()?;
    let tally = tally(sheet);
    let rank = |format| {
        Some((
            mismatch(sheet, &tally, format)?,
            !format.is_binary(),
            format,
        ))
    };
    let mut ranked: Vec<_> = Format::ALL.into_iter().filter_map(rank).collect();
    // A list of only `X` and `O` is more likely a draft of walls and floor than of doors.
    let is_listed = sheet.rows[0].line.role == Role::StringList;
    ranked.sort_by_key(|&(mismatch, is_lettered, format)| {
        (
            mismatch,
            is_lettered,
            !(is_listed && format.is_all_letters()),
        )
    });
    let (best, _, likeliest) = ranked[0];
    refuse_unclear_bits(sheet, likeliest, best)?;

    let mut readings = vec![read(likeliest, Cells::default())?];
    // A finished maze may also be a draft that was saved in another format.
    let is_saved_draft = |mismatch: Mismatch, format: Format| {
        let is_clean = Mismatch {
            is_incomplete: false,
            ..mismatch
        } == best
            && !best.is_laid_out_otherwise;
        is_clean && !format.is_binary() && sheet.count(format.symbol_for(Cell::Start) as u8) <= 1
    };
    for &(mismatch, _, format) in &ranked[1..] {
        if mismatch == best || is_saved_draft(mismatch, format) {
            readings.extend(read(format, Cells::default()).ok());
        }
    }
    let (first, _) = &readings[0];
    let (line, is_draft) = (first.first_row_line, first.is_draft());
    for (format, cells, doubt) in other_symbols(sheet, &first.maze, likeliest) {
        if let Ok((mut parsed, sheet)) = read(format, cells)
            && parsed.has_task()
        {
            if is_draft {
                parsed.note(line, doubt);
            }
            readings.push((parsed, sheet));
        }
    }
    let mut distinct: Readings = Vec::new();
    for (parsed, sheet) in readings {
        if !distinct
            .iter()
            .any(|(known, _)| known.means(&parsed.maze, parsed.format))
        {
            distinct.push((parsed, sheet));
        }
    }
    Ok(distinct)
}

fn refuse_unclear_bits(sheet: &Sheet, format: Format, mismatch: Mismatch) -> Result<(), ReadError> {
    let first = &sheet.rows[0];
    match sheet.size {
        _ if !format.is_binary() => Ok(()),
        None if mismatch.is_incomplete && !matches!(sheet.breaks, Ok(Some(_))) => {
            Err(first.error(0, LayoutProblem::BitsWithoutSize))
        }
        // Spaced cells under COLS ROWS most likely mean that the line of jumps above was lost.
        Some((line, _))
            if first.is_spaced && mismatch.is_laid_out_otherwise && !format.is_width_first() =>
        {
            let has_jumps_above = |it: &Format| it.description().jumps == Count::AboveSize;
            let meant = Format::ALL.into_iter().find(has_jumps_above);
            let problem = SettingProblem::JumpsMissing(meant.unwrap_or(format));
            Err(line.error(problem))
        }
        Some(_) | None => Ok(()),
    }
}

/// What the letters of `maze` would mean in the mazes of other problems.
fn other_symbols(sheet: &Sheet, maze: &Maze, format: Format) -> Vec<(Format, Cells, Doubt)> {
    let named = |cells| (Format::Native, cells, Doubt::OtherSymbols(cells));
    let ends = |start, exit| {
        Cells::default()
            .with(Cell::Start, start)
            .with(Cell::Exit, exit)
    };
    let count = |symbol: char| sheet.count(symbol as u8);
    // A letter that has a key or a door to go with it is a key or a door.
    let is_lone = |it: char| {
        count(it) == 1 && count(it.to_ascii_lowercase()) + count(it.to_ascii_uppercase()) == 1
    };
    let [start, exit, item, wall] =
        [Cell::Start, Cell::Exit, Cell::Item, Cell::Wall].map(|cell| format.symbol_for(cell));
    let mut guesses = Vec::new();
    if maze.start().is_none() && maze.exits().next().is_none() {
        let pairs = ENDS
            .into_iter()
            .filter(|&(start, exit)| is_lone(start) && is_lone(exit));
        guesses.extend(pairs.map(|(start, exit)| named(ends(start, exit))));
        // One maze may have been copied, without its size line, from an input of several.
        for other in Format::ALL {
            if other.has_cases() && count(other.symbol_for(Cell::Start)) == 1 {
                guesses.push((other, Cells::default(), Doubt::NoSizeLine(other)));
            }
        }
    } else if format.description().item_may_mean_wall && sheet.size.is_none() && count(wall) == 0 {
        guesses.push(named(ends(start, exit).with(Cell::Wall, item)));
    } else if format == Format::Native && maze.initial_state().is_ok_and(maze.goal_test()) {
        // With nothing to do, a door may be meant as the exit.
        let doors = maze
            .letters(Cell::Door)
            .letters()
            .filter(|_| maze.exits().next().is_none());
        guesses.extend(doors.map(|door| named(Cells::default().with(Cell::Exit, door.door()))));
    }
    guesses
}
