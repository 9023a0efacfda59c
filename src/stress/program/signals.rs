//! Holds back a signal to stop, so that running programs can be ended first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::stress::Halt;

/// The last signal that asked this process to stop, or 0.
static SIGNAL: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

pub(super) fn hold_back() {
    SIGNAL.get_or_init(|| {
        let signal = Arc::new(AtomicUsize::new(0));
        // Ctrl-C and the requests to end, on every platform. Unix has a closed terminal as well.
        let mut numbers = signal_hook::consts::TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        numbers.push(signal_hook::consts::SIGHUP);
        #[cfg(windows)]
        numbers.push(signal_hook::consts::SIGBREAK);
        for number in numbers {
            // Where a handler is refused, the signal keeps its usual effect.
            let _ = signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize);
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
