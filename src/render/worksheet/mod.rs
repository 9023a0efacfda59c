//! A page of exercises to print in black and white, with its answer key on a sheet of its own.

mod exercise;
mod variety;

pub(crate) use exercise::{Exercise, MistakeChoice};
pub(crate) use variety::Variety;

use super::palette::Colours;
use super::svg::{CELL, FONTS, Svg, escaped};
use super::{Overlay, draw_maze};
use crate::maze::{Maze, Notation, Rule, State};
use crate::words::{self, Phrase, phrase, say, scene as told};

/// The side of a cell on paper, where there is room.
const CELL_MM: f64 = 7.0;
/// A wider maze stands above its questions, and not beside them.
const MOST_COLUMNS_BESIDE: usize = 15;

/// A question and its answer, as HTML.
struct Question {
    text: String,
    /// How many lines are left to write on.
    blanks: usize,
    answer: String,
}

fn text(phrase: Phrase) -> String {
    escaped(&phrase.to_string())
}

fn codes(phrases: impl Iterator<Item = Phrase>) -> String {
    let codes: Vec<String> = phrases
        .map(|phrase| format!("<code>{}</code>", text(phrase)))
        .collect();
    if codes.is_empty() {
        text(phrase!("worksheet-none"))
    } else {
        codes.join(" ")
    }
}

fn lines(lines: &[String]) -> String {
    let lines: Vec<String> = lines.iter().map(|line| escaped(line)).collect();
    format!("<pre>{}</pre>", lines.join("\n"))
}

fn questions(exercise: &Exercise) -> Vec<Question> {
    let Exercise {
        maze,
        format,
        route,
        ..
    } = exercise;
    let notation = Notation::of(maze);
    let state = |state: State| told::state_at(notation, state.at, state.held);
    let length = route.as_ref().map_or(phrase!("no-route"), |route| {
        words::length(*format, route.moves())
    });
    let mut questions = vec![Question {
        text: text(phrase!("worksheet-length")),
        blanks: 1,
        answer: text(length),
    }];

    if notation.has_masks() {
        let legs = route.iter().flat_map(|route| route.legs());
        let pickups = legs.filter_map(|leg| {
            let held = told::state(notation, leg.end.held);
            Some(words::effect(leg.pickup?).then(": ").then(held))
        });
        questions.push(Question {
            text: text(phrase!("worksheet-masks")),
            blanks: 1,
            answer: codes(pickups),
        });
    }
    if let Ok(start) = maze.initial_state() {
        questions.push(Question {
            text: text(phrase!(
                "worksheet-queue",
                step = exercise.step,
                start = state(start)
            )),
            blanks: 2,
            answer: codes(exercise.queue.iter().copied().map(state)),
        });
    }
    if let Some(line) = &exercise.wrong_line {
        let mut parts = Vec::new();
        if !line.right.is_empty() {
            parts.push(text(phrase!("worksheet-right-line")) + &lines(&line.right));
        }
        if line.wrong.is_empty() {
            parts.push(text(phrase!("worksheet-missing-line")));
        } else if line.right.is_empty() {
            parts.push(text(phrase!("worksheet-added-line")) + &lines(&line.wrong));
        } else {
            parts.push(text(phrase!("worksheet-wrong-line")) + &lines(&line.wrong));
        }
        parts.push(text(phrase!("worksheet-what-if")));
        let answer = phrase!(
            "worksheet-what-if-answer",
            answer = words::mistakes::printed(line.reply.verdict),
            title = words::mistakes::title(line.mistake),
            name = line.mistake.name()
        );
        questions.push(Question {
            text: parts.join(" "),
            blanks: 1,
            answer: text(answer),
        });
    }
    questions
}

/// `items` are the list beside the maze.
fn section(
    heading: Phrase,
    maze: &Maze,
    overlay: Overlay,
    caption: Phrase,
    items: String,
) -> String {
    let mut svg = Svg::in_colours(Colours::BlackAndWhite);
    draw_maze(&mut svg, maze, overlay);
    let (width, height) = ((maze.cols() + 1) * CELL + 2, (maze.rows() + 1) * CELL + 2);
    let millimetres = (maze.cols() + 1) as f64 * CELL_MM;
    let class = if maze.cols() > MOST_COLUMNS_BESIDE {
        "wide"
    } else {
        "narrow"
    };
    format!(
        r#"<section>
<figure class="{class}"><h2>{}</h2>
<svg width="{millimetres}mm" viewBox="0 0 {width} {height}" font-family="{FONTS}">
{}</svg>
{}</figure>
<ol type="a">
{items}</ol>
</section>
"#,
        text(heading).trim_end(),
        svg.elements,
        text(caption),
    )
}

/// What a page holds.
#[derive(Clone, Copy)]
pub(crate) enum Sheets {
    Questions,
    Key,
    Both,
}

pub(crate) fn page(title: &str, exercises: &[Exercise], wanted: Sheets) -> String {
    let mut sheets = String::new();
    let mut key = String::new();
    for (number, exercise) in (1_usize..).zip(exercises) {
        let mut asked = String::new();
        let mut answered = String::new();
        for question in questions(exercise) {
            let blanks = r#"<div class="blank"></div>"#.repeat(question.blanks);
            asked += &format!("<li>{}{blanks}</li>\n", question.text);
            answered += &format!("<li>{}</li>\n", question.answer);
        }
        let Exercise { maze, route, .. } = exercise;
        let route = route.as_ref().map_or(Overlay::Nothing, Overlay::Route);
        // A title often gives the answer away, so only the key has it.
        let heading = phrase!("gallery-maze", number = number);
        let titled = heading.clone().then(format!("  {}", maze.settings.title));
        sheets += &section(heading, maze, Overlay::Nothing, told::task(maze), asked);
        key += &section(titled, maze, route, Phrase::default(), answered);
    }
    let any = |has: fn(&Maze) -> bool| exercises.iter().any(|it| has(&it.maze));
    let mut rules = String::new();
    for (is_needed, rule) in [
        (true, phrase!("worksheet-rules")),
        (true, phrase!("worksheet-search")),
        (any(|it| it.item_count() > 0), phrase!("worksheet-items")),
        (any(Maze::has_budgets), phrase!("worksheet-budgets")),
        (
            any(|it| it.has_rule(Rule::Coins)),
            phrase!("worksheet-coins"),
        ),
        (
            any(|it| it.has_rule(Rule::Switches)),
            phrase!("worksheet-switches"),
        ),
    ] {
        if is_needed {
            rules += &format!("<p>{}</p>\n", text(rule));
        }
    }
    let key_title = text(phrase!("worksheet-key", title = title));
    let (title, name) = (escaped(title), text(phrase!("worksheet-name")));
    let sheets = format!("<header><h1>{title}</h1><span>{name}</span></header>\n{rules}{sheets}");
    let key = format!("<div class=\"key\">\n<header><h1>{key_title}</h1></header>\n{key}</div>\n");
    let (title, body) = match wanted {
        Sheets::Questions => (title, sheets),
        Sheets::Key => (key_title, key),
        Sheets::Both => (title, sheets + &key),
    };
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<title>{title}</title>
<style>
{style}</style>
{body}</html>
"#,
        language = say!("language-tag"),
        style = include_str!("style.css"),
    )
}
