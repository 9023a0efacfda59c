//! A problem's statement, and its lines at any width.

use super::samples::samples;
use super::{order, specification};
use crate::format::Format;
use crate::words::{Phrase, look_up, say};

pub(crate) struct Statement {
    /// The problem's name and its title.
    pub heading: String,
    sections: Vec<Section>,
}

struct Section {
    heading: String,
    blocks: Vec<Block>,
}

enum Block {
    Paragraph(String),
    List(Vec<String>),
    /// Lines to be copied as they are, under a label. They are never wrapped.
    Verbatim(String, String),
}

/// In the language of the moment.
pub(crate) fn statement(format: Format) -> Statement {
    use Block::{List, Paragraph, Verbatim};

    let section = |heading, blocks| Section { heading, blocks };

    let mut input = Vec::new();
    let signatures = specification::signatures(format);
    if !signatures.is_empty() {
        input.extend([Paragraph(say!("input-function")), List(signatures)]);
    }
    input.push(Paragraph(specification::input(format)));
    input.push(Verbatim(
        say!("statement-cells"),
        specification::legend(format),
    ));

    let rules = vec![
        Paragraph(task(format).to_string()),
        List(specification::rules(format)),
    ];
    let mut sections = vec![
        section(say!("statement-task"), rules),
        section(say!("statement-input"), input),
        section(
            say!("statement-output"),
            vec![Paragraph(specification::output(format))],
        ),
        section(
            say!("statement-limits"),
            vec![List(specification::limits(format))],
        ),
    ];
    for (number, &(input, output)) in (1_usize..).zip(samples(format)) {
        let explanation = look_up(&format!("sample-{format}-{number}"), Vec::new());
        let blocks = vec![
            Verbatim(say!("statement-input"), input.into()),
            Verbatim(say!("statement-output"), output.into()),
            Paragraph(explanation.to_string()),
        ];
        sections.push(section(say!("statement-sample", number = number), blocks));
    }
    Statement {
        heading: format!("{format}: {}", order::title(format)),
        sections,
    }
}

/// The statement's opening, which says in a sentence or two what is asked.
pub(crate) fn task(format: Format) -> Phrase {
    look_up(&format!("task-{format}"), Vec::new())
}

const INDENT: &str = "  ";

impl Statement {
    /// All that stands under the heading, wrapped to `width` columns.
    pub fn lines(&self, width: usize) -> Vec<Phrase> {
        let mut lines = Vec::new();
        for section in &self.sections {
            if !lines.is_empty() {
                lines.push(Phrase::default());
            }
            lines.push(Phrase::from(section.heading.as_str()).strong());
            for block in &section.blocks {
                let inner = block.lines(width.saturating_sub(INDENT.len()));
                lines.extend(inner.into_iter().map(|it| Phrase::from(INDENT).then(it)));
            }
        }
        lines
    }
}

impl Block {
    fn lines(&self, width: usize) -> Vec<Phrase> {
        let wrapped = |text: &str, first: &str, later: &str| {
            let options = textwrap::Options::new(width.max(8))
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .initial_indent(first)
                .subsequent_indent(later);
            let lines = textwrap::wrap(text, options).into_iter();
            Vec::from_iter(lines.map(|line| Phrase::from(&*line)))
        };
        match self {
            Self::Paragraph(text) => wrapped(text, "", ""),
            Self::List(items) => items
                .iter()
                .flat_map(|it| wrapped(it, "- ", INDENT))
                .collect(),
            Self::Verbatim(label, text) => {
                let mut lines = vec![Phrase::from(format!("{label}:")).quiet()];
                lines.extend(text.lines().map(|line| Phrase::from(INDENT).then(line)));
                lines
            }
        }
    }
}
