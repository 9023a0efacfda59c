//! What a program replied, and what a hypothesis lets it reply.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Answer(i64),
    Crash,
    /// It ran out of time or memory.
    Exhausted,
    /// Its last line is no number.
    Garbage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Answer(i64),
    Crash,
    /// It reads rows that are not there.
    CrashOrNoRoute,
    /// It goes past an array's end unchecked, so anything may follow.
    Undefined,
    /// It pops many times more states than there are. `then` is its answer if it does end, where
    /// that is known.
    Runaway {
        then: Option<i64>,
    },
    /// It depends on more than the hypothesis says, or takes too long to work out.
    Unknown,
}

impl Prediction {
    pub fn allows(self, seen: Seen) -> bool {
        match (self, seen) {
            (Self::Undefined | Self::Unknown, _) => true,
            (Self::Runaway { then }, Seen::Answer(answer)) => then.is_none_or(|it| it == answer),
            _ => self.foretells(seen),
        }
    }

    /// Whether the reply is the one expected, and not merely one that cannot be ruled out.
    pub fn foretells(self, seen: Seen) -> bool {
        match self {
            Self::Answer(answer) => seen == Seen::Answer(answer),
            Self::Crash | Self::Undefined => seen == Seen::Crash,
            Self::CrashOrNoRoute => matches!(seen, Seen::Crash | Seen::Answer(-1)),
            Self::Runaway { .. } => seen == Seen::Exhausted,
            Self::Unknown => false,
        }
    }

    pub fn expected(self) -> Option<Seen> {
        match self {
            Self::Answer(answer) => Some(Seen::Answer(answer)),
            Self::Crash | Self::CrashOrNoRoute | Self::Undefined => Some(Seen::Crash),
            Self::Runaway { .. } => Some(Seen::Exhausted),
            Self::Unknown => None,
        }
    }

    pub fn is_wrong(self, right: i64) -> bool {
        self.expected().is_some_and(|it| it != Seen::Answer(right))
    }

    /// Whether some reply could go against it.
    pub fn is_testable(self) -> bool {
        !matches!(self, Self::Undefined | Self::Unknown)
    }

    pub fn is_slow(self) -> bool {
        matches!(self, Self::Runaway { .. })
    }

    /// Whether the reply that it expects would be the end of `other`.
    pub fn rules_out(self, other: Self) -> bool {
        self.expected().is_some_and(|seen| !other.allows(seen))
    }
}
