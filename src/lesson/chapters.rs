//! The chapters, and their mazes.

use super::blanks::Blank;
use super::page::Step::{First, Last, Pop};
use super::page::{Ask, Base, Chapter, Content, Marks, Page, Step, View};
use super::sheet::Code::{self, Outline, UpTo, Whole};
use crate::maze::Move;
use crate::progress::Progress;
use crate::words::{Word, word};

const NO_KEYS: &str = "\
#######
#.@...#
#.#.#>#
#######";

const KEY_BEHIND: &str = "\
#########
#a.@..A>#
#########";

const KEYS_IN_A_ROW: &str = "\
##########
#@a.c.b.>#
##########";

const KEYS_AND_DOORS: &str = "\
##########
#B@cac.C>#
##########";

const THREE_KEYS: &str = "\
#a#####
b@.ABC>
#c#####";

const FIVE_KEYS: &str = "\
a#b#c######
..@..ABCDE>
d#e########";

const TWO_ITEMS: &str = "\
########
#*@.>.*#
########";

const ONE_BREAK: &str = "\
breaks: 1
@#.#>
...##";

const TWO_SWITCHES: &str = "\
rules: switches
#########
#@.?=?~>#
#########";

const fn tell(maze: &'static str, step: Step, text: Word) -> Page {
    Page {
        maze,
        step,
        view: View::Search,
        code: None,
        content: Content::Tell(text),
    }
}

const fn ask(maze: &'static str, step: Step, question: Ask) -> Page {
    Page {
        maze,
        step,
        view: View::Search,
        code: None,
        content: Content::Ask(question),
    }
}

const fn read(code: Code, text: Word) -> Page {
    tell(KEY_BEHIND, First, text).under(code)
}

const fn fill(blank: Blank) -> Page {
    ask(KEY_BEHIND, First, Ask::Fill(blank)).under(UpTo(blank))
}

impl Page {
    const fn under(self, code: Code) -> Self {
        Self {
            code: Some(code),
            ..self
        }
    }

    const fn showing(self, view: View) -> Self {
        Self { view, ..self }
    }
}

pub(crate) fn is_finished(progress: &Progress) -> bool {
    CHAPTERS.iter().all(|it| progress.has_done_chapter(it.name))
}

