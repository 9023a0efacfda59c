//! Ends the playground on a signal, or when the terminal closes.

use std::io;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::terminal;

/// How long the main thread gets to keep unsaved work and leave by itself.
const GRACE: Duration = Duration::from_secs(3);

/// `report` tells the main thread which signal came.
pub(super) fn watch(report: impl FnOnce(i32) + Clone + Send + 'static) -> io::Result<()> {
    // A file-size limit must fail the save, not kill the process.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    let on_signal = report.clone();
    thread::spawn(move || {
        signals
            .forever()
            .find(|&signal| signal != SIGXFSZ)
            .map(|signal| stop(on_signal, signal))
    });

    // Only some processes get SIGHUP, and crossterm reads a closed terminal for ever.
    thread::spawn(move || {
        let screen = io::stdout();
        // Linux reports a hang-up unasked, but macOS only watches for what is asked for.
        let mut watched = [PollFd::new(&screen, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            stop(report, SIGHUP);
        }
    });
    Ok(())
}

fn stop(report: impl FnOnce(i32) + Send + 'static, signal: i32) {
    thread::spawn(move || report(signal));
    thread::sleep(GRACE);
    // Restoring may block on the same stuck terminal that holds up the main thread.
    thread::spawn(terminal::restore);
    thread::sleep(GRACE / 10);
    std::process::exit(128 + signal);
}
