//! Keeps a solver between tasks, so that the next step or the next window starts from its work.

use crate::Result;
use std::cell::Cell;
use std::thread::LocalKey;

/// The last solver used, and the link that it was made for.
pub type Shelf<T> = Cell<Option<(String, T)>>;

/// A solver taken off its shelf. It goes back when the task ends or is cancelled.
pub struct Kept<T: 'static> {
    shelf: &'static LocalKey<Shelf<T>>,
    entry: Option<(String, T)>,
}

impl<T> Kept<T> {
    /// Takes the solver for `link`, or makes one if the shelf has another or another task has it.
    pub fn take(
        shelf: &'static LocalKey<Shelf<T>>,
        link: String,
        make: fn(&str) -> Result<T>,
    ) -> Result<Self> {
        let solver = match shelf.take().filter(|(kept_for, _)| *kept_for == link) {
            Some((_, solver)) => solver,
            None => make(&link)?,
        };
        Ok(Self { shelf, entry: Some((link, solver)) })
    }

    pub fn solver(&mut self) -> &mut T {
        &mut self.entry.as_mut().expect("the entry stays until the drop").1
    }
}

impl<T> Drop for Kept<T> {
    fn drop(&mut self) {
        self.shelf.set(self.entry.take());
    }
}
