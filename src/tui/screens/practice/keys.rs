//! The keys of each page. One list gives both what a key does and the line of hints.

use crokey::key;

use super::exercise::Exercise;
use super::state::{Page, Practice};
use crate::practice::Finding;
use crate::progress::Progress;
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::{Action, AppAction, PracticeAction};
use crate::tui::keymap::{Hint, Key, character, key_name};
use crate::words::{Word, word};

struct Command {
    keys: Vec<(Key, Action)>,
    /// `None` keeps it off the line of hints.
    word: Option<Word>,
    /// The highest gives way first.
    rank: u8,
}

impl Command {
    fn new(rank: u8, word: Word, keys: &[(Key, PracticeAction)]) -> Self {
        let keys = keys.iter().map(|&(key, it)| (key, it.into()));
        Self {
            keys: keys.collect(),
            word: Some(word),
            rank,
        }
    }

    fn shown_if(mut self, is_of_use: bool) -> Self {
        self.word = self.word.filter(|_| is_of_use);
        self
    }
}

fn commands(practice: &Practice, progress: &Progress) -> Vec<Command> {
    use PracticeAction::{
        AskLanguage, Confirm, JudgeAgain, MarkLanguage, Model, Move, Next, Scroll, Statement,
    };
    let one = |rank, word, key, action| Command::new(rank, word, &[(key, action)]);
    let enter = |word| one(0, word, key!(enter), Confirm);
    let escape = |word| one(2, word, key!(esc), PracticeAction::Back);
    let arrows = |word| {
        let keys = [(key!(up), Move(Back)), (key!(down), Move(Forward))];
        Command::new(3, word, &keys)
    };
    let exercise = practice.exercise();
    let has_passed = progress.has_passed(practice.problem());
    let is_passing = exercise.is_some_and(Exercise::has_passed);
    let model = one(1, word!("hint-model"), key!(m), Model).shown_if(has_passed);
    let next = one(1, word!("hint-next-problem"), key!(n), Next).shown_if(has_passed);
    let scroll = arrows(word!("hint-scroll"));
    let back = escape(word!("hint-go-back"));

    let mut commands = match practice.page {
        Page::List => vec![
            enter(word!("hint-open")),
            arrows(word!("hint-problem")),
            escape(word!("hint-playground")),
        ],
        Page::Language(_) => {
            let keys = [
                (key!(left), MarkLanguage(Back)),
                (key!(right), MarkLanguage(Forward)),
            ];
            let mark = Command::new(1, word!("hint-language"), &keys);
            vec![enter(word!("hint-choose")), mark, scroll, back]
        }
        Page::Statement => {
            let go_on = match exercise.map(Exercise::attempt) {
                Some(Some(_)) => word!("hint-skills"),
                Some(None) => word!("hint-judge-now"),
                None => word!("hint-try-again"),
            };
            let language = one(4, word!("hint-language"), key!(l), AskLanguage);
            let toggle = one(4, go_on, key!(p), Confirm).shown_if(false);
            vec![enter(go_on), scroll, language, toggle, model, back]
        }
        Page::Skills => {
            let is_judged = exercise.is_some_and(Exercise::is_judged);
            let finding = exercise.and_then(Exercise::finding);
            vec![
                enter(word!("hint-step-own"))
                    .shown_if(finding.is_some_and(Finding::can_step_through)),
                if is_judged {
                    arrows(word!("hint-skill"))
                } else {
                    scroll
                },
                one(0, word!("hint-hint"), key!(h), PracticeAction::Hint)
                    .shown_if(is_judged && !is_passing),
                model.shown_if(is_passing),
                next.shown_if(is_passing),
                one(2, word!("hint-statement"), key!(p), Statement),
                one(5, word!("hint-run-again"), key!(r), JudgeAgain),
                one(4, word!("hint-problems"), key!(esc), PracticeAction::Back),
            ]
        }
        Page::Model => vec![scroll, next, back],
    };
    let unlisted = [
        (key!(k), Move(Back)),
        (key!(j), Move(Forward)),
        (key!(pageup), Scroll(Back)),
        (key!(pagedown), Scroll(Forward)),
        (key!(space), Scroll(Forward)),
    ];
    commands.push(Command::new(0, word!("hint-scroll"), &unlisted).shown_if(false));
    commands.push(Command {
        keys: vec![(key!(q), Action::App(AppAction::Quit))],
        word: Some(word!("hint-quit")),
        rank: 1,
    });
    commands
}

pub(in crate::tui) fn action_of(
    key: Key,
    practice: &Practice,
    progress: &Progress,
) -> Option<Action> {
    if key == key!(ctrl - c) {
        return Some(Action::App(AppAction::Quit));
    }
    if let Page::Language(_) = practice.page
        && let Some(number) = character(key).and_then(|it| it.to_digit(10))
    {
        let index = (number as usize).checked_sub(1)?;
        return Some(Action::Practice(PracticeAction::Choose(index)));
    }
    let commands = commands(practice, progress);
    let mut keys = commands.into_iter().flat_map(|it| it.keys);
    keys.find_map(|(own, action)| (own == key).then_some(action))
}

pub(super) fn hints(practice: &Practice, progress: &Progress) -> Vec<Hint> {
    let hint = |command: Command| {
        let names: Vec<String> = command.keys.iter().map(|&(key, _)| key_name(key)).collect();
        Some(Hint {
            keys: names.join("/"),
            word: command.word?,
            rank: command.rank,
            action: (names.len() == 1).then(|| command.keys[0].1),
        })
    };
    let commands = commands(practice, progress);
    commands.into_iter().filter_map(hint).collect()
}
