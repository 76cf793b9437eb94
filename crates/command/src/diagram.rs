//! A small board in letters, with its labels and a legend.

use protocol::Mark;
use protocol::position::Place;
use protocol::words::{Words, message};
use solver::board::{Board, Square, Window};
use solver::placement::squares_of;

/// With its labels, a board of this side fills a terminal of 80 columns.
const MOST_DRAWN: i64 = 25;
const MOST_MAPPED: i64 = 100;
/// How many squares are shown around what matters on a larger board.
const MARGIN: i64 = 2;

pub(super) struct Diagram {
    window: Window,
    /// In reading order.
    cells: Vec<Option<(Mark, String)>>,
}

impl Diagram {
    /// All of a small `board`, or else the part around `squares`; `None` if that is large too.
    pub fn around(board: Board, squares: &[Square]) -> Option<Self> {
        let window = window_around(board, squares, MOST_DRAWN)?;
        Some(Self { window, cells: vec![None; window.area()] })
    }

    /// The part of a board that a map covers.
    pub fn mapped(board: Board, squares: &[Square]) -> Option<Window> {
        window_around(board, squares, MOST_MAPPED)
    }

    /// A number or none for each square of `window`.
    pub fn map<T: ToString>(
        window: Window,
        mark: Mark,
        values: impl Iterator<Item = Option<T>>,
    ) -> Self {
        Self { window, cells: values.map(|value| Some((mark, value?.to_string()))).collect() }
    }

    pub fn with(mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Self {
        let symbol = mark.symbol(None).unwrap_or_default();
        squares.into_iter().for_each(|square| self.put(square, mark, symbol.clone()));
        self
    }

    pub fn put(&mut self, square: Square, mark: Mark, symbol: String) {
        if let Some(index) = self.window.index_of(square) {
            self.cells[index] = Some((mark, symbol));
        }
    }

    pub fn width(&self, words: Words) -> usize {
        self.grid(words)[0].len()
    }

    /// An empty line, the board and its legend.
    pub fn lines(&self, words: Words) -> Vec<String> {
        let mut marks = Vec::new();
        for &(mark, _) in self.cells.iter().flatten() {
            marks.extend((!marks.contains(&mark)).then_some(mark));
        }
        marks.sort_by_key(|mark| mark.symbol(None));
        let entry = |mark: &Mark| {
            let name = mark.legend()?;
            Some(words.text(match mark.symbol(None) {
                Some(symbol) => message!("command-legend", symbol = symbol, name = name),
                None => message!("command-legend-numbers", name = name),
            }))
        };
        let legend = marks.iter().filter_map(entry).collect::<Vec<_>>().join("   ");
        let legend = (!legend.is_empty()).then_some([String::new(), legend]);
        [String::new()]
            .into_iter()
            .chain(self.grid(words))
            .chain(legend.into_iter().flatten())
            .collect()
    }

    fn grid(&self, words: Words) -> Vec<String> {
        let (corner, cols, labels) = (self.window.corner(), self.window.size().1, words.notation());
        let headings = (corner.col..).take(cols as usize).map(|col| labels.col_name(col));
        let mut rows = vec![(String::new(), headings.collect::<Vec<_>>())];
        for (row, cells) in (corner.row..).zip(self.cells.chunks(cols as usize)) {
            let symbols =
                cells.iter().map(|cell| cell.as_ref().map_or(".".into(), |cell| cell.1.clone()));
            rows.push((labels.row_name(row), symbols.collect()));
        }
        let margin = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        let width = 1 + rows.iter().flat_map(|row| &row.1).map(String::len).max().unwrap_or(0);
        let line = |(label, cells): (String, Vec<String>)| {
            let cells =
                cells.iter().fold(String::new(), |line, cell| line + &format!("{cell:>width$}"));
            format!("{label:>margin$} {cells}")
        };
        rows.into_iter().map(line).collect()
    }
}

fn window_around(board: Board, squares: &[Square], most: i64) -> Option<Window> {
    let span = |side: Option<i64>, coordinate: fn(&Square) -> i64| {
        if let Some(side) = side.filter(|&side| side <= most) {
            return Some((1, side as u32));
        }
        let places = squares.iter().map(coordinate);
        let (first, last) = (places.clone().min()? - MARGIN, places.max()? + MARGIN);
        let (first, last) = side.map_or((first, last), |side| (first.max(1), last.min(side)));
        (last - first < most).then(|| (first, (last - first + 1) as u32))
    };
    let (rows, cols) = board.size().unzip();
    let ((top, rows), (left, cols)) =
        (span(rows, |square| square.row)?, span(cols, |square| square.col)?);
    Window::new(Square::new(top, left), rows, cols).ok()
}

/// The marked squares, and the pieces in `columns`.
pub(super) fn board_of(place: &Place, columns: &[u32]) -> Option<Diagram> {
    let query = &place.query;
    let board = Diagram::around(Board::bounded(query.n, query.n).ok()?, &[])?;
    let pins = query.pinned.iter().copied().filter(|_| columns.is_empty());
    let pieces = squares_of(columns).chain(pins);
    Some(
        board
            .with(Mark::Forbidden, query.forbidden.iter().copied())
            .with(query.piece.into(), pieces),
    )
}
