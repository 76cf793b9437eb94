//! Every call that can be refused, in the form that words its refusal in English.

use crate::board::{Board, Square, Terrain, Window};
use crate::knight::{DistanceMap, Route};
use crate::notation::{self, Notation};
use crate::placement::count::Share;
use crate::placement::listing::{Format, Listing};
use crate::placement::text::{self, Assumptions, WrittenBoard};
use crate::placement::{Columns, Direction, Distinct, Piece, Puzzle, Solutions};
use crate::reach::{self, Reach};
use crate::words::Language;
use crate::{BigInt, BigUint, Result};

/// Takes lines of the form `[signature] -> answer = call with typed refusal;`.
macro_rules! in_english {
    ($([$($signature:tt)*] -> $answer:ty = $call:expr;)*) => {$(
        #[doc = concat!("`", stringify!($call), "`, with any refusal as an English sentence.")]
        pub $($signature)* -> Result<$answer> {
            Ok($call?)
        }
    )*};
}

impl Board {
    in_english! {
        [fn bounded(rows: i64, cols: i64)] -> Self = Self::try_bounded(rows, cols);
        [fn from_sides(rows: Option<i64>, cols: Option<i64>)] -> Self = Self::try_from_sides(rows, cols);
        [fn check(self, role: &str, square: Square)] -> () = self.try_check(role, square);
    }
}

impl Terrain {
    in_english! {
        [fn new(board: Board, blocked: Vec<Square>)] -> Self = Self::try_new(board, blocked);
        [fn check(&self, role: &str, square: Square)] -> () = self.try_check(role, square);
    }
}

impl Window {
    in_english! {
        [fn new(corner: Square, rows: u32, cols: u32)] -> Self = Self::try_new(corner, rows, cols);
    }
}

impl Notation {
    in_english! {
        [fn read_square(self, text: &str)] -> Square = self.try_read_square(text);
        [fn read_squares(self, text: &str)] -> Vec<Square> = self.try_read_squares(text);
    }
}

impl DistanceMap {
    in_english! {
        [fn new(terrain: Terrain, from: Square)] -> Self = Self::try_new(terrain, from);
        [async fn distances(&mut self, window: Window)] -> Vec<Option<u64>> = self.try_distances(window).await;
    }
}

impl Route {
    in_english! {
        [fn new(terrain: Terrain, from: Square, to: Square)] -> Self = Self::try_new(terrain, from, to);
        [async fn distance(&mut self)] -> Option<u64> = self.try_distance().await;
        [async fn count_paths(&mut self)] -> BigUint = self.try_count_paths().await;
        [async fn path(&mut self, k: &BigUint)] -> Option<Vec<Square>> = self.try_path(k).await;
        [async fn squares_on_paths(&mut self, window: Window)] -> Vec<Option<u64>> = self.try_squares_on_paths(window).await;
    }
}

impl Puzzle {
    in_english! {
        [fn new(piece: Piece, n: i64)] -> Self = Self::try_new(piece, n);
        [fn with_pinned(self, squares: Vec<Square>)] -> Self = self.try_with_pinned(squares);
        [fn with_forbidden(self, squares: Vec<Square>)] -> Self = self.try_with_forbidden(squares);
        [fn check_ordered(&self)] -> () = self.try_check_ordered();
        [fn check_countable(&self)] -> () = self.try_check_countable();
        [async fn count(&self)] -> BigUint = self.try_count().await;
        [async fn count_share(&self, share: Share)] -> BigUint = self.try_count_share(share).await;
        [fn count_seconds(&self)] -> f64 = self.try_count_seconds();
        [async fn count_by_square(&self)] -> Vec<BigUint> = self.try_count_by_square().await;
        [fn count_plainly(&self)] -> u64 = self.try_count_plainly();
        [fn walk_plainly(&self, skip: u64)] -> Option<Columns> = self.try_walk_plainly(skip);
        [async fn any_solution(&self, seed: u64)] -> Option<Columns> = self.try_any_solution(seed).await;
        [fn solutions(&self, direction: Direction, after: Option<&[u32]>)] -> Solutions = self.try_solutions(direction, after);
        [async fn solution(&self, k: &BigUint)] -> Option<Columns> = self.try_solution(k).await;
        [async fn number_of(&self, columns: &[u32])] -> Option<BigUint> = self.try_number_of(columns).await;
    }
}

impl<'a> Distinct<'a> {
    in_english! {
        [fn of(puzzle: &'a Puzzle)] -> Self = Self::try_of(puzzle);
        [async fn count(self, total: BigUint)] -> BigUint = self.try_count(total).await;
    }
}

impl Share {
    in_english! {
        [fn new(index: u32, of: u32)] -> Self = Self::try_new(index, of);
    }
}

impl Format {
    in_english! {
        [fn check_savable(self, puzzle: &Puzzle, count: &BigUint)] -> () = self.try_check_savable(puzzle, count);
    }
}

impl Listing {
    in_english! {
        [fn new(puzzle: &Puzzle, format: Format)] -> Self = Self::try_new(puzzle, format, Language::En);
    }
}

in_english! {
    [fn reach(terrain: &Terrain, at: Square)] -> Reach = reach::try_reach(terrain, at);
    [async fn queen_only_map(terrain: &Terrain, window: Window)] -> Vec<Option<u64>> = reach::try_queen_only_map(terrain, window).await;
    [fn read_integer(name: &str, text: &str)] -> i64 = notation::try_read_integer(name, text, Language::En);
    [fn read_big_integer(name: &str, text: &str)] -> BigInt = notation::try_read_big_integer(name, text, Language::En);
    [fn check_size(bytes: usize)] -> () = text::try_check_size(bytes);
    [async fn read_boards(text: &str)] -> Vec<WrittenBoard> = text::try_read_boards(text).await;
    [async fn visit_boards(text: &str, visit: &mut dyn FnMut(WrittenBoard, Assumptions))] -> Assumptions = text::try_visit_boards(text, visit).await;
}
