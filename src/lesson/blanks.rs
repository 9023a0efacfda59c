//! The blanks that the student fills in the last chapter, with the choices in each language.

use strum::{IntoStaticStr, VariantArray};

use super::question::{Answers, Choice, Question};
use crate::mistakes::Language::{self, Cpp, Java, Python};
use crate::words::{Phrase, Word, phrase, word};

/// In the order of their lines. Each is written `$name` in the files of `solutions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Blank {
    Visited,
    Bounds,
    Bit,
    Door,
    Distance,
}

/// Code, and what is wrong with it.
type CodeChoice = (&'static str, Option<Word>);

impl Blank {
    pub(super) fn marker(self) -> String {
        format!("${}", <&str>::from(self))
    }

    pub(super) fn right_code(self, language: Language) -> &'static str {
        let right = self
            .code_choices(language)
            .into_iter()
            .find(|it| it.1.is_none());
        right.map_or("", |(code, _)| code)
    }

    pub(super) fn question(self, language: Language) -> Question {
        let (text, solution) = match (self, language) {
            (Self::Visited, _) => (phrase!("quiz-visited"), phrase!("solution-visited")),
            (Self::Bounds, _) => (phrase!("quiz-bounds"), phrase!("solution-bounds")),
            (Self::Bit, _) => (phrase!("quiz-bit"), phrase!("solution-bit")),
            (Self::Door, Python) => (phrase!("quiz-shut"), phrase!("solution-door-python")),
            (Self::Door, Cpp | Java) => (phrase!("quiz-shut"), phrase!("solution-door")),
            (Self::Distance, _) => (phrase!("quiz-distance"), phrase!("solution-distance")),
        };
        Question {
            text,
            answers: one_of(self.code_choices(language)),
            solution,
        }
    }

    // One choice a line, in the order shown.
    #[rustfmt::skip]
    fn code_choices(self, language: Language) -> [CodeChoice; 3] {
        let six = Some(word!("wrong-six-entries"));
        let past_the_end = Some(word!("wrong-past-the-end"));
        let no_shift = Some(word!("wrong-no-shift"));
        let whole_code = Some(word!("wrong-whole-code"));
        let not_one = ("(mask & bit) != 1", Some(word!("wrong-not-one")));
        let is_zero = ("(mask & bit) == 0", None);
        let distances = |length| [
            ("d", Some(word!("wrong-same-distance"))),
            ("d + 1", None),
            (length, Some(word!("wrong-queue-length"))),
        ];
        let bounds = |below_zero| [
            ("nr < rows && nc < cols", Some(below_zero)),
            ("0 <= nr && nr < rows && 0 <= nc && nc < cols", None),
            ("0 <= nr && nr <= rows && 0 <= nc && nc <= cols", past_the_end),
        ];
        match (self, language) {
            (Self::Visited, Python) => [
                ("[[[False] * 64] * cols] * rows", Some(word!("wrong-shared-lists"))),
                ("[[[False] * 6 for _ in row] for row in grid]", six),
                ("[[[False] * 64 for _ in row] for row in grid]", None),
            ],
            (Self::Visited, Cpp) => [
                ("bool visited[50][50][64]", Some(word!("wrong-not-cleared"))),
                ("bool visited[50][50][6] = {}", six),
                ("bool visited[50][50][64] = {}", None),
            ],
            (Self::Visited, Java) => [
                ("new boolean[rows][cols][63]", Some(word!("wrong-sixty-three"))),
                ("new boolean[rows][cols][6]", six),
                ("new boolean[rows][cols][64]", None),
            ],
            (Self::Bounds, Python) => [
                ("nr < rows and nc < cols", Some(word!("wrong-minus-one-python"))),
                ("0 <= nr < rows and 0 <= nc < cols", None),
                ("0 <= nr <= rows and 0 <= nc <= cols", past_the_end),
            ],
            (Self::Bounds, Cpp) => bounds(word!("wrong-minus-one-cpp")),
            (Self::Bounds, Java) => bounds(word!("wrong-minus-one-java")),
            (Self::Bit, Python) => [
                ("1 << (ord(cell.lower()) - ord('a'))", None),
                ("ord(cell.lower()) - ord('a')", no_shift),
                ("1 << ord(cell.lower())", whole_code),
            ],
            (Self::Bit, Cpp) => [
                ("1 << (tolower(cell) - 'a')", None),
                ("tolower(cell) - 'a'", no_shift),
                ("1 << tolower(cell)", whole_code),
            ],
            (Self::Bit, Java) => [
                ("1 << (Character.toLowerCase(cell) - 'a')", None),
                ("Character.toLowerCase(cell) - 'a'", no_shift),
                ("1 << Character.toLowerCase(cell)", whole_code),
            ],
            // In Python, `mask & bit == 0` would be right.
            (Self::Door, Python) => [not_one, ("(mask | bit) == 0", Some(word!("wrong-or"))), is_zero],
            (Self::Door, Cpp) => [not_one, ("mask & bit == 0", Some(word!("wrong-bare-and-cpp"))), is_zero],
            (Self::Door, Java) => [not_one, ("mask & bit == 0", Some(word!("wrong-bare-and-java"))), is_zero],
            (Self::Distance, Python) => distances("len(queue)"),
            (Self::Distance, Cpp) => distances("(int) queue.size()"),
            (Self::Distance, Java) => distances("queue.size()"),
        }
    }
}

/// `-` binds more tightly than `<<` in all three languages.
pub(super) fn precedence() -> Question {
    Question {
        text: phrase!("quiz-precedence"),
        answers: one_of([
            ("4", None),
            ("7", Some(word!("wrong-shift-first"))),
            ("8", Some(word!("wrong-no-minus"))),
        ]),
        solution: phrase!("solution-precedence"),
    }
}

fn one_of(code_choices: [CodeChoice; 3]) -> Answers {
    let choices = code_choices.map(|(code, fault)| Choice {
        label: code.into(),
        fault: fault.map(Phrase::from),
    });
    Answers::OneOf(choices.into())
}
