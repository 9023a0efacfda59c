//! The part of the report of `stress` that names the mistake.

use crate::format::Format;
use crate::mistakes::{Language, Mistake, Rules, difference};
use crate::stress::Naming;
use crate::words::{self, mistakes as told, say};

const WIDTH: usize = 78;

/// Paragraphs with no newline at the end, or nothing if there was no wrong answer to explain.
/// `saved` is the counter-example's file, quoted for a shell.
pub(crate) fn describe(
    naming: &Naming,
    format: Format,
    language: Option<Language>,
    saved: Option<&str>,
) -> String {
    match naming.fitting[..] {
        [] if naming.mazes == 0 => String::new(),
        [] => {
            let verdict = textwrap::fill(&say!("naming-none"), WIDTH);
            format!(
                "{verdict}\n{}",
                say!("naming-see-catalogue", format = format)
            )
        }
        [mistake] => named(naming, mistake, format, language.unwrap_or_default(), saved),
        _ => several(naming, format),
    }
}

fn named(
    naming: &Naming,
    mistake: Mistake,
    format: Format,
    language: Language,
    saved: Option<&str>,
) -> String {
    let (wrong, right) = difference(Rules::of_format(format), language, mistake);
    let mut lines = vec![say!(
        "naming-lines",
        language = words::code::language(language)
    )];
    lines.extend(wrong.iter().map(|line| format!("  - {line}")));
    lines.extend(right.iter().map(|line| format!("  + {line}")));
    let evidence = say!(
        "naming-evidence",
        agreed = naming.agreed,
        wrong = naming.explained
    );
    let mut paragraphs = vec![
        say!(
            "naming-one",
            name = mistake.name(),
            title = told::title(mistake)
        ),
        textwrap::fill(&told::explanation(mistake).to_string(), WIDTH),
        lines.join("\n"),
        textwrap::fill(&evidence, WIDTH),
    ];
    if let Some(file) = saved {
        let command = format!(
            "keymaze {file} --format {format} --what-if {}",
            mistake.name()
        );
        paragraphs.push(format!("{}\n  {command}", say!("naming-open")));
    }
    paragraphs.join("\n\n")
}

fn several(naming: &Naming, format: Format) -> String {
    let heading = say!("naming-several", mazes = naming.mazes);
    let mut lines = vec![textwrap::fill(&heading, WIDTH)];
    for &mistake in &naming.fitting {
        lines.push(format!("  {}: {}", mistake.name(), told::title(mistake)));
    }
    lines.push(say!("naming-read-more", format = format));
    lines.join("\n")
}
