//! What keys do to a screen's state, whatever it looks like.

use crate::support::screen::{SAMPLE, open};

#[test]
fn the_tool_in_use_is_that_of_the_gesture_under_way() {
    for (keys, tool) in [
        ("", "Pen"),
        ("w Right", "Shape(Line)"),
        ("r Right Down", "Shape(Rectangle)"),
        ("v Right", "Select"),
        ("w Right w", "Pen"),
        ("r Esc", "Pen"),
    ] {
        assert_eq!(
            open(SAMPLE, (80, 24)).keys(keys).tool_in_use(),
            tool,
            "{keys}"
        );
    }
}

#[test]
fn enter_opens_the_layer_chosen_in_the_overview() {
    let screen = |keys| open(SAMPLE, (80, 24)).keys("Enter End").keys(keys).screen();
    assert_eq!(screen("v [ Enter"), screen("["));
    assert_ne!(screen("v [ Enter"), screen("v ["));
    assert_ne!(screen("v [ Enter"), screen(""));
}
