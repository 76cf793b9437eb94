//! Right listings in seeded dress get no false word, and the dress hides no fault.

use crate::printers::PRINTERS;
use crate::school::boards;
use crate::{task, try_check};
use chessboard_checker::Verdict::{self, *};
use chessboard_checker::listing::Settings;
use fastrand::Rng;
use solver::placement::Piece::*;

/// In these, `@` is some number, `§` the side and `¤` the total.
const REMARKS: &[&str] = &[
    "Tema @: toate solutiile",
    "Homework @, class 10 B",
    "Lab @ solutions",
    "Exercise @ - all solutions",
    "Popescu, clasa a @-a",
    "Student no. 2026@",
    "31.12.2026 14:@",
    "=== N-Queens v@.0 ===",
    "Enter n: §",
    "N = §",
    "Board size: §x§",
    "Solutions for § queens:",
    "实验@：§皇后问题",
    "Configurations tried: @",
    "Nodes visited: @, backtracks: @",
    "Recursive calls = @",
    "Partial solutions examined: @",
    "Unique solutions: @",
    "Solutions per second: @",
    "Duplicate solutions: 0",
    "@ solutions skipped",
    "Total placements: @",
    "Total time: @ ms",
    "Total steps: @",
    "Timp de executie: 0.0@ s",
    "Elapsed: @ (user 0.@, sys 0.0)",
    "共尝试了@次",
    "Process returned 0 (0x0)   execution time : 0.0@ s",
    "Process exited after 0.@ seconds with return value 0",
    "[Finished in @ms]",
    "Python 3.12.4 (main, Jun  6 2024, 19:30:16) [GCC 12.2.0] on linux",
    "C:\\Users\\elev@>dame.exe",
    "Press any key to continue . . .",
    "No more solutions",
    "None",
    "Done.",
    "------------------------------",
];
const TOTALS: &[&str] = &[
    "Total: ¤",
    "Total solutions = ¤",
    "Number of solutions: ¤",
    "No. of solutions: ¤",
    "Found ¤ solutions in @ ms",
    "Solutions: ¤ (@ unique)",
    "Solutions: ¤  Nodes: @",
    "The §-queens problem has ¤ solutions.",
    "Sunt ¤ de soluții",
    "Numărul de soluţii este ¤",
    "共有¤种解法",
    "§皇后问题一共有¤个解",
    "Всего решений: ¤",
    "Anzahl der Lösungen: ¤",
    "Hay ¤ soluciones",
];
const PIECES: &[&str] =
    &["Q", "X", "1", "0", "2", "#", "@", "*", "♛", "后", "Q@", "(Q)", "true", "-1"];
const EMPTIES: &[&[&str]] = &[
    &["."],
    &["0"],
    &["1"],
    &["-"],
    &["o"],
    &["_"],
    &["+"],
    &["口"],
    &[".", "*"],
    &["□", "■"],
    &["false"],
];

fn filled(form: &str, n: usize, total: usize, random: &mut Rng) -> String {
    let symbol = |symbol: char| match symbol {
        '@' => random.u32(2..1000).min(random.u32(2..4).pow(random.u32(1..7))).to_string(),
        '§' => n.to_string(),
        '¤' => total.to_string(),
        _ => symbol.into(),
    };
    form.chars().map(symbol).collect()
}

fn drawn(boards: &[Vec<i64>], random: &mut Rng) -> String {
    let piece = *random.choice(PIECES).unwrap();
    let empties = *random
        .choice(
            EMPTIES
                .iter()
                .filter(|empties| {
                    !empties.contains(&piece)
                        && (empties[0] != "-" || piece.parse::<i64>().is_err())
                })
                .collect::<Vec<_>>(),
        )
        .unwrap();
    let is_narrow = piece.chars().count() == 1 && empties[0].chars().count() == 1;
    let frames = [
        ("", " ", ""),
        ("", "\t", "\t"),
        ("| ", " | ", " |"),
        ("[", ", ", "]"),
        ("[", "][", "]"),
        ("", "", ""),
    ];
    let (left, joint, right) = frames[random.usize(..frames.len() - usize::from(!is_narrow))];
    let (heading, is_numbered) =
        (*random.choice(&["", "Solution #:\n", "#-\n", "第#种\n"]).unwrap(), piece == "Q@");
    let row = |(row, &col): (i64, &i64), n: usize| {
        let cell = |at: i64| match at == col {
            true if is_numbered => format!("Q{row}"),
            true => piece.into(),
            false => empties[(row + at) as usize % empties.len()].to_string(),
        };
        format!("{left}{}{right}\n", (1..=n as i64).map(cell).collect::<Vec<_>>().join(joint))
    };
    let board = |(number, board): (u32, &Vec<i64>)| {
        heading.replace('#', &number.to_string())
            + &(1..).zip(board).map(|place| row(place, board.len())).collect::<String>()
            + "\n"
    };
    (1..).zip(boards).map(board).collect()
}

/// A listing with the `fault` that gives it this verdict.
fn dressed(fault: Verdict, random: &mut Rng) -> (String, usize) {
    let n = *random.choice(&[4, 5, 6, 6, 7]).unwrap();
    let mut all = boards(Queen, n, &[]);
    let mut total = all.len();
    let has_false_total = fault == Wrong && random.bool();
    match fault {
        Wrong if has_false_total => total += random.usize(1..4),
        Wrong => all.push(all[0].clone()),
        Partial => _ = all.remove(0),
        Right => {}
    }
    let listing = if random.bool() {
        drawn(&all, random)
    } else {
        (random.choice(PRINTERS).unwrap().print)(&all)
    };
    let mut around = [0, 1].map(|_| {
        (0..random.usize(..4)).map(|_| *random.choice(REMARKS).unwrap()).collect::<Vec<_>>()
    });
    if has_false_total || random.bool() {
        let side = &mut around[usize::from(random.u8(..4) > 0)];
        side.insert(random.usize(..=side.len()), random.choice(TOTALS).unwrap());
    }
    let [before, after] = around.map(|lines| {
        lines.iter().map(|form| filled(form, n, total, random) + "\n").collect::<String>()
    });
    (before + &listing + &after, n)
}

#[test]
fn dress_changes_no_verdict() {
    let rounds = 1500;
    let (mut random, mut failures) = (Rng::with_seed(22), Vec::new());
    for fault in [Right, Right, Partial, Wrong].into_iter().cycle().take(rounds) {
        let (text, n) = dressed(fault, &mut random);
        let settings = if random.bool() { task(Queen, n) } else { Settings::default() };
        let found = try_check(&text, settings.clone()).map(|found| found.review);
        if !found.as_ref().is_ok_and(|found| found.verdict == fault && found.causes.is_empty()) {
            failures.push(format!(
                "{fault:?}, n = {:?}: {:?}\n{text:?}",
                settings.n,
                found.map(|found| found.message())
            ));
        }
    }
    assert!(failures.is_empty(), "{} of {rounds}:\n{}", failures.len(), failures.join("\n"));
}
