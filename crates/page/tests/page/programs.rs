//! Compiles and runs exactly the programs that the page shows, and holds them to the solver.

use crate::browser::Browser;
use crate::compilers::Built;
use chessboard_page::program::Program;
use chessboard_page::{Block, PlayerEvent, ShownProgram};
use fastrand::Rng;
use protocol::position::Problem;
use protocol::request::ListingPart;
use protocol::words::Language;
use serde_json::{Map, Value};
use solver::board::Square;
use solver::job::finish;
use solver::knight::Route;
use solver::placement::PlacementQuery;
use solver::placement::listing::Format;
use solver::reach::reach;

const PLACEMENTS: [&str; 9] = [
    "#place?piece=queen&n=6",
    "#place?piece=rook&n=4",
    "#place?piece=bishop&n=4",
    "#place?piece=queen&n=8&iterative=1&lang=ro",
    "#place?piece=rook&n=3&iterative=1&lang=zh",
    "#place?piece=bishop&n=3&iterative=1",
    "#place?piece=queen&n=7&pinned=5,3&forbidden=1,1;1,2;2,7;3,3;7,7&iterative=1&lang=ro",
    "#place?piece=bishop&n=4&pinned=3,2",
    "#place?piece=rook&n=4&forbidden=2,2&labels=chess",
];
const KNIGHTS: [&str; 4] = [
    "#knight?from=-3,2&to=4,9",
    "#knight?rows=3&cols=3&to=2,2&lang=ro",
    "#knight?rows=6&cols=7&to=2,2&blocked=2,3;3,4;4,4;5,1;6,6",
    "#knight?from=1e17,0&to=1e17,1&blocked=100000000000000001,2;-5,-5",
];
const REACHES: [&str; 2] = [
    "#reach?rows=1e18&cols=1e18&at=5e17,5e17&lang=ro",
    "#reach?rows=1e10&cols=6&at=3,3&blocked=3,4;5,5;1,3;9e9,3;2,5",
];

fn watching(link: &str, code: &str) -> Browser {
    Browser::open(&format!("{link}&step=0&code={code}"))
}

fn program(browser: &Browser) -> &ShownProgram {
    browser.report().program.as_ref().expect("Watch shows code")
}

/// What the solver says of a position, as a program prints it.
fn expected(browser: &Browser, problem: &Problem) -> String {
    match problem {
        Problem::Place(place) => browser.gather(
            ListingPart::first(place.query.clone(), Format::Classic, Language::En, false).into(),
        ),
        Problem::Knight(knight) => {
            let mut route =
                Route::new(knight.query.terrain().unwrap(), knight.query.from, knight.query.to)
                    .unwrap();
            format!("{}\n", finish(route.distance()).unwrap().map_or(-1, |moves| moves as i64))
        }
        Problem::Reach(position) => {
            format!(
                "{}\n",
                reach(&position.query.terrain().unwrap(), position.query.at).unwrap().queen_only()
            )
        }
    }
}

