//! The source and the catalogue agree on every id and placeholder.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::TokenTree::{self, Ident, Literal};

use super::{assert_none, files, inside, is, tokens};

const LANGUAGES: [&str; 2] = ["src/words/en", "src/words/ko"];
const MACROS: [&str; 3] = ["say", "phrase", "word"];

/// A message, where it is defined or where it is used.
struct Mention {
    id: String,
    placeholders: BTreeSet<String>,
}

fn uses(tokens: &[TokenTree]) -> Vec<Mention> {
    let mut found: Vec<Mention> = tokens
        .iter()
        .flat_map(|token| uses(&inside(token)))
        .collect();
    for window in tokens.windows(3) {
        if let [Ident(name), bang, arguments] = window
            && MACROS.iter().any(|known| name == known)
            && is(bang, '!')
            && let [Literal(id), rest @ ..] = inside(arguments).as_slice()
        {
            let names = rest
                .windows(3)
                .filter(|it| is(&it[0], ',') && is(&it[2], '='));
            found.push(Mention {
                id: id.to_string().trim_matches('"').into(),
                placeholders: names.map(|it| it[1].to_string()).collect(),
            });
        }
    }
    found
}

/// The ids that are made from the name of a mistake or of a problem.
fn uses_by_name() -> impl Iterator<Item = Mention> {
    let mut ids = Vec::new();
    for name in keymaze::internals::mistake_names() {
        ids.extend([format!("mistake-{name}"), format!("about-{name}")]);
    }
    for format in keymaze::internals::FORMATS {
        ids.push(format.to_string());
        if format != keymaze::Format::Native {
            ids.push(format!("task-{format}"));
            ids.extend([1, 2].map(|number| format!("sample-{format}-{number}")));
        }
    }
    ids.into_iter().map(|id| Mention {
        id,
        placeholders: BTreeSet::new(),
    })
}

fn definitions(text: &str) -> Vec<Mention> {
    let resource = fluent_syntax::parser::parse_runtime(text)
        .unwrap_or_else(|(_, errors)| panic!("the catalogue is malformed: {errors:?}"));
    let mut found = Vec::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            found.push(Mention {
                id: message.id.name.into(),
                placeholders: in_pattern(&message.value.expect(message.id.name)),
            });
        }
    }
    found
}

fn in_pattern(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression } => in_expression(expression),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression(expression: &Expression<&str>) -> BTreeSet<String> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => variants
            .iter()
            .flat_map(|variant| in_pattern(&variant.value))
            .chain(in_inline(selector))
            .collect(),
    }
}

fn in_inline(inline: &InlineExpression<&str>) -> BTreeSet<String> {
    match inline {
        InlineExpression::VariableReference { id } => [id.name.into()].into(),
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
            BTreeSet::new()
        }
        InlineExpression::FunctionReference { .. }
        | InlineExpression::MessageReference { .. }
        | InlineExpression::TermReference { .. } => {
            panic!("this check does not follow references: {inline:?}")
        }
    }
}

fn faults(defined: &[Mention], used: &[Mention]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut catalogue = BTreeMap::new();
    for Mention { id, placeholders } in defined {
        if catalogue.insert(id, placeholders).is_some() {
            faults.push(format!("{id} is defined twice"));
        }
        if used.iter().all(|mention| mention.id != *id) {
            faults.push(format!("{id} is never used"));
        }
    }
    for Mention { id, placeholders } in used {
        match catalogue.get(id) {
            None => faults.push(format!("{id} is not defined")),
            Some(&wanted) if wanted != placeholders => {
                faults.push(format!("{id} takes {wanted:?}, not {placeholders:?}"));
            }
            Some(_) => {}
        }
    }
    faults
}

#[test]
fn each_language_defines_every_message_once_with_the_placeholders_that_it_is_given() {
    let used: Vec<Mention> = files("src", "rs")
        .iter()
        .flat_map(|(_, source)| uses(&tokens(source)))
        .chain(uses_by_name())
        .collect();
    for folder in LANGUAGES {
        let defined: Vec<Mention> = files(folder, "ftl")
            .iter()
            .flat_map(|(_, text)| definitions(text))
            .collect();
        let in_folder = |fault| format!("{folder}: {fault}");
        assert_none(&Vec::from_iter(
            faults(&defined, &used).into_iter().map(in_folder),
        ));
    }
}

#[test]
fn every_file_of_messages_is_built_in() {
    let list = include_str!("../../../src/words/catalogue.rs");
    for (file, _) in LANGUAGES.iter().flat_map(|folder| files(folder, "ftl")) {
        let name = format!("\"/{}\"", file.display());
        assert!(list.contains(&name), "catalogue.rs lacks {name}");
    }
}

/// A terminal may draw any other character one column wide or two.
#[test]
fn korean_messages_hold_only_ascii_and_hangul() {
    for (file, text) in files("src/words/ko", "ftl") {
        let odd = text
            .chars()
            .find(|c| !c.is_ascii() && !('가'..='힣').contains(c));
        assert_eq!(odd, None, "{}", file.display());
    }
}

#[test]
fn every_kind_of_disagreement_is_caught() {
    let catalogue = "\
twice = a
twice = b
idle = c
counted = { $count ->
   *[other] { $thing }
}
";
    let source = r#"fn f() { word!("twice"); say!("counted", count = phrase!("absent")) }"#;
    assert_eq!(
        faults(&definitions(catalogue), &uses(&tokens(source))),
        [
            "twice is defined twice",
            "idle is never used",
            "absent is not defined",
            r#"counted takes {"count", "thing"}, not {"count"}"#,
        ]
    );
}
