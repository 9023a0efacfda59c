//! `keymaze code`.

use anyhow::bail;

use super::args::CodeArgs;
use super::status::{Status, print};
use crate::mistakes::{Kind, Line, Mistake, Rules, listing};
use crate::words::say;

pub(super) fn run(args: &CodeArgs) -> anyhow::Result<Status> {
    let rules = Rules::of_format(args.format);
    let listing = listing(rules, args.language, args.what_if);
    match args.what_if {
        None => print(listing.program()),
        Some(mistake) if mistake.applies_to(rules) => {
            print(marked(&listing.lines, args.language.comment(), mistake))
        }
        Some(mistake) => bail!(say!(
            "code-does-not-apply",
            mistake = mistake.name(),
            format = args.format.name()
        )),
    }
}

/// The wrong program, with comments on its wrong lines, and the right ones as comments.
fn marked(lines: &[Line], comment: &str, mistake: Mistake) -> String {
    let warning = say!("code-wrong-on-purpose", mistake = mistake.name());
    let mut text = format!("{comment} {warning}\n");
    for line in lines {
        let code = line.text.trim_start();
        text += &line.text[..line.text.len() - code.len()];
        text += &match line.kind {
            Kind::Plain => format!("{code}\n"),
            Kind::Wrong => format!("{code}  {comment} {}\n", say!("code-wrong-line")),
            Kind::Right => format!("{comment} {}\n", say!("code-right-line", code = code)),
        };
    }
    text
}
