//! Checks a knight's path: is every hop legal, does it join the two squares, and is none shorter?

use super::pasted::Pasted;
use crate::board::{Offset, Square, Terrain};
use crate::check::{Exhibit, Review, Shown};
use crate::knight::{MOVES, Route};
use crate::limits;
use crate::notation::Labels;
use crate::refusal::{Refusal, Result, excerpt};
use crate::request::KnightQuery;
use crate::text::words::{has_word, numerals, read_square_name};
use crate::wire::Squares;
use crate::words::{Language, Message, Words, message};

/// A path as it was written, and the number of moves that the text gives, if it gives one.
struct Written {
    squares: Vec<Square>,
    has_names: bool,
    moves: Option<i64>,
}

pub(super) async fn review(
    pasted: &mut Pasted,
    query: &KnightQuery,
    language: Language,
    labels: Labels,
) -> Result<Review> {
    let terrain = query.terrain()?;
    let written = read(pasted, query.rows)?;
    let (path, labels) = fit(&written, query, &terrain, labels);
    let words = Words::new(language).labelled(terrain.board(), labels);
    let mut route = Route::try_new(terrain.clone(), query.from, query.to)?;
    let fewest = route.try_distance().await?;
    let truth = fewest.map_or(-1, |fewest| fewest as i64);
    let exhibit = |caption: Message, squares: &[Square], illegal| Exhibit {
        caption: words.text(caption),
        shown: Shown::Path { query: query.clone(), squares: Squares(squares.into()), illegal },
    };

    let moves = path.len().saturating_sub(1);
    let (legal, objection) = first_illegal(&path, &terrain)
        .map_or((path.len(), None), |(legal, why)| (legal, Some(why)));
    let fault = match (path.first(), path.last()) {
        (Some(&start), _) if start != query.from => {
            Some(message!("path-other-start", square = start, from = query.from))
        }
        _ if objection.is_some() => objection,
        (_, Some(&end)) if end != query.to => {
            Some(message!("path-other-end", square = end, to = query.to))
        }
        (Some(_), _) if moves as i64 > truth => {
            Some(message!("path-longer", moves = moves, fewest = truth))
        }
        _ => None,
    };
    let miscount = written
        .moves
        .filter(|&given| given != truth)
        .map(|given| message!("path-miscount", given = given, truth = truth));
    let is_right = fault.is_none() && miscount.is_none();
    let praise = match fewest {
        Some(moves) if path.is_empty() => message!("path-count-right", moves = moves),
        Some(moves) => message!("path-shortest", moves = moves),
        None => message!("path-no-route"),
    };
    let mut review = Review::of_claim(is_right, words, labels);
    let details =
        fault.into_iter().chain(miscount).chain((is_right || fewest.is_none()).then_some(praise));
    review.details = details.map(|detail| words.sentence(detail)).collect();
    if !path.is_empty() {
        let illegal = path
            .get(legal)
            .copied()
            .filter(|&square| terrain.board().try_check("square", square).is_ok());
        review.exhibits.push(exhibit(message!("path-yours"), &path[..legal], illegal));
        review.notes.extend((query.rows.is_some() && !written.has_names).then(|| {
            words.text(message!("cases-counted-from", first = i64::from(labels != Labels::Zero)))
        }));
    }
    if (!is_right || path.is_empty()) && fewest.is_none_or(|fewest| fewest <= limits::COUNTED_MOVES)
    {
        let shortest = route.try_path(&1u32.into()).await?.unwrap_or_default();
        let is_shorter =
            legal == path.len() && path.last() == Some(&query.to) && moves as i64 > truth;
        let caption = if shortest.is_empty() {
            message!("no-route")
        } else {
            message!("path-a-shortest", moves = truth)
        };
        review.exhibits.insert(
            if is_shorter { 0 } else { review.exhibits.len() },
            exhibit(caption, &shortest, None),
        );
    }
    Ok(review)
}

/// How many squares can be reached, and why the next cannot.
fn first_illegal(path: &[Square], terrain: &Terrain) -> Option<(usize, Message)> {
    path.iter().enumerate().find_map(|(number, &to)| {
        let from = path[number.saturating_sub(1)];
        let why = if !terrain.board().contains(to) {
            message!("hop-off-board", number = number, from = from, to = to)
        } else if number > 0 && !MOVES.contains(&(to - from)) {
            message!("hop-no-move", number = number, from = from, to = to)
        } else if !terrain.is_free(to) {
            message!("hop-blocked", number = number, from = from, to = to)
        } else {
            return None;
        };
        Some((number, why))
    })
}

