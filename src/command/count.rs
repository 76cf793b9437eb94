//! `count`: how many solutions there are, in all or in one part.

use super::diagram::Diagram;
use super::solutions::board_of;
use super::{Console, Exit, Result, Shell, Work};
use crate::board::Board;
use crate::page::Mark;
use crate::placement::count::Share;
use crate::position::Place;
use crate::progress::Measure;
use crate::request::{CountBySquare, CountDistinct, CountPlacements, CountShare};
use crate::wire::Big;
use crate::words::{Words, message};

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (place, words) = console.place().await?;
    if let Some(part) = console.invocation.part()? {
        return count_part(console, &place, part).await;
    }
    let count = count(console, &place).await?;
    if console.invocation.json {
        return console.print_json(&count).await;
    }
    let counted = match place.distinct {
        true => message!("card-count-distinct", count = &count.0),
        false => message!("card-count", count = &count.0),
    };
    let mut lines = vec![count.to_string(), words.text(counted), words.text(place.describe_task())];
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
pub(super) async fn count(console: &Console<'_, impl Shell>, place: &Place) -> Result<Big> {
    let query = || place.query.clone();
    let total = console.solve(CountPlacements { query: query() }, counting(console, place)).await?;
    if !place.distinct {
        return Ok(total);
    }
    let work = console.work(message!("work-count-distinct"), Measure::Time);
    console.solve(CountDistinct { query: query(), total }, work).await
}

/// Into a pipe it prints nothing but its number, so that the parts are easy to add up.
async fn count_part(console: &Console<'_, impl Shell>, place: &Place, part: Share) -> Result<Exit> {
    if place.distinct || place.map {
        return Err(message!("command-part-of-plain-count"));
    }
    let shares = CountShare::all_of(part, &place.query)?;
    let counts = console.shell.solve(shares, counting(console, place)).await?;
    let count = Big(counts.into_iter().map(|count| count.0).sum());
    if console.invocation.json {
        return console.print_json(&count).await;
    }
    let remark = message!("command-part", number = part.index() + 1, of = part.of());
    let remark = console.is_terminal().then(|| console.words.text(remark));
    console.print_lines([count.to_string()].into_iter().chain(remark)).await
}

fn counting(console: &Console<'_, impl Shell>, place: &Place) -> Work {
    console
        .work(message!("work-count", piece = place.query.piece, n = place.query.n), Measure::Time)
}

async fn map(
    console: &Console<'_, impl Shell>,
    place: &Place,
    words: Words,
) -> Result<Vec<String>> {
    let (query, work) =
        (place.query.clone(), console.work(message!("work-count-squares"), Measure::Time));
    let window = Diagram::mapped(Board::try_bounded(query.n, query.n)?, &[]);
    let counts = console.solve(CountBySquare { query }, work).await?;
    let window = window.ok_or(message!("command-map-too-large"))?;
    Ok(Diagram::map(window, Mark::Usage, counts.into_iter().map(|count| Some(count.0)))
        .lines(words))
}
