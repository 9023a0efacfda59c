//! A mistake in words, for the report of `stress` and for `keymaze mistakes`.

use crate::format::Format;
use crate::mistakes::{Language, Mistake, Rules, difference};
use crate::stress::Naming;
use crate::words::{self, mistakes as told, say};

const WIDTH: usize = 78;

pub(super) fn fill(text: &str) -> String {
    textwrap::fill(text, WIDTH)
}

/// The wrong lines after `-`, and then the right ones after `+`.
pub(super) fn changed_lines(mistake: Mistake, format: Format, language: Language) -> String {
    let (wrong, right) = difference(Rules::of_format(format), language, mistake);
    let wrong = wrong.iter().map(|line| format!("  - {line}"));
    let right = right.iter().map(|line| format!("  + {line}"));
    Vec::from_iter(wrong.chain(right)).join("\n")
}

/// `file` is quoted for a shell.
pub(crate) fn what_if_command(file: &str, format: Format, mistake: Mistake) -> String {
    format!(
        "keymaze {file} --format {format} --what-if {}",
        mistake.name()
    )
}

/// Paragraphs with no newline at the end, or nothing if there was no wrong answer to explain.
pub(crate) fn describe(naming: &Naming, format: Format, language: Option<Language>) -> String {
    match naming.fitting[..] {
        [] if naming.mazes == 0 => String::new(),
        [] => {
            let verdict = fill(&say!("naming-none"));
            format!(
                "{verdict}\n{}",
                say!("naming-see-catalogue", format = format)
            )
        }
        [mistake] => named(naming, mistake, format, language.unwrap_or_default()),
        _ => several(naming, format),
    }
}

fn named(naming: &Naming, mistake: Mistake, format: Format, language: Language) -> String {
    let evidence = say!(
        "naming-evidence",
        agreed = naming.agreed,
        wrong = naming.explained
    );
    let paragraphs = [
        say!(
            "naming-one",
            name = mistake.name(),
            title = told::title(mistake)
        ),
        fill(&told::explanation(mistake).to_string()),
        fill(&say!(
            "naming-lines",
            language = words::code::language(language)
        )),
        changed_lines(mistake, format, language),
        fill(&evidence),
    ];
    paragraphs.join("\n")
}

fn several(naming: &Naming, format: Format) -> String {
    let heading = say!("naming-several", mazes = naming.mazes);
    let mut lines = vec![fill(&heading)];
    for &mistake in &naming.fitting {
        lines.push(format!("  {}: {}", mistake.name(), told::title(mistake)));
    }
    lines.push(say!("naming-read-more", format = format));
    lines.join("\n")
}
