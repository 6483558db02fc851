//! Numbers the distinct states of one layer of a count.

/// They lie end to end, since their length is known only at run time.
pub(super) struct States {
    words: usize,
    pub bits: Vec<u64>,
    count: u32,
    /// Open addressing: a state's number, or `VACANT`.
    table: Vec<u32>,
}

const VACANT: u32 = u32::MAX;

impl States {
    pub fn new(words: usize, expected: usize) -> Self {
        let table = vec![VACANT; (4 * expected).next_power_of_two().max(16)];
        Self { words, bits: Vec::with_capacity(expected * words), count: 0, table }
    }

    #[inline]
    pub fn number(&mut self, state: &[u64]) -> u32 {
        let slot = self.slot(state);
        if self.table[slot] != VACANT {
            return self.table[slot];
        }
        self.table[slot] = self.count;
        self.bits.extend(state.iter().copied());
        self.count += 1;
        if 2 * self.count as usize > self.table.len() {
            self.grow();
        }
        self.count - 1
    }

    #[inline]
    pub fn find(&self, state: &[u64]) -> Option<u32> {
        Some(self.table[self.slot(state)]).filter(|&number| number != VACANT)
    }

    /// Where a state is, or belongs.
    #[inline]
    fn slot(&self, state: &[u64]) -> usize {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut slot = (state.iter().fold(0, mix) >> (u64::BITS - self.table.len().ilog2())) as usize;
        while self.table[slot] != VACANT && !self.state(self.table[slot]).iter().eq(state) {
            slot = (slot + 1) & (self.table.len() - 1);
        }
        slot
    }

    #[inline]
    pub fn state(&self, number: u32) -> &[u64] {
        &self.bits[number as usize * self.words..][..self.words]
    }

    fn grow(&mut self) {
        self.table = vec![VACANT; 4 * self.table.len()];
        for number in 0..self.count {
            let slot = self.slot(self.state(number));
            self.table[slot] = number;
        }
    }
}
