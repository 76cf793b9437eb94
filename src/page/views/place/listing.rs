//! Offers all the solutions as a file.

use super::counts::Counts;
use crate::check::listing::name_of_listing;
use crate::page::event::ListingFile;
use crate::page::frame::Block;
use crate::page::questions::Policy;
use crate::page::screen::{Action, Purpose, Screen};
use crate::placement::listing::Format;
use crate::position::Place;
use crate::refusal::Result;
use crate::request::ListingPart;
use crate::words::{Message, Words, message};
use num_bigint::BigInt;
use num_traits::ToPrimitive;

impl Place {
    /// A button for each format, with the size of its file.
    pub(super) fn add_listing_buttons(&self, screen: &mut Screen, counts: &Counts, words: Words) {
        let paragraph = |message| Block::Paragraph { text: words.text(message) };
        let listed = if self.distinct { &counts.distinct } else { &counts.total };
        let blocks = match (listed, &counts.limit) {
            (None, Some(limit)) => vec![paragraph(limit.clone().into())],
            (None, None) => vec![paragraph(message!("listing-needs-count"))],
            (Some(total), _) => [
                (Format::Classic, message!("listing-classic")),
                (Format::Csv, message!("listing-csv")),
            ]
            .map(|(format, name)| match self.offer(format, name.clone(), total, words) {
                Ok((text, action)) => screen.button(words.text(text), action),
                Err(refusal) => paragraph(message!(
                    "listing-refused",
                    format = name,
                    reason = Message::from(refusal)
                )),
            })
            .into(),
        };
        screen.parts.insert("listings", blocks);
    }

    fn offer(
        &self,
        format: Format,
        name: Message,
        total: &BigInt,
        words: Words,
    ) -> Result<(Message, Action)> {
        let (puzzle, language) = (self.query.puzzle()?, words.language());
        format.try_check_savable(&puzzle, total.magnitude())?;
        let bytes =
            format.bytes_in(language, &puzzle, total.magnitude()).to_u64().unwrap_or(u64::MAX);
        let file = ListingFile {
            name: name_of_listing(format, &puzzle, self.distinct, total.magnitude()),
            media_type: if format == Format::Csv { "text/csv" } else { "text/plain" },
            solutions: total.to_f64().unwrap_or(f64::MAX),
        };
        let text =
            message!("listing-offer", format = name, file = file.name.clone(), size = size(bytes));
        let policy = Policy::named(message!("work-write", file = file.name.clone())).steady();
        let mut call = ListingPart::first(self.query.clone(), format, language, true);
        call.is_distinct = self.distinct;
        Ok((text, Action::run(call, policy, Purpose::Save(file))))
    }
}

fn size(bytes: u64) -> Message {
    const KILOBYTE: u64 = 1 << 10;
    const MEGABYTE: u64 = 1 << 20;
    match bytes {
        ..KILOBYTE => message!("size-bytes", size = bytes),
        KILOBYTE..MEGABYTE => message!("size-kilobytes", size = (bytes + KILOBYTE / 2) / KILOBYTE),
        _ => message!(
            "size-megabytes",
            size = (10.0 * bytes as f64 / MEGABYTE as f64).round() / 10.0
        ),
    }
}
