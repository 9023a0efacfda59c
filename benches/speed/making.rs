//! Filling and generating the largest mazes.

use criterion::{Criterion, SamplingMode};
use keymaze::Format;
use keymaze::internals::{Playground, generate};

use crate::mazes::field;

pub fn fill(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("fill");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (side, wall_percent) in [(2048, 0), (4096, 0), (4096, 20)] {
        let name = format!("{side}x{side}, {wall_percent}% walls, and its undo");
        let folder = tempfile::tempdir().unwrap();
        let mut state = None;
        group.bench_function(&name, |bencher| {
            let playground = state.get_or_insert_with(|| {
                let text = field(side, wall_percent, "", "");
                let mut playground = Playground::new(&text, (160, 48), folder.path()).unwrap();
                let bytes = playground.press("Right g u").history_bytes();
                println!("\n{name}: {bytes} bytes of undo");
                playground
            });
            bencher.iter(|| {
                playground.press("g u");
            });
        });
    }
}

pub fn caves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("caves");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for side in [1024, 2048, 4096] {
        group.bench_function(format!("{side}x{side}"), |bencher| {
            bencher.iter(|| generate(Format::Native, (side, side), 3, 0, "caves", 1).unwrap());
        });
    }
}
