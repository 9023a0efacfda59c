//! A key press and the frame after it, at 160x48, up to the bytes that go to the terminal.

use criterion::Criterion;
use keymaze::internals::{Playground, trace_bytes_per_state};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use crate::mazes::field;

const SCREEN: (u16, u16) = (160, 48);

fn frame(playground: &mut Playground, shown: &mut Buffer) {
    let next = playground.draw();
    CrosstermBackend::new(Vec::new())
        .draw(shown.diff(next).into_iter())
        .unwrap();
    shown.clone_from(next);
}

pub fn seek(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("seek");
    // The keyless door G makes each search fill every layer.
    for (name, side, things, view) in [
        ("50x50, 64 layers", 50, "abcdef", ""),
        // These two fill the window alike, so they differ in the trace's length alone.
        ("50x50, 64 layers, zoomed in", 50, "abcdef", "z"),
        ("160x160, 64 layers, zoomed in", 160, "abcdef", ""),
        ("50x50, 1024 layers", 50, "abcdef****", ""),
        ("50x50, 64 layers, lattice", 50, "abcdef", "v"),
    ] {
        let mut state = None;
        group.bench_function(name, |bencher| {
            let (playground, steps) = state.get_or_insert_with(|| {
                let text = field(side, 9, things, "G");
                let mut playground = Playground::new(&text, SCREEN, folder.path()).unwrap();
                let steps = playground
                    .press("Enter")
                    .press(view)
                    .settle()
                    .steps()
                    .unwrap();
                let bytes =
                    trace_bytes_per_state(&keymaze::parse(text).unwrap().maze, 1024).unwrap();
                println!("\n{name}: {steps} steps, {bytes:.1} bytes a state");
                (playground, steps)
            });
            let (mut shown, mut step) = (playground.draw().clone(), 0);
            bencher.iter(|| {
                step = (step + *steps * 618 / 1000) % *steps;
                playground.seek(step);
                frame(playground, &mut shown);
            });
        });
    }
}

pub fn edit(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("edit");
    for side in [50, 1000] {
        let folder = tempfile::tempdir().unwrap();
        let mut state = None;
        group.bench_function(format!("{side}x{side}"), |bencher| {
            let playground = state.get_or_insert_with(|| {
                let mut playground =
                    Playground::new(&field(side, 20, "abcdef", "ABCDEF"), SCREEN, folder.path())
                        .unwrap();
                let bytes = playground.press("J L Space*1000").history_bytes();
                println!("\n{side}x{side}: {bytes} bytes of undo after 1000 edits");
                playground
            });
            let mut shown = playground.draw().clone();
            bencher.iter(|| frame(playground.press("Space"), &mut shown));
        });
    }
}
