//! What the environment says that the terminal can show.

use std::env;

use super::Colours;

impl Colours {
    pub fn from_environment() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::None;
        }
        Self::of_terminal(&env::var("TERM").unwrap_or_default())
    }

    fn of_terminal(term: &str) -> Self {
        let (family, variants) = term.split_once('-').unwrap_or((term, ""));
        let has_variant = |names: &[&str]| variants.split('-').any(|it| names.contains(&it));
        // DEC's are `vt` and a number. `vte` is the widget in GNOME Terminal.
        let is_dec = family
            .strip_prefix("vt")
            .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        if has_variant(&["256color", "direct"]) {
            Self::Full
        } else if has_variant(&["color", "16color", "88color"]) {
            Self::Sixteen
        } else if is_dec || family == "dumb" || has_variant(&["m", "mono"]) {
            Self::None
        } else if ["linux", "ansi"].contains(&family) {
            Self::Sixteen
        } else {
            Self::Full
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Colours;

    #[test]
    fn a_terminal_gets_the_colours_that_its_name_promises() {
        for (terms, colours) in [
            (
                "vte vte-256color vte-direct xterm xterm-kitty linux-256color",
                Colours::Full,
            ),
            (
                "linux ansi xterm-color xterm-16color screen-16color-bce",
                Colours::Sixteen,
            ),
            (
                "dumb vt100 vt220 vt100-am xterm-mono linux-m",
                Colours::None,
            ),
        ] {
            for term in terms.split(' ') {
                assert_eq!(Colours::of_terminal(term), colours, "{term}");
            }
        }
    }
}
