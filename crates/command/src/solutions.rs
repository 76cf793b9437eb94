//! `solve` and `list`: one solution, or all of them.

use super::count::count;
use super::{Console, Exit, Result, Shell, Work};
use crate::diagram::board_of;
use checker::Labels;
use num_traits::{One, Signed, ToPrimitive};
use protocol::naming::{
    describe_task, list_columns, name_image, name_solution, say_there_is_no_solution,
};
use protocol::position::{Image, Place};
use protocol::progress::Measure;
use protocol::request::{AnyPlacement, Entries, ListingPart, Placement, Shortcuts};
use protocol::words::{Message, message};
use solver::board::Piece;
use solver::limits;
use solver::placement::listing::Format;
use solver::placement::{Columns, Puzzle, images};

/// A listing is counted for its progress bar only if that takes no longer.
const QUICK_COUNT_SECONDS: f64 = 2.0;
/// The page's, where the first solution in order is out of reach.
const STAND_IN_SEED: u64 = 1;

pub(super) async fn solve(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (mut place, words) = console.place().await?;
    let is_number_asked = console.invocation.has("solution");
    let puzzle = place.query.puzzle()?;
    if is_number_asked {
        place.any = None;
    } else if place.solution.is_one() && !is_first_in_reach(&puzzle) {
        place.any = place.any.or(Some(STAND_IN_SEED));
    }
    let (mut columns, mut name) = find(console, &place).await?;
    if place.image != Image::default() && place.query.piece == Piece::Queen {
        columns =
            columns.and_then(|columns| images(&columns)?.into_iter().nth(place.image as usize));
        name = message!("image-of", solution = name, image = name_image(place.image));
    }
    if console.invocation.json {
        return console.print_json(&columns).await;
    }
    let Some(columns) = columns else {
        return console
            .print_lines(why_none(&place).into_iter().map(|line| words.text(line)))
            .await;
    };

    let bare = console.listed(&columns, " ", u32::to_string);
    let details = [
        Some(name),
        Some(describe_task(&place)),
        (words.notation().labels() != Labels::One).then(|| list_columns(&columns, words)),
        (!puzzle.is_solution(&columns)).then(|| message!("image-breaks-marks")),
    ];
    let details = details.into_iter().flatten().map(|detail| words.text(detail));
    let board = console.drawn(board_of(&place, &columns), words);
    console.print_lines([bare].into_iter().chain(details).chain(board)).await
}

/// With many rows to fill, a search in order may take very long, however few their squares.
fn is_first_in_reach(puzzle: &Puzzle) -> bool {
    puzzle.check_ordered().is_ok()
        && (puzzle.piece() == Piece::Rook || puzzle.unpinned_rows() <= limits::ORDERED)
}

/// The solution that is asked for, if there is one, and its name.
async fn find(
    console: &Console<'_, impl Shell>,
    place: &Place,
) -> Result<(Option<Columns>, Message)> {
    let query = place.query.clone();
    if let Some(seed) = place.any {
        let call = AnyPlacement { query, seed };
        let work = console.work(message!("work-any"), call.measure());
        return Ok((console.solve(call, work).await?, message!("some-solution")));
    }
    let number = place.solution.clone();
    let call =
        Placement { query, number, is_distinct: place.distinct, shortcuts: Shortcuts::default() };
    let work = match call.measure() {
        Measure::Solutions => console.work(message!("work-order"), Measure::Time),
        measure => console.work(message!("command-work-first"), measure),
    };
    Ok((console.solve(call, work).await?, name_solution(place.distinct, &place.solution, None)))
}

fn why_none(place: &Place) -> Vec<Message> {
    if place.any.is_some() || place.solution.abs().is_one() {
        return say_there_is_no_solution(place).into();
    }
    vec![message!("not-so-many-solutions", distinct = place.distinct, number = &place.solution)]
}

/// Each part is printed before the next is asked for, so the memory does not grow.
pub(super) async fn list(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (place, words) = console.place().await?;
    let (invocation, puzzle) = (console.invocation, place.query.puzzle()?);
    puzzle.check_ordered()?;
    let mut total = None;
    if invocation.shows_progress
        && !place.distinct
        && puzzle.count_seconds().is_ok_and(|seconds| seconds < QUICK_COUNT_SECONDS)
    {
        total = count(console, &place).await?.to_f64();
    }

    let format = if invocation.csv { Format::Csv } else { Format::Classic };
    let first = ListingPart::first(place.query.clone(), format, words.language(), !invocation.json);
    let mut part = Some(ListingPart { is_distinct: place.distinct, ..first });
    let mut printed = 0;
    while let Some(call) = part {
        let done = Some(total.map_or(0.0, |total| printed as f64 / total.max(1.0)));
        let work = Work { done, ..console.work(message!("command-work-list"), Measure::Time) };
        let Entries { texts, next, written } = console.solve(call, work).await?;
        part = next;
        let text = if invocation.json {
            as_json(&texts, printed == 0, part.is_none())
        } else {
            texts.concat()
        };
        if !console.shell.print(&text).await? {
            return Ok(Exit::Done);
        }
        printed = written;
    }
    if printed == 0 && console.is_terminal() {
        say_there_is_no_solution(&place).into_iter().for_each(|line| console.warn(line));
    }
    Ok(Exit::Done)
}

/// A stretch of the array of all the listing's strings. Only the last can be empty.
fn as_json(texts: &[String], is_first: bool, is_last: bool) -> String {
    let strings: Vec<_> =
        texts.iter().map(|text| serde_json::Value::from(text.as_str()).to_string()).collect();
    let opening = match (is_first, strings.is_empty()) {
        (true, _) => "[",
        (_, true) => "",
        _ => ",\n",
    };
    [opening, &strings.join(",\n"), if is_last { "]\n" } else { "" }].concat()
}
