//! `keymaze render`, and the same from the playground.

use std::fs;

use crate::support::keymaze;
use crate::support::screen::open;

const MAZE: &str = "title: <b> & \u{1b}미로\njumps: 1\n#a.@A>\n#.##*#\n";

#[test]
fn the_picture_has_the_legs_and_masks_with_its_text_escaped() {
    insta::assert_snapshot!(keymaze(&["render", "-"], MAZE).out);
}

#[test]
fn a_handout_gives_nothing_away() {
    let (full, handout) = (
        keymaze(&["render", "-"], "a.@A>").out,
        keymaze(&["render", "-", "--no-route"], "a.@A>").out,
    );
    for secret in [" = 1<", "6 moves", "stroke-linejoin"] {
        assert!(
            full.contains(secret) && !handout.contains(secret),
            "{secret}"
        );
    }
    assert!(
        keymaze(&["render", "-"], "@A>")
            .out
            .contains(" has no key, so the exit is out of reach")
    );
}

#[test]
fn only_a_picture_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, picture] =
        ["maze.txt", "maze.svg"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&maze, MAZE).unwrap();
    let statuses =
        [&picture, &picture, &maze].map(|out| keymaze(&["render", &maze, "-o", out], "").status);
    assert_eq!(
        (statuses, fs::read_to_string(&maze).unwrap().as_str()),
        ([0, 0, 2], MAZE)
    );
}

#[test]
fn the_playground_exports_the_same_picture_and_asks_before_replacing() {
    let mut session = open(MAZE, (100, 30));
    let path = session.folder.path().join("out.svg");
    let typed = path.display().to_string();
    session.settle();
    session
        .keys("W")
        .paste(&typed)
        .keys("Enter")
        .shows("Exported");
    let drawn = keymaze(&["render", "-"], MAZE).out;
    assert_eq!(fs::read_to_string(&path).unwrap(), drawn);

    let maze = path.with_extension("txt");
    fs::write(&maze, MAZE).unwrap();
    session
        .keys("W")
        .paste(maze.to_str().unwrap())
        .keys("Enter")
        .shows("Not exported")
        .keys("r Esc");
    assert_eq!(fs::read_to_string(&maze).unwrap(), MAZE);

    session
        .keys("W")
        .paste(&typed)
        .keys("Tab Right Enter")
        .shows("Replace the file?")
        .keys("Enter");
    assert_eq!(fs::read_to_string(&path).unwrap(), drawn);
    session.keys("W").paste(&typed).keys("Tab Right Enter r");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        keymaze(&["render", "-", "--no-route"], MAZE).out
    );
}
