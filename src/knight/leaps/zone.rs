//! The *zone*: the squares of the board round each obstacle and round the origin. They
//! are numbered from 0 in reading order, and those numbers are called *nodes*.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::{Board, Square, Terrain};
use crate::job::{Pace, pause};

/// How many rows and columns the zone extends round a square. `docs/knight-proof.md` derives both.
pub const RADIUS: i64 = 6;
pub const RADIUS_AT_EDGE: i64 = 8;
/// A square with at most this many lines between it and an edge gets the larger radius.
pub const EDGE_MARGIN: i64 = 5;

/// The number of a square of the zone.
pub type NodeId = u32;

/// Squares of the zone that follow each other in a row.
struct RowSpan {
    cols: Range<i64>,
    first_node: NodeId,
}

#[derive(Default)]
pub struct Zone {
    squares: Vec<Square>,
    is_blocked: Vec<bool>,
    runs: Vec<RowSpan>,
    /// The indices of each row's runs.
    rows: FxHashMap<i64, Range<u32>>,
}

impl Zone {
    /// The zone, unless it has more than `max_squares`.
    pub async fn new(terrain: &Terrain, origin: Square, max_squares: usize) -> Option<Self> {
        let mut centres = terrain.blocked().to_vec();
        centres.insert(centres.partition_point(|&centre| centre < origin), origin);
        let (mut zone, mut pace) = (Self::default(), Pace::default());
        let (mut ahead, mut row) = (&centres[..], i64::MIN);
        while let Some(first) = ahead.first() {
            row = row.max(first.row - RADIUS_AT_EDGE);
            let nearby = &ahead[..ahead.partition_point(|next| next.row <= row + RADIUS_AT_EDGE)];
            let size_before = zone.len();
            zone.add_row(terrain.board(), row, nearby);
            if zone.len() > max_squares {
                return None;
            }
            row += 1;
            ahead = &ahead[nearby.partition_point(|next| next.row < row - RADIUS_AT_EDGE)..];
            if pace.is_due(200 + 20 * nearby.len() + 10 * (zone.len() - size_before)) {
                pause().await;
            }
        }
        zone.squares.shrink_to_fit();
        zone.is_blocked = vec![false; zone.len()];
        for &square in terrain.blocked() {
            let node = zone.node_at(square).expect("an obstacle lies in its own zone");
            zone.is_blocked[node as usize] = true;
        }
        Some(zone)
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn square(&self, node: NodeId) -> Square {
        self.squares[node as usize]
    }

    pub fn is_blocked(&self, node: NodeId) -> bool {
        self.is_blocked[node as usize]
    }

    /// The node of `square`, if it is in the zone.
    pub fn node_at(&self, square: Square) -> Option<NodeId> {
        let Range { start, end } = *self.rows.get(&square.row)?;
        let runs = &self.runs[start as usize..end as usize];
        let run = runs.get(runs.partition_point(|run| run.cols.end <= square.col))?;
        (run.cols.start <= square.col)
            .then(|| run.first_node + (square.col - run.cols.start) as NodeId)
    }

    /// Adds the squares of `row` that are close to one of the `centres`.
    fn add_row(&mut self, board: Board, row: i64, centres: &[Square]) {
        let (first_col, last_col) = match board.size() {
            Some((rows, _)) if !(1..=rows).contains(&row) => return,
            Some((_, cols)) => (1, cols),
            None => (i64::MIN, i64::MAX),
        };
        let span = |&centre: &Square| {
            let radius = if margin(board, centre) <= EDGE_MARGIN { RADIUS_AT_EDGE } else { RADIUS };
            let cols = first_col.max(centre.col - radius)..last_col.min(centre.col + radius) + 1;
            ((centre.row - row).abs() <= radius).then_some(cols)
        };
        let mut spans: Vec<_> = centres.iter().filter_map(span).collect();
        spans.sort_by_key(|cols| cols.start);
        spans.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });

        let first_run = self.runs.len() as u32;
        self.rows.insert(row, first_run..first_run + spans.len() as u32);
        for cols in spans {
            self.runs.push(RowSpan { cols: cols.clone(), first_node: self.len() as NodeId });
            self.squares.extend(cols.map(|col| Square::new(row, col)));
        }
    }
}

/// How many rows or columns lie between `square` and the nearest edge.
pub fn margin(board: Board, Square { row, col }: Square) -> i64 {
    let to_edge = |(rows, cols): (i64, i64)| (row - 1).min(col - 1).min(rows - row).min(cols - col);
    board.size().map_or(i64::MAX, to_edge)
}
