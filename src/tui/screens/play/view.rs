//! The Play screen.

use super::{Playing, panel};
use crate::maze::{Maze, Move, State};
use crate::scene::{Board, Mark, Shade, Sign, Stroke, Try, Weight};
use crate::search::{Parting, Route};
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::screens::shared_text::walked;
use crate::tui::session::{Answer, Setting, Solution};
use crate::tui::widgets::{Canvas, Story};
use crate::words::{self, Phrase, phrase};

/// How many of the latest moves leave a trail.
const TRAIL: usize = 12;

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    playing: &Playing,
) -> Footer {
    draw_walk(canvas, context, playing, news(context, playing), None)
}

/// All of the screen but the choice of its `news`. If the rules have no room, the status line
/// gets the `introduction`.
pub(in crate::tui::screens) fn draw_walk(
    canvas: &mut Canvas,
    context: &DrawContext,
    playing: &Playing,
    mut news: Option<Phrase>,
    introduction: Option<Phrase>,
) -> Footer {
    let state = playing.state();
    let hint = hint(context, playing).and_then(|hint| hint.value());
    let offer = if hint.is_some() {
        phrase!("sign-hint")
    } else {
        phrase!("sign-jump-offer")
    };
    let (trouble, trail) = if parting(context, playing).is_some() {
        (phrase!("sign-parted"), phrase!("sign-your-route"))
    } else {
        (phrase!("sign-stopped"), phrase!("sign-trail"))
    };
    let names = [
        (Sign::Walker, phrase!("sign-you")),
        (Sign::Offer, offer),
        (Sign::Trouble, trouble),
        (Sign::FaintLine, trail),
        (Sign::HeavyLine, phrase!("sign-best-route")),
    ];
    let mut footer = context.draw_maze(
        canvas,
        &board(context, playing, hint),
        Some(state.at),
        &names,
    );

    let last_move = match (playing.failed_move, &playing.walk[..]) {
        (Some(step), _) => Some((state, step)),
        (None, [.., from, to]) => Move::between(from.at, to.at).map(|step| (*from, step)),
        (None, _) => None,
    };
    let last_move = last_move.map(|(from, step)| (from, Try::of(context.maze, from, step)));
    context.draw_bits_after(canvas, state.held, last_move);

    let mut area = context.layout.story;
    let has_won = playing.has_won(context.maze);
    news.take_if(|verdict| has_won && panel::win(canvas, &mut area, verdict));
    let mut story = Story::default();
    story.add(1, score(context, playing).strong());
    story.add(
        0,
        last_move.map_or_else(|| phrase!("play-walk"), |(_, attempt)| walked(&attempt)),
    );
    if let Some(news) = &news {
        story.add(2, news.clone());
    }
    // In a level the room goes to the rules, if the cells can show every digit.
    let has_digits = context.session.camera.setting == Setting::Level
        && context.layout.zoom.size(1, 1).height > 1;
    let lists_jumps = news.is_none() && !has_won && !has_digits;
    if let Some(jumps) = jumps(context.maze, state).filter(|_| lists_jumps) {
        story.add(3, jumps);
    }
    if !canvas.story(&mut area, story) {
        footer.wordings = Vec::from_iter(news);
        // Other news gives way to the score in a narrow window, but a lost walk must be told.
        if footer.wordings.is_empty() || playing.lost_at.is_none() {
            footer.wordings.push(score(context, playing));
        }
    }
    if !has_won && !panel::rules(canvas, context, area) && footer.wordings.is_empty() {
        footer.wordings.extend(introduction);
    }
    footer
}

/// This, the hint and the parting would each give away a hidden answer.
fn best<'a>(context: &DrawContext<'a>) -> Option<&'a Route> {
    context.session.revealed()?.route()
}

fn hint<'a>(context: &DrawContext, playing: &'a Playing) -> Option<&'a Solution> {
    context.session.revealed().and(playing.hint.as_ref())
}

fn parting<'a>(context: &DrawContext, playing: &'a Playing) -> Option<&'a Parting> {
    context.session.revealed().and(playing.parting())
}

/// The digit of each jump that can be made, and where it lands. Small cells have no room for digits.
fn jumps(maze: &Maze, state: State) -> Option<Phrase> {
    let landings: Vec<Phrase> = (1..)
        .zip(Move::JUMPS)
        .filter_map(|(digit, jump)| {
            let (next, _) = maze.attempt(state, jump).ok()?;
            // The two stay on one line.
            Some(
                Phrase::from(format!("{digit}:"))
                    .strong()
                    .then(next.at.to_string()),
            )
        })
        .collect();
    (!landings.is_empty()).then(|| phrase!("play-jumps", jumps = Phrase::joined(landings, " ")))
}

