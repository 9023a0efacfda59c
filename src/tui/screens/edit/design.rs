//! The line on the design, and its notes.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{Editing, locks};
use crate::maze::{Cell, Goal, Maze, Position};
use crate::search::{Locks, Note};
use crate::tui::action::DesignAction;
use crate::tui::geometry::{take_bottom, take_left, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::session::{Analysis, Pane, Remark, Session};
use crate::tui::widgets::{Canvas, Chip, wrapped};
use crate::words::{self, Phrase, phrase, say};

/// How long a key waits for the notes of an edit that has just been made.
const PATIENCE: Duration = Duration::from_millis(200);
const NOTE_INDENT: u16 = 2;

/// The graph, if it is to be on the screen. Like a note, it can tell whether there is a route.
pub(super) fn shown_locks(session: &Session) -> Option<&Locks> {
    let is_wanted = match session.camera.locks {
        Pane::WhereThereIsRoom => session.analysis.chosen_note().is_some(),
        Pane::Shown => true,
        Pane::Hidden => false,
    };
    let locks = &session.revealed()?.design()?.locks;
    (is_wanted && locks.lines.len() > 1).then_some(locks)
}

pub(in crate::tui::screens) fn run(
    action: DesignAction,
    editing: &mut Editing,
    session: &mut Session,
) -> Remark {
    if session.hides_answer() {
        return Some(say!("answer-hidden"));
    }
    session.analysis.wait_until(Instant::now() + PATIENCE);
    let count = session.analysis.notes().len();
    let chosen = session.analysis.chosen_note();
    let wanted = match action {
        DesignAction::ToggleLocks if shown_locks(session).is_some() => {
            session.camera.locks = chosen.map_or(Pane::WhereThereIsRoom, |_| Pane::Hidden);
            return None;
        }
        DesignAction::ToggleLocks if session.maze().has_choices() => {
            return Some(say!("locks-left-out"));
        }
        DesignAction::ToggleLocks => {
            session.camera.locks = Pane::Shown;
            let is_absent = shown_locks(session).is_none() && !session.analysis.is_running();
            return is_absent.then(|| say!("locks-none"));
        }
        DesignAction::NextNote if count == 0 => return Some(say!("design-no-notes")),
        DesignAction::NextNote => Some(chosen.map_or(0, |index| index + 1)),
        DesignAction::Note(index) => Some(index).filter(|_| chosen != Some(index)),
    };
    session.analysis.choose_note(wanted);
    editing.reset(&mut session.document);
    let note = session.analysis.notes().get(wanted?)?;
    editing.cursor = place_of(*note, session.maze()).unwrap_or(editing.cursor);
    None
}

fn place_of(note: Note, maze: &Maze) -> Option<Position> {
    // The cursor would hide the mark on the fatal move, so it stands where that move begins.
    if let Note::Stuck(Some(fatal)) = note {
        return Some(fatal.from);
    }
    let cells = note.letters().letters().flat_map(Cell::key_and_door);
    note.place()
        .or_else(|| cells.flat_map(|cell| maze.find(cell)).next())
}

/// What is said of a maze that has a route and no notes.
fn verdict(session: &Session, tick: char) -> Phrase {
    let maze = session.maze();
    let ticked = |words: Phrase| Phrase::from(format!("{tick} ")).then(words);
    if maze.letters_in_use().count() == 0 && !maze.has_choices() {
        phrase!("design-no-locks").quiet()
    } else if session.analysis.design().is_none() && session.analysis.is_running() {
        phrase!("design-checking").quiet()
    } else if session.analysis.design().is_none()
        || (maze.has_choices() && session.analysis.any_route().is_none())
    {
        phrase!("design-too-large").quiet()
    } else if maze.has_choices() {
        ticked(phrase!("design-never-stuck"))
    } else if maze.goal() == Goal::Exit && maze.settings.decoys.count() == 0 {
        ticked(phrase!("design-all-needed"))
    } else {
        ticked(phrase!("design-no-faults"))
    }
}

/// What the design panel has to show, at one width.
pub(super) struct Summary<'a> {
    /// Why there is no route, or else that all is well.
    lines: Vec<Chip>,
    notes: &'a [Note],
    chosen: Option<usize>,
    locks: Option<&'a Locks>,
    width: u16,
}

