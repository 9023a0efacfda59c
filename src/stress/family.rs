//! A child process that is ended together with everything that it started.

use std::io;
use std::process::{Child, Command};

/// Dropping it ends them all.
pub(super) struct Family {
    pub child: Child,
    /// Children that this process had already, which are none of the family's.
    #[cfg(target_os = "linux")]
    outsiders: Vec<rustix::process::Pid>,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // A descendant that leaves the group is then handed to this process when its parent ends.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Ok(Self {
            #[cfg(target_os = "linux")]
            outsiders: own_children(),
            child: command.spawn()?,
        })
    }
}

#[cfg(target_os = "linux")]
fn own_children() -> Vec<rustix::process::Pid> {
    let list = std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()))
        .unwrap_or_default();
    list.split_whitespace()
        .filter_map(|id| rustix::process::Pid::from_raw(id.parse().ok()?))
        .collect()
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        use rustix::process::{self, Pid, Signal};
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        #[cfg(windows)]
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.child.id().to_string()])
                .output();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        #[cfg(target_os = "linux")]
        while let Some(orphan) = own_children()
            .into_iter()
            .find(|child| !self.outsiders.contains(child))
        {
            if process::kill_process(orphan, Signal::KILL).is_err() {
                break;
            }
            let _ = process::waitpid(Some(orphan), process::WaitOptions::empty());
        }
    }
}
