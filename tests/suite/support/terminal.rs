//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a hang takes this long; no test depends on speed.
const PATIENCE: Duration = Duration::from_secs(30);

/// The terminal's own end. Dropping it closes the terminal.
struct Line {
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    chunks: Receiver<Vec<u8>>,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    line: Option<Line>,
    parser: vt100::Parser,
    first_modes: String,
    pub output: Vec<u8>,
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if holds() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    false
}

pub fn command(program: &str, args: &[&str], folder: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(folder);
    command.env("XDG_STATE_HOME", folder.join("state"));
    command.env("HOME", folder);
    command.env("TERM", "xterm-256color");
    command.env("KEYMAZE_LANG", "en");
    command.env_remove("NO_COLOR");
    command
}

impl Terminal {
    pub fn keymaze(args: &[&str], folder: &Path) -> Self {
        Self::start(command(super::BINARY, args, folder))
    }

    pub fn start(command: CommandBuilder) -> Self {
        Self::sized(command, (80, 24))
    }

    pub fn sized(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, keyboard) = (
            pair.master.try_clone_reader().unwrap(),
            pair.master.take_writer().unwrap(),
        );
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while reader
                .read(&mut chunk)
                .is_ok_and(|length| length > 0 && sender.send(chunk[..length].to_vec()).is_ok())
            {
            }
        });
        let line = Some(Line {
            keyboard,
            master: pair.master,
            chunks,
        });
        Self {
            child,
            line,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            first_modes,
            output: Vec::new(),
        }
    }

    fn take_in(&mut self, chunk: &[u8]) {
        self.parser.process(chunk);
        self.output.extend(chunk);
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        while let Some(chunk) = self
            .line
            .as_ref()
            .and_then(|line| line.chunks.try_recv().ok())
        {
            self.take_in(&chunk);
        }
        self.parser.screen()
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.line
            .as_mut()
            .unwrap()
            .keyboard
            .write_all(bytes.as_bytes())
            .unwrap();
        self
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(
            eventually(|| self.screen().contents().contains(text)),
            "no `{text}` in\n{}",
            self.screen().contents()
        );
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// The reading thread lets go of the terminal at the next output, which one more key brings.
    pub fn hang_up(&mut self) -> &mut Self {
        let Line {
            mut keyboard,
            chunks,
            ..
        } = self.line.take().unwrap();
        drop(chunks);
        keyboard.write_all(b"l").unwrap();
        self
    }

    /// Waits for the end, and for the last of the output.
    pub fn status(&mut self) -> u32 {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "still running:\n{}",
            self.screen().contents()
        );
        while let Some(chunk) = self
            .line
            .as_ref()
            .and_then(|line| line.chunks.recv_timeout(PATIENCE).ok())
        {
            self.take_in(&chunk);
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_restored(&mut self) -> bool {
        let modes = format!("{:?}", self.line.as_ref().unwrap().master.get_termios());
        let screen = self.parser.screen();
        let is_plain =
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        is_plain
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && modes == self.first_modes
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
