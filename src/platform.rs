//! The two kinds of system. A rule that differs between them takes one as a value, so that both of
//! its halves can be tested on either.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Unix,
    Windows,
}

impl Platform {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };

    /// The commands that start Python, the usual one first.
    pub fn pythons(self) -> [&'static str; 2] {
        match self {
            Self::Unix => ["python3", "python"],
            Self::Windows => ["py", "python"],
        }
    }
}
