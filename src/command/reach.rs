//! `reach`: the squares that a queen reaches and a king does not.

use super::diagram::Diagram;
use super::{Console, Exit, Result, Shell};
use crate::page::Mark;
use crate::position::{Problem, ViewName};
use crate::reach::{DIRECTIONS, try_reach};
use crate::request::{ReachCounts, ReachMap};
use crate::words::message;

/// No diagram shows more of a ray.
const LONGEST_DRAWN: u64 = 100;

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (Problem::Reach(reach), words) = console.problem(ViewName::Reach)? else {
        unreachable!("the view has been checked")
    };
    let (query, terrain) = (&reach.query, reach.query.terrain()?);
    let counts = query.counts()?;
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

    let rays = DIRECTIONS.into_iter().zip(try_reach(&terrain, query.at)?.rays);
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
