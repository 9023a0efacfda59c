//! A program's own log of its pops.

use super::mistakes::named_state;
use super::{Phrase, phrase, say};
use crate::format::Format;
use crate::maze::Notation;
use crate::mistakes::log::Difference;
use crate::mistakes::{Language, Rules};

/// The statement that writes the log, with the names that `keymaze code` uses.
pub(crate) fn line_to_add(language: Option<Language>, format: Format) -> String {
    let rules = Rules::of_format(format);
    let mut names = vec!["r", "c"];
    if rules.has_masks() {
        names.push("mask");
    } else if rules.has_breaks {
        names.push("breaks");
    } else if rules.has_jumps {
        names.push("jumps");
    }
    match language {
        Some(Language::Python) => format!("print({}, file=sys.stderr)", names.join(", ")),
        Some(Language::Cpp) => {
            format!(
                "fprintf(stderr, \"{}\\n\", {});",
                vec!["%d"; names.len()].join(" "),
                names.join(", ")
            )
        }
        Some(Language::Java) => format!("System.err.println({});", names.join(" + \" \" + ")),
        None => say!("log-any-language", names = names.join(" ")),
    }
}

pub(crate) fn difference(difference: Option<Difference>, notation: Notation) -> Phrase {
    let named = |it| named_state(notation, it);
    match difference {
        None => phrase!("log-agrees"),
        Some(Difference::Unreachable(entry, _)) => {
            let numbers = entry.numbers.map(|number| number.to_string()).join(" ");
            phrase!("log-unreachable", line = entry.line, numbers = numbers)
        }
        Some(Difference::Twice {
            state,
            first_line,
            line,
        }) => {
            phrase!(
                "log-twice",
                line = line,
                state = named(state),
                first = first_line
            )
        }
        Some(Difference::Missing(state)) => phrase!("log-missing", state = named(state)),
        Some(Difference::Late(state, line)) => {
            phrase!("log-late", line = line, state = named(state))
        }
    }
}