fn board(context: &DrawContext, playing: &Playing, hint: Option<&Answer>) -> Board {
    let maze = context.maze;
    let state = playing.state();
    let mut board = context.board();
    board.hold(state.held);
    let has_won = playing.has_won(maze);
    let first = if has_won {
        0
    } else {
        playing.moves().saturating_sub(TRAIL)
    };
    board.way(
        playing.walk[first..].iter().map(|state| state.at),
        Stroke::new(Weight::Faint, None),
    );
    if let Some(parting) = parting(context, playing) {
        board.way(parting.onward.positions(), Stroke::new(Weight::Heavy, None));
        board.mark([parting.onward.position(0)], Mark::Trouble);
    }
    let offers = match hint {
        Some(Answer::Route(route)) => Vec::from_iter(first_move(route)),
        Some(Answer::NoRoute(why)) => {
            board.mark(why.marks.iter().copied(), Mark::Trouble);
            Vec::new()
        }
        None if has_won => Vec::new(),
        None => Move::JUMPS.to_vec(),
    };
    for step in offers {
        if let Ok((next, _)) = maze.attempt(state, step) {
            board.mark([next.at], Mark::Offer(step));
        }
    }
    board.mark(
        playing
            .failed_move
            .and_then(|step| maze.neighbour(state.at, step)),
        Mark::Trouble,
    );
    board.shade(state.at, Shade::Walker);
    board
}

fn first_move(route: &Route) -> Option<Move> {
    Move::between(route.position(0), route.position(route.moves().min(1)))
}

fn score(context: &DrawContext, playing: &Playing) -> Phrase {
    let at = playing.state().at;
    let moves = words::moves(playing.moves());
    match best(context) {
        Some(best) => phrase!(
            "play-score-against",
            at = at,
            moves = moves,
            best = best.moves()
        ),
        None => phrase!("play-score", at = at, moves = moves),
    }
}

fn where_it_parted(playing: &Playing, parting: &Parting) -> Option<Phrase> {
    let at = parting.onward.position(0);
    let yours = Move::between(at, playing.walk[parting.moves + 1].at)?;
    Some(phrase!(
        "play-parted",
        number = parting.moves + 1,
        at = at,
        yours = words::direction(yours),
        best = words::direction(first_move(&parting.onward)?)
    ))
}

/// A win, a hint, a dead end, or why the exit did not count.
fn news(context: &DrawContext, playing: &Playing) -> Option<Phrase> {
    let maze = context.maze;
    if playing.has_won(maze) {
        let over = best(context).map(|best| playing.moves() - best.moves());
        let verdict = match over {
            Some(0) => phrase!("play-won-best"),
            Some(over) => phrase!("play-won-over", moves = words::moves(over)),
            None => phrase!("play-won"),
        };
        let parting =
            parting(context, playing).and_then(|parting| where_it_parted(playing, parting));
        return Some(Phrase::joined(
            [verdict.strong()].into_iter().chain(parting),
            " ",
        ));
    }
    if let Some(walk_to_cursor) = &playing.walk_to_cursor {
        return Some(match walk_to_cursor.outcome() {
            None => phrase!("solving"),
            Some(Ok(_)) => phrase!("play-cursor-out-of-reach"),
            Some(Err(error)) => phrase!("no-answer-because", cause = error.to_string()),
        });
    }
    if let Some(task) = hint(context, playing) {
        return Some(match task.outcome() {
            None => phrase!("solving"),
            Some(Err(error)) => phrase!("no-answer-because", cause = error.to_string()),
            Some(Ok(Answer::NoRoute(why))) => {
                phrase!("play-stuck", cause = words::cause(&why.cause))
            }
            Some(Ok(Answer::Route(route))) => {
                let step = first_move(route)?;
                let moves = words::moves(route.moves());
                let total = playing.moves() + route.moves();
                match Move::JUMPS.iter().position(|&jump| jump == step) {
                    Some(index) => phrase!(
                        "play-hint-jump",
                        key = index + 1,
                        moves = moves,
                        total = total
                    ),
                    None => phrase!(
                        "play-hint-go",
                        way = words::direction(step),
                        moves = moves,
                        total = total
                    ),
                }
            }
        });
    }
    if playing.given_moves > 0 && playing.given_moves == playing.moves() {
        return Some(phrase!(
            "play-from-cursor",
            moves = words::moves(playing.given_moves)
        ));
    }
    stuck(playing)
        .filter(|_| !context.session.hides_answer())
        .or_else(|| early_exit(maze, playing))
}

/// A maze that never had a route is no fault of the player's.
pub(in crate::tui::screens) fn stuck(playing: &Playing) -> Option<Phrase> {
    let fatal = playing.lost_at.filter(|&fatal| fatal > 0)?;
    let offer = phrase!("play-offer-undo", count = playing.moves() + 1 - fatal);
    Some(Phrase::joined(
        [phrase!("play-is-stuck").strong(), offer],
        " ",
    ))
}

pub(in crate::tui::screens) fn early_exit(maze: &Maze, playing: &Playing) -> Option<Phrase> {
    let state = playing.state();
    let is_early = maze.cell(state.at).is_exit() && state.held.items != maze.everything().items;
    is_early.then(|| phrase!("play-exit-too-early"))
}
