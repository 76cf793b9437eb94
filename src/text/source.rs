//! A text that may be too long to copy.

use std::borrow::Cow;
use std::rc::Rc;

const CHUNK: usize = 1 << 14;

/// A text that is read a chunk at a time. Its places count in its own units.
pub(crate) trait Source {
    fn size(&self) -> usize;

    /// The chunk that starts at `start`, and where the next one does.
    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize);
}

impl Source for &str {
    fn size(&self) -> usize {
        self.len()
    }

    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize) {
        let mut ends = (start + CHUNK).min(self.len())..;
        let end = ends.find(|&end| self.is_char_boundary(end)).unwrap_or(self.len());
        (self[start..end].into(), end)
    }
}

/// A text in a request. In WebAssembly it stays JavaScript's own string, and is never copied whole.
#[derive(Clone, Debug)]
pub struct Text(pub(crate) Rc<Held>);

#[cfg(feature = "wire")]
type Held = js_sys::JsString;
#[cfg(not(feature = "wire"))]
type Held = String;

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(Rc::new(text.into()))
    }
}

/// Only a text's own clones equal it, so that comparing requests does not read their texts.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(not(feature = "wire"))]
impl Source for Text {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize) {
        let whole = self.0.as_str();
        let end = whole.chunk(start).1;
        (whole[start..end].into(), end)
    }
}

#[cfg(feature = "wire")]
impl Source for Text {
    fn size(&self) -> usize {
        self.0.length() as usize
    }

    fn chunk(&self, start: usize) -> (Cow<'_, str>, usize) {
        let mut end = (start + CHUNK).min(self.size());
        let splits_a_pair =
            (0xd800..0xdc00).contains(&(self.0.char_code_at(end as u32 - 1) as u32));
        end += usize::from(splits_a_pair && end < self.size());
        (String::from(self.0.slice(start as u32, end as u32)).into(), end)
    }
}

impl Text {
    /// All of it, if its first symbol is `opening`.
    pub(crate) fn whole_if_it_opens(&self, opening: char) -> Option<String> {
        let does = self.size() > 0 && self.chunk(0).0.trim_start().starts_with(opening);
        does.then(|| String::from(&*self.0))
    }
}
