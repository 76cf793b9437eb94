//! Reach against the reference values and against walking each ray.

use crate::common::{assert_invalid, assert_too_large, integer, known_answers, square, terrain};
use chessboard_lab::board::{Board, Square, Terrain, Window};
use chessboard_lab::job::finish;
use chessboard_lab::limits::{COORDINATE, MARKED_SQUARES};
use chessboard_lab::reach::{DIRECTIONS, queen_only_map, reach};
use proptest::collection::vec;
use proptest::prelude::*;

fn walked_rays(terrain: &Terrain, at: Square) -> [u64; 8] {
    let free_steps = |step| (1..).take_while(|&times| terrain.is_free(at + step * times)).count();
    DIRECTIONS.map(|step| free_steps(step) as u64)
}

fn terrains() -> impl Strategy<Value = Terrain> {
    (1..=12i64, 1..=12i64).prop_flat_map(|(rows, cols)| {
        let square = (1..=rows, 1..=cols).prop_map(|(row, col)| Square::new(row, col));
        let board = Board::bounded(rows, cols).unwrap();
        vec(square, 0..20).prop_map(move |blocked| Terrain::new(board, blocked).unwrap())
    })
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn rays_and_the_map_agree_with_walking(terrain in terrains(), top in -2..4i64, left in -2..4i64) {
        let window = Window::new(Square::new(top, left), 15, 13).unwrap();
        let map = finish(queen_only_map(&terrain, window)).unwrap();
        prop_assert_eq!(map.len(), window.area());
        for (at, mapped) in window.squares().zip(map) {
            let rays = terrain.is_free(at).then(|| walked_rays(&terrain, at));
            prop_assert_eq!(reach(&terrain, at).ok().map(|reach| reach.rays), rays);
            let beyond_the_king = |rays: [u64; 8]| rays.iter().map(|ray| ray.saturating_sub(1)).sum();
            prop_assert_eq!(mapped, rays.map(beyond_the_king));
        }
    }
}

#[test]
fn the_reference_values_hold() {
    for case in known_answers()["reach"].as_array().unwrap() {
        let found = reach(&terrain(case), square(&case["at"])).unwrap();
        let expected = ["queen", "king", "queenOnly"].map(|key| integer(&case[key]) as u64);
        assert_eq!([found.queen(), found.king(), found.queen_only()], expected, "{case}");
    }
}

#[test]
fn far_obstacles_stop_rays_exactly_on_the_largest_board() {
    let (side, corner) = (COORDINATE as u64, Square::new(COORDINATE, COORDINATE));
    let blocked = vec![Square::new(1, 1), Square::new(COORDINATE, 7), Square::new(1, 2)];
    let terrain = Terrain::new(Board::bounded(COORDINATE, COORDINATE).unwrap(), blocked).unwrap();
    assert_eq!(
        reach(&terrain, corner).unwrap().rays,
        [side - 1, 0, 0, 0, 0, 0, side - 8, side - 2]
    );
    let map = finish(queen_only_map(&terrain, Window::new(corner, 2, 2).unwrap())).unwrap();
    assert_eq!(map, [Some(3 * side - 14), None, None, None]);
}

#[test]
fn senseless_questions_are_invalid() {
    let board = Board::bounded(3, 10).unwrap();
    let terrain = Terrain::new(board, vec![Square::new(2, 2)]).unwrap();
    assert_invalid(reach(&terrain, Square::new(10, 3)), "[10, 3] is off the board");
    assert_invalid(reach(&terrain, Square::new(2, 2)), "[2, 2] is blocked");
    assert_invalid(reach(&Board::INFINITE.into(), Square::new(0, 0)), "needs rows and cols");
    assert_invalid(Terrain::new(board, vec![Square::new(0, 1)]), "[0, 1] is off the board");
    assert_invalid(Board::bounded(8, 0), "cols is 0");
}

#[test]
fn limits_hold_to_the_square() {
    assert_too_large(Board::bounded(COORDINATE + 1, 1), "rows is");
    let strip = |blocked: usize| {
        let squares = (1..=blocked as i64).map(|col| Square::new(1, col)).collect();
        Terrain::new(Board::bounded(2, COORDINATE).unwrap(), squares)
    };
    assert_eq!(strip(MARKED_SQUARES).unwrap().blocked().len(), MARKED_SQUARES);
    assert_too_large(strip(MARKED_SQUARES + 1), "100,001");
    assert_too_large(Window::new(Square::new(1, 1), 512, 513), "512 x 513");
}
