use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::agreement::parse;
use crate::format::{Format, ReadOptions, write_native};
use crate::maze::{Axis, Cell, Goal, KeySet, Letter, Maze, Position, Region, Settings};

fn document(text: &str) -> Document {
    let parsed = parse(text).unwrap();
    Document::new("test.txt", parsed.maze, parsed.format)
}

fn open(path: &Path) -> Document {
    let contents = Contents::of_file(path, ReadOptions::default()).unwrap();
    Document::open(&contents, contents.first())
}

fn request(path: &Path, format: Format) -> SaveRequest {
    SaveRequest {
        path: path.into(),
        format,
        may_replace: false,
    }
}

/// A file with `text` in a fresh folder, opened, with a wall painted on (0,1).
fn edited(text: &str) -> (tempfile::TempDir, std::path::PathBuf, Document) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, text).unwrap();
    let mut document = open(&path);
    document.paint(&[Position::new(0, 1)], Cell::Wall).unwrap();
    (folder, path, document)
}

/// Which edit, two places, and a brush.
type Edit = (u8, [usize; 4], u8);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let brush = proptest::sample::select(&b"###..@>**abEzASXe$%?=~"[..]);
    proptest::collection::vec((0..16u8, [0..9usize, 0..9, 0..9, 0..9], brush), 0..25)
}

fn apply(document: &mut Document, (kind, [r1, c1, r2, c2], brush): Edit) {
    let maze = Maze::clone(document.maze());
    let a = maze.clamp(Position::new(r1, c1));
    let b = maze.clamp(Position::new(r2, c2));
    let brush = Cell::from_symbol(brush).unwrap();
    let region = Region::spanning(a, b);
    let (axis, at) = if c2 % 2 == 0 {
        (Axis::Row, a.row)
    } else {
        (Axis::Column, a.col)
    };
    let goal = [None, Some(Goal::Exit), Some(Goal::Collect)][r2 % 3];
    let title = ["", "", "미로: [\"a\"]"][c2 % 3].into();
    let turn = [Turn::LeftToRight, Turn::UpsideDown, Turn::Clockwise][r2 % 3];
    let outcome = match kind {
        0 => document.paint(&Shape::Line.cells(a, b), brush),
        1 => document.paint(&Shape::Rectangle.cells(a, b), brush),
        2 => document.fill(a, brush),
        3 => document.stamp(&Clip::of(&maze, region), b, None),
        4 => document.stamp(
            &Clip::of(&maze, region),
            Position::new(a.row / 2, b.col / 2),
            Some(region),
        ),
        5 => document.relocate(a, b),
        6 => document.insert_line(axis, at),
        7 => document.delete_line(axis, at),
        8 => document.resize(r1, c1),
        9 => {
            return document.set_settings(Settings {
                is_exit_walled: false,
                title,
                goal,
                breaks: (r1 % 3) as u16,
                jumps: (c1 / 6) as u16,
                decoys: KeySet::from_bits(r2 as u32 / 6 * 5),
            });
        }
        10 => return document.replace(Document::blank_maze(r1 + 1, c1 + 1), Format::Boj1194),
        11 => return document.turn(turn),
        12 => document.turn_part(region, turn).map(drop),
        13 => return document.crop(Some(region).filter(|_| r1 > 2)),
        14 => return document.swap_letters(Letter::nth(r1), Letter::nth(c1)),
        _ => document.paint(&[a], brush),
    };
    assert!(
        outcome.is_ok() || **document.maze() == maze,
        "a refused edit changed the maze"
    );
}

