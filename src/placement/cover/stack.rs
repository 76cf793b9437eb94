//! A stack for loops that must not branch.

/// A stack of fixed capacity. Whether an item is wanted is hard for the processor to predict, so it
/// is written in any case.
#[derive(Clone)]
pub struct Stack {
    items: Vec<u32>,
    pub len: usize,
}

impl Stack {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: vec![0; capacity + 1], len: 0 }
    }

    /// Pushes the items that come with `true`.
    pub fn extend(&mut self, items: impl Iterator<Item = (u32, bool)>) {
        let mut len = self.len;
        for (item, is_wanted) in items {
            self.items[len] = item;
            len += usize::from(is_wanted);
        }
        self.len = len;
    }

    pub fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        Some(self.items[self.len])
    }

    pub fn from(&self, start: usize) -> &[u32] {
        &self.items[start..self.len]
    }
}
