//! Finishes a cover whose lines have few squares left, several times quicker than the general search.
//!
//! The open squares fit in a few vectors, so a move closes all that it attacks by a mask. Its
//! look-ahead is rougher: it weighs only the lines with the fewest squares.

use super::lanes::{LINES_IN_VECTOR, Lanes, LineSet, MOST_LINES, MOST_SQUARES};
use super::state::CoverState;
use crate::job::{Pace, pause};
use crate::placement::candidates::bits;

/// With more squares to a line, on average, the full look-ahead saves more than it costs.
const MOST_SQUARES_A_LINE: f32 = 5.3;
/// Losing a square harms a line by 1, by this much more if it has only two, and again if three or two.
const NEEDS: [u16; 2] = [8, 2];

/// Whether the endgame is the quicker way on from `state`, in which no move is forced.
pub fn suits(state: &CoverState) -> bool {
    let (mut lines, mut squares, mut most) = (0, 0, 0);
    for open in state.unfilled().map(|line| state.open_on[line]) {
        (lines, squares, most) = (lines + 1, squares + open, most.max(open));
    }
    lines <= MOST_LINES
        && most as usize <= MOST_SQUARES
        && squares as f32 <= MOST_SQUARES_A_LINE * lines as f32
}

/// About how long it takes to set up for `state`, and then to make a guess and the moves that follow.
pub fn nanoseconds(state: &CoverState) -> [usize; 2] {
    let lines = state.unfilled().count();
    [1000 + (40 + lines / 2) * state.open(), 60 + 5 * lines]
}

/// Calls `found` with each way to complete a state that it [`suits`], for as long as that says to
/// go on. Returns whether it has gone on to the end.
pub async fn search(
    state: &CoverState,
    pace: &mut Pace,
    found: &mut dyn FnMut(&[u32]) -> bool,
) -> bool {
    match state.unfilled().count().div_ceil(LINES_IN_VECTOR) {
        ..=4 => Endgame::<4>::new(state).search(state, pace, found).await,
        5..=8 => Endgame::<8>::new(state).search(state, pace, found).await,
        9..=12 => Endgame::<12>::new(state).search(state, pace, found).await,
        _ => Endgame::<16>::new(state).search(state, pace, found).await,
    }
}

struct Square<const WIDTH: usize> {
    /// The other squares on its lines. It stays open itself, so that a filled line is not empty.
    attacks: Lanes<WIDTH>,
    lines: LineSet,
    /// Its number in the cover.
    number: u32,
}

#[derive(Clone, Copy)]
struct Node<const WIDTH: usize> {
    open: Lanes<WIDTH>,
    unfilled: LineSet,
    /// How many squares are chosen.
    depth: usize,
}

struct Endgame<const WIDTH: usize> {
    squares: Vec<Square<WIDTH>>,
    /// For each line and bit, the place of that square in `squares`.
    places: Vec<[u16; MOST_SQUARES]>,
    /// The nodes that wait for a guess to be taken back, and then the one at hand.
    nodes: Vec<Node<WIDTH>>,
    chosen: Vec<u32>,
}

impl<const WIDTH: usize> Endgame<WIDTH> {
    #[inline(never)]
    fn new(state: &CoverState) -> Self {
        // A spare lane is like a line that is filled.
        let mut top =
            Node { open: Lanes::all(1), unfilled: LineSet::EMPTY, depth: state.chosen.len() };
        let (mut squares, mut places) = (Vec::with_capacity(state.open()), Vec::new());
        let mut place_of = vec![None; state.is_open.len()];
        let mut on_lines = vec![Lanes::all(0); state.open_on.len()];
        for (line, line_in_cover) in state.unfilled().enumerate() {
            top.unfilled.insert(line);
            places.push([0; MOST_SQUARES]);
            for (bit, number) in state.open_squares(line_in_cover).enumerate() {
                places[line][bit] = *place_of[number as usize].get_or_insert_with(|| {
                    squares.push(Square { attacks: Lanes::all(0), lines: LineSet::EMPTY, number });
                    squares.len() as u16 - 1
                });
                let square = &mut squares[usize::from(places[line][bit])];
                square.lines.insert(line);
                square.attacks.insert(line, bit);
                top.open.insert(line, bit);
                for own in state.lines_of[number as usize] {
                    on_lines[own as usize].insert(line, bit);
                }
            }
        }
        // So far, each square's attacks hold just the square itself.
        for Square { attacks, number, .. } in &mut squares {
            let mut others =
                Lanes::union(state.lines_of[*number as usize].map(|line| &on_lines[line as usize]));
            others.remove(attacks);
            *attacks = others;
        }
        let mut chosen = state.chosen.clone();
        chosen.resize(top.depth + places.len(), 0);
        Self { squares, places, nodes: vec![top], chosen }
    }

