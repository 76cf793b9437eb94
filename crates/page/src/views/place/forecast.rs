//! How many solutions a click would leave, or why it would leave none.

use super::counts::{Counts, estimate};
use crate::edit::{Edit, List};
use crate::screen::{Forecast, Missing};
use crate::views::forecast::{PATIENCE_SECONDS, awaited, policy};
use crate::views::{Context, Pointed};
use num_bigint::BigInt;
use num_traits::Zero;
use protocol::position::{Place, Problem};
use protocol::request::{CountBySquare, CountDistinct, CountPlacements, EstimateCount};
use protocol::words::{Message, message};
use solver::board::Square;

pub(super) fn forecast(
    place: &Place,
    counts: &Counts,
    pointed: &Pointed,
    context: &Context,
) -> Forecast {
    let Problem::Place(after) = &pointed.after else { return Err(Missing::ForGood) };
    let (square, is_pin) = (pointed.square, matches!(pointed.edit, Edit::Add(List::Pinned, _)));
    if let Some(reason) = conflict(place, square).filter(|_| is_pin) {
        return Ok(reason);
    }
    let left = count(after, context)?;
    // A pin lifts the ban on its square, so it may bring solutions that are not among those on show.
    if !is_pin || place.query.forbidden.contains(&square) {
        return Ok(pointed.leaves(message!(
            "forecast-solutions",
            distinct = place.distinct,
            count = left
        )));
    }
    Ok(match &counts.distinct {
        _ if left.is_zero() => message!("forecast-dead-end", piece = place.query.piece),
        Some(total) if place.distinct => {
            let used = distinct_using(place, square, context)?;
            message!("forecast-used-distinct", used = used, total = total, count = left)
        }
        _ if place.distinct => return Err(Missing::ForGood),
        _ => message!("forecast-used", count = left),
    })
}

fn conflict(place: &Place, square: Square) -> Option<Message> {
    let (piece, pins) = (place.query.piece, &place.query.pinned);
    if let Some(&pin) = pins.iter().find(|pin| pin.row == square.row) {
        return Some(message!("forecast-row-taken", square = pin));
    }
    let &pin = pins.iter().find(|&&pin| piece.attacks(pin, square))?;
    Some(message!("forecast-attacked", piece = piece, square = pin))
}

/// The number that the answer would give for `place`, if it is quick to find.
fn count<'a>(place: &Place, context: &Context<'a>) -> Result<&'a BigInt, Missing> {
    let (answers, query) = (&context.answers, || place.query.clone());
    let estimate = awaited(answers.ask(EstimateCount { query: query() }, policy()))?;
    let total = match answers.latest(|count: &CountPlacements, _| count.query == place.query) {
        Some((_, total)) => total,
        None if estimate.total > PATIENCE_SECONDS => return Err(Missing::ForGood),
        None => awaited(answers.ask(CountPlacements { query: query() }, policy()))?,
    };
    match place.distinct {
        true if estimate.distinct > PATIENCE_SECONDS => Err(Missing::ForGood),
        true => {
            awaited(answers.ask(CountDistinct { query: query(), total: total.clone() }, policy()))
        }
        false => Ok(total),
    }
}

/// The number that the map has on `square`.
fn distinct_using(place: &Place, square: Square, context: &Context) -> Result<BigInt, Missing> {
    let call = CountBySquare { query: place.query.clone(), is_distinct: true };
    let is_quick = estimate(place, context)
        .value
        .is_some_and(|estimate| estimate.by_square <= PATIENCE_SECONDS);
    let counts = match context.answers.latest(|other: &CountBySquare, _| *other == call) {
        Some((_, counts)) => counts,
        None if is_quick && !place.map => awaited(context.answers.ask(call, policy()))?,
        None => return Err(Missing::ForGood),
    };
    Ok(counts.at(square).clone().into())
}
