//! Counts solutions: at once if that is quick, and after a click if it is not.

use crate::questions::{Lasting, Patience, Policy, Reply};
use crate::scene::{Layer, Shape, Values};
use crate::views::Context;
use num_bigint::BigInt;
use num_traits::Zero;
use protocol::position::{Mode, Place, Problem};
use protocol::progress::rough_time;
use protocol::request::{CountBySquare, CountDistinct, CountPlacements, Estimate, EstimateCount};
use protocol::words::{Message, message};
use protocol::{Mark, Refusal};
use solver::board::{Square, Window};
use solver::limits;

/// A count expected to take longer waits for a click.
const UNASKED_SECONDS: f64 = 3.0;
/// An estimate can be wrong, so even a short count does not run on for ever.
const PATIENCE_MILLISECONDS: f64 = 15_000.0;

#[derive(Default)]
pub(super) struct Counts {
    pub total: Option<BigInt>,
    pub distinct: Option<BigInt>,
    /// Whether the total will soon be known, if it is not yet.
    pub is_quick: bool,
    /// Why there can be no count. It is said only to a user who asks for one.
    pub limit: Option<Refusal>,
}

impl Counts {
    /// How many solutions are numbered: all, or the distinct ones.
    pub fn numbered(&self, place: &Place) -> Option<&BigInt> {
        if place.distinct { &self.distinct } else { &self.total }.as_ref()
    }
}

fn count_policy(place: &Place, seconds: f64, name: Message, offer: (Message, Message)) -> Policy {
    let patience = match seconds {
        ..=UNASKED_SECONDS => Patience::Milliseconds(PATIENCE_MILLISECONDS),
        _ => Patience::AsksFirst,
    };
    Policy {
        patience,
        offer: Some(offer),
        subject: Some(Problem::Place(place.clone())),
        lasting: Lasting::Always,
        ..Policy::named(name).steady()
    }
}

pub(super) fn estimate<'a>(place: &Place, context: &Context<'a>) -> Reply<'a, Estimate> {
    context.answers.ask(EstimateCount { query: place.query.clone() }, Policy::unnamed().quiet())
}

pub(super) fn counts(place: &Place, context: &Context) -> Counts {
    let (answers, query) = (&context.answers, &place.query);
    let Reply { value: estimate, refusal: limit, .. } = estimate(place, context);
    let remembered = answers.latest(|count: &CountPlacements, _| count.query == *query);
    let total = remembered.map(|(_, total)| total).or_else(|| {
        let seconds = on_all_workers(estimate?.total, context);
        let ((amount, unit), piece, n) = (rough_time(seconds), query.piece, query.n);
        let name = message!("work-count", piece = piece, n = n);
        let offer = message!("offer-count", piece = piece, n = n, amount = amount, unit = unit);
        let policy = count_policy(place, seconds, name, (offer, message!("accept-count")));
        answers.ask(CountPlacements { query: query.clone() }, policy).value
    });
    let distinct = estimate.zip(total).filter(|_| place.distinct).and_then(|(estimate, total)| {
        let seconds = on_all_workers(estimate.distinct, context);
        let (amount, unit) = rough_time(seconds);
        let offer = message!("offer-count-distinct", amount = amount, unit = unit);
        let name = message!("work-count-distinct");
        let policy = count_policy(place, seconds, name, (offer, message!("accept-count-distinct")));
        answers.ask(CountDistinct { query: query.clone(), total: total.clone() }, policy).value
    });

    Counts {
        total: total.cloned(),
        distinct: distinct.cloned(),
        is_quick: estimate.is_some_and(|estimate| estimate.total < 2.0 * UNASKED_SECONDS),
        limit: limit.cloned(),
    }
}

/// How many of the solutions that the answer counts use each square.
pub(super) fn usage(place: &Place, context: &Context) -> Option<Layer> {
    let seconds = on_all_workers(estimate(place, context).value?.by_square, context);
    let (amount, unit) = rough_time(seconds);
    let offer = (
        message!("offer-count-squares", amount = amount, unit = unit),
        message!("accept-count-squares"),
    );
    let policy = count_policy(place, seconds, message!("work-count-squares"), offer);
    let is_distinct = place.distinct && place.activity.mode() == Mode::Explore;
    let counts = context
        .answers
        .ask(CountBySquare { query: place.query.clone(), is_distinct }, policy)
        .value?;
    let (n, is_small) = (place.query.n as u32, place.query.n <= limits::ORDERED as i64);
    let window = match is_small {
        true => Window::new(Square::new(1, 1), n, n).ok()?,
        false => context.board_view(0).window?,
    };
    // On a large board, the zeros and the pins' totals would drown the few squares that are left.
    let is_left =
        |square| !counts.at(square).is_zero() && place.query.pinned.binary_search(&square).is_err();
    let count = |square| (is_small || is_left(square)).then(|| counts.at(square));
    let values = window.squares().map(|square| count(square).cloned().map(BigInt::from));
    Some(Layer::shaped(Mark::Usage, Shape::Map(window, Values::Large(values.collect()))))
}

fn on_all_workers(seconds: f64, context: &Context) -> f64 {
    seconds / f64::from(context.environment.workers)
}
