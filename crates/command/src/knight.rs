//! `knight`: the fewest moves, and one shortest path.

use super::diagram::Diagram;
use super::{Console, Exit, Result, Shell};
use num_traits::One;
use protocol::Mark;
use protocol::position::{Knight, Problem, ViewName};
use protocol::request::{CountKnightPaths, DistancesMap, KnightDistance, KnightPath};
use protocol::words::{Words, message};
use solver::board::Square;
use solver::knight::KnightQuery;

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (Problem::Knight(knight), words) = console.problem(ViewName::Knight)? else {
        unreachable!("the view has been checked")
    };
    let query = &knight.query;
    let &KnightQuery { from, to, .. } = query;
    let moves =
        console.ask(KnightDistance { query: query.clone() }, message!("work-route")).await?;
    if console.invocation.json {
        return console.print_json(&moves).await;
    }
    // Judges write -1 for no route.
    let mut lines = vec![
        moves.map_or("-1".into(), |moves| moves.to_string()),
        words.text(
            moves.map_or(message!("no-route"), |moves| message!("knight-moves", moves = moves)),
        ),
        words.text(message!("knight-ends", from = from, to = to)),
    ];
    let mut path = Vec::new();
    if moves.is_some() {
        path = describe_path(console, &knight, words, &mut lines).await?;
    }

    let (board, shown) = (query.terrain()?.board(), [&path[..], &[from, to]].concat());
    let diagram = Diagram::around(board, &shown).map(|diagram| {
        let mut diagram =
            diagram.with(Mark::Blocked, query.blocked.iter().copied()).with(Mark::Target, [to]);
        for (number, &square) in path.iter().enumerate() {
            diagram.put(square, Mark::Move, number.to_string());
        }
        diagram.with(Mark::Start, [from])
    });
    lines.extend(console.drawn(diagram, words));

    match Diagram::mapped(board, &shown) {
        _ if !knight.map => {}
        Some(window) => {
            let distances = console
                .ask(DistancesMap { query: query.clone(), window }, message!("work-map"))
                .await?;
            let map = Diagram::map(window, Mark::Distance, distances.iter().copied());
            lines.extend(map.with(Mark::Blocked, query.blocked.iter().copied()).lines(words));
        }
        None => lines.push(words.text(message!("command-map-too-large"))),
    }
    console.print_lines(lines).await
}

/// Adds the chosen path to `lines`, and gives its squares. A first path that is too long to list has
/// none, since nobody has asked for more than the distance.
async fn describe_path(
    console: &Console<'_, impl Shell>,
    knight: &Knight,
    words: Words,
    lines: &mut Vec<String>,
) -> Result<Vec<Square>> {
    let (query, number) = (|| knight.query.clone(), &knight.path);
    let call = KnightPath { query: query(), number: number.clone() };
    let found = match console.ask(call, message!("work-path")).await {
        Err(refusal) if number.is_one() => {
            lines.push(words.text(refusal));
            return Ok(Vec::new());
        }
        found => found?,
    };
    let count =
        console.ask(CountKnightPaths { query: query() }, message!("work-count-paths")).await;
    let Some(path) = found else {
        lines.push(words.text(message!("knight-no-such-path", number = number, count = count?)));
        return Ok(Vec::new());
    };
    lines.extend(
        count.map(|count| words.text(message!("knight-path-of", number = number, count = count))),
    );
    lines.push(console.listed(&path, " -> ", |&square| words.notation().in_sentence(square)));
    Ok(path)
}
