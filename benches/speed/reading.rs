//! Reading, at a million cells and at ten million.

use criterion::Criterion;

use crate::mazes::field;

fn spaced_bits(side: usize) -> String {
    let row = |line: &str| {
        line.chars()
            .map(|cell| if cell == '#' { "1 " } else { "0 " })
            .collect::<String>()
            + "\r\n"
    };
    format!(
        "예제 입력\r\n3\r\n{side} {side}\r\n{}",
        field(side, 25, "", "").lines().map(row).collect::<String>()
    )
}

pub fn read(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    for side in [1000, 3163] {
        let (clean, untidy) = (field(side, 25, "abcdef", "ABCDEF"), spaced_bits(side));
        group.bench_function(format!("native {side}"), |bencher| {
            bencher.iter(|| keymaze::parse(&clean).unwrap())
        });
        group.bench_function(format!("untidy boj1600 {side}"), |bencher| {
            bencher.iter(|| keymaze::parse(&untidy).unwrap())
        });
    }
}
