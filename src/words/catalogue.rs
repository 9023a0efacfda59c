//! Finding a message and filling it in.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Lang, Phrase};
use crate::format::Format;
use crate::maze::Position;

macro_rules! files_in {
    ($folder:literal) => {
        &[
            include_str!(concat!($folder, "/code.ftl")),
            include_str!(concat!($folder, "/commands.ftl")),
            include_str!(concat!($folder, "/design.ftl")),
            include_str!(concat!($folder, "/dialogs.ftl")),
            include_str!(concat!($folder, "/editor.ftl")),
            include_str!(concat!($folder, "/keys.ftl")),
            include_str!(concat!($folder, "/lesson.ftl")),
            include_str!(concat!($folder, "/log.ftl")),
            include_str!(concat!($folder, "/maze.ftl")),
            include_str!(concat!($folder, "/mistakes.ftl")),
            include_str!(concat!($folder, "/naming.ftl")),
            include_str!(concat!($folder, "/pictures.ftl")),
            include_str!(concat!($folder, "/play.ftl")),
            include_str!(concat!($folder, "/practice.ftl")),
            include_str!(concat!($folder, "/problems.ftl")),
            include_str!(concat!($folder, "/reading.ftl")),
            include_str!(concat!($folder, "/running.ftl")),
            include_str!(concat!($folder, "/scene.ftl")),
            include_str!(concat!($folder, "/screens.ftl")),
            include_str!(concat!($folder, "/search.ftl")),
            include_str!(concat!($folder, "/skills.ftl")),
            include_str!(concat!($folder, "/statements.ftl")),
            include_str!(concat!($folder, "/stress.ftl")),
            include_str!(concat!($folder, "/usage.ftl")),
            include_str!(concat!($folder, "/worksheet.ftl")),
        ]
    };
}

type Bundle = FluentBundle<FluentResource>;

/// Each is built on first use, so that a plain `solve` never pays for it.
fn bundle(lang: Lang) -> &'static Bundle {
    static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| build("en", files_in!("en")));
    static KOREAN: LazyLock<Bundle> = LazyLock::new(|| build("ko", files_in!("ko")));
    match lang {
        Lang::English => &ENGLISH,
        Lang::Korean => &KOREAN,
    }
}

fn build(tag: &str, files: &[&str]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Terminals show the marks that Fluent would put round each value.
    bundle.set_use_isolating(false);
    for file in files {
        match FluentResource::try_new(file.to_string()) {
            Ok(resource) => bundle.add_resource_overriding(resource),
            Err((_, errors)) => panic!("the catalogue is malformed: {errors:?}"),
        }
    }
    bundle
}

/// Text is put in after Fluent has done, where it left one of these private-use characters.
/// So the text keeps its inks, and nothing in it can be taken for a placeholder.
const SLOTS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{e0ff}';

/// What fills a placeholder. Only a number can choose between a message's variants.
pub(crate) enum Value {
    Number(u32),
    Text(Phrase),
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Text(phrase)
    }
}

impl From<&Phrase> for Value {
    fn from(phrase: &Phrase) -> Self {
        Self::Text(phrase.clone())
    }
}

macro_rules! shown_as_number {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                // Fluent's numbers are floats, which would round a large one such as a seed.
                match u32::try_from(value as i128) {
                    Ok(number) => Self::Number(number),
                    Err(_) => value.to_string().into(),
                }
            }
        }
    )*};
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

shown_as_number!(u8, u16, u32, u64, usize, i64);
shown_as_text!(&str, String, &String, char, Position, Format, Word);

/// A message with no placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub &'static str);

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

impl From<Word> for Phrase {
    fn from(Word(id): Word) -> Self {
        look_up(id, Vec::new())
    }
}

/// A test holds every id and placeholder in the source against the catalogue.
pub(crate) fn look_up(id: &str, values: Vec<(&'static str, Value)>) -> Phrase {
    let bundle = bundle(Lang::current());
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let mut arguments = FluentArgs::new();
    for ((name, value), slot) in values.iter().zip(SLOTS) {
        match value {
            Value::Number(number) => arguments.set(*name, *number),
            Value::Text(_) => arguments.set(*name, slot.to_string()),
        }
    }
    let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());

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