/// Other inputs for the program of an open board, each with the position that it stands for.
fn other_cases(problem: &Problem) -> Vec<(String, Problem)> {
    let mut random = Rng::with_seed(11);
    let case = |index: i64| {
        let (rows, cols) = (random.i64(1..=7), random.i64(1..=7));
        let [one, other] =
            [(); 2].map(|()| Square::new(random.i64(1..=rows), random.i64(1..=cols)));
        let mut problem = problem.clone();
        let numbers = match &mut problem {
            Problem::Place(place) if place.query.marked() == 0 && index <= 3 => {
                place.query = PlacementQuery::open(place.query.piece, index);
                vec![index]
            }
            Problem::Knight(knight) if knight.query.blocked.is_empty() => {
                let query = &mut knight.query;
                (query.rows, query.cols) = query.rows.map(|_| (rows, cols)).unzip();
                (query.from, query.to) = (one, other);
                query
                    .rows
                    .into_iter()
                    .chain(query.cols)
                    .chain([one.row, one.col, other.row, other.col])
                    .collect()
            }
            Problem::Reach(reach) if reach.query.blocked.is_empty() => {
                (reach.query.rows, reach.query.cols, reach.query.at) = (rows, cols, one);
                vec![rows, cols, one.row, one.col]
            }
            _ => return None,
        };
        Some((numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n", problem))
    };
    (1..=60).filter_map(case).collect()
}

fn prints_what_the_solver_says(code: &str) {
    for link in [&PLACEMENTS[..], &KNIGHTS, &REACHES].concat() {
        let browser = watching(link, code);
        let (problem, built) =
            (&browser.page.position().problem, Built::of(program(&browser), "run"));
        assert!(!program(&browser).text.contains('@'), "a marker is left in {link}");
        assert_eq!(built.run(&built.own_input), expected(&browser, problem), "{link}");

        let cases = other_cases(problem).into_iter();
        let (inputs, answers): (Vec<_>, Vec<_>) =
            cases.map(|(input, case)| (input, expected(&browser, &case))).unzip();
        let printed = match problem {
            Problem::Place(_) => inputs.iter().map(|input| built.run(input)).collect(),
            _ => built.run(&format!("{}\n{}", inputs.len(), inputs.concat())),
        };
        assert_eq!(printed, answers.concat(), "{link} on {inputs:?}");
    }
}

#[test]
#[ignore = "needs fpc"]
fn needs_fpc() {
    prints_what_the_solver_says("pascal");
}

#[test]
#[ignore = "needs g++"]
fn needs_gxx() {
    prints_what_the_solver_says("cpp");
}

#[test]
#[ignore = "needs python3"]
fn needs_python3() {
    prints_what_the_solver_says("python");
}

#[test]
#[ignore = "needs javac"]
fn needs_javac() {
    prints_what_the_solver_says("java");
}

/// Searches that are short enough to go through line by line.
const FOLLOWED: [&str; 10] = [
    "#place?n=4",
    "#place?n=4&iterative=1",
    "#place?n=1&iterative=1",
    "#place?piece=rook&n=3&pinned=3,1&forbidden=1,2",
    "#place?piece=bishop&n=3&pinned=2,2&forbidden=3,2&iterative=1",
    "#knight?from=0,0&to=0,2",
    "#knight?rows=3&cols=3&to=2,2",
    "#knight?rows=4&cols=5&blocked=2,3",
    "#knight?from=0,0&to=0,0",
    "#reach?rows=4&cols=5&at=1,2&blocked=3,2",
];

/// Each lit line from the first to the last, with the variables on show.
fn lit_lines(link: &str, code: &str) -> Vec<(u32, Vec<String>)> {
    let mut browser = watching(link, code);
    browser.enter("lines", "1");
    let look = |browser: &Browser| {
        let Block::Variables { values, .. } = &browser.report().parts["memory"][0] else {
            panic!()
        };
        let &[line] = &program(browser).lit[..] else {
            panic!("{} lights no one line", browser.link())
        };
        (line, values.clone())
    };
    let mut lines = vec![look(&browser)];
    while !browser.player.as_ref().unwrap().next.is_idle {
        browser.order(PlayerEvent::Next);
        lines.push(look(&browser));
    }
    for line in lines.iter().rev() {
        assert_eq!(look(&browser), *line, "on the way back, {}", browser.link());
        browser.order(PlayerEvent::Previous);
    }
    lines
}

fn source_of(link: &str, code: &str) -> Program {
    let page = watching(link, code).page;
    let (position, words) = (page.position(), page.words());
    let (code, is_iterative) = (position.display.code, position.display.iterative);
    let program = match &position.problem {
        Problem::Place(place) => {
            chessboard_page::program::backtracking(&place.query, code, is_iterative, words)
        }
        Problem::Knight(knight) => {
            chessboard_page::program::breadth_first(&knight.query, code, words)
        }
        Problem::Reach(reach) => chessboard_page::program::reach(&reach.query, code, words),
    };
    program.unwrap()
}

#[test]
#[ignore = "needs python3"]
fn needs_python3_to_show_that_the_lit_lines_and_the_variables_are_its_own() {
    for link in FOLLOWED {
        let (browser, source) = (watching(link, "python"), source_of(link, "python"));
        let built = Built::of(program(&browser), "follow");
        let follower = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/page/follow.py");
        let printed = built.output_of(&["python3", follower, &source.file_name], &built.own_input);
        let mut ran: Vec<(u32, Map<String, Value>)> = serde_json::from_str(&printed).unwrap();
        ran.retain(|(line, _)| !source.lines[*line as usize].points.is_empty());

        let lit = lit_lines(link, "python");
        assert_eq!(
            Vec::from_iter(lit.iter().map(|line| line.0)),
            Vec::from_iter(ran.iter().map(|line| line.0)),
            "{link}"
        );
        // A line that calls `possible` is shown on the way in.
        for ((line, shown), (_, real)) in
            lit.iter().zip(&ran).filter(|(lit, _)| source.lines[lit.0 as usize].points != ["call"])
        {
            for (name, value) in shown.iter().filter_map(|text| text.split_once(" = ")) {
                let real = real.get(name).map(Value::to_string);
                assert!(
                    real.as_ref().is_none_or(|real| *real == value.to_lowercase()),
                    "{link}, line {line}: {name} is {real:?}, not {value}"
                );
            }
        }
    }
}

#[test]
fn every_language_goes_through_the_same_points() {
    for link in FOLLOWED {
        let points = |code| {
            let source = source_of(link, code);
            Vec::from_iter(
                lit_lines(link, code).iter().map(|line| source.lines[line.0 as usize].points[0]),
            )
        };
        let in_python = points("python");
        for code in ["pascal", "cpp", "java"] {
            assert_eq!(points(code), in_python, "{link} in {code}");
        }
        assert!(lit_lines(link, "pseudo").len() > 1);
    }
}

#[test]
fn the_deciding_test_is_written_as_the_program_counts() {
    for (code, line, test) in [
        ("pascal", "if abs(x[k] - x[i]) = k - i then", "abs(x[3] - x[2]) = abs(2 - 3) = 1 = 3 - 2"),
        (
            "java",
            "if (Math.abs(x[k] - x[i]) == k - i)",
            "abs(x[2] - x[1]) = abs(1 - 2) = 1 = 2 - 1",
        ),
    ] {
        let browser = Browser::open(&format!("#place?n=4&step=12&code={code}"));
        let shown = program(&browser);
        assert_eq!(shown.text.lines().nth(shown.lit[0] as usize).unwrap().trim(), line);
        assert!(
            matches!(&browser.report().parts["memory"][0], Block::Variables { test: shown, .. } if shown == test)
        );
    }
}

#[test]
fn too_many_marked_squares_for_a_program_leave_the_pseudo_code() {
    let blocked: Vec<_> = (0..1001).map(|row| format!("{row},50")).collect();
    let browser = watching(&format!("#knight?blocked={}", blocked.join(";")), "java");
    assert_eq!(program(&browser).code, "pseudo");
    assert_eq!(browser.report().parts["code-note"].len(), 1);
}
