//! The chapters, and their mazes.

use super::page::Step::{First, Last, Pop};
use super::page::{Ask, Base, Chapter, Content, Marks, Page, Step, View};
use crate::maze::Move;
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

const fn tell(maze: &'static str, step: Step, text: Word) -> Page {
    Page {
        maze,
        step,
        view: View::Search,
        content: Content::Tell(text),
    }
}

const fn ask(maze: &'static str, step: Step, question: Ask) -> Page {
    Page {
        maze,
        step,
        view: View::Search,
        content: Content::Ask(question),
    }
}

impl Page {
    const fn showing(self, view: View) -> Self {
        Self { view, ..self }
    }
}

// One page a line, so that a chapter reads as its own outline.
#[rustfmt::skip]
pub(crate) const CHAPTERS: [Chapter; 8] = [
    Chapter {
        title: word!("chapter-plain"),
        pages: &[
            tell(NO_KEYS, First, word!("lesson-maze")),
            tell(NO_KEYS, First, word!("lesson-queue")),
            tell(NO_KEYS, Pop(1, 2, 0), word!("lesson-step")),
            ask(NO_KEYS, Pop(1, 1, 0), Ask::WhichIsPushed),
            ask(NO_KEYS, Pop(2, 1, 0), Ask::WhichIsPopped),
            tell(NO_KEYS, Last, word!("lesson-shortest")),
        ],
    },
    Chapter {
        title: word!("chapter-key"),
        pages: &[
            tell(KEY_BEHIND, First, word!("lesson-door")),
            ask(KEY_BEHIND, Pop(1, 1, 1), Ask::WhatBecomesOf(Move::RIGHT, Marks::Cells))
                .showing(View::PlainSearch),
            tell(KEY_BEHIND, Last, word!("lesson-stuck")).showing(View::PlainSearch),
            tell(KEY_BEHIND, Last, word!("lesson-twice")),
        ],
    },
    Chapter {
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
        title: word!("chapter-dimension"),
        pages: &[
            tell(KEY_BEHIND, First, word!("lesson-state")),
            ask(KEY_BEHIND, Pop(1, 1, 1), Ask::WhatBecomesOf(Move::RIGHT, Marks::States)),
            ask(KEY_BEHIND, Pop(1, 2, 1), Ask::WhatBecomesOf(Move::LEFT, Marks::States)),
            tell(KEY_BEHIND, Last, word!("lesson-layer")).showing(View::Layers),
        ],
    },
    Chapter {
        title: word!("chapter-sixty-four"),
        pages: &[
            tell(THREE_KEYS, First, word!("lesson-how-large")),
            ask(THREE_KEYS, Last, Ask::HowManyMasks).showing(View::Layers),
            ask(FIVE_KEYS, Last, Ask::HowManyMasks),
            tell(FIVE_KEYS, Last, word!("lesson-sixty-four")),
        ],
    },
    Chapter {
        title: word!("chapter-items"),
        pages: &[
            tell(TWO_ITEMS, First, word!("lesson-item")),
            ask(TWO_ITEMS, Pop(1, 4, 1), Ask::IsItTheGoal),
            ask(TWO_ITEMS, Pop(1, 5, 1), Ask::MaskAfter(Move::RIGHT, Base::Decimal)),
            tell(TWO_ITEMS, Last, word!("lesson-full-mask")),
        ],
    },
    Chapter {
        title: word!("chapter-count"),
        pages: &[
            tell(ONE_BREAK, First, word!("lesson-break")),
            ask(ONE_BREAK, Pop(0, 0, 1), Ask::BreaksAfter(Move::RIGHT)),
            ask(ONE_BREAK, Pop(1, 2, 1), Ask::WhatBecomesOf(Move::UP, Marks::States)),
            tell(ONE_BREAK, Last, word!("lesson-saved-break")),
            tell(ONE_BREAK, Last, word!("lesson-end")),
        ],
    },
];