// One page a line, so that a chapter reads as its own outline.
#[rustfmt::skip]
pub(crate) const CHAPTERS: [Chapter; 10] = [
    Chapter {
        name: "plain",
        title: word!("chapter-plain"),
        pages: &[
            tell(NO_KEYS, First, word!("lesson-maze")),
            tell(NO_KEYS, First, word!("lesson-queue")),
            tell(NO_KEYS, Pop(1, 2, 0), word!("lesson-step")),
            ask(NO_KEYS, Pop(1, 1, 0), Ask::WhichIsPushed),
            ask(NO_KEYS, Pop(2, 1, 0), Ask::WhichIsPopped),
            tell(NO_KEYS, Last, word!("lesson-shortest")),
            read(Outline(word!("outline-plain")), word!("lesson-plain-loop")),
        ],
    },
    Chapter {
        name: "key",
        title: word!("chapter-key"),
        pages: &[
            tell(KEY_BEHIND, First, word!("lesson-door")).showing(View::PlainSearch),
            ask(KEY_BEHIND, Pop(1, 1, 1), Ask::WhatBecomesOf(Move::RIGHT, Marks::Cells))
                .showing(View::PlainSearch),
            tell(KEY_BEHIND, Last, word!("lesson-stuck")).showing(View::PlainSearch),
            tell(KEY_BEHIND, Last, word!("lesson-twice")),
        ],
    },
    Chapter {
        name: "number",
        title: word!("chapter-number"),
        pages: &[
            tell(KEYS_IN_A_ROW, First, word!("lesson-bit")),
            tell(KEYS_IN_A_ROW, Pop(1, 2, 1), word!("lesson-mask")),
            ask(KEYS_IN_A_ROW, Pop(1, 3, 1), Ask::MaskAfter(Move::RIGHT, Base::Binary)),
            tell(KEYS_IN_A_ROW, Pop(1, 4, 5), word!("lesson-binary")),
            ask(KEYS_IN_A_ROW, Pop(1, 5, 5), Ask::MaskAfter(Move::RIGHT, Base::Decimal)),
        ],
    },
    Chapter {
        name: "or-and",
        title: word!("chapter-or-and"),
        pages: &[
            tell(KEYS_AND_DOORS, Pop(1, 2, 0), word!("lesson-shift")),
            tell(KEYS_AND_DOORS, Pop(1, 3, 4), word!("lesson-or")),
            ask(KEYS_AND_DOORS, Pop(1, 4, 5), Ask::MaskAfter(Move::RIGHT, Base::Binary)),
            tell(KEYS_AND_DOORS, Pop(1, 5, 5), word!("lesson-and")),
            ask(KEYS_AND_DOORS, Pop(1, 2, 5), Ask::DoorTest(Move::LEFT)),
            ask(KEYS_AND_DOORS, Pop(1, 6, 5), Ask::DoorTest(Move::RIGHT)),
            tell(KEYS_AND_DOORS, Pop(1, 6, 5), word!("lesson-not-zero")),
        ],
    },
    Chapter {
        name: "dimension",
        title: word!("chapter-dimension"),
        pages: &[
            tell(KEY_BEHIND, First, word!("lesson-state")),
            ask(KEY_BEHIND, Pop(1, 1, 1), Ask::WhatBecomesOf(Move::RIGHT, Marks::States)),
            ask(KEY_BEHIND, Pop(1, 2, 1), Ask::WhatBecomesOf(Move::LEFT, Marks::States)),
            tell(KEY_BEHIND, Last, word!("lesson-layer")).showing(View::Layers),
            read(Outline(word!("outline-masks")), word!("lesson-mask-loop")),
        ],
    },
    Chapter {
        name: "sixty-four",
        title: word!("chapter-sixty-four"),
        pages: &[
            tell(THREE_KEYS, First, word!("lesson-how-large")),
            ask(THREE_KEYS, Last, Ask::HowManyMasks).showing(View::Layers),
            ask(FIVE_KEYS, Last, Ask::HowManyMasks),
            tell(FIVE_KEYS, Last, word!("lesson-sixty-four")),
        ],
    },
    Chapter {
        name: "items",
        title: word!("chapter-items"),
        pages: &[
            tell(TWO_ITEMS, First, word!("lesson-item")),
            ask(TWO_ITEMS, Pop(1, 4, 1), Ask::IsItTheGoal),
            ask(TWO_ITEMS, Pop(1, 5, 1), Ask::MaskAfter(Move::RIGHT, Base::Decimal)),
            tell(TWO_ITEMS, Last, word!("lesson-full-mask")),
        ],
    },
    Chapter {
        name: "count",
        title: word!("chapter-count"),
        pages: &[
            tell(ONE_BREAK, First, word!("lesson-break")),
            ask(ONE_BREAK, Pop(0, 0, 1), Ask::BreaksAfter(Move::RIGHT)),
            ask(ONE_BREAK, Pop(1, 2, 1), Ask::WhatBecomesOf(Move::UP, Marks::States)),
            tell(ONE_BREAK, Last, word!("lesson-saved-break")),
        ],
    },
    Chapter {
        name: "switch",
        title: word!("chapter-switch"),
        pages: &[
            tell(TWO_SWITCHES, First, word!("lesson-switch")),
            tell(TWO_SWITCHES, Pop(1, 2, 0), word!("lesson-xor")),
            ask(TWO_SWITCHES, Pop(1, 4, 1), Ask::SwitchAfter(Move::RIGHT)),
            tell(TWO_SWITCHES, Last, word!("lesson-or-sticks")).showing(View::SwitchWithOr),
            tell(TWO_SWITCHES, Last, word!("lesson-layer-again")).showing(View::Layers),
            tell(TWO_SWITCHES, Last, word!("lesson-any-problem")),
        ],
    },
    Chapter {
        name: "code",
        title: word!("chapter-code"),
        pages: &[
            read(Outline(word!("outline-masks")), word!("lesson-write")),
            fill(Blank::Visited),
            read(UpTo(Blank::Visited), word!("lesson-shared-rows")),
            fill(Blank::Bounds),
            fill(Blank::Bit),
            ask(KEY_BEHIND, First, Ask::Precedence).under(UpTo(Blank::Bit)),
            fill(Blank::Door),
            fill(Blank::Distance),
            read(Whole, word!("lesson-end")),
        ],
    },
];
