//! A set of cells at one bit each, so that even the largest maze stays in the processor's cache.

pub(super) struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    /// Empty, with room for the cells below `area`.
    pub fn new(area: usize) -> Self {
        Self {
            words: vec![0; area.div_ceil(64)],
        }
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.words[cell / 64] |= 1 << (cell % 64);
    }
}
