//! Practise: rounds of predictions, the knight's hint and the puzzles.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Area, Button, PageEvent};
use protocol::position::Problem;
use solver::board::Square;
use std::collections::BTreeSet;

fn press(browser: &mut Browser, button: Button) {
    assert!(browser.send(PageEvent::Press { button, text: String::new() }));
}

fn squares() -> impl Iterator<Item = Square> {
    (1..=6).flat_map(|row| (1..=6).map(move |col| Square::new(row, col)))
}

fn marked(browser: &Browser, mark: &str) -> Vec<Square> {
    let names = page::cell_names(browser.page.scene(0), Area::whole(6, 6), browser.page.words());
    squares().zip(names).filter(|(_, name)| name.contains(mark)).map(|(square, _)| square).collect()
}

/// Tries every square in every turn. It gives the reasons for the wrong ones, and the right clicks.
fn explore(link: &str) -> (BTreeSet<String>, Vec<Square>) {
    let (mut browser, mut reasons, mut clicks) = (Browser::open(link), BTreeSet::new(), Vec::new());
    while !browser.headline().starts_with("Score") {
        let (mut right, turn) = (Vec::new(), browser.link());
        for square in squares() {
            let mut trial = Browser::open(&turn);
            trial.click(square.row, square.col);
            match &trial.status()[..] {
                [headline, reason, _] if headline.starts_with("Not") => {
                    _ = reasons.insert(reason.clone())
                }
                _ => right.push(square),
            }
        }
        assert!(!right.is_empty(), "{turn}");
        right.iter().for_each(|square| _ = browser.click(square.row, square.col));
        clicks.extend(right);
    }
    (reasons, clicks)
}

#[test]
fn a_wrong_square_gets_its_real_reason() {
    let rounds: [(&str, &[&str]); 5] = [
        (
            "#place?n=6&forbidden=6,6",
            &[
                "along the column",
                "along the diagonal",
                "forbidden",
                "Nothing is taken back",
                "placed last",
                "been there already",
                "working on row",
            ],
        ),
        ("#place?n=6&strategy=forward", &["has no open square left", "along the column"]),
        ("#place?n=6&strategy=fewest", &["with the fewest open squares", "from the left"]),
        (
            "#knight?rows=6&cols=6&blocked=4,4;1,5",
            &["not a knight's move", "visited already", "in the queue already", "blocked"],
        ),
        (
            "#reach?rows=6&cols=6&at=3,3&blocked=3,5",
            &["a king reaches", "stops the ray", "not on the queen's", "No point is lost"],
        ),
    ];
    for (link, phrases) in rounds {
        let reasons =
            (0..4).flat_map(|seed| explore(&format!("{link}&hand=1&predict=1&seed={seed}")).0);
        let reasons: String = reasons.collect();
        assert!(phrases.iter().all(|phrase| reasons.contains(phrase)), "{link}: {reasons}");
    }
}

#[test]
fn the_right_clicks_are_the_moves_of_the_search() {
    // The pieces that 4 queens put down and take back on the way to the first solution.
    let moves = [
        (1, 1),
        (2, 3),
        (2, 3),
        (2, 4),
        (3, 2),
        (3, 2),
        (2, 4),
        (1, 1),
        (1, 2),
        (2, 4),
        (3, 1),
        (4, 3),
    ];
    let moves = moves.map(|(row, col)| Square::new(row, col));
    let rounds: BTreeSet<_> = (0..6).map(answers_shown).collect();
    assert!(rounds.len() > 1);
    assert!(rounds.iter().all(|round| moves.windows(6).any(|stretch| stretch == round)));
}

fn answers_shown(seed: u64) -> Vec<Square> {
    let mut browser = Browser::open(&format!("#place?n=4&hand=1&predict=1&seed={seed}"));
    let mut turn = |_| {
        // The corner is never right, and two wrong clicks show the answer.
        browser.click(4, 4);
        browser.click(4, 4);
        let answer = marked(&browser, "hint")[0];
        browser.click(answer.row, answer.col);
        answer
    };
    let round = (0..6).map(&mut turn).collect();
    assert_eq!(browser.headline(), "Score: 0 of 6");
    round
}

#[test]
fn a_round_ends_with_the_turns_that_had_no_wrong_click() {
    let link = "#place?n=6&hand=1&predict=1&seed=5";
    let mut browser = Browser::open(link);
    let clicks = explore(link).1;
    browser.click(clicks[0].row, clicks[0].col % 6 + 1);
    clicks.iter().for_each(|square| _ = browser.click(square.row, square.col));
    assert_eq!(browser.headline(), "Score: 5 of 6");
    assert!(!browser.click(1, 1));
    press(&mut browser, Button::Restart);
    assert_eq!(browser.headline(), "Turn 1 of 6");
}

#[test]
fn a_board_without_moves_has_nothing_to_predict() {
    for link in ["#reach?rows=2&cols=2", "#knight?rows=2&cols=2", "#place?n=1&forbidden=1,1"] {
        assert_eq!(
            Browser::open(&format!("{link}&hand=1&predict=1")).headline(),
            "Nothing to predict"
        );
    }
}

#[test]
fn the_knights_hint_compares_with_the_shortest_path() {
    let mut browser = Browser::open("#knight?rows=6&cols=6&from=3,3&to=6,6&hand=1");
    press(&mut browser, Button::Hint);
    assert_eq!(browser.status()[1], "You are on a shortest path, with 2 moves to go.");
    assert_eq!(marked(&browser, "hint"), [Square::new(4, 5)]);
    browser.click(1, 2);
    assert_eq!(marked(&browser, "hint"), []);
    press(&mut browser, Button::Hint);
    assert_eq!(
        browser.status()[1],
        "From here it takes 3 moves: in all, 2 more than the shortest path's 2."
    );
}

#[test]
fn a_puzzle_follows_from_its_seed_and_keeps_its_given_queens() {
    let mut browser = Browser::open("#place?piece=rook&n=6&hand=1");
    press(&mut browser, Button::NewPuzzle);
    assert_eq!(browser.headline(), "1 solution remains");
    let Problem::Place(place) = browser.page.position().problem.clone() else { panic!() };
    let short = format!("#place?n=6&hand=1&puzzle=1&seed={}", place.exercise.seed);
    let link = browser.link();
    assert_eq!(Browser::open(&short).link(), link);
    assert_eq!(browser.history.len(), 2, "the puzzle undoes as one");

    let given = marked(&browser, "given");
    assert_eq!(given, *place.given);
    browser.click(given[0].row, given[0].col);
    assert_eq!(browser.link(), link);
    browser.click(given[0].row, given[0].col % 6 + 1);
    assert_eq!(browser.headline(), "No solution remains");
    press(&mut browser, Button::Restart);
    assert_eq!(browser.link(), link);

    browser.enter("level", "easy");
    assert!(marked(&browser, "given").len() > given.len());
    browser.enter("n", "7");
    assert!(!browser.link().contains("puzzle") && !browser.link().contains("given"));
    assert!(Browser::open("#place?n=3&puzzle=1").alert.unwrap().contains("n from 4 to 16"));
}
