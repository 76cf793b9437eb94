//! `count`: how many solutions there are.

use super::diagram::Diagram;
use super::{Console, Exit, Result, Shell};
use crate::diagram::board_of;
use num_bigint::BigInt;
use protocol::Mark;
use protocol::naming::describe_task;
use protocol::position::Place;
use protocol::progress::Measure;
use protocol::request::{CountBySquare, CountDistinct, CountPlacements};
use protocol::words::{Words, message};
use solver::board::Board;

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    if let Some(sizes) = console.invocation.sizes()? {
        return super::table::count(console, sizes).await;
    }
    let (place, words) = console.place().await?;
    if console.invocation.part.is_some() || console.invocation.into.is_some() {
        return super::parts::count(console, &place).await;
    }
    let count = count(console, &place).await?;
    if console.invocation.json {
        return console.print_json(&count.to_string()).await;
    }
    let counted = match place.distinct {
        true => message!("card-count-distinct", count = &count),
        false => message!("card-count", count = &count),
    };
    let mut lines = vec![count.to_string(), words.text(counted), words.text(describe_task(&place))];
    if place.query.marked() > 0 {
        lines.extend(console.drawn(board_of(&place, &[]), words));
    }
    console.print_lines(lines).await?;
    if place.map {
        console.print_lines(map(console, &place, words).await?).await?;
    }
    Ok(Exit::Done)
}

/// Of the distinct solutions, if only those are wanted.
pub(super) async fn count(console: &Console<'_, impl Shell>, place: &Place) -> Result<BigInt> {
    let query = || place.query.clone();
    let total = console.solve(CountPlacements { query: query() }, console.counting(place)).await?;
    if !place.distinct {
        return Ok(total);
    }
    let work = console.work(message!("work-count-distinct"), Measure::Time);
    console.solve(CountDistinct { query: query(), total }, work).await
}

async fn map(
    console: &Console<'_, impl Shell>,
    place: &Place,
    words: Words,
) -> Result<Vec<String>> {
    let (query, is_distinct) = (place.query.clone(), place.distinct);
    let window = Diagram::mapped(Board::bounded(query.n, query.n)?, &[]);
    let window = window.ok_or(message!("command-map-too-large"))?;
    let work = console.work(message!("work-count-squares"), Measure::Time);
    let counts = console.solve(CountBySquare { query, is_distinct }, work).await?;
    let counts = window.squares().map(|square| Some(counts.at(square)));
    Ok(Diagram::map(window, Mark::Usage, counts).lines(words))
}