/// A path may count from 0 or 1, run from the target back, and leave out the start. The way of
/// reading it that fits its ends best is taken.
fn fit(
    written: &Written,
    query: &KnightQuery,
    terrain: &Terrain,
    labels: Labels,
) -> (Vec<Square>, Labels) {
    let choices: &[_] = match labels {
        _ if written.has_names => &[Labels::Chess],
        _ if query.rows.is_none() => &[Labels::One],
        Labels::Zero => &[Labels::Zero, Labels::One],
        _ => &[Labels::One, Labels::Zero],
    };
    let ways = choices.iter().flat_map(|&labels| [(labels, false), (labels, true)]).map(
        |(labels, is_backward)| {
            let shift = i64::from(labels == Labels::Zero);
            let mut path: Vec<_> =
                written.squares.iter().map(|&square| square + Offset::new(shift, shift)).collect();
            if is_backward {
                path.reverse();
            }
            let has_start = path.first() == Some(&query.from);
            let lacks_start =
                path.first().is_some_and(|&first| MOVES.contains(&(first - query.from)));
            let is_on_board = path.iter().all(|&square| terrain.board().contains(square));
            let score = 4 * u32::from(has_start)
                + 2 * u32::from(lacks_start)
                + 3 * u32::from(path.last() == Some(&query.to))
                + u32::from(is_on_board);
            path.splice(..0, lacks_start.then_some(query.from));
            (score, path, labels)
        },
    );
    let (_, path, labels) = ways.rev().max_by_key(|way| way.0).expect("there is a way");
    (path, labels)
}

/// `rows` is `None` on the infinite board.
fn read(pasted: &mut Pasted, rows: Option<i64>) -> Result<Written> {
    let mut written = Written { squares: Vec::new(), has_names: false, moves: None };
    for parts in std::mem::take(&mut pasted.lines) {
        let line = parts.texts().collect::<Vec<_>>().join(" ");
        let body = line.rsplit_once(':').map_or(&line[..], |(_, body)| body);
        let names: Vec<_> = body
            .split(|symbol: char| !symbol.is_alphanumeric())
            .filter_map(read_square_name)
            .collect();
        let numbers: Vec<_> = coordinates(body).collect();
        let is_bracketed = parts
            .stretches
            .iter()
            .any(|stretch| stretch.is_enclosed && numerals(parts.text_of(stretch)).count() == 2);
        let squares: Vec<_> = if !names.is_empty() && 2 * names.len() >= numbers.len() {
            let rows = rows.ok_or_else(|| {
                Refusal::ChessNameWithoutEdges { text: excerpt(body.trim()) }.on_line(parts.number)
            })?;
            written.has_names = true;
            names.into_iter().map(|(file, rank)| Square::new(rows + 1 - rank, file)).collect()
        } else if is_bracketed || numbers.len() > 1 && !has_word(body) {
            let enclosed = parts
                .stretches
                .iter()
                .filter(|stretch| stretch.is_enclosed)
                .flat_map(|stretch| coordinates(parts.text_of(stretch)));
            let numbers = if is_bracketed { enclosed.collect() } else { numbers };
            if numbers.len() % 2 == 1 {
                return Err(Refusal::NotASquare { text: excerpt(parts.line().trim()) }
                    .on_line(parts.number));
            }
            numbers.chunks(2).map(|pair| Square::new(pair[0], pair[1])).collect()
        } else {
            match numbers[..] {
                [moves] if !has_word(&line) && written.moves.is_none() => {
                    written.moves = Some(moves)
                }
                [_] if !has_word(&line) => {
                    return Err(
                        Refusal::NotASquare { text: excerpt(line.trim()) }.on_line(parts.number)
                    );
                }
                _ if line.trim().is_empty() => {}
                _ => pasted.skip(&parts),
            }
            continue;
        };
        // A hop on each line names its first square again.
        let is_repeated = squares.len() == 2 && squares.first() == written.squares.last();
        written.squares.extend(&squares[usize::from(is_repeated)..]);
    }
    if written.squares.is_empty() && written.moves.is_none() {
        Err(Refusal::NoAnswer)
    } else {
        Ok(written)
    }
}

fn coordinates(text: &str) -> impl Iterator<Item = i64> {
    numerals(text).map(|found| found.1.clamp(-2 * limits::COORDINATE, 2 * limits::COORDINATE))
}
