//! A scene in words and letters, for screen readers and for copying.

use super::layer::Area;
use super::{LineStyle, Scene};
use num_bigint::BigInt;
use protocol::Mark;
use protocol::words::{Fact, Words, message};
use solver::board::{Board, Offset, Square};

const MOST_COPIED_SQUARES: f64 = 10_000.0;

/// For each square of a small `area` in reading order, its marks from the top layer down.
fn contents(scene: &Scene, area: Area) -> Vec<Vec<(Mark, Option<BigInt>)>> {
    let mut contents = vec![Vec::new(); (area.rows * area.cols) as usize];
    for layer in scene.layers.iter().rev() {
        layer.visit(area, &mut |square, value| {
            let Offset { down, right } = square - area.corner;
            contents[(down * area.cols as i64 + right) as usize].push((layer.mark, value));
        });
    }
    contents
}

/// The accessible name of each square of a small `area`, in reading order.
pub fn cell_names(scene: &Scene, area: Area, words: Words) -> Vec<String> {
    let name = |(Square { row, col }, marks): (Square, Vec<(Mark, Option<BigInt>)>)| {
        let mut name = message!("cell", row = Fact::Row(row), column = Fact::Column(col));
        let mut said = Vec::new();
        for (mark, value) in marks {
            let mark = mark.name(value.unwrap_or_default());
            if !said.contains(&mark) {
                name = message!("cell-with", cell = name, mark = mark.clone());
                said.push(mark);
            }
        }
        words.text(name)
    };
    area.squares().zip(contents(scene, area)).map(name).collect()
}

/// A grid of the whole board if it is small, or else of the part `in_view`. If that is too large
/// as well, the path or the columns that are on show.
pub fn as_text(scene: &Scene, board: Board, in_view: Area) -> Option<String> {
    let whole = board.size().map(|(rows, cols)| Area::whole(rows, cols));
    let mut areas = whole.into_iter().chain([in_view]);
    if let Some(area) = areas.find(|area| area.rows * area.cols <= MOST_COPIED_SQUARES) {
        return Some(grid(scene, area));
    }
    if let Some(path) = scene.lines.iter().find(|line| line.style == LineStyle::Path) {
        return Some(path.points.iter().map(|at| format!("{},{}\n", at.row, at.col)).collect());
    }
    let columns: Vec<String> = scene.columns()?.iter().map(u32::to_string).collect();
    Some(columns.join(" ") + "\n")
}

/// The marks, and under them a map's numbers in a grid of their own, so that neither hides the other.
fn grid(scene: &Scene, area: Area) -> String {
    let marks = grid_of(scene, area, Mark::symbol);
    if !scene.layers.iter().any(|layer| layer.mark.is_numbered_map()) {
        return marks;
    }
    let number = |mark: Mark, value: Option<BigInt>| {
        value.filter(|_| mark.is_numbered_map()).map(|value| value.to_string())
    };
    format!("{marks}\n{}", grid_of(scene, area, number))
}

fn grid_of(scene: &Scene, area: Area, write: fn(Mark, Option<BigInt>) -> Option<String>) -> String {
    let symbol = |marks: Vec<(Mark, Option<BigInt>)>| {
        marks.into_iter().find_map(|(mark, value)| write(mark, value)).unwrap_or(".".into())
    };
    let symbols: Vec<String> = contents(scene, area).into_iter().map(symbol).collect();
    let width = symbols.iter().map(String::len).max().unwrap_or(1);
    let line = |row: &[String]| {
        row.iter().map(|symbol| format!("{symbol:>width$}")).collect::<Vec<_>>().join(" ") + "\n"
    };
    symbols.chunks(area.cols as usize).map(line).collect()
}
