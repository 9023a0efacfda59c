//! A judge's input, read the way a contestant reads it, and checked against that judge's limits.

use keymaze::Format;

use super::oracle::Plain;

pub const JUDGES: [Format; 6] = [
    Format::Boj1194,
    Format::Boj17244,
    Format::Boj2206,
    Format::Boj14442,
    Format::Boj1600,
    Format::Leetcode864,
];

pub fn read(format: Format, input: &str) -> Plain {
    let mut words = input
        .split(|c: char| c.is_whitespace() || "[\",]".contains(c))
        .filter(|word| !word.is_empty());
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (jumps, sides, breaks) = match format {
        Format::Leetcode864 => (0, None, 0),
        Format::Boj1600 => (number(), Some((number(), number())), 0),
        Format::Boj14442 => (0, Some((number(), number())), number()),
        _ => (
            0,
            Some((number(), number())),
            usize::from(format == Format::Boj2206),
        ),
    };
    let lines: Vec<&str> = words.collect();
    let (rows, cols) = match (format, sides) {
        (Format::Boj17244 | Format::Boj1600, Some((cols, rows))) => (rows, cols),
        (_, sides) => sides.unwrap_or((lines.len(), lines[0].len())),
    };
    let (from, to): (&[u8], &[u8]) = match format {
        Format::Boj1194 => (b"01", b"@>"),
        Format::Boj17244 => (b"SEX", b"@>*"),
        _ => (b"01", b".#"),
    };
    let native = |cell: u8| {
        from.iter()
            .position(|&own| own == cell)
            .map_or(cell, |n| to[n])
    };
    let mut cells: Vec<u8> = lines.concat().bytes().map(native).collect();
    assert_eq!(cells.len(), rows * cols, "{input}");

    let count = |symbol: u8| cells.iter().filter(|&&cell| cell == symbol).count();
    let only = |symbols: &[u8]| cells.iter().all(|cell| symbols.contains(cell));
    let border = (0..cells.len())
        .filter(|n| [0, rows - 1].contains(&(n / cols)) || [0, cols - 1].contains(&(n % cols)));
    let keys = (b'a'..=b'f')
        .take_while(|&key| count(key) == 1 && count(key - 32) == 1)
        .count();
    let (longest, corners) = (rows.max(cols), [cells[0], cells[cells.len() - 1]]);
    let is_within_limits = match format {
        Format::Boj1194 => {
            longest <= 50 && count(b'@') == 1 && count(b'>') > 0 && only(b"#.@>abcdefABCDEF")
        }
        Format::Boj17244 => {
            (longest <= 50 && rows.min(cols) >= 3 && only(b"#.@>*") && count(b'*') <= 5)
                && (count(b'@'), count(b'>')) == (1, 1)
                && border
                    .map(|n| cells[n])
                    .filter(|&cell| cell != b'#')
                    .eq([b'>'])
        }
        Format::Leetcode864 => {
            longest <= 30
                && keys > 0
                && count(b'@') == 1
                && count(b'#') + count(b'.') + 1 + 2 * keys == cells.len()
        }
        Format::Boj1600 => longest <= 200 && jumps <= 30 && corners == *b".." && only(b".#"),
        _ => longest <= 1000 && (1..=10).contains(&breaks) && corners == *b".." && only(b".#"),
    };
    assert!(is_within_limits, "outside the limits of {format}:\n{input}");
    if breaks > 0 || format == Format::Boj1600 {
        cells[rows * cols - 1] = b'>';
        cells[0] = if rows * cols == 1 { b'&' } else { b'@' };
    }
    let grid = cells.chunks(cols).map(Vec::from).collect();
    Plain {
        grid,
        collect: format == Format::Leetcode864,
        breaks: breaks as u32,
        jumps: jumps as u32,
    }
}
