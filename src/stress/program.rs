//! Runs a user's program on one input, whatever it does.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;
use super::{Halt, Reply, Verdict};

/// More output than this is a flood. Of standard error, this much of the end is kept.
const MOST_OUTPUT: usize = 1 << 16;
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(10);
/// How long the pipes may stay open once the program has ended.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

pub(crate) struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    timeout: Duration,
    /// The last signal that asked this process to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl Program {
    /// From here on, a signal to stop is held back until `check_signals` or `run` reports it.
    pub fn new(name: OsString, arguments: Vec<OsString>, timeout: Duration) -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            }
        }
        Ok(Self {
            name,
            arguments,
            timeout,
            signal,
        })
    }

    pub fn check_signals(&self) -> Result<(), Halt> {
        match self.signal.load(Relaxed) {
            0 => Ok(()),
            number => Err(Halt::Interrupted(number as i32)),
        }
    }

    pub fn run(&self, input: &str) -> Result<Reply, Halt> {
        // Unlike a pipe, a file cannot fill up when the program does not read it.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.name);
        command
            .args(&self.arguments)
            .stdin(file)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::start(&mut command)?;
        let output = Tail::of(family.child.stdout.take());
        let errors = Tail::of(family.child.stderr.take());

        let began = Instant::now();
        let status = loop {
            self.check_signals()?;
            match family.child.try_wait()? {
                Some(status) => break status,
                None if output.is_full() => return Ok(Reply::Failed(Verdict::Flood)),
                None if began.elapsed() > self.timeout => {
                    return Ok(Reply::Failed(Verdict::TimeLimit));
                }
                None => nap(began),
            }
        };
        drop(family);
        let ended = Instant::now();
        while !(output.reader.is_finished() && errors.reader.is_finished())
            && ended.elapsed() < PIPE_PATIENCE
        {
            nap(ended);
        }
        Ok(if output.is_full() {
            Reply::Failed(Verdict::Flood)
        } else if status.success() {
            Reply::Printed(output.text())
        } else {
            Reply::Failed(Verdict::Crash {
                how: status.to_string(),
                errors: errors.text(),
            })
        })
    }
}

/// Short at first, as most programs are done in a moment.
fn nap(waiting_since: Instant) {
    thread::sleep((waiting_since.elapsed() / 16).clamp(SHORTEST_NAP, LONGEST_NAP));
}

/// The end of what has come through a pipe.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = vec![0; MOST_OUTPUT];
            while let (Ok(length @ 1..), Ok(mut bytes)) = (pipe.read(&mut chunk), shared.lock()) {
                bytes.extend_from_slice(&chunk[..length]);
                let excess = bytes.len().saturating_sub(MOST_OUTPUT);
                bytes.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    fn is_full(&self) -> bool {
        self.bytes
            .lock()
            .is_ok_and(|bytes| bytes.len() == MOST_OUTPUT)
    }

    fn text(&self) -> String {
        self.bytes
            .lock()
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .unwrap_or_default()
    }
}