    async fn search(
        mut self,
        state: &CoverState,
        pace: &mut Pace,
        found: &mut dyn FnMut(&[u32]) -> bool,
    ) -> bool {
        let [mut nanoseconds, guessing] = nanoseconds(state);
        loop {
            if pace.is_due(std::mem::replace(&mut nanoseconds, guessing)) {
                pause().await;
            }
            self.follow_forced();
            let Some(node) = self.nodes.last() else { return true };
            if node.unfilled != LineSet::EMPTY {
                self.guess(self.best_line(node));
            } else if found(&self.chosen[..node.depth]) {
                self.nodes.pop();
            } else {
                return false;
            }
        }
    }

    /// Makes the forced moves of the node at hand, and drops nodes until every line is left a square.
    #[inline(never)]
    fn follow_forced(&mut self) {
        while let Some(node) = self.nodes.last_mut() {
            let Some(forced) = node.forced_lines() else {
                self.nodes.pop();
                continue;
            };
            if forced == LineSet::EMPTY {
                return;
            }
            forced.for_each(|line| {
                // An earlier move may have filled the line, or emptied it.
                if node.unfilled.contains(line)
                    && let Some(bit) = node.open.get(line).checked_ilog2()
                {
                    let square = &self.squares[usize::from(self.places[line][bit as usize])];
                    self.chosen[node.depth] = square.number;
                    node.depth += 1;
                    node.unfilled = node.unfilled.without(square.lines);
                    node.open.remove(&square.attacks);
                }
            });
        }
    }

    /// Of the lines with the fewest squares, the one whose squares do the most harm.
    #[inline(never)]
    fn best_line(&self, node: &Node<WIDTH>) -> usize {
        let (mut rest, mut needs, mut tightest) = (node.open.rest(), Lanes::all(1), LineSet::EMPTY);
        let mut weights = NEEDS.into_iter();
        while tightest == LineSet::EMPTY || weights.len() > 0 {
            rest = rest.rest();
            needs.add_where_empty(&rest, weights.next().unwrap_or(0));
            if tightest == LineSet::EMPTY {
                tightest = rest.empty_lines(node.unfilled);
            }
        }
        let mut best = (f32::MAX, 0);
        tightest.for_each(|line| {
            let mut trees = 0.0;
            for bit in bits(node.open.get(line).into()) {
                let attacks = &self.squares[usize::from(self.places[line][bit])].attacks;
                trees += 1.0 / (1 + needs.sum_where_meeting(attacks, &node.open)) as f32;
            }
            if trees < best.0 {
                best = (trees, line);
            }
        });
        best.1
    }

    /// Goes on to a node in which `line` has only its first square. The one that waits has all but that.
    #[inline(never)]
    fn guess(&mut self, line: usize) {
        let Some(waiting) = self.nodes.last_mut() else { return };
        let mut next = *waiting;
        let bit = next.open.get(line).trailing_zeros();
        next.open.set(line, 1 << bit);
        let place = self.places[line][bit as usize];
        self.squares[usize::from(place)].lines.for_each(|line| {
            let bit = self.places[line].iter().position(|&other| other == place).unwrap_or(0);
            waiting.open.set(line, waiting.open.get(line) & !(1 << bit));
        });
        self.nodes.push(next);
    }
}

impl<const WIDTH: usize> Node<WIDTH> {
    /// The unfilled lines that have one square, or `None` if some line has none.
    #[inline(never)]
    fn forced_lines(&self) -> Option<LineSet> {
        (!self.open.has_empty_line()).then(|| self.open.rest().empty_lines(self.unfilled))
    }
}
