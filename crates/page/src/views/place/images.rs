//! A queens solution turned and mirrored. An image is only another way to look at the solution, so
//! choosing one changes nothing else.

use super::solutions::number_of;
use crate::screen::{Headline, Screen};
use crate::views::Context;
use protocol::naming::{list_columns, name_image};
use protocol::position::{Image, Mode, Place};
use protocol::words::message;
use solver::board::Piece;
use solver::placement::{Columns, PlacementQuery, images};

/// Up to this size, an image's number is found at once.
const LARGEST_NUMBERED: usize = 14;

/// Has `screen` speak of the chosen image of its solution, and gives that image's columns.
pub(super) fn show_image(place: &Place, screen: &mut Screen, context: &Context) -> Option<Columns> {
    let is_chosen = place.image != Image::default() && place.activity.mode() == Mode::Explore;
    if !is_chosen || place.query.piece != Piece::Queen || screen.solution.is_empty() {
        return None;
    }
    let Headline::Answer(original) = &screen.headline else { return None };
    let columns = images(&screen.solution)?.into_iter().nth(place.image as usize)?;
    let headline =
        message!("image-of", solution = original.clone(), image = name_image(place.image));
    screen.headline = Headline::Answer(headline);
    screen.details = vec![list_columns(&columns, context.words)];
    if !place.query.puzzle().is_ok_and(|puzzle| puzzle.is_solution(&columns)) {
        screen.details.push(message!("image-breaks-marks"));
    }
    if columns.len() <= LARGEST_NUMBERED {
        let query = PlacementQuery::open(Piece::Queen, place.query.n);
        let number = number_of(query, &columns, context);
        screen.details.extend(number.map(|number| message!("image-number", number = number)));
    }
    Some(columns)
}
