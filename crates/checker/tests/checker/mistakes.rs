//! Each mistake is named from its output, and no mistake is named for any other text.

use crate::common::seeded;
use crate::printers::{classic, lists};
use crate::school::{IN_SEARCH, boards, id};
use crate::{check, task, try_check};
use chessboard_checker::Verdict::*;
use chessboard_checker::listing::Settings;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use solver::placement::Piece::{self, *};

pub fn letter(piece: Piece) -> &'static str {
    match piece {
        Rook => "T",
        Bishop => "N",
        Queen => "D",
    }
}

fn causes(text: &str, piece: Piece, n: usize) -> Vec<String> {
    check(text, task(piece, n)).review.causes
}

#[track_caller]
fn assert_names(text: &str, piece: Piece, n: usize, mistakes: &[&str]) {
    let found = check(text, task(piece, n)).review;
    let is_named = |mistake: &&str| found.causes.iter().any(|cause| cause == id(mistake));
    assert!(
        mistakes.iter().all(is_named),
        "{mistakes:?}, {n} {piece:?}s: {}\n{text:.200}",
        found.message()
    );
}

#[test]
fn every_mistake_in_the_search_is_named() {
    for (piece, n) in
        [(Queen, 4), (Queen, 5), (Queen, 6), (Rook, 3), (Rook, 4), (Bishop, 4), (Bishop, 5)]
    {
        for mistake in IN_SEARCH {
            let found = boards(piece, n, &[mistake]);
            if found == boards(piece, n, &[])
                || found.is_empty()
                || mistake == "and-for-or" && (piece != Queen || n > 5)
            {
                continue;
            }
            assert_names(&classic(&found, letter(piece)), piece, n, &[mistake]);
            assert_names(&lists(&found), piece, n, &[mistake]);
        }
    }
}

#[test]
fn two_mistakes_are_named_together_unless_one_does_as_much() {
    let n = 5;
    let mut singles: Vec<_> =
        IN_SEARCH.iter().map(|&mistake| boards(Queen, n, &[mistake])).collect();
    singles.push(boards(Queen, n - 1, &[]));
    let (right, mut named) = (boards(Queen, n, &[]), 0);
    for (index, &one) in IN_SEARCH.iter().enumerate() {
        for &other in &IN_SEARCH[index + 1..] {
            let found = boards(Queen, n, &[one, other]);
            let is_one_program = other != "not-undone" || one != "and-for-or";
            let is_telling = found.len() > 1 || found.iter().any(|board| !right.contains(board));
            if is_one_program
                && is_telling
                && !singles.contains(&found)
                && found != boards(Queen, n, &[])
            {
                assert_names(&classic(&found, "D"), Queen, n, &[one, other]);
                named += 1;
            }
        }
    }
    assert!(named > 40, "{named}");
}

#[test]
fn mistakes_in_printing_are_named() {
    let turned = |board: &Vec<i64>| {
        let row = |col| {
            board.iter().map(|&at| if at == col { "N " } else { "* " }).collect::<String>() + "\n"
        };
        (1..=4).map(row).collect::<String>() + "\n"
    };
    assert_eq!(
        causes(&boards(Bishop, 4, &[]).iter().map(turned).collect::<String>(), Bishop, 4),
        ["transposed"]
    );

    for shared in [
        "[]\n[]\n[]\n[]\n",
        "[[], [], [], []]",
        &"6 6 6 6 6 6\n".repeat(4),
        &"[-1, -1, -1, -1, -1, -1]\n".repeat(4),
        &("......\n".repeat(6) + "\n").repeat(4),
        &("0 0 0 0 0 0\n".repeat(6) + "\n").repeat(4),
        &"0 0 0 0 0 0\n".repeat(4),
        &("o o o o o o\n".repeat(6) + "\n").repeat(4),
    ] {
        assert_eq!(causes(shared, Queen, 6), ["shared-board"], "{shared}");
    }

    let rooks = boards(Rook, 6, &[]);
    let wrapped: String = (1..)
        .zip(&rooks)
        .map(|(number, board)| {
            classic(std::slice::from_ref(board), "T")
                .replace("solutia 1", &format!("solutia {}", number % 256))
        })
        .collect();
    let found = check(&wrapped, Settings::default()).review;
    assert_eq!((found.verdict, found.causes), (Right, vec!["counter-wraps".to_string()]));
    let found = check(&format!("{}Total: 208\n", lists(&rooks)), task(Rook, 6)).review;
    assert_eq!((found.verdict, found.causes), (Wrong, vec!["counter-wraps".to_string()]));

    let whole = classic(&rooks, "T");
    assert_eq!(causes(&whole[..1024], Rook, 6), ["cut-short"]);
    assert_eq!(causes(&wrapped[..40_000], Rook, 6), ["counter-wraps", "cut-short"]);
    assert_eq!(
        causes(&classic(&boards(Queen, 6, &["one-diagonal"]), "D")[..1000], Queen, 6),
        ["one-diagonal", "cut-short"]
    );
    assert_eq!(causes(&classic(&boards(Queen, 5, &[]), "D"), Queen, 6), ["wrong-size"]);
    assert_eq!(
        causes(&lists(&boards(Queen, 5, &["one-diagonal"])), Queen, 6),
        ["one-diagonal", "wrong-size"]
    );
}

