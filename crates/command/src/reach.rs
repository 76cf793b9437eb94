//! `reach`: the squares that a queen reaches and a king does not.

use super::diagram::Diagram;
use super::{Console, Exit, Result, Shell};
use protocol::Mark;
use protocol::position::{Problem, ViewName};
use protocol::request::{ReachCounts, ReachMap};
use protocol::words::message;
use solver::reach::DIRECTIONS;

/// No diagram shows more of a ray.
const LONGEST_DRAWN: u64 = 100;

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (Problem::Reach(reach), words) = console.problem(ViewName::Reach)? else {
        unreachable!("the view has been checked")
    };
    let (query, terrain) = (&reach.query, reach.query.terrain()?);
    let counts = ReachCounts::of(query)?;
    if console.invocation.json {
        return console.print_json(&counts).await;
    }
    let ReachCounts { queen, king, queen_only, .. } = counts;
    let mut lines = vec![
        queen_only.to_string(),
        words.text(message!("reach-answer", count = queen_only)),
        words.text(message!("reach-sum", queen = queen, king = king, count = queen_only)),
        words.text(message!("reach-detail")),
    ];

    let rays = DIRECTIONS.into_iter().zip(query.reach()?.rays);
    let along_rays = |most: u64| {
        rays.clone().flat_map(move |(step, length)| {
            (1..=length.min(most) as i64).map(move |far| query.at + step * far)
        })
    };
    let board = Diagram::around(terrain.board(), &[query.at]).map(|board| {
        board
            .with(Mark::QueenOnly, along_rays(LONGEST_DRAWN))
            .with(Mark::King, along_rays(1))
            .with(Mark::Blocked, query.blocked.iter().copied())
            .with(Mark::LoneQueen, [query.at])
    });
    lines.extend(console.drawn(board, words));

    if let Some(window) = Diagram::mapped(terrain.board(), &[query.at]).filter(|_| reach.map) {
        let counts =
            console.ask(ReachMap { query: query.clone(), window }, message!("work-map")).await?;
        let map = Diagram::map(window, Mark::QueenOnlyCount, counts.iter().copied());
        lines.extend(map.with(Mark::Blocked, query.blocked.iter().copied()).lines(words));
    }
    console.print_lines(lines).await
}
