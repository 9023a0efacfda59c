//! `keymaze stress` with real processes, well and badly behaved.

use std::fs;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use tempfile::TempDir;

use crate::support::terminal::eventually;
use crate::support::{BINARY, Ran, run};

fn command(folder: &TempDir, flags: &[&str], program: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .current_dir(folder)
        .args(["stress", "--format", "boj1194", "--seed", "1"])
        .args(flags)
        .arg("--")
        .args(program);
    command
}

fn stress(flags: &[&str], script: &str) -> (Ran, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (
        run(&mut command(&folder, flags, &["sh", "-c", script]), ""),
        folder,
    )
}

/// The processes whose ids the script wrote to `ids`, and whether each still runs.
fn running(folder: &TempDir) -> Vec<bool> {
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap_or_default();
    ids.lines()
        .map(|id| test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_ok())
        .collect()
}

#[test]
fn a_right_program_passes() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(
        &mut command(&folder, &["--count", "30"], &[BINARY, "solve"]),
        "",
    );
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (0, "All passed: 30 cases of boj1194 (seed 1).\n")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_failure_is_shown_and_saved_without_replacing_anything() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my case.txt"), "precious").unwrap();
    let doors_as_walls = format!("tr A-F '######' | '{BINARY}' solve");
    let ran = run(
        &mut command(
            &folder,
            &["--out", "my case.txt"],
            &["sh", "-c", &doors_as_walls],
        ),
        "",
    );
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.out);
    assert_eq!(
        fs::read_to_string(folder.path().join("my case.txt")).unwrap(),
        "precious"
    );
    assert!(
        ran.out
            .contains(&fs::read_to_string(folder.path().join("my case-2.txt")).unwrap())
    );
}

#[test]
fn every_kind_of_misbehaviour_gets_its_verdict() {
    for (script, verdict, detail) in [
        ("true", "wrong answer", "nothing was printed"),
        ("echo here; echo 1", "wrong answer", "more than one line"),
        ("printf '\\033[2Jx'", "wrong answer", "\u{fffd}[2Jx"),
        ("yes", "wrong answer", "a flood of output"),
        ("echo oops >&2; exit 3", "crash", "exit status: 3\n  oops"),
        ("kill -SEGV $$", "crash", "SIGSEGV"),
    ] {
        let (ran, folder) = stress(&[], script);
        assert!(
            ran.status == 1 && ran.out.contains(verdict) && ran.out.contains(detail),
            "{script}: {}",
            ran.out
        );
        assert!(folder.path().join("counterexample.txt").is_file());
    }
    assert!(
        stress(&["--timeout", "0.1"], "yes >&2")
            .0
            .out
            .contains("time limit")
    );
}

#[test]
fn a_hung_program_is_ended_with_its_children() {
    let escape = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    let script = format!("sleep 600 & echo $! >> ids; {escape} sleep 600 & echo $! >> ids; wait");
    let (ran, folder) = stress(&["--timeout", "0.5"], &script);
    assert!(
        ran.status == 1 && ran.out.contains("time limit"),
        "{}",
        ran.out
    );
    assert!(eventually(
        || running(&folder).len() >= 2 && !running(&folder).contains(&true)
    ));
}

#[test]
fn an_interrupt_leaves_nothing_running() {
    let folder = tempfile::tempdir().unwrap();
    let program = [
        "sh",
        "-c",
        "trap '' INT TERM; sleep 600 & echo $! >> ids; echo $$ >> ids; wait",
    ];
    let mut child = command(&folder, &["--timeout", "600"], &program)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| running(&folder) == [true, true]));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(eventually(|| running(&folder) == [false, false]));
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    let folder = tempfile::tempdir().unwrap();
    for (program, advice) in [
        ("./missing", "cannot run"),
        ("python3 mine.py", "no shell"),
        ("mine.py", "python3 mine.py"),
    ] {
        let ran = run(&mut command(&folder, &[], &[program]), "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(advice),
            "{}",
            ran.err
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
