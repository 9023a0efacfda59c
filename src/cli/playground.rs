//! `keymaze [FILE]`, `keymaze learn` and `keymaze practice`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::args::{Display, LearnArgs, PlaygroundArgs, PracticeArgs, ThemeChoice};
use super::input::STANDARD_INPUT;
use super::status::{FileFailure, Status};
use crate::editor::{Among, Contents, Document, Recovery, SAMPLES, state_folder};
use crate::format::{
    Fault, Format, ReadError, ReadOptions, ShortRows, as_text, printable_path, read_file,
};
use crate::mistakes::log::Log;
use crate::mistakes::{Mistake, Rules};
use crate::search::DEFAULT_MEMORY_MIB;
use crate::tui::{
    self, Colours, Ended, Glyphs, Mouse, Opening, Options, OwnProgram, OwnRecord, PracticeStart,
    Shade, ShadeFrom, Theme, Welcome,
};
use crate::words::say;

pub(super) fn run(args: &PlaygroundArgs) -> anyhow::Result<Status> {
    let name = args.file.as_deref().map_or("FILE".into(), printable_path);
    let options = args.reading.options();
    let mut opened = open(args.file.as_deref(), options);
    if args.program.is_some() && options.format.is_some() {
        // `--format` is then how the program reads a maze, and the file may be in another.
        let detected = ReadOptions {
            format: None,
            ..options
        };
        opened = opened.or_else(|error| open(args.file.as_deref(), detected).or(Err(error)));
    }
    let mut opening = opened.map_err(|error| FileFailure::reading(&name, &error))?;
    if let Some(source) = &args.program {
        if !source.is_file() {
            bail!(say!("own-no-file", name = printable_path(source)));
        }
        opening.welcome = Welcome::Program(OwnProgram {
            source: source.clone(),
            format: options.format,
        });
    }
    if let Some(mistake) = args.what_if {
        if args.file.is_none() {
            opening.document = Document::example(mistake);
        }
        ensure!(
            can_make(mistake, &opening),
            say!(
                "what-if-not-in-file",
                name = &name,
                mistake = mistake.name()
            )
        );
        opening.welcome = Welcome::WhatIf(mistake);
    }
    if let Some(path) = &args.log {
        // A log of several searches would look like one that pops its states twice.
        if let Some(contents) = opening.choice.take()
            && contents.among == Among::Mazes
        {
            let count = contents.maze_count;
            bail!(say!(
                "playground-log-of-several",
                name = &name,
                count = count
            ));
        }
        opening.welcome = Welcome::Record(Box::new(read_log(path, &opening.document, &name)?));
    }
    let ragged = opening
        .ragged
        .as_ref()
        .map(|error| FileFailure::reading(&name, error));
    if !has_terminal() || name == STANDARD_INPUT {
        return match ragged {
            Some(failure) => Err(failure.into()),
            None => bail!(say!("playground-needs-terminal", name = name)),
        };
    }
    let ended = show(opening, &args.display, args.budget.max_memory)?;
    match (ended, ragged) {
        (Ended::Declined, Some(failure)) => Err(failure.into()),
        _ => Ok(Status::Answered),
    }
}

pub(super) fn learn(args: &LearnArgs) -> anyhow::Result<Status> {
    ensure!(has_terminal(), say!("learn-needs-terminal"));
    let chapter = usize::from(args.chapter) - 1;
    over_the_sample(Welcome::Lesson(chapter), &args.display)
}

pub(super) fn practise(args: &PracticeArgs) -> anyhow::Result<Status> {
    ensure!(has_terminal(), say!("practice-needs-terminal"));
    let start = PracticeStart {
        problem: args.problem,
        language: args.language,
    };
    over_the_sample(Welcome::Practice(start), &args.display)
}

/// The first sample is what the user finds on leaving for the playground.
pub(super) fn over_the_sample(welcome: Welcome, display: &Display) -> anyhow::Result<Status> {
    let mut opening = open(None, ReadOptions::default())?;
    opening.welcome = welcome;
    show(opening, display, DEFAULT_MEMORY_MIB)?;
    Ok(Status::Answered)
}