#[test]
fn a_row_too_few_is_named_however_the_last_row_is_printed() {
    let found = boards(Queen, 5, &["stops-a-row-early"]);
    let ended =
        |last: i64| found.iter().map(|board| [&board[..], &[last]].concat()).collect::<Vec<_>>();
    let short_rows = classic(&ended(0), "D").replace("* * * * * \n\n", "\n");
    for text in [classic(&ended(0), "D"), classic(&ended(1), "D"), lists(&ended(0)), short_rows] {
        assert_eq!(causes(&text, Queen, 5), ["stops-a-row-early"], "{text:.100}");
    }
    // With no size set, these are also 4 queens with a fifth column.
    let causes = check(&lists(&found), Settings::default()).review.causes;
    assert_eq!(causes, ["past-last-column", "stops-a-row-early"]);
}

#[test]
fn what_a_right_program_prints_too_is_no_evidence() {
    for (text, verdict) in [
        ("", Partial),
        ("[]", Partial),
        ("No solution\n", Wrong),
        ("4\n", Partial),
        ("solutia 1\n* D * * * * \n* * * D * * \n* * * * * D \n* *", Partial),
        // The first solution of a search that goes column by column.
        ("4 1 5 2 6 3\n", Partial),
        ("4 1 5 2 6 3\n5 3 1 6 4 2\n2 4 6", Partial),
        ("2 4 6 1 3 5\nTotal: 4\n", Partial),
    ] {
        let found = check(text, task(Queen, 6)).review;
        assert_eq!((found.verdict, found.causes), (verdict, Vec::new()), "{text}");
    }
}

#[test]
fn the_link_leads_to_the_first_step_that_goes_astray() {
    // Steps 1 to 8 place (1, 1) and (2, 3) as they should. Then (3, 2) passes, though (2, 3) attacks it.
    let found = check(&lists(&boards(Queen, 4, &["one-diagonal"])), task(Queen, 4));
    assert_eq!(found.link, "#place?piece=queen&n=4&solution=1&step=12&mistake=one-diagonal");
    assert!(
        found.review.message().contains("This is exactly what the program prints without abs.")
    );
}

#[derive(Clone, Debug)]
enum Damage {
    Drop(Index),
    Repeat(Index, Index),
    Swap(Index, Index),
    Move(Index, Index, Index),
}

fn damage() -> impl Strategy<Value = Damage> {
    let index = any::<Index>;
    prop_oneof![
        index().prop_map(Damage::Drop),
        (index(), index()).prop_map(|(from, to)| Damage::Repeat(from, to)),
        (index(), index()).prop_map(|(one, other)| Damage::Swap(one, other)),
        (index(), index(), index()).prop_map(|(board, row, col)| Damage::Move(board, row, col)),
    ]
}

const TASKS: [(Piece, usize); 6] =
    [(Queen, 5), (Queen, 7), (Queen, 8), (Rook, 4), (Bishop, 4), (Bishop, 5)];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn right_and_randomly_damaged_listings_get_no_blame(
        (piece, n) in select(&TASKS[..]),
        damages in prop::collection::vec(damage(), 0..4),
        is_classic in any::<bool>(),
        is_set in any::<bool>(),
    ) {
        let all = boards(piece, n, &[]);
        let mut printed = all.clone();
        for damage in damages {
            let count = printed.len();
            match damage {
                Damage::Drop(at) => _ = printed.remove(at.index(count)),
                Damage::Repeat(from, to) => printed.insert(to.index(count), printed[from.index(count)].clone()),
                Damage::Swap(one, other) => printed.swap(one.index(count), other.index(count)),
                Damage::Move(at, row, col) => printed[at.index(count)][row.index(n)] = col.index(n) as i64 + 1,
            }
        }
        let text = if is_classic { classic(&printed, letter(piece)) } else { lists(&printed) };
        let found = check(&text, Settings { n: is_set.then_some(n as i64), ..task(piece, n) }).review;
        let mut different = printed.clone();
        different.sort();
        different.dedup();
        let is_sound = different.len() == printed.len() && printed.iter().all(|board| all.contains(board));
        let verdict = if !is_sound { Wrong } else if different == all { Right } else { Partial };
        prop_assert_eq!((found.verdict, found.causes), (verdict, Vec::<String>::new()));
    }

    #[test]
    fn a_slip_of_the_keyboard_gets_no_blame_and_never_passes_unnoticed(
        is_classic in any::<bool>(),
        at in any::<Index>(),
        symbol in "[0-9D*x.?-]?",
    ) {
        let all = boards(Queen, 7, &[]);
        let mut text = if is_classic { classic(&all, "D") } else { lists(&all) };
        let cells: Vec<_> = text.match_indices(|cell| if is_classic { cell == 'D' } else { char::is_numeric(cell) }).map(|found| found.0).collect();
        let at = *at.get(&cells);
        prop_assume!(text[at..=at] != symbol);
        text.replace_range(at..=at, &symbol);
        if let Ok(found) = try_check(&text, task(Queen, 7)) {
            prop_assert_eq!((found.review.verdict, found.review.causes), (Wrong, Vec::<String>::new()));
        }
    }
}
