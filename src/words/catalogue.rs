//! Finding a message and filling it in.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Phrase;
use crate::format::Format;
use crate::maze::Position;

const ENGLISH: &[&str] = &[
    include_str!("en/maze.ftl"),
    include_str!("en/search.ftl"),
    include_str!("en/design.ftl"),
    include_str!("en/worksheet.ftl"),
    include_str!("en/scene.ftl"),
    include_str!("en/mistakes.ftl"),
    include_str!("en/reading.ftl"),
    include_str!("en/editor.ftl"),
    include_str!("en/commands.ftl"),
    include_str!("en/usage.ftl"),
    include_str!("en/stress.ftl"),
    include_str!("en/running.ftl"),
    include_str!("en/naming.ftl"),
    include_str!("en/pictures.ftl"),
    include_str!("en/keys.ftl"),
    include_str!("en/dialogs.ftl"),
    include_str!("en/screens.ftl"),
    include_str!("en/code.ftl"),
    include_str!("en/log.ftl"),
    include_str!("en/lesson.ftl"),
];

/// Built on first use, so that a plain `solve` never pays for it.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // Terminals show the marks that Fluent would put round each value.
    bundle.set_use_isolating(false);
    for file in ENGLISH {
        match FluentResource::try_new(file.to_string()) {
            Ok(resource) => bundle.add_resource_overriding(resource),
            Err((_, errors)) => panic!("the catalogue is malformed: {errors:?}"),
        }
    }
    bundle
});

/// Text is put in after Fluent has done, where it left one of these private-use characters.
/// So the text keeps its inks, and nothing in it can be taken for a placeholder.
const SLOTS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{e0ff}';

/// What fills a placeholder. Only a number can choose between a message's variants.
pub(crate) enum Value {
    Number(usize),
    Text(Phrase),
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Value {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Text(phrase)
    }
}

macro_rules! shown_as_text {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string().into())
            }
        }
    )*};
}

shown_as_text!(
    &str, String, &String, char, u32, u64, i64, Position, Format, Word
);

/// A message with no placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub &'static str);

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&look_up(self.0, Vec::new()).to_string())
    }
}

/// A test holds every id and placeholder in the source against the catalogue.
pub(crate) fn look_up(id: &str, values: Vec<(&'static str, Value)>) -> Phrase {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let mut arguments = FluentArgs::new();
    for ((name, value), slot) in values.iter().zip(SLOTS) {
        match value {
            Value::Number(number) => arguments.set(*name, *number),
            Value::Text(_) => arguments.set(*name, slot.to_string()),
        }
    }
    let sentence = BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new());

    let mut phrase = Phrase::default();
    let mut rest: &str = &sentence;
    while let Some((at, slot)) = rest.char_indices().find(|(_, c)| SLOTS.contains(c)) {
        phrase.push(&rest[..at]);
        if let (_, Value::Text(text)) = &values[slot as usize - *SLOTS.start() as usize] {
            phrase.push(text.clone());
        }
        rest = &rest[at + slot.len_utf8()..];
    }
    phrase.push(rest);
    phrase
}
