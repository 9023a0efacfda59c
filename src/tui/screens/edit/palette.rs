//! The brushes and tools, and what to try first.

use ratatui::text::Span;

use super::panels::{Panel, Rank};
use super::{CHOICE_BRUSHES, Editing, Gesture, PLAIN_BRUSHES};
use crate::editor::Shape;
use crate::maze::{Cell, Letter};
use crate::tui::action::{Action, AppAction, EditAction, LessonAction, ModeKind, Target, Tool};
use crate::tui::keymap::LETTERS_WITH_KEYS;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::{Canvas, Chip, fitting};
use crate::words::{self, Phrase, phrase, say};

/// The columns that `Enter` and the space after it take.
const KEY_WIDTH: u16 = 7;

/// A brush's symbol, in the colours that it has on the maze.
fn symbol(theme: Theme, brush: Cell, text: String) -> Span<'static> {
    let style = match brush {
        _ if !theme.has_colour() => theme.strong(),
        Cell::Door(letter) => theme.lit(Tone::Key(letter)),
        Cell::Key(letter) => theme.on(Tone::Key(letter), Tone::Panel),
        Cell::Wall => theme.on(Tone::Bright, Tone::Wall),
        Cell::ShutBarrier if theme.has_colour() => theme.on(Tone::Bright, Tone::Faint),
        Cell::Gate | Cell::ShutBarrier => theme.lit(Tone::Quiet),
        Cell::Floor
        | Cell::Start
        | Cell::Exit
        | Cell::StartOnExit
        | Cell::Item
        | Cell::Coin
        | Cell::Switch
        | Cell::OpenBarrier => theme.on(Tone::Bright, Tone::Panel),
    };
    Span::styled(text, style.bold())
}

fn name(theme: Theme, name: String, is_in_use: bool) -> Span<'static> {
    let style = if is_in_use {
        theme.text(Tone::Ink).underlined()
    } else {
        theme.quiet()
    };
    Span::styled(name, style)
}

fn plain_brush(theme: Theme, brush: Cell, editing: &Editing) -> Chip {
    let padding = if theme.has_colour() { " " } else { "" };
    let text = format!("{padding}{}{padding}", char::from(brush.symbol()));
    let name = name(
        theme,
        words::cell(brush).to_string(),
        brush == editing.brush,
    );
    Chip::new(vec![symbol(theme, brush, text), " ".into(), name]).on_click(Target::Brush(brush))
}

/// `key` is what is typed for it, as most of these symbols are the keys of other commands.
fn choice_brush(theme: Theme, key: String, brush: Cell, editing: &Editing) -> Chip {
    let mut chip = letter_brush(theme, brush, editing, 1);
    chip.spans
        .insert(0, Span::styled(key, theme.text(Tone::Ink)));
    chip
}

/// Where lines are short they share one, and only the first few have their names.
fn add_choices(panel: &mut Panel, theme: Theme, editing: &Editing, width: u16) {
    const GAP: u16 = 2;
    let named = |mut chip: Chip, brush: Cell| {
        let label = words::cell(brush).to_string();
        chip.spans
            .extend([" ".into(), name(theme, label, brush == editing.brush)]);
        chip
    };
    let with_names = |count: usize| -> Vec<Chip> {
        let brushes = CHOICE_BRUSHES.into_iter().enumerate();
        let chips = brushes.map(|(place, (key, brush))| {
            let chip = choice_brush(theme, key.into(), brush, editing);
            if place < count {
                named(chip, brush)
            } else {
                chip
            }
        });
        chips.collect()
    };
    let fits = |chips: &Vec<Chip>| Chip::fit(chips, GAP, width);
    let short = (1..=CHOICE_BRUSHES.len()).rev().map(with_names).find(fits);
    let short = short.unwrap_or_else(|| with_names(0));
    panel.short_form(Rank::PlainBrushes..Rank::BrushNames, short, GAP);
    let full = CHOICE_BRUSHES.map(|(key, brush)| {
        named(
            choice_brush(theme, format!("{key} "), brush, editing),
            brush,
        )
    });
    panel.flow(Rank::BrushNames, full, GAP, width);
}

