//! Stepping through the solutions, each found when it is wanted.

use super::counts::Counts;
use crate::action::Action;
use crate::edit::Edit;
use crate::player::{Track, Unit};
use crate::questions::{Lasting, Patience, Policy};
use crate::screen::Screen;
use crate::views::Context;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use protocol::naming::{list_columns, name_solution, say_there_is_no_solution};
use protocol::position::Place;
use protocol::request::{AnyPlacement, Placement, PlacementNumber, Shortcuts};
use protocol::words::{Message, message};
use solver::board::Piece;
use solver::placement::{Columns, PlacementQuery};

const SOLUTIONS_A_SECOND: f64 = 60.0;
/// After this long, some solution stands in while the wanted one is searched for.
const STAND_IN_MILLISECONDS: f64 = 150.0;
/// How long the search in order runs before it waits for a click. Where counting is quick, it ends.
const PATIENCE_MILLISECONDS: f64 = 2500.0;
const PATIENCE_IF_COUNT_IS_QUICK: f64 = 60_000.0;
/// Up to this total, a random solution is drawn by its number. Rooks are quick at any.
const MOST_DRAWN_BY_NUMBER: u32 = 3_000_000;

/// Keeps the player, and so the board, in place while there is nothing to play.
pub(super) fn nothing_to_step(why: Message) -> Track {
    Track {
        why_empty: Some(why),
        is_numbered: false,
        ..Track::new(Unit::Solution, 1, Some(1.into()), SOLUTIONS_A_SECOND)
    }
}

pub(super) fn solutions_screen(place: &Place, counts: &Counts, context: &Context) -> Screen {
    let walked = total_from_walking(place, context);
    let total = counts.numbered(place).or(walked.as_ref());
    match (total, place.any) {
        (Some(total), _) if total.is_zero() => no_solution(place),
        (_, Some(seed)) => {
            some_solution(place, seed, total, context).unwrap_or_else(|| no_solution(place))
        }
        (Some(total), None) if place.solution.abs() > *total => past_the_last(place, Some(total)),
        (_, None) => numbered_solution(place, total, counts.is_quick, context),
    }
}

/// The number of a solution among those of `query`, once it is known.
pub(super) fn number_of(
    query: PlacementQuery,
    columns: &[u32],
    context: &Context,
) -> Option<BigInt> {
    let call = PlacementNumber { query, columns: columns.to_vec() };
    context.answers.ask(call, Policy::named(message!("work-number"))).value?.clone()
}

fn mention_marks(place: &Place) -> Option<Message> {
    (place.query.marked() > 0).then(|| message!("keeping-to-marks"))
}

/// The solution that was last found in order, and its number.
pub(super) fn last_found<'a>(
    place: &Place,
    context: &Context<'a>,
) -> Option<(&'a Placement, &'a Columns)> {
    let (call, found) = context
        .answers
        .latest(|call: &Placement, found| is_about_these(place, call) && found.is_some())?;
    Some((call, found.as_ref()?))
}

/// The request for the solution of that `number`, which may start from an `earlier` one.
pub(super) fn call_for(
    place: &Place,
    number: &BigInt,
    total: Option<&BigInt>,
    earlier: Option<(&Placement, &Columns)>,
) -> Placement {
    let known = earlier.map(|(call, columns)| (call.number.clone(), columns.clone()));
    Placement {
        query: place.query.clone(),
        number: number.clone(),
        is_distinct: place.distinct,
        shortcuts: Shortcuts { total: total.cloned(), known },
    }
}

/// The number of the solution on the board. It counts from the end only while the total is unknown.
pub(super) fn shown_number(place: &Place, total: Option<&BigInt>) -> BigInt {
    match total {
        Some(total) if place.solution.is_negative() => total + &place.solution + 1,
        _ => place.solution.clone(),
    }
}

fn is_about_these(place: &Place, call: &Placement) -> bool {
    call.query == place.query && call.is_distinct == place.distinct
}

/// Where there is no count, stepping off the end of the order tells the total.
fn total_from_walking(place: &Place, context: &Context) -> Option<BigInt> {
    let answers = &context.answers;
    let (beyond, _) =
        answers.latest(|call: &Placement, found| is_about_these(place, call) && found.is_none())?;
    let last = &beyond.number - beyond.number.signum();
    answers.latest(|call: &Placement, found| {
        is_about_these(place, call) && call.number == last && found.is_some()
    })?;
    Some(last.abs())
}

