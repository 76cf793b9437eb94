//! The programs and the drivers that the page shows pass `test`, in every language of code.

use crate::compilers::Built;
use crate::shell::{prints, tested};
use crate::testing_answers::{cases_in, knight, reach};
use checker::answers::{Function, Suite};
use chessboard_command::Exit::Done;
use chessboard_page::ShownProgram;
use chessboard_page::program::{self, Program};
use protocol::position::Code;
use protocol::words::{Language, Words};
use solver::knight::KnightQuery;
use solver::placement::{Piece, PlacementQuery};
use solver::reach::ReachQuery;

/// A driver whose function looks each case up.
fn filled_driver(function: Function, code: Code, words: Words) -> Program {
    let (arguments, solve): (_, fn(&[i64]) -> i64) = match function {
        Function::Reach(_) => ("rows cols row col", reach),
        Function::Knight => ("rows cols r1 c1 r2 c2", knight),
        Function::InfiniteKnight => ("r1 c1 r2 c2", knight),
    };
    let suite = Suite { function, is_from_zero: false, has_large: false };
    let term = |case: &Vec<i64>| {
        let (equals, and) = match code {
            Code::Pascal => ("=", " and "),
            Code::Python => ("==", " and "),
            _ => ("==", " && "),
        };
        let tests = arguments
            .split(' ')
            .zip(case)
            .map(|(name, value)| format!("({name} {equals} {value})"));
        let (is_it, answer) = (tests.collect::<Vec<_>>().join(and), solve(case));
        match code {
            Code::Pascal => format!("({answer}) * ord({is_it})"),
            Code::Python => format!("{answer} * ({is_it})"),
            _ => format!("({is_it} ? {answer} : 0)"),
        }
    };
    let sum = cases_in(&suite.input()).iter().map(term).collect::<Vec<_>>().join(" + ");
    let mut driver = program::driver(suite, code, words);
    for line in &mut driver.lines {
        line.text = line
            .text
            .replace("return 0", &format!("return {sum}"))
            .replace("exit(0)", &format!("exit({sum})"));
    }
    driver
}

fn all_pass(code: Code, name: &'static str) {
    let words = Words::new(Language::Ro);
    let bounded = KnightQuery { rows: Some(8), cols: Some(8), ..KnightQuery::default() };
    let placing = |piece, is_iterative| {
        program::backtracking(&PlacementQuery::open(piece, 8), code, is_iterative, words)
    };
    let programs = [
        ("reach --large", program::reach(&ReachQuery::default(), code, words)),
        ("knight", program::breadth_first(&bounded, code, words)),
        ("knight --infinite", program::breadth_first(&KnightQuery::default(), code, words)),
        ("place", placing(Piece::Queen, false)),
        ("place --piece=rook", placing(Piece::Rook, true)),
        ("place --piece=bishop", placing(Piece::Bishop, false)),
        ("reach", Some(filled_driver(Function::Reach(Default::default()), code, words))),
        ("knight", Some(filled_driver(Function::Knight, code, words))),
        ("knight --infinite", Some(filled_driver(Function::InfiniteKnight, code, words))),
    ];
    for (options, program) in programs {
        let program = program.unwrap();
        let shown = ShownProgram {
            code: name,
            file_name: program.file_name.clone(),
            text: program.text(),
            lit: Vec::new(),
        };
        let built = Built::of(&shown, "command");
        tested(&format!("test {options}"), |input| prints(built.run(input))).assert_says(Done, &[]);
    }
}

#[test]
#[ignore = "needs fpc"]
fn needs_fpc() {
    all_pass(Code::Pascal, "pascal");
}

#[test]
#[ignore = "needs g++"]
fn needs_gxx() {
    all_pass(Code::Cpp, "cpp");
}

#[test]
#[ignore = "needs python3"]
fn needs_python3() {
    all_pass(Code::Python, "python");
}

#[test]
#[ignore = "needs javac"]
fn needs_javac() {
    all_pass(Code::Java, "java");
}
