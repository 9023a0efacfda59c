//! The sizes of the bits panel.
//!
//! ```text
//!      c   b   a                      labels
//!     [0] [0] [1]   keys 001 = 1      tiles, and captions
//!  &   1   0   0    door C: 1 << 2    two lines for each sum
//!  =   0   0   0    0, so shut
//! ```

use ratatui::layout::Size;

use crate::scene::{Part, Reading};

const SHORTEST_CAPTION: u16 = 16;
/// What `keys ` and ` = ` take. The other names take one more.
const CAPTION_WORDS: u16 = 8;
/// The headings of more would be a blur. Text, which names each, serves better.
const MOST_MASKS_WITHOUT_GAPS: usize = 2;
const COUNTER_WIDTH: u16 = 11;
/// With so many lines, the panel always shows arithmetic.
const LINES_FOR_A_SUM: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Tiles {
    pub width: u16,
    pub height: u16,
    pub gap: u16,
    /// How many sums have room beneath.
    pub sums: u16,
}

impl Tiles {
    /// For the operators.
    pub const GUTTER: u16 = 2;

    const fn new(width: u16, height: u16, gap: u16) -> Self {
        Self {
            width,
            height,
            gap,
            sums: 2,
        }
    }

    pub const USUAL: Self = Self::new(3, 1, 1);
    /// The largest first.
    const SIZES: [Self; 7] = [
        Self::new(7, 3, 1),
        Self::new(5, 3, 1),
        Self::new(4, 3, 1),
        Self::new(5, 1, 1),
        Self::USUAL,
        Self::new(1, 1, 1),
        Self::new(1, 1, 0),
    ];

    /// The largest tiles that `room` holds. Sums give way only once the tiles are one line high.
    pub fn largest_in(room: Size, readings: &[Reading]) -> Option<Self> {
        let sums = (room.height.checked_sub(Self::USUAL.top_height(readings))? / 2).min(2);
        // Many captions would crowd out the sum, which the same lines of text have room for.
        if sums == 0 && room.height >= LINES_FOR_A_SUM {
            return None;
        }
        Self::largest_with(sums, room, readings)
    }

    /// The same, for bits that have no arithmetic under them.
    pub fn without_sums_in(room: Size, readings: &[Reading]) -> Option<Self> {
        Self::largest_with(0, room, readings)
    }

    fn largest_with(sums: u16, room: Size, readings: &[Reading]) -> Option<Self> {
        let mut sizes = Self::SIZES.into_iter().map(|tiles| Self { sums, ..tiles });
        let masks = readings.iter().filter(|it| it.part.is_mask()).count();
        sizes.find(|tiles| {
            let size = tiles.size(readings);
            let is_legible = tiles.gap > 0 || masks <= MOST_MASKS_WITHOUT_GAPS;
            !readings.is_empty()
                && is_legible
                && size.width <= room.width
                && size.height <= room.height
        })
    }

    pub fn tile_width(self, reading: Reading) -> u16 {
        if reading.part.is_mask() {
            self.width
        } else {
            COUNTER_WIDTH
        }
    }

    /// The column before a part's tiles, for its sign, where no gap has room for that.
    pub fn lead(self, reading: Reading) -> u16 {
        u16::from(self.gap == 0 && reading.part != Part::Keys)
    }

    /// One part's tiles, with the space round them.
    pub fn group_width(self, reading: Reading) -> u16 {
        self.lead(reading) + reading.tiles as u16 * (self.tile_width(reading) + self.gap) + 1
    }

    /// The switch's one bit is its own caption.
    pub fn has_caption(reading: Reading) -> bool {
        reading.part.is_mask() && reading.part != Part::Switch
    }

    pub fn has_purse(readings: &[Reading]) -> bool {
        readings
            .iter()
            .any(|it| matches!(it.part, Part::Coins | Part::Gates))
    }

    /// The lines above the sums: those of the tiles, or of the captions and the purse beside them.
    pub fn top_height(self, readings: &[Reading]) -> u16 {
        let captions = readings.iter().filter(|&&it| Self::has_caption(it)).count();

        (1 + self.height).max(captions as u16 + u16::from(Self::has_purse(readings)))
    }

    pub fn size(self, readings: &[Reading]) -> Size {
        let groups: u16 = readings
            .iter()
            .map(|&reading| self.group_width(reading))
            .sum();
        let mut caption = SHORTEST_CAPTION;
        for reading in readings.iter().filter(|&&it| Self::has_caption(it)) {
            // Judged by the largest value, so that the panel keeps its shape from step to step.
            let digits = (1u64 << reading.tiles).ilog10() as u16 + 1;
            // Tiles with no gap are the mask run together already.
            let binary = if self.gap == 0 {
                0
            } else {
                reading.tiles as u16
            };
            let words = CAPTION_WORDS + u16::from(reading.part != Part::Keys);
            caption = caption.max(words + binary + digits);
        }
        Size::new(
            Self::GUTTER + groups + caption,
            self.top_height(readings) + 2 * self.sums,
        )
    }
}
