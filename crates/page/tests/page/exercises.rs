//! Practise: rounds of predictions, the knight's hint and the puzzles.

use crate::browser::Browser;
use chessboard_page::{Block, Button, PageEvent};
use protocol::position::Problem;
use solver::board::Square;
use std::collections::BTreeSet;

fn press(browser: &mut Browser, button: Button) {
    assert!(browser.send(PageEvent::Press { button, text: String::new() }));
}

fn squares() -> impl Iterator<Item = Square> {
    (1..=6).flat_map(|row| (1..=6).map(move |col| Square::new(row, col)))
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
        let answer = browser.marked("hint")[0];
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
    assert_eq!(browser.marked("hint"), [Square::new(4, 5)]);
    browser.click(1, 2);
    assert_eq!(browser.marked("hint"), []);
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

    let given = browser.marked("given");
    assert_eq!(given, *place.given);
    browser.click(given[0].row, given[0].col);
    assert_eq!(browser.link(), link);
    browser.click(given[0].row, given[0].col % 6 + 1);
    assert_eq!(browser.headline(), "No solution remains");
    press(&mut browser, Button::Restart);
    assert_eq!(browser.link(), link);

    browser.enter("level", "easy");
    assert!(browser.marked("given").len() > given.len());
    browser.enter("n", "7");
    assert!(!browser.link().contains("puzzle") && !browser.link().contains("given"));
    assert!(Browser::open("#place?n=3&puzzle=1").alert.unwrap().contains("n from 4 to 16"));
}

#[test]
fn a_double_click_answers_one_turn() {
    for link in ["#place?n=5", "#place?n=4&seed=1", "#knight?rows=6&cols=6", "#reach?rows=6&cols=6"]
    {
        let link = format!("{link}&hand=1&predict=1");
        let mut browser = Browser::open(&link);
        for square in explore(&link).1 {
            browser.click(square.row, square.col);
            assert!(!browser.send(PageEvent::ClickAgain { board: 0, square }));
        }
        let headline = browser.headline();
        let (score, turns) = headline.trim_start_matches("Score: ").split_once(" of ").unwrap();
        assert_eq!(score, turns, "{link}");
    }
}

#[test]
fn a_new_round_is_never_the_same_round() {
    for link in [
        "#place?n=4",
        "#place?n=5",
        "#place?n=5&strategy=forward",
        "#place?piece=rook&n=3",
        "#knight?rows=6&cols=6",
        "#reach?rows=6&cols=6&at=1,1",
    ] {
        let mut browser = Browser::open(&format!("{link}&hand=1&predict=1"));
        let mut before = explore(&browser.link()).1;
        for _ in 0..3 {
            browser.press("new-round", "New round");
            let round = explore(&browser.link()).1;
            assert_ne!(round, before, "{}", browser.link());
            before = round;
        }
    }
    assert_eq!(Browser::open("#place?n=1&hand=1&predict=1").report().parts["new-round"], []);
}

#[test]
fn a_round_that_goes_on_past_a_solution_says_so() {
    let says_so = |seed| {
        let link = format!("#place?n=5&hand=1&predict=1&seed={seed}");
        let mut browser = Browser::open(&link);
        explore(&link).1.iter().any(|square| {
            browser.click(square.row, square.col);
            let is_past = browser.words().contains("That was a solution");
            assert!(
                !is_past
                    || (browser.marked("queen").len(), browser.marked("taken back").len())
                        == (4, 1)
            );
            is_past
        })
    };
    assert!(!says_so(0) && (60_000..60_009).any(says_so));
}

#[test]
fn a_click_on_the_piece_or_after_the_end_is_no_mistake() {
    let mut reach = Browser::open("#reach?rows=1&cols=3&at=1,1&hand=1");
    reach.click(1, 1);
    reach.click(1, 3);
    assert!(!reach.click(1, 2));
    assert!(reach.words().ends_with("Wrong squares on the way: 0."), "{}", reach.words());

    let mut knight = Browser::open("#knight?from=0,0&to=1,2&hand=1");
    for (row, col) in [(0, 0), (1, 2), (2, 4), (5, 5)] {
        knight.click(row, col);
        assert_eq!(knight.alert, None);
    }
    assert_eq!(knight.headline(), "A shortest path");

    for (link, piece) in
        [("#knight?rows=6&cols=6", ", knight"), ("#reach?rows=6&cols=6", "4, queen")]
    {
        let mut browser = Browser::open(&format!("{link}&hand=1&predict=1"));
        let own = browser.marked(piece)[0];
        (0..2).for_each(|_| _ = browser.click(own.row, own.col));
        assert_eq!((browser.marked("hint"), browser.marked("rejected")), (vec![], vec![]));
    }
}

#[test]
fn another_problem_is_practised_too() {
    let mut browser = Browser::open("#place?hand=1");
    browser.send(PageEvent::Follow { address: "#knight".into() });
    assert_eq!(browser.headline(), "0 moves so far");
    browser.enter("to", "4,4");
    assert_eq!(browser.field("mode"), "practise");
}

#[test]
fn the_tree_keeps_the_future_from_one_who_predicts() {
    let ahead = |link| {
        let browser = Browser::open(link);
        let Block::Figure { figure } = &browser.report().parts["tree"][0] else { panic!() };
        figure.nodes.iter().filter(|node| node.look == "ahead").count()
    };
    assert!(ahead("#place?n=4&step=9") > 0);
    for link in [
        "#place?n=4&step=0&predict=1",
        "#place?n=4&step=9&predict=1",
        "#place?n=9&step=99&predict=1",
    ] {
        assert_eq!(ahead(link), 0);
    }
}

#[test]
fn the_counts_on_the_squares_are_not_shown_to_a_learner_unasked() {
    let mut browser = Browser::open("#place?map=1");
    browser.enter("mode", "practise");
    assert_eq!(browser.marked("solutions using it"), []);
    browser.enter("map", "1");
    assert_eq!(browser.marked("solutions using it").len(), 64);
    press(&mut browser, Button::NewPuzzle);
    assert_eq!(browser.marked("solutions using it"), []);
}
