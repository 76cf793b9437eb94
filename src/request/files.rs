//! Requests that write, read and check listings.

use super::{PlacementQuery, Request, Solver};
use crate::job::at_most;
use crate::placement::listing::{Bookmark, Format, Listing};
use crate::placement::text::{WrittenBoard, try_visit_boards};
use crate::placement::{Assessment, Piece, try_check_listing};
use crate::refusal::{Refusal, Result};
use crate::wire::{Numbers, apply, wire};
use crate::words::Language;

/// A part ends at this size. One that is read an entry at a time is smaller, to come sooner.
const PART_BYTES: usize = 1 << 15;
const JOINED_PART_BYTES: usize = 1 << 20;
/// A part also ends when its next solution takes more pauses than this to find.
const PAUSES_PER_ENTRY: u32 = 4;

/// Some solutions of a listing, as text. The solver keeps nothing between two parts.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ListingPart {
    pub query: PlacementQuery,
    pub format: Format,
    pub language: Language,
    /// Whether the part comes as one string, and not as one for each solution.
    pub is_joined: bool,
    /// Where the part before ended.
    pub(crate) after: Option<Bookmark>,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Entries {
    pub texts: Vec<String>,
    /// The request for the part that follows, unless this is the last.
    pub next: Option<Request>,
    /// How many solutions this part and those before it hold.
    pub written: u64,
}

impl ListingPart {
    pub fn first(
        query: PlacementQuery,
        format: Format,
        language: Language,
        is_joined: bool,
    ) -> Self {
        Self { query, format, language, is_joined, after: None }
    }

    pub(super) async fn solve(mut self, _: &Solver) -> Result<Entries> {
        let puzzle = self.query.puzzle()?;
        let mut listing = match self.after.clone() {
            Some(bookmark) => Listing::resume(&puzzle, self.format, bookmark)?,
            None => Listing::try_new(&puzzle, self.format, self.language)?,
        };
        let most_bytes = if self.is_joined { JOINED_PART_BYTES } else { PART_BYTES };
        let mut texts = Vec::new();
        let mut bytes = 0;
        let is_last = loop {
            let has_solution = listing.bookmark() != self.after.as_ref();
            if has_solution && bytes >= most_bytes {
                break false;
            }
            let pauses = if has_solution { PAUSES_PER_ENTRY } else { u32::MAX };
            let Some(entry) = at_most(pauses, listing.next_entry()).await else { break false };
            let Some(text) = entry else { break true };
            bytes += text.len();
            texts.push(text);
        };
        if self.is_joined {
            texts = vec![texts.concat()];
        }
        self.after = listing.bookmark().cloned();
        let written = self.after.as_ref().map_or(0, |bookmark| bookmark.number);
        Ok(Entries { texts, written, next: (!is_last).then(|| self.into()) })
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ParseBoards {
    pub text: String,
}

/// The boards as they were written. Millions of objects would take many seconds to leave a worker, so
/// they go as two flat lists, which `module/boards.js` unpacks.
#[apply(wire!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParsedBoards {
    /// For each board: its side, how many pieces it has, and how many forbidden squares.
    pub sizes: Numbers,
    /// The row and the column of each of those squares.
    pub squares: Numbers,
}

impl ParseBoards {
    pub(super) async fn solve(self, _: &Solver) -> Result<ParsedBoards> {
        let mut boards = ParsedBoards::default();
        try_visit_boards(&self.text, &mut |WrittenBoard { n, pieces, forbidden, .. }, _| {
            boards.sizes.extend([n, pieces.len(), forbidden.len()].map(|size| size as u32));
            for square in pieces.iter().chain(&forbidden) {
                boards.squares.extend([square.row as u32, square.col as u32]);
            }
        })
        .await?;
        Ok(boards)
    }
}

/// Checks a text's boards as solutions for the piece that its letters name, or else for `piece`.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CheckListing {
    pub text: String,
    pub piece: Piece,
}

impl CheckListing {
    pub(super) async fn solve(self, _: &Solver) -> Result<Assessment> {
        // A message that quoted one of these would show nothing.
        if self.text.contains('\0') {
            return Err(Refusal::NotPlainText);
        }
        try_check_listing(&self.text, self.piece).await
    }
}
