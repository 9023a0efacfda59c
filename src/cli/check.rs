//! `keymaze check`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::args::CheckArgs;
use super::input::{Input, Output, Wanted, answer_each};
use super::status::{FileFailure, Status};
use crate::format::printable_path;
use crate::search::{Budget, Control, Design, Note, Route, Solvable};
use crate::words::{self, Lang, say};

/// What scripts read, so it is the same in every language.
#[derive(Serialize)]
struct JsonMaze {
    file: String,
    /// Of the maze's first row.
    line: usize,
    ok: bool,
    moves: Option<usize>,
    /// Why there is no route.
    cause: Option<String>,
    notes: Vec<JsonNote>,
}

#[derive(Serialize)]
struct JsonNote {
    kind: &'static str,
    letters: Vec<char>,
    position: Option<[usize; 2]>,
    /// For `stuck`: every cell of a shortest way to get stuck, from the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    way: Vec<[usize; 2]>,
    fault: bool,
    text: String,
}

impl JsonNote {
    fn of(note: Note, design: &Design) -> Self {
        let kind = match note {
            Note::Keyless(_) => "no-key",
            Note::Doorless(_) => "no-door",
            Note::OutOfReach(_) => "out-of-reach",
            Note::Spare(_) => "never-needed",
            Note::Skippable(_) | Note::Undecided(_) | Note::MayGetStuck => "undecided",
            Note::Either(_) => "either",
            Note::Bypassed { .. } => "walked-round",
            Note::GuardsNothing(..) => "guards-nothing",
            Note::NeededDecoy(_) => "needed-decoy",
            Note::Stuck(_) => "stuck",
            Note::ExitOutOfReach { .. } => "exit-out-of-reach",
            Note::Idle { .. } => "no-work",
            Note::Unspent { budget, .. } => match budget {
                Budget::Breaks => "spare-breaks",
                Budget::Jumps => "spare-jumps",
            },
        };
        let way = if matches!(note, Note::Stuck(_)) {
            &design.way_to_get_stuck[..]
        } else {
            &[]
        };
        Self {
            kind,
            letters: note
                .letters()
                .letters()
                .map(|letter| letter.key())
                .collect(),
            position: note.place().map(|at| [at.row, at.col]),
            way: way.iter().map(|at| [at.row, at.col]).collect(),
            fault: note.is_fault(),
            text: Lang::English.during(|| words::design::note(note).to_string()),
        }
    }
}

pub(super) fn run(args: &CheckArgs) -> anyhow::Result<Status> {
    let options = args.reading.options();
    answer_each(&args.files, options, Wanted::All, |path, input, out| {
        check(args, path, input, out)
    })
}

fn check(args: &CheckArgs, path: &Path, input: &Input, out: &mut Output) -> anyhow::Result<Status> {
    let memory_mib = args.budget.max_memory;
    let control = Control::new(memory_mib);
    let best = input.solve(&control)?;
    let moves = best.as_ref().map(Route::moves);
    let diagnosis = moves
        .is_none()
        .then(|| input.diagnose(memory_mib))
        .transpose()?;
    let design = Design::of(&input.parsed.maze, Solvable::by(best.as_ref()), &control)
        .map_err(|error| FileFailure::solving(&input.name, error))?;
    let notes = &design.notes;
    let status = if moves.is_none() || notes.iter().any(|note| note.is_fault()) {
        Status::FoundFailure
    } else if notes.iter().any(|note| note.is_undecided()) {
        Status::PastLimit
    } else {
        Status::Answered
    };

    let cause = || Some(words::cause(&diagnosis.as_ref()?.cause).to_string());
    if args.json {
        let notes = notes
            .iter()
            .map(|&note| JsonNote::of(note, &design))
            .collect();
        let record = JsonMaze {
            file: printable_path(path),
            line: input.parsed.first_row_line,
            ok: status == Status::Answered,
            moves,
            cause: Lang::English.during(cause),
            notes,
        };
        writeln!(out, "{}", serde_json::to_string(&record)?)?;
        return Ok(status);
    }
    let mut lines = Vec::from_iter(cause().map(|cause| say!("explain-no-route", cause = cause)));
    for &note in notes {
        lines.push(words::design::note(note).to_string());
    }
    if let Some(moves) = moves.filter(|_| lines.is_empty()) {
        let length = words::length(input.parsed.format, moves);
        lines.push(say!("check-no-notes", length = length));
    }
    let mut place = input.name.clone();
    if input.is_one_of_several {
        place += &format!(":{}", input.parsed.first_row_line);
    }
    for line in lines {
        writeln!(out, "{place}: {line}")?;
    }
    Ok(status)
}
