//! Holds back a signal to stop, so that running programs can be ended first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::stress::Halt;

/// The last signal that asked this process to stop, or 0.
static SIGNAL: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

pub(super) fn hold_back() {
    SIGNAL.get_or_init(|| {
        let signal = Arc::new(AtomicUsize::new(0));
        // Where a handler is refused, the signal keeps its usual effect.
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                let _ =
                    signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize);
            }
        }
        #[cfg(windows)]
        {
            const SIGINT: usize = 2;
            let signal = Arc::clone(&signal);
            let _ = ctrlc::set_handler(move || signal.store(SIGINT, Relaxed));
        }
        signal
    });
}

pub(super) fn check() -> Result<(), Halt> {
    match SIGNAL.get().map(|signal| signal.load(Relaxed)) {
        None | Some(0) => Ok(()),
        Some(number) => Err(Halt::Interrupted(number as i32)),
    }
}