/// The counts that a maze keeps up to date are those of a maze built afresh.
fn assert_consistent(maze: &Maze) {
    let fresh = Maze::from_symbols(maze.cols(), maze.symbols().to_vec(), maze.settings.clone());
    assert_eq!(
        (maze.start(), maze.everything(), maze.goal()),
        (fresh.start(), fresh.everything(), fresh.goal())
    );
    assert!(maze.count(Cell::Start) + maze.count(Cell::StartOnExit) <= 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn undone_edits_give_the_first_maze_and_redone_the_last(edits in edits()) {
        let mut document = document(SAMPLES[0].text);
        let first = document.maze().clone();
        for edit in edits { apply(&mut document, edit); }
        let last = document.maze().clone();
        while document.undo() {
            assert_consistent(document.maze());
        }
        prop_assert_eq!(document.maze(), &first);
        prop_assert!(!document.is_modified());
        while document.redo() {
            assert_consistent(document.maze());
        }
        prop_assert_eq!(document.maze(), &last);
    }

    #[test]
    fn every_draft_survives_save_and_reload(sample in 0..SAMPLES.len(), edits in edits()) {
        let mut document = document(SAMPLES[sample].text);
        for edit in edits { apply(&mut document, edit); }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("draft.txt");
        if let Err(obstacle) = document.save(&request(&path, document.format())) {
            prop_assert!(matches!(obstacle, Obstacle::Misfit(_)) && !path.exists());
            document.save(&request(&path, Format::Native)).unwrap();
        }
        let reloaded = open(&path);
        prop_assert_eq!((reloaded.maze(), reloaded.format()), (document.maze(), document.format()));
    }

    #[test]
    fn a_line_has_no_gaps([r1, c1, r2, c2] in [0..20usize, 0..20, 0..20, 0..20]) {
        let cells = line(Position::new(r1, c1), Position::new(r2, c2));
        prop_assert_eq!(cells.last(), Some(&Position::new(r2, c2)));
        prop_assert!(cells[0].steps_to(Position::new(r1, c1)) <= 1);
        prop_assert!(cells.windows(2).all(|w| w[0].row.abs_diff(w[1].row) + w[0].col.abs_diff(w[1].col) == 1));
    }
}

#[test]
fn undo_memory_follows_the_edits_and_not_the_maze() {
    let bytes = |side| {
        let mut document = Document::new("", Document::blank_maze(side, side), Format::Native);
        for col in 2..40 {
            document
                .paint(&[Position::new(5, col)], Cell::Wall)
                .unwrap();
        }
        document.insert_line(Axis::Row, 3).unwrap();
        document.resize(side + 9, side + 9).unwrap();
        document.history_bytes()
    };
    assert_eq!(bytes(50), bytes(1000));
}

#[test]
fn saving_asks_before_it_loses_anything() {
    let (folder, path, mut document) = edited("A label\n1 4\n0..1\n");
    let other = folder.path().join("other.txt");
    fs::write(&other, "mine").unwrap();
    assert!(matches!(
        document.save(&request(&other, Format::Native)),
        Err(Obstacle::AnotherFile)
    ));
    // A new row has no place among rows that each have a comment.
    let (_folder, listed, mut taller) = edited("[[0,0], // top\n [0,0], // middle\n [0,0]]\n1\n");
    taller.insert_line(Axis::Row, 1).unwrap();
    assert!(matches!(
        taller.save(&request(&listed, Format::Leetcode1293)),
        Err(Obstacle::Drops(Loss::OtherText))
    ));
    fs::write(&path, "1 4\n1..0\n").unwrap();
    assert!(matches!(
        document.save(&request(&path, Format::Boj1194)),
        Err(Obstacle::ChangedOnDisk)
    ));
    assert!(document.is_modified());

    document
        .save(&SaveRequest {
            may_replace: true,
            ..request(&path, Format::Boj1194)
        })
        .unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 4\n0#.1\n");
    assert!(!document.is_modified() && document.save(&request(&path, Format::Boj1194)).is_ok());
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path, _) = edited("@..>\n");
    let link = folder.path().join("link.txt");
    symlink("maze.txt", &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let mut document = open(&link);
    document.paint(&[Position::new(0, 2)], Cell::Item).unwrap();
    document.save(&request(&link, Format::Native)).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&path).unwrap(), "@.*>\n");
    assert_eq!(
        fs::metadata(&path).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let (folder, path, mut document) = edited("@..>\n");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [
        path.clone(),
        folder.path().join("absent/maze.txt"),
        folder.path().into(),
    ] {
        assert!(matches!(
            document.save(&request(&target, Format::Native)),
            Err(Obstacle::Failed(_))
        ));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "@..>\n");
    assert!(document.is_modified() && document.path() == Some(&path));
}