impl<'a> Summary<'a> {
    pub fn new(canvas: &Canvas, context: &DrawContext<'a>, width: u16) -> Self {
        let session = context.session;
        let notes = session.revealed().map_or(&[][..], Analysis::notes);
        let locks = shown_locks(session);
        let trouble = context.trouble();
        let has_graph = session
            .analysis
            .design()
            .is_some_and(|it| it.locks.lines.len() > 1);
        let offers_graph = trouble.is_none() && has_graph && locks.is_none();
        let mut lines = Vec::new();
        if let Some(trouble) = trouble {
            lines = wrapped(&trouble, width);
        } else if session.analysis.is_seeking_traps() {
            lines = wrapped(&phrase!("design-seeking-traps").quiet(), width);
        } else if notes.is_empty() {
            lines = wrapped(&verdict(session, canvas.theme.pick('✓', '+')), width);
            if offers_graph {
                let offer = Phrase::from("; ")
                    .strong()
                    .then(phrase!("design-show-locks").quiet());
                match lines.last_mut() {
                    Some(last) if last.width() + 3 + offer.width() <= width.into() => {
                        last.push(Phrase::from("   ").then(offer));
                    }
                    Some(_) | None => lines.push(offer),
                }
            }
        }
        let target = offers_graph.then_some(DesignAction::ToggleLocks.into());
        let chip = |line| Chip {
            target,
            ..canvas.chip(line)
        };
        Self {
            lines: lines.iter().map(chip).collect(),
            notes,
            chosen: session.analysis.chosen_note().filter(|_| !notes.is_empty()),
            locks,
            width,
        }
    }

    /// The lines that all of it would take.
    pub fn height(&self) -> u16 {
        let graph = self.locks.map_or(0, |locks| 1 + locks::height(locks));
        self.lines.len() as u16 + notes_height(self.notes, self.width) + graph
    }

    /// The lines for which other panels give way. Notes wait until they are asked for.
    pub fn needed_height(&self) -> u16 {
        if self.chosen.is_some() || self.locks.is_some() {
            self.height()
        } else {
            self.lines.len() as u16 + u16::from(!self.notes.is_empty())
        }
    }

    pub fn draw(self, canvas: &mut Canvas, mut area: Rect, session: &Session, cursor: Position) {
        let chosen_note = self.chosen.map_or(0, |index| {
            notes_height(&self.notes[index..=index], self.width)
        });
        let spare_lines = area.height.saturating_sub(chosen_note);
        let mut graph = take_bottom(
            &mut area,
            self.locks.map_or(0, locks::height).min(spare_lines),
        );
        // A sentence is drawn whole or not at all.
        if self.lines.len() as u16 + chosen_note <= area.height {
            for line in self.lines {
                canvas.flow(&mut take_top(&mut area, 1), [line], 0);
            }
        }
        if !self.notes.is_empty() {
            draw_notes(canvas, &mut area, self.notes, self.chosen);
        }
        if let Some((locks, design)) = self.locks.zip(session.analysis.design()) {
            graph.y -= area.height.saturating_sub(1);
            let here = design.room_at(cursor).map(|room| room.number);
            locks::draw(canvas, &mut graph, session.maze(), locks, here);
        }
    }
}

fn note_lines(note: Note, width: u16) -> Vec<Phrase> {
    wrapped(
        &words::design::note(note),
        width.saturating_sub(NOTE_INDENT),
    )
}

fn notes_height(notes: &[Note], width: u16) -> u16 {
    let lines: usize = notes
        .iter()
        .map(|&note| note_lines(note, width).len())
        .sum();
    (lines + usize::from(lines > 0)) as u16
}

/// As many as fit, and the chosen one among them.
fn draw_notes(canvas: &mut Canvas, area: &mut Rect, notes: &[Note], chosen: Option<usize>) {
    let title = phrase!("design-notes", count = notes.len()).strong();
    let fits_from =
        |first: usize| notes_height(&notes[first..=chosen.unwrap_or(0)], area.width) <= area.height;
    let last_first = chosen.unwrap_or(0);
    let first = (0..last_first)
        .find(|&first| fits_from(first))
        .unwrap_or(last_first);
    let advice = phrase!("design-notes-advice").quiet();
    canvas.one_of(area, [title.clone().then("  ").then(advice), title]);
    for (index, &note) in notes.iter().enumerate().skip(first) {
        let lines = note_lines(note, area.width);
        if lines.len() > area.height.into() {
            return;
        }
        let mut place = take_top(area, lines.len() as u16);
        canvas.clickable(place, DesignAction::Note(index));
        let lead = if chosen == Some(index) {
            canvas.buffer.set_style(place, canvas.theme.field());
            Phrase::from(canvas.theme.pick('▸', '>').to_string()).strong()
        } else {
            Phrase::from("-").quiet()
        };
        canvas.phrase(&mut take_left(&mut place, NOTE_INDENT), &lead);
        canvas.lines(&mut place, lines);
    }
}
