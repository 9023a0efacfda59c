//! What the system can do about a program together with everything that it started.
//!
//! This runs in a keeper, so every descendant of this process belongs to the one program.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Signal};

#[cfg(unix)]
pub(super) fn start(command: &mut Command, stack_mib: usize) -> io::Result<Child> {
    // The main thread's stack on macOS cannot pass its hard limit of about 64 MiB.
    let mut stack = process::getrlimit(Resource::Stack);
    let wanted = (stack_mib as u64) << 20;
    stack.current = Some(wanted.min(stack.maximum.unwrap_or(wanted)));
    let _ = process::setrlimit(Resource::Stack, stack);
    // Hundreds of crashes should not leave hundreds of core dumps.
    let mut core = process::getrlimit(Resource::Core);
    core.current = Some(0);
    let _ = process::setrlimit(Resource::Core, core);
    // A descendant that leaves the group is then handed to this process when its parent ends.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    std::os::unix::process::CommandExt::process_group(command, 0).spawn()
}

#[cfg(not(unix))]
pub(super) fn start(command: &mut Command, _stack_mib: usize) -> io::Result<Child> {
    command.spawn()
}

/// Ends a program that still runs.
#[cfg(unix)]
pub(super) fn end(leader: u32) {
    if let Some(leader) = Pid::from_raw(leader as i32) {
        let _ = process::kill_process_group(leader, Signal::KILL);
        let _ = process::kill_process(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
pub(super) fn end(leader: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &leader.to_string()])
        .output();
}

/// Ends whatever a program has left behind.
#[cfg(unix)]
pub(super) fn end_orphans(leader: u32) {
    if let Some(leader) = Pid::from_raw(leader as i32) {
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
    while let Some(&orphan) = children(std::process::id()).first() {
        let Some(orphan) = Pid::from_raw(orphan as i32) else {
            break;
        };
        if process::kill_process(orphan, Signal::KILL).is_err() {
            break;
        }
        let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
    }
}

#[cfg(not(unix))]
pub(super) fn end_orphans(_leader: u32) {}

/// The memory that all descendants hold now. Only Linux tells; elsewhere this is 0.
pub(super) fn resident_bytes() -> u64 {
    let mut total = 0;
    let mut waiting = children(std::process::id());
    while let Some(id) = waiting.pop() {
        total += resident_kib(id).unwrap_or(0) * 1024;
        waiting.extend(children(id));
    }
    total
}

fn resident_kib(id: u32) -> Option<u64> {
    let status = std::fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let (_, rest) = status.split_once("\nVmRSS:")?;
    rest.split_whitespace().next()?.parse().ok()
}

fn children(id: u32) -> Vec<u32> {
    let Ok(threads) = std::fs::read_dir(format!("/proc/{id}/task")) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for thread in threads.flatten() {
        let list = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        found.extend(list.split_whitespace().flat_map(str::parse::<u32>));
    }
    found
}
