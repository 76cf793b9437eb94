//! A text that may be too long to copy.

use std::borrow::Cow;

/// About how long a chunk is.
pub const CHUNK: usize = 1 << 14;

/// A text that is read a chunk at a time. Its places count in its own units.
pub trait Source {
    fn size(&self) -> usize;

    /// The chunk that starts at `start`, and where the next one does.
    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize);

    /// Its first chunk, less any byte order mark.
    fn start(&self) -> String {
        self.chunk(0).0.trim_start_matches('\u{feff}').into()
    }

    fn whole(&self) -> String {
        let (mut whole, mut start) = (String::new(), 0);
        while start < self.size() {
            let (chunk, end) = self.chunk(start);
            whole.push_str(&chunk);
            start = end;
        }
        whole
    }
}

impl<T: AsRef<str>> Source for T {
    fn size(&self) -> usize {
        self.as_ref().len()
    }

    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize) {
        let text = self.as_ref();
        let mut ends = (start + CHUNK).min(text.len())..;
        let end = ends.find(|&end| text.is_char_boundary(end)).unwrap_or(text.len());
        (text[start..end].into(), end)
    }
}
