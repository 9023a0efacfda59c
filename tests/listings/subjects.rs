//! Which listings there are, and what each must print for which mazes.

use std::collections::HashSet;
use std::process::Command;
use std::sync::LazyLock;

use keymaze::Format;
use keymaze::internals::{FORMATS, mistake_names, pane_program, what_if_answer};

use crate::languages::Language;
use crate::mazes::{Mazes, Mix};

/// Each listing of `keymaze code` gets this many mazes, and then a few more that show its mistake.
const CASES: usize = 200;
const EXPOSING_CASES: usize = 10;
/// How many mazes are looked through for those.
const POOL: usize = 50_000;
const PANE_CASES: usize = 60;
const MISTAKES_PER_MIX: usize = 2;

pub enum Origin {
    Command(Format),
    Pane(Mix),
}

pub struct Case {
    pub input: String,
    pub answer: String,
}

impl Case {
    pub fn is_wrong(&self) -> bool {
        self.answer != right_answer(&self.input)
    }
}

pub struct Subject {
    pub origin: Origin,
    pub mistake: Option<&'static str>,
    pub cases: Vec<Case>,
}

impl Subject {
    pub fn name(&self) -> String {
        let mistake = self.mistake.unwrap_or("right");
        match self.origin {
            Origin::Command(format) => format!("{format} {mistake}"),
            Origin::Pane(mix) => format!("{mix:?} {mistake}"),
        }
    }

    pub fn source(&self, language: Language) -> String {
        match self.origin {
            Origin::Command(format) => {
                let mut args = vec!["--format", format.name(), "--language", language.name()];
                if let Some(mistake) = self.mistake {
                    args.extend(["--what-if", mistake]);
                }
                code(&args).unwrap()
            }
            Origin::Pane(_) => pane_program(&self.cases[0].input, language.name(), self.mistake)
                .unwrap()
                .unwrap(),
        }
    }
}

/// What `keymaze code` prints, or why it refuses.
pub fn code(args: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_keymaze"));
    command.env("KEYMAZE_LANG", "en");
    let output = command.arg("code").args(args).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{args:?}: {output:?}"),
    }
}

pub fn subjects() -> &'static [Subject] {
    static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
        if let Ok(names) = std::env::var("LISTINGS") {
            let formats = names
                .split(',')
                .map(|name| FORMATS.into_iter().find(|it| it.name() == name).unwrap());
            return formats.flat_map(of_command).collect();
        }
        let commands = FORMATS.into_iter().flat_map(of_command);
        commands.chain((0..Mix::COUNT).flat_map(of_pane)).collect()
    });
    &SUBJECTS
}

/// The same different mazes every time.
fn pool(format: Format) -> impl Iterator<Item = String> {
    let mut mazes = Mazes::new();
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || mazes.in_format(format))
        .take(POOL)
        .flatten()
        .filter(move |text| seen.insert(text.clone()))
        // A few tiny grids read as another format when nothing says which they are.
        .filter(move |text| keymaze::parse(text).is_ok_and(|parsed| parsed.format == format))
}

fn of_command(format: Format) -> Vec<Subject> {
    let mistakes = mistake_names()
        .into_iter()
        .filter(|name| code(&["--format", format.name(), "--what-if", name]).is_ok());

    let mut subjects = Vec::new();
    for mistake in [None].into_iter().chain(mistakes.map(Some)) {
        let mut candidates = pool(format).filter_map(|text| case(&text, mistake));
        let mut cases: Vec<Case> = candidates.by_ref().take(CASES).collect();
        assert_eq!(cases.len(), CASES, "{format} {mistake:?}");
        if mistake.is_some_and(|mistake| can_change_the_answer(format, mistake)) {
            cases.extend(candidates.filter(Case::is_wrong).take(EXPOSING_CASES));
        }
        subjects.push(Subject {
            origin: Origin::Command(format),
            mistake,
            cases,
        });
    }
    subjects
}

pub fn can_change_the_answer(format: Format, mistake: &str) -> bool {
    match mistake {
        // These only cost time, or never end.
        "mark-on-pop" | "visited-latest-mask" => false,
        // It shows only where the start is already the goal.
        "goal-on-push" => !matches!(
            format,
            Format::Boj1194 | Format::Boj17244 | Format::Leetcode864 | Format::Boj2178
        ),
        _ => true,
    }
}

/// The right listing for a mix of rules, and a few of its wrong ones, which differ from mix to mix.
fn of_pane(number: usize) -> Vec<Subject> {
    let mix = Mix::numbered(number);
    let mut mazes = Mazes::new();
    let first = mazes.native(mix);
    let applies = |name: &&str| {
        let program = pane_program(&first, "python", Some(name));
        program.unwrap().is_some()
    };
    let names: Vec<&str> = mistake_names().into_iter().filter(applies).collect();
    let turn = names.into_iter().cycle().skip(number * MISTAKES_PER_MIX);
    [None]
        .into_iter()
        .chain(turn.take(MISTAKES_PER_MIX).map(Some))
        .map(|mistake| Subject {
            origin: Origin::Pane(mix),
            mistake,
            cases: std::iter::repeat_with(|| mazes.native(mix))
                // Within a mix only some mazes have several exits, which one mistake needs.
                .filter(|text| pane_program(text, "python", mistake).unwrap().is_some())
                .filter_map(|text| case(&text, mistake))
                .take(PANE_CASES)
                .collect(),
        })
        .collect()
}

/// `None` if the search never ends.
fn case(text: &str, mistake: Option<&str>) -> Option<Case> {
    let answer = match mistake {
        Some(mistake) => what_if_answer(text, mistake),
        None => right_answer(text),
    };
    (answer != "endless").then(|| Case {
        input: text.to_owned(),
        answer,
    })
}

fn right_answer(text: &str) -> String {
    let parsed = keymaze::parse(text).unwrap();
    let moves = keymaze::internals::textbook_moves(&parsed.maze).unwrap();
    parsed.format.answer(moves).to_string()
}
