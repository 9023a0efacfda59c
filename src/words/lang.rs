//! The language that people are spoken to in.

use std::cell::Cell;
use std::sync::OnceLock;

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub(crate) enum Lang {
    #[strum(serialize = "ko")]
    Korean,
    #[strum(serialize = "en")]
    English,
}

/// Only the command line sets this, so the library speaks English on any system.
static OF_PROCESS: OnceLock<Lang> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Lang>> = const { Cell::new(None) };
}

impl Lang {
    pub fn current() -> Self {
        let chosen = OF_THREAD.get().or(OF_PROCESS.get().copied());
        chosen.unwrap_or(Self::English)
    }

    /// From a tag such as `ko-KR`. Any language that is not spoken here gets English.
    pub fn of_locale(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        language.to_lowercase().parse().unwrap_or(Self::English)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Korean => Self::English,
            Self::English => Self::Korean,
        }
    }

    /// For every thread that makes no choice of its own. Only the first call counts.
    pub fn choose_for_process(self) {
        OF_PROCESS.get_or_init(|| self);
    }

    pub fn choose_for_thread(self) {
        OF_THREAD.set(Some(self));
    }

    /// Speaks this language while `work` runs.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }
}