fn letter_brush(theme: Theme, brush: Cell, editing: &Editing, width: usize) -> Chip {
    let mut span = symbol(
        theme,
        brush,
        format!("{:^width$}", char::from(brush.symbol())),
    );
    if brush == editing.brush {
        span.style = theme.chosen().bold();
    }
    Chip::new(vec![span]).on_click(Target::Brush(brush))
}

/// Six letters have keys of their own. All 26 are shown while `'` waits for one.
fn add_letters(panel: &mut Panel, canvas: &Canvas, editing: &Editing, width: u16) {
    let theme = canvas.theme;
    let more = Phrase::from("' ")
        .strong()
        .then(phrase!("palette-more").quiet());
    let more = canvas.chip(&more).on_click(EditAction::AwaitLetter);
    let keys = vec![canvas.chip(&phrase!("palette-keys").quiet()), more];
    let doors = vec![canvas.chip(&phrase!("palette-doors").quiet())];
    for (kind, after) in [(Cell::Key as fn(Letter) -> Cell, keys), (Cell::Door, doors)] {
        let brushes = Letter::all().map(kind);
        if matches!(editing.gesture, Some(Gesture::Letter)) {
            let each = (usize::from(width) / Letter::COUNT).clamp(1, 3);
            let chips = brushes.map(|brush| letter_brush(theme, brush, editing, each));
            panel.flow(Rank::Letters, chips, 0, width);
        } else {
            let chips = brushes
                .take(LETTERS_WITH_KEYS)
                .map(|brush| letter_brush(theme, brush, editing, 3));
            panel.flow(Rank::Letters, chips.chain(after), 1, width);
        }
        panel.spacer();
    }
}

pub(super) fn palette(canvas: &Canvas, editing: &Editing, width: u16) -> Panel {
    let theme = canvas.theme;
    let mut panel = Panel::default();
    let title = phrase!("palette-title").strong();
    let click = phrase!("palette-click", brush = words::cell(editing.brush)).quiet();
    let with_click = (editing.tool != Tool::Pointer).then(|| title.clone().then("  ").then(click));
    let title = fitting(with_click.into_iter().chain([title]), width);
    panel.line(Rank::Titles, canvas.chip(&title));
    panel.spacer();
    let plain = PLAIN_BRUSHES.map(|brush| plain_brush(theme, brush, editing));
    panel.flow(Rank::PlainBrushes, plain, 2, width);
    panel.spacer();
    add_letters(&mut panel, canvas, editing, width);
    add_choices(&mut panel, theme, editing, width);
    panel.spacer();

    let tools = [
        (Tool::Pen, "p", say!("tool-pen")),
        (Tool::Shape(Shape::Line), "w", say!("tool-line")),
        (Tool::Shape(Shape::Rectangle), "r", say!("tool-rectangle")),
        (Tool::Fill, "g", say!("tool-fill")),
        (Tool::Select, "v", say!("tool-select")),
        (Tool::Pointer, ",", say!("tool-pointer")),
    ];
    let tools = tools.map(|(tool, key, label)| Chip {
        spans: vec![
            Span::styled(format!("{key} "), theme.text(Tone::Ink)),
            name(theme, label, tool == editing.tool_in_use()),
        ],
        target: Some(Target::Tool(tool)),
    });
    panel.flow(Rank::Tools, tools, 2, width);
    panel
}

pub(super) fn first_steps(canvas: &Canvas, width: u16) -> Panel {
    let mut panel = Panel::default();
    panel.line(Rank::Extras, canvas.chip(&phrase!("first-steps").strong()));
    for (rank, key, action, wordings) in [
        (
            Rank::FirstSteps,
            "Enter",
            Action::App(AppAction::Enter(ModeKind::Search)),
            [phrase!("first-search"), phrase!("first-search-short")],
        ),
        (
            Rank::FirstSteps,
            "T",
            Action::Lesson(LessonAction::Open),
            [phrase!("first-lesson"), phrase!("first-lesson-short")],
        ),
        (
            Rank::Extras,
            ":",
            Action::App(AppAction::Menu),
            [phrase!("first-menu"), phrase!("first-menu-short")],
        ),
    ] {
        let key = Phrase::from(key).strong().padded(KEY_WIDTH.into());
        let label = key.then(fitting(wordings, width.saturating_sub(KEY_WIDTH)));
        panel.line(rank, canvas.chip(&label).on_click(action));
    }
    panel
}
