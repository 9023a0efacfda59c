//! Draws, then sleeps until there is input or something is due.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::burst::Burst;
use super::output::Output;
use super::terminal::Guard;
use crate::tui::app::App;
use crate::tui::dialogs::Dialog;
use crate::tui::files::{Ended, Opening};
use crate::tui::session::Options;

/// A search this quick goes into the same frame as the edit that started it, so nothing flickers.
const QUICK_SEARCH: Duration = Duration::from_millis(6);
/// A flood of input still leaves time to draw.
const LONGEST_BATCH: Duration = Duration::from_millis(30);
const QUEUED_EVENTS: usize = 1024;

pub(super) enum Message {
    Input(io::Result<Event>),
    Burst(Burst),
    #[cfg(unix)]
    Signal(i32),
}

pub(crate) fn run(opening: Opening, options: Options) -> io::Result<Ended> {
    let (sender, messages) = mpsc::sync_channel(QUEUED_EVENTS);
    #[cfg(unix)]
    super::signals::watch(&sender)?;
    let _guard = Guard::take(options.mouse)?;
    // The guard does the tidying up; ratatui's own panics if the terminal is gone.
    let out = Output::new(options.theme.colours);
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?);
    let mut app = App::new(opening, options, terminal.size()?.into());
    thread::spawn(move || {
        forward_input(&sender).map_err(|error| sender.send(Message::Input(Err(error))))
    });

    let mut held_over = None;
    loop {
        app.tick(Instant::now(), QUICK_SEARCH);
        terminal.draw(|frame| app.render(frame.buffer_mut()))?;
        let mut next = match (held_over.take(), app.next_tick(Instant::now())) {
            (Some(message), _) => Ok(message),
            (None, Some(wait)) => messages.recv_timeout(wait),
            (None, None) => messages.recv().map_err(RecvTimeoutError::from),
        }
        .ok();
        let batch_began = Instant::now();
        while let Some(message) = next.take() {
            match message {
                Message::Input(event) => app.handle(event?),
                Message::Burst(burst) => {
                    for event in burst.events(app.dialog.as_ref().is_some_and(Dialog::has_field)) {
                        app.handle(event);
                    }
                }
                #[cfg(unix)]
                Message::Signal(signal) => return Ok(Ended::Signal(signal)),
            }
            if let Some(text) = app.clipboard_request.take() {
                crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
            }
            if let Some(ended) = app.ended {
                return Ok(ended);
            }
            // A click means what the frame under it shows, so that frame is drawn first.
            match messages.try_recv().ok() {
                Some(message) if is_click(&message) || batch_began.elapsed() > LONGEST_BATCH => {
                    held_over = Some(message)
                }
                more => next = more,
            }
        }
    }
}

/// Returns when nobody listens any more.
fn forward_input(sender: &SyncSender<Message>) -> io::Result<()> {
    let mut burst = Burst::default();
    loop {
        let event = burst
            .patience()
            .map_or(Ok(true), event::poll)?
            .then(event::read)
            .transpose()?;
        if event.as_ref().is_some_and(|event| burst.take(event)) {
            continue;
        }
        let text = (!burst.is_empty()).then(|| Message::Burst(std::mem::take(&mut burst)));
        if text
            .into_iter()
            .chain(event.map(Ok).map(Message::Input))
            .any(|message| sender.send(message).is_err())
        {
            return Ok(());
        }
    }
}

fn is_click(message: &Message) -> bool {
    matches!(message, Message::Input(Ok(Event::Mouse(mouse))) if matches!(mouse.kind, MouseEventKind::Down(_)))
}