/// Whether the mistake can be made on the maze, or on any of those that there are to choose from.
fn can_make(mistake: Mistake, opening: &Opening) -> bool {
    let applies = |maze, format| mistake.applies_to(Rules::of_maze(maze, format));
    match &opening.choice {
        Some(contents) => {
            let mut readable = contents.candidates.iter().flatten();
            readable.any(|it| applies(&it.parsed.maze, it.parsed.format))
        }
        None => applies(opening.document.maze(), opening.document.origin()),
    }
}

/// `maze_name` is the file that the log is about.
fn read_log(path: &Path, document: &Document, maze_name: &str) -> anyhow::Result<OwnRecord> {
    let name = printable_path(path);
    if document.is_new_file() {
        bail!(say!("log-has-no-maze", name = maze_name));
    }
    if !Log::can_describe(Rules::of_maze(document.maze(), document.origin())) {
        bail!(say!("log-too-many-parts", name = maze_name));
    }
    let bytes = read_file(path).map_err(|error| FileFailure::reading(&name, &error))?;
    OwnRecord::of_log(&name, &as_text(&bytes), document)
        .with_context(|| say!("log-empty", name = name))
}

pub(super) fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Other consoles than Windows Terminal may hand on pieces of a reply as if they were typed.
fn garbles_replies() -> bool {
    cfg!(windows) && std::env::var_os("WT_SESSION").is_none()
}

fn show(opening: Opening, args: &Display, memory_mib: usize) -> io::Result<Ended> {
    let (shade, shade_from) = match args.theme {
        ThemeChoice::Dark => (Shade::Dark, ShadeFrom::Options),
        ThemeChoice::Light => (Shade::Light, ShadeFrom::Options),
        ThemeChoice::Auto if garbles_replies() => (Shade::Dark, ShadeFrom::Options),
        ThemeChoice::Auto => (Shade::Dark, ShadeFrom::Terminal),
    };
    let options = Options {
        theme: Theme {
            colours: args.colors.unwrap_or_else(Colours::from_environment),
            shade,
            glyphs: if args.ascii {
                Glyphs::Ascii
            } else {
                Glyphs::Unicode
            },
        },
        mouse: if args.no_mouse {
            Mouse::LeftToTerminal
        } else {
            Mouse::Captured
        },
        memory_mib,
        recovery_folder: Recovery::default_folder(),
        progress_folder: state_folder(),
        solutions_folder: std::env::current_dir().unwrap_or_default(),
    };
    let ended = tui::run(opening, options, shade_from)?;
    #[cfg(unix)]
    if let Ended::Signal(signal) = ended {
        super::status::exit_as_if_by_signal(signal);
    }
    Ok(ended)
}

fn open(file: Option<&Path>, options: ReadOptions) -> Result<Opening, ReadError> {
    let plain = |document| Opening {
        document,
        warnings: Vec::new(),
        ragged: None,
        choice: None,
        welcome: Welcome::Plain,
    };
    let Some(path) = file else {
        return Document::sample(&SAMPLES[0]).map(plain);
    };
    if path.try_exists().is_ok_and(|exists| !exists) {
        let format = options.format.unwrap_or(Format::Native);
        return Ok(plain(Document::create(path, format)));
    }
    let read = |short_rows, ragged| {
        let options = ReadOptions {
            short_rows,
            ..options
        };
        Contents::of_file(path, options).map(|contents| Opening {
            document: Document::open(&contents, contents.first()),
            warnings: contents.first().parsed.warnings.clone(),
            choice: contents.needs_choice().then_some(contents),
            ragged,
            welcome: Welcome::Plain,
        })
    };
    match read(ShortRows::Refused, None) {
        Err(error) if error.fault == Fault::Ragged && path.is_file() => {
            read(ShortRows::Padded, Some(error.clone())).or(Err(error))
        }
        opened => opened,
    }
}