fn numbered_solution(
    place: &Place,
    total: Option<&BigInt>,
    is_count_quick: bool,
    context: &Context,
) -> Screen {
    let (answers, distinct) = (&context.answers, place.distinct);
    let earlier = last_found(place, context);
    let call = call_for(place, &place.solution, total, earlier);
    let policy = ordered_policy(place, &call, is_count_quick);
    let reply = answers.ask(call, policy);

    let number = shown_number(place, total);
    let last = total.cloned().unwrap_or((-1).into());
    let track = Track {
        random: Some(random(place, total)),
        ..Track::new(Unit::Solution, number.clone(), Some(last), SOLUTIONS_A_SECOND)
    };
    match reply.value {
        Some(Some(columns)) => {
            let details =
                [list_columns(columns, context.words)].into_iter().chain(mention_marks(place));
            let screen = Screen::answer(name_solution(distinct, &number, total), details);
            Screen {
                count: total.cloned(),
                track: Some(track),
                solution: columns.clone(),
                ..screen
            }
        }
        Some(None) if is_count_quick && total.is_none() => {
            Screen { track: Some(track), ..Screen::pending(message!("counting"), None) }
        }
        Some(None) if place.solution.abs().is_one() => no_solution(place),
        Some(None) => past_the_last(place, total),
        None => {
            let is_near =
                |worked| is_count_quick || earlier.is_some() || worked < STAND_IN_MILLISECONDS;
            // A stand-in gives way to the search once the user has asked for it.
            if reply.running_unasked.map_or(!reply.settled.is_empty(), is_near) {
                let solution = match (reply.settled, earlier) {
                    ([], Some((_, columns))) => columns.clone(),
                    (settled, _) => settled.to_vec(),
                };
                let screen = Screen::pending(seeking(place, &number), None);
                return Screen { track: Some(track), solution, ..screen };
            }
            let seed = low_bits(&place.solution);
            let Some(mut stand_in) = some_solution(place, seed, total, context) else {
                return no_solution(place);
            };
            if reply.refusal.is_none() {
                let seed = Some(seed).filter(|_| !stand_in.is_pending);
                stand_in.is_pending = true;
                stand_in.track = Some(Track { is_numbered: false, stand_in: seed, ..track });
            }
            stand_in
        }
    }
}

fn ordered_policy(place: &Place, call: &Placement, is_count_quick: bool) -> Policy {
    let offer =
        if place.solution.is_one() { message!("offer-first") } else { message!("offer-order") };
    let patience = if is_count_quick { PATIENCE_IF_COUNT_IS_QUICK } else { PATIENCE_MILLISECONDS };
    Policy {
        patience: Patience::Milliseconds(patience),
        offer: Some((offer, message!("accept-order"))),
        measure: call.measure(),
        lasting: Lasting::OnceConfirmed,
        ..Policy::named(message!("work-order"))
    }
}

/// A solution taken without regard to order; `None` if there is no solution.
fn some_solution(
    place: &Place,
    seed: u64,
    total: Option<&BigInt>,
    context: &Context,
) -> Option<Screen> {
    // It needs no limit on its time, since it gives up by itself if it gets nowhere.
    let call = AnyPlacement { query: place.query.clone(), seed };
    let policy = Policy {
        patience: Patience::Endless,
        measure: call.measure(),
        ..Policy::named(message!("work-any"))
    };
    let reply = context.answers.ask(call, policy);
    let has_order = place.query.puzzle().is_ok_and(|puzzle| puzzle.check_ordered().is_ok());
    let track = Some(Track {
        random: Some(random(place, total)),
        ..Track::new(Unit::Seed { has_order }, seed, None, SOLUTIONS_A_SECOND)
    });
    let Some(found) = reply.value else {
        return Some(Screen { track, ..Screen::pending(message!("searching"), reply.refusal) });
    };
    let columns = found.as_ref()?;
    let among = total.filter(|_| !place.distinct).map(|total| message!("one-of", total = total));
    let details = [among, Some(list_columns(columns, context.words)), mention_marks(place)];
    let screen = Screen::answer(message!("some-solution"), details.into_iter().flatten());
    Some(Screen { count: total.cloned(), track, solution: columns.clone(), ..screen })
}

fn random(place: &Place, total: Option<&BigInt>) -> Action {
    let is_quick =
        |total: &BigInt| place.query.piece == Piece::Rook || *total <= MOST_DRAWN_BY_NUMBER.into();
    Action::Random { among: total.cloned().filter(is_quick) }
}

/// A negative `number` counts from the end.
fn seeking(place: &Place, number: &BigInt) -> Message {
    let distinct = place.distinct;
    match number.is_positive() {
        true => message!("seeking", distinct = distinct, number = number),
        false if (-number).is_one() => message!("seeking-last", distinct = distinct),
        false => message!("seeking-from-end", distinct = distinct, number = -number),
    }
}

fn past_the_last(place: &Place, total: Option<&BigInt>) -> Screen {
    let (distinct, number) = (place.distinct, &place.solution);
    let reason = match total {
        Some(total) => {
            message!("no-such-solution", distinct = distinct, number = number, total = total)
        }
        None => message!("not-so-many-solutions", distinct = distinct, number = number),
    };
    Screen::pending(message!("searching"), None).corrected(Edit::Solution(1.into()), Some(reason))
}

fn no_solution(place: &Place) -> Screen {
    let [headline, detail] = say_there_is_no_solution(place);
    let track = Some(nothing_to_step(message!("no-solution-to-step")));
    Screen { track, ..Screen::answer(headline, [detail]) }
}

/// A seed made from a solution's number, so that each number has its own stand-in.
fn low_bits(number: &BigInt) -> u64 {
    u64::try_from(number & BigInt::from(u32::MAX)).unwrap_or(0)
}
