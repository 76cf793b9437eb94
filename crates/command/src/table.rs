//! `count --n 4..12`: a table of sizes and their counts.

use super::{Console, Exit, Result, Shell};
use protocol::words::message;
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Serialize)]
struct Row {
    n: u32,
    count: String,
}

/// Each row is printed as soon as it is known, since the last may take far longer than all the others.
pub(super) async fn count(
    console: &Console<'_, impl Shell>,
    sizes: RangeInclusive<i64>,
) -> Result<Exit> {
    let (invocation, width) = (console.invocation, sizes.end().to_string().len());
    // Every size is checked before any is counted, and the largest first, since it is the likeliest to fail.
    let mut places = Vec::new();
    for n in [*sizes.end(), *sizes.start()].into_iter().chain(sizes) {
        let sized = invocation.with_key("n", n.to_string());
        let (place, _) = Console::new(&sized, console.shell, console.words)?.place().await?;
        if place.map || invocation.part.is_some() || invocation.into.is_some() {
            return Err(message!("command-range-of-counts"));
        }
        place.query.puzzle()?.check_countable()?;
        places.push(place);
    }
    if console.is_terminal() && !invocation.json {
        let heading = match places[0].distinct {
            true => message!("command-heading-distinct"),
            false => message!("command-heading-solutions"),
        };
        console.print_lines([format!("{:>width$}  {}", "n", console.words.text(heading))]).await?;
    }
    let mut rows = Vec::new();
    for place in &places[2..] {
        let (n, count) =
            (place.query.n as u32, super::count::count(console, place).await?.to_string());
        if invocation.json {
            rows.push(Row { n, count });
        } else if !console.shell.print(&format!("{n:>width$}  {count}\n")).await? {
            break;
        }
    }
    if invocation.json { console.print_json(&rows).await } else { Ok(Exit::Done) }
}
