//! What each format's problem asks for.

use super::{Word, word};
use crate::format::Format;

/// Short enough to stand beside the format's name in a form.
pub(crate) fn problem_of(format: Format) -> Word {
    match format {
        Format::Native => word!("problem-native"),
        Format::Boj1194 => word!("problem-boj1194"),
        Format::Boj17244 => word!("problem-boj17244"),
        Format::Boj2206 => word!("problem-boj2206"),
        Format::Boj14442 => word!("problem-boj14442"),
        Format::Boj1600 => word!("problem-boj1600"),
        Format::Boj2178 => word!("problem-boj2178"),
        Format::Boj4991 => word!("problem-boj4991"),
        Format::Leetcode864 => word!("problem-leetcode864"),
        Format::Leetcode1293 => word!("problem-leetcode1293"),
    }
}
