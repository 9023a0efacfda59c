//! The samples of each problem's statement.

use crate::format::Format;

/// Each input, as the judge would write it, and its output.
/// The messages `sample-NAME-1` and `sample-NAME-2` explain them.
pub(super) fn samples(format: Format) -> &'static [(&'static str, &'static str)] {
    match format {
        Format::Native => &[],
        Format::Boj2178 => &[
            ("3 4\n1101\n0101\n0111", "6"),
            ("3 5\n10111\n10101\n11101", "11"),
        ],
        Format::Programmers1844 => &[
            ("[[1,0,1,1],[1,1,1,0],[0,0,1,1]]", "6"),
            ("[[1,1,0],[1,0,1]]", "-1"),
        ],
        Format::Programmers159993 => &[
            (r#"["SOEOL","OXXXO","OXOXO","OXOXO","OOOOO"]"#, "6"),
            (r#"["SOOOOE","OOOOOO","OOXXXO","OOXLXO","OOXXXO"]"#, "-1"),
        ],
        Format::Boj2206 => &[("3 5\n01000\n01010\n00010", "7"), ("2 4\n0110\n0110", "-1")],
        Format::Boj1194 => &[
            ("3 5\n.0.A1\n.####\na####", "9"),
            ("2 6\n1B0.A1\n###.Ab", "-1"),
        ],
        Format::Leetcode864 => &[
            (r#"["a.@Ab","..#B."]"#, "6"),
            (r#"["@Ab","B#.","a.."]"#, "-1"),
        ],
        Format::Boj17244 => &[
            ("6 4\n######\n#X.S.E\n#...X#\n######", "8"),
            ("5 3\n#####\n#S..E\n#####", "3"),
        ],
        Format::Boj4991 => &[
            ("7 1\n*.o*..*\n0 0", "8"),
            ("3 2\no.*\n*x.\n3 1\nox*\n2 1\no.\n0 0", "4\n-1\n0"),
        ],
        Format::Leetcode1293 => &[
            ("[[0,1,0,0],[0,1,0,1],[0,1,0,0]]\n1", "5"),
            ("[[0,1,1,1,0]]\n2", "-1"),
        ],
        Format::Boj14442 => &[
            ("3 5 2\n01010\n01010\n01010", "7"),
            ("3 3 2\n011\n111\n110", "-1"),
        ],
        Format::Abc420d => &[("2 4\nS.xG\n?###", "5"), ("1 5\nS?xoG", "-1")],
        Format::Boj1600 => &[
            ("1\n4 3\n0 0 0 0\n0 0 1 1\n0 0 1 0", "3"),
            ("0\n3 2\n0 1 0\n0 1 0", "-1"),
        ],
    }
}