#[test]
fn two_running_copies_keep_their_own_recovery_files() {
    let (folder, path, first) = edited("@..>\n");
    let recovery = || Recovery::new(folder.path().join("state"));
    let mut second = open(&path);
    second.paint(&[Position::new(0, 2)], Cell::Item).unwrap();
    let mut running = [recovery(), recovery()];
    running[0].catch_up(&first).unwrap();
    running[1].catch_up(&second).unwrap();
    assert!(
        recovery().orphan(Some(&path)).is_none(),
        "work in progress was offered"
    );

    drop(running);
    let offers = std::iter::from_fn(|| recovery().orphan(Some(&path))).collect::<Vec<_>>();
    let mut texts: Vec<String> = offers
        .iter()
        .map(|orphan| write_native(&orphan.maze))
        .collect();
    texts.sort();
    assert_eq!(texts, ["@#.>\n", "@.*>\n"]);
}

#[test]
fn recovered_work_does_not_replace_a_newer_file_unasked() {
    let (folder, path, lost) = edited("@..>\n");
    Recovery::new(folder.path().into()).catch_up(&lost).unwrap();
    fs::write(&path, "@.a>\n").unwrap();
    let mut recovery = Recovery::new(folder.path().into());
    let mut document = open(&path);
    recovery.adopt(recovery.orphan(Some(&path)).unwrap(), &mut document);
    assert_eq!(document.maze(), lost.maze());
    assert!(matches!(
        document.save(&request(&path, Format::Native)),
        Err(Obstacle::ChangedOnDisk)
    ));
}

#[test]
fn coins_gates_switches_and_barriers_are_recovered_whole() {
    let (folder, path, mut lost) = edited("@........>\n");
    for (col, symbol) in (2..).zip(*b"$%?=~$") {
        let cell = Cell::from_symbol(symbol).unwrap();
        lost.paint(&[Position::new(0, col)], cell).unwrap();
    }
    Recovery::new(folder.path().into()).catch_up(&lost).unwrap();
    let mut recovery = Recovery::new(folder.path().into());
    let mut document = open(&path);
    recovery.adopt(recovery.orphan(Some(&path)).unwrap(), &mut document);
    assert_eq!(document.maze().symbols(), b"@#$%?=~$.>");
    assert_eq!(document.maze(), lost.maze());
}

#[test]
fn a_version_1_recovery_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    let record = r#"{"version":1,"path":null,"fingerprint":null,"format":"boj2206","maze":"breaks: 1\n@#>\n"}"#;
    fs::write(folder.path().join("untitled-abc.json"), record).unwrap();
    let orphan = Recovery::new(folder.path().into()).orphan(None).unwrap();
    assert_eq!(orphan.maze, parse("1 3\n010").unwrap().maze);
    // Names and fingerprints rest on this published test value of FNV-1a.
    assert_eq!(file_link::Fingerprint::of(b"a").0, 0xaf63_dc4c_8601_ec8c);
}

#[test]
fn work_that_the_first_release_left_behind_is_recovered_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::copy("tests/fixtures/2942cc2/boj1194.txt", &path).unwrap();
    let name = recovery::prefix(Some(&path)) + "lost.json";
    fs::copy(
        "tests/fixtures/2942cc2/recovery.json",
        folder.path().join(name),
    )
    .unwrap();

    // The lost work put an item in the top left corner of that file's maze.
    let mut expected = open(&path);
    expected.paint(&[Position::new(0, 0)], Cell::Item).unwrap();
    let mut recovery = Recovery::new(folder.path().into());
    let orphan = recovery.orphan(Some(&path)).unwrap();
    assert!(!orphan.is_untitled);
    let mut document = open(&path);
    recovery.adopt(orphan, &mut document);
    assert_eq!(document.maze(), expected.maze());
    assert_eq!(document.origin(), Format::Boj1194);
    // The fingerprint still matches the file, so saving asks nothing.
    document.save(&request(&path, Format::Native)).unwrap();
}

