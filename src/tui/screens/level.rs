//! A level: the Play screen in a frame of its own, which has no modes and no answer.

use ratatui::layout::Rect;

use super::Screen;
use super::frame::{draw_hints, status};
use super::play::{Playing, panel, view};
use crate::levels::Pack;
use crate::progress::Progress;
use crate::tui::action::{Action, LevelAction};
use crate::tui::keymap::{self, Hint, KeyTable};
use crate::tui::session::Session;
use crate::tui::widgets::Canvas;
use crate::words::{self, Phrase, phrase, word};

pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    session: &Session,
    screen: &Screen,
    (pack, index): (&Pack, usize),
    progress: &Progress,
) {
    let Screen::Play(playing) = screen else {
        return;
    };
    canvas
        .buffer
        .set_style(session.screen, canvas.theme.paper());
    let context = screen.context(session);
    let has_won = playing.has_won(context.maze);
    let news = if has_won {
        Some(verdict(playing.moves(), pack, index))
    } else if session.analysis.diagnosis().is_some() {
        Some(phrase!("level-cannot-be-won").strong())
    } else {
        view::stuck(playing).or_else(|| view::early_exit(context.maze, playing))
    };
    let introduction = introduction(pack, index, playing);
    let mut footer = view::draw_walk(canvas, &context, playing, news, introduction);
    // The news comes first, and is told however many lines it takes.
    footer.wordings.truncate(1);

    let record = progress.score(pack.levels[index].key);
    title(canvas, context.bands.title, pack, index, record);
    let mut hints = keymap::hints(keymap::bindings(KeyTable::Levels));
    if has_won {
        hints.retain(|hint| hint.word != word!("hint-skip") && hint.word != word!("hint-walk"));
        hints.insert(0, go_on());
    }
    let bands = context.bands;
    draw_hints(canvas, bands.hints, hints);
    status(canvas, bands.timeline, footer, session.message.as_deref());
}

fn go_on() -> Hint {
    Hint {
        keys: keymap::key_name(crokey::key!(enter)),
        word: word!("hint-go-on"),
        rank: 0,
        action: Some(Action::Levels(LevelAction::GoOn)),
    }
}

/// It gives the best length but not the best route, which is left for another try.
fn verdict(own: usize, pack: &Pack, index: usize) -> Phrase {
    let moves = words::moves(own);
    let verdict = match pack.levels[index].best {
        Some(best) if best < own => phrase!("level-won-over", moves = moves, best = best),
        Some(_) => phrase!("level-won-best", moves = moves),
        None => phrase!("level-won", moves = moves),
    };
    Phrase::joined([verdict.strong(), phrase!("level-enter-goes-on")], " ")
}

/// What the things do that no earlier level had.
fn introduction(pack: &Pack, index: usize, playing: &Playing) -> Option<Phrase> {
    let lines: Vec<Phrase> = pack.new_rules(index).map(panel::what_it_does).collect();
    // Several lines may cover a part of the maze, so they go at the first move.
    let is_shown = lines.len() == 1 || lines.len() > 1 && playing.moves() == 0;
    is_shown.then(|| Phrase::joined(lines, " "))
}

fn title(canvas: &mut Canvas, bar: Rect, pack: &Pack, index: usize, record: Option<usize>) {
    let mut row = canvas.panel(bar);
    let place = Phrase::from(format!("{}/{}  ", index + 1, pack.levels.len()));
    let name = place
        .quiet()
        .then(Phrase::from(pack.levels[index].title()).strong());
    if let Some(moves) = record {
        let record = phrase!("level-record", moves = moves).quiet();
        if name.width() + record.width() < row.width.into() {
            canvas.at_right(&mut row, &record);
        }
    }
    canvas.clipped(&mut row, &name);
}
