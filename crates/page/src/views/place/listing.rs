//! Offers all the solutions as a file.

use super::counts::Counts;
use crate::action::Action;
use crate::event::ListingFile;
use crate::frame::Block;
use crate::questions::{Policy, Purpose};
use crate::screen::Screen;
use checker::listing::name_of_listing;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use protocol::position::Place;
use protocol::request::{ListingPart, listing_header};
use protocol::words::{Message, Words, message};
use protocol::{Refusal, Result};
use solver::board::Piece;
use solver::placement::listing::Format;

/// A button for each format, with the size of its file.
pub(super) fn add_buttons(place: &Place, screen: &mut Screen, counts: &Counts, words: Words) {
    let paragraph = |message| Block::Paragraph { text: words.text(message) };
    let listed = counts.numbered(place);
    let mut button =
        |format, name: Message, total| match offer(place, format, name.clone(), total, words) {
            Ok((text, action)) => screen.button(words.text(text), action),
            Err(refusal) => {
                let reason = Message::from(refusal);
                paragraph(message!("listing-refused", format = name, reason = reason))
            }
        };
    let blocks = match (listed, &counts.limit) {
        (None, Some(limit)) => vec![paragraph(limit.clone().into())],
        (None, None) => vec![paragraph(message!("listing-needs-count"))],
        (Some(total), _) => vec![
            button(Format::Classic, message!("listing-classic"), total),
            button(Format::Csv, message!("listing-csv"), total),
        ],
    };
    screen.parts.insert("listings", blocks);
}

fn offer(
    place: &Place,
    format: Format,
    name: Message,
    total: &BigInt,
    words: Words,
) -> Result<(Message, Action)> {
    let (puzzle, language) = (place.query.puzzle()?, words.language());
    let header = listing_header(format, place.query.n, language);
    let bytes = format.bytes(&puzzle, total.magnitude()) + header.len();
    // Bishops may crowd into the columns of two digits, and a saved file must be small enough to check.
    let may_be_wider = format == Format::Csv && puzzle.piece() == Piece::Bishop && puzzle.n() > 9;
    check_savable(&bytes + total.magnitude() * if may_be_wider { 9u32 } else { 0 })?;
    let bytes = bytes.to_u64().unwrap_or(u64::MAX);
    let file = ListingFile {
        name: name_of_listing(format, &puzzle, place.distinct, total.magnitude()),
        media_type: if format == Format::Csv { "text/csv" } else { "text/plain" },
        solutions: total.to_f64().unwrap_or(f64::MAX),
    };
    let text =
        message!("listing-offer", format = name, file = file.name.clone(), size = size(bytes));
    let policy = Policy::named(message!("work-write", file = file.name.clone())).steady();
    let mut call = ListingPart::first(place.query.clone(), format, language, true);
    call.is_distinct = place.distinct;
    Ok((text, Action::run(call, policy, Purpose::Save(file))))
}

fn check_savable(bytes: BigUint) -> Result<()> {
    let limit = checker::limits::CHECKED_BYTES >> 20;
    Err(Refusal::too_large(match ((bytes + ((1u32 << 20) - 1)) >> 20u32).to_u64() {
        Some(megabytes) if megabytes <= limit as u64 => return Ok(()),
        Some(megabytes) => {
            message!("refused-listing-too-large", megabytes = megabytes, limit = limit)
        }
        None => message!("refused-listing-far-too-large", limit = limit),
    }))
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