#[test]
fn recovered_work_whose_first_row_spells_a_word_keeps_that_row() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("untitled-lost.json");
    fs::copy("tests/fixtures/f89f1a4/recovery.json", copy).unwrap();
    let orphan = Recovery::new(folder.path().into()).orphan(None).unwrap();
    let expected = parse("goal: collect\nmaze\n@.#a").unwrap().maze;
    assert_eq!(expected.rows(), 2);
    assert_eq!(orphan.maze, expected);
}

#[test]
fn every_file_in_mazes_is_built_in_and_clean() {
    for file in fs::read_dir("mazes").unwrap() {
        let name = file.unwrap().file_name();
        let is_sample = SAMPLES.iter().any(|sample| name == sample.name);
        // The levels are built in as a pack.
        assert!(is_sample || name == "levels.txt", "{name:?}");
    }
    let parsed: Vec<_> = SAMPLES
        .iter()
        .map(|sample| parse(sample.text).unwrap())
        .collect();
    assert!(parsed.iter().all(|sample| sample.warnings.is_empty()));
    assert!(
        Format::ALL
            .iter()
            .all(|&format| parsed.iter().any(|sample| sample.format == format))
    );
}

#[test]
fn recovered_work_keeps_its_format_and_still_guards_the_other_mazes() {
    let texts = [
        ("3 1\no.*\n4 1\no..*\n0 0\n", Some(Loss::OtherMazes(1))),
        (include_str!("../../mazes/plain-search.txt"), None),
        (include_str!("../../mazes/remove-an-obstacle.txt"), None),
    ];
    for (text, loss) in texts {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, text).unwrap();
        let mut edited = open(&path);
        let origin = edited.origin();
        edited.replace(Document::blank_maze(5, 6), origin);
        let mut crashed = Recovery::new(folder.path().join("recovery"));
        crashed.catch_up(&edited).unwrap();
        drop(crashed);

        let mut recovery = Recovery::new(folder.path().join("recovery"));
        let mut reopened = open(&path);
        recovery.adopt(recovery.orphan(Some(&path)).unwrap(), &mut reopened);
        assert_eq!(reopened.maze(), edited.maze());
        assert_eq!((reopened.origin(), reopened.loss()), (origin, loss));
    }
}

#[test]
fn no_edit_passes_the_limit_on_coins_or_gates() {
    for (cell, refusal) in [
        (Cell::Coin, Refusal::TooManyCoins),
        (Cell::Gate, Refusal::TooManyGates),
    ] {
        let mut document = Document::unsaved(Document::blank_maze(9, 20), Format::Native);
        let row: Vec<Position> = (1..=17).map(|col| Position::new(4, col)).collect();
        assert_eq!(document.paint(&row, cell), Err(refusal));
        assert_eq!(document.fill(row[0], cell), Err(refusal));
        document.paint(&row[..16], cell).unwrap();
        let clip = Clip::of(document.maze(), Region::spanning(row[0], row[1]));
        assert_eq!(
            document.stamp(&clip, Position::new(5, 5), None),
            Err(refusal)
        );
        document.relocate(row[0], Position::new(5, 5)).unwrap();
        document.insert_line(Axis::Row, 4).unwrap();
        assert_eq!(document.maze().count(cell), 16);
    }
}

#[test]
fn saving_in_place_keeps_the_rules_header_in_step() {
    let (_folder, path, mut document) = edited("int n;\n// @....\n// ....>\n");
    let mut saved_with = |cell| {
        document.paint(&[Position::new(0, 2)], cell).unwrap();
        document.save(&request(&path, Format::Native)).unwrap();
        fs::read_to_string(&path).unwrap()
    };
    assert_eq!(
        saved_with(Cell::Coin),
        "int n;\n// rules: coins\n// @#$..\n// ....>\n"
    );
    assert_eq!(
        saved_with(Cell::ShutBarrier),
        "int n;\n// rules: switches\n// @#=..\n// ....>\n"
    );
    assert_eq!(saved_with(Cell::Floor), "int n;\n// @#...\n// ....>\n");
}
