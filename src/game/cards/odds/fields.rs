//! Small numbers packed into the words of a state.

/// A run of bits within one word.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub word: usize,
    pub shift: u32,
    width: u32,
}

impl Field {
    /// Its own bits.
    #[inline]
    pub fn mask(self) -> u64 {
        self.guard() - (1 << self.shift)
    }

    /// The bit above it, which is set when it overflows.
    #[inline]
    pub fn guard(self) -> u64 {
        1 << (self.shift + self.width)
    }

    #[inline]
    pub fn get(self, state: &[u64]) -> usize {
        ((state[self.word] & self.mask()) >> self.shift) as usize
    }

    #[inline]
    pub fn set(self, state: &mut [u64], number: usize) {
        state[self.word] = state[self.word] & !self.mask() | (number as u64) << self.shift;
    }

    /// How much can be added before it overflows.
    #[inline]
    pub fn room(self, state: &[u64]) -> usize {
        ((!state[self.word] & self.mask()) >> self.shift) as usize
    }
}

/// Hands out runs of bits, none across two words.
#[derive(Default)]
pub(super) struct Layout {
    word: usize,
    used: u32,
}

impl Layout {
    /// The word and the first bit.
    pub fn take(&mut self, bits: u32) -> (usize, u32) {
        if self.used + bits > u64::BITS {
            *self = Self { word: self.word + 1, used: 0 };
        }
        self.used += bits;
        (self.word, self.used - bits)
    }

    /// Room for numbers up to `most`, and a guard.
    pub fn field(&mut self, most: usize) -> Field {
        let width = usize::BITS - most.leading_zeros();
        let (word, shift) = self.take(width + 1);
        Field { word, shift, width }
    }

    pub fn words(&self) -> usize {
        self.word + 1
    }
}
