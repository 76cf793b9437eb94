//! A program's run: the board that is found in it, and the step at which it goes astray.

use crate::engine::PascalOnly;
use crate::{KNIGHT, QUEENS, REACH, assert_is, checked_as, edited};
use checker::Verdict;
use fastrand::Rng;
use solver::board::{Piece, Square};
use solver::job::finish;
use solver::knight::{KnightQuery, MOVES};
use solver::placement::Puzzle;
use tester::Assignment;
use tester::source::Source;
use tester::watch::{Course, Fault, Question, Tested, Watch};

macro_rules! learner {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/data/learners/", $name))
    };
}

const STACK: &str = learner!("stiva.pas");
const MATRIX: &str = learner!("matrix.pas");
const MARKS: &str = learner!("marks.pas");
const PERMUTATIONS: &str = learner!("permutations.pas");
const MASKS: &str = learner!("masks.pas");
const QUEUE: &str = learner!("coada.pas");

fn tested(text: &str) -> Option<Tested> {
    let source = Source::read(text, "program.pas", None).ok()?;
    finish(Tested::of(source, &Assignment::default(), &PascalOnly)).ok()
}

fn watch(text: &str, question: Question) -> Watch {
    finish(Watch::of(&tested(text).unwrap(), &question, &PascalOnly)).unwrap()
}

#[track_caller]
fn assert_astray(source: &str, slip: (&str, &str), said: &str) {
    let found = checked_as(&edited(source, &[slip]), &Assignment::default()).unwrap();
    assert!(found.astray.is_some() && found.message.contains(said), "{slip:?}: {}", found.message);
}

#[test]
fn each_method_has_its_board_and_holds_every_solution_there() {
    let methods =
        [(QUEENS, "x"), (STACK, "st"), (MATRIX, "board"), (MARKS, "c"), (PERMUTATIONS, "p")];
    for (text, name) in methods {
        let watch = watch(text, Question::Size(6));
        let Some((0, Course::Placing(course))) = &watch.course else {
            panic!("no board in {name}")
        };
        assert_eq!((watch.readings[0].name().to_string().as_str(), &watch.astray), (name, &None));
        let solved =
            course.moves.iter().map(|one| one.node).filter(|&node| course.is_solution(node));
        let solved = std::collections::BTreeSet::from_iter(solved);
        assert_eq!(solved.len(), 4, "{name}");
    }
    assert!(watch(MASKS, Question::Size(6)).readings.is_empty());
}

#[test]
fn a_knights_table_and_queue_have_the_solvers_distances() {
    let query = KnightQuery {
        rows: Some(6),
        cols: Some(6),
        from: Square::new(2, 1),
        to: Square::new(6, 6),
        blocked: Vec::new(),
    };
    for (text, name) in [(KNIGHT, "d"), (QUEUE, "queue")] {
        let watch = watch(text, Question::Knight(query.clone()));
        let Some((0, Course::Leaping(course))) = &watch.course else {
            panic!("no board in {name}")
        };
        assert_eq!(
            (watch.readings[0].name().to_string().as_str(), course.visits.len() > 20),
            (name, true)
        );
        for visit in &course.visits {
            let mut route = KnightQuery { to: visit.square, ..query.clone() }.route().unwrap();
            assert_eq!(visit.distance, finish(route.distance()).unwrap().map(|moves| moves as i64));
        }
    }
}

#[test]
fn a_piece_that_is_kept_under_attack_is_blamed_with_the_call_that_let_it_pass() {
    let attacked = "keeps a queen on (2, 1), which the queen on (1, 1) attacks";
    assert_astray(
        QUEENS,
        ("(x[i] = x[k]) or ", ""),
        &format!("Line 21 {attacked}; valid returned true on line 13."),
    );
    assert_astray(STACK, ("(st[i] = st[k]) or ", ""), &format!("Line 8 {attacked}."));
    assert_astray(MARKS, ("column[c] or ", ""), &format!("Line 12 {attacked}."));
    let said = "Line 21 keeps a queen on (1, 2), which the queen on (1, 1) attacks; safe returned true on line 11.";
    assert_astray(MATRIX, ("(r = row) or ", ""), said);
    let said = "Line 26 reports a board on which the queen on (2, 3) attacks (3, 2); peaceful returned true";
    assert_astray(PERMUTATIONS, ("abs(p[i] - p[j])", "p[j] - p[i]"), said);
}

#[test]
fn a_solution_that_is_missed_is_traced_to_where_it_is_given_up() {
    assert_astray(MARKS, (" up[row + c] := false;", ""), "Line 9 passes over (");
    assert_astray(QUEENS, ("= k - i)", "<= k - i + 1)"), "; valid returned false on line 13.");
    assert_astray(
        QUEENS,
        ("for i := 1 to n do\n  begin", "for i := 2 to n do\n  begin"),
        "passes over (",
    );
}

#[test]
fn a_false_report_is_told_from_a_false_search() {
    assert_astray(QUEENS, ("  back(1);", "  back(2);"), "Line 25 reports a board");
    assert_astray(MARKS, ("row > n", "row >= n - 1"), "Line 7 reports a board that is not full");
    assert_astray(
        QUEENS,
        ("  back(1);", "  back(1); back(1);"),
        "reports this board a second time",
    );
    assert_astray(
        QUEENS,
        ("write(g, x[j]", "write(g, j"),
        "does not match the boards that the search has found",
    );
}

#[test]
fn a_knight_is_held_to_its_moves_and_to_the_least_distances() {
    assert_astray(
        QUEUE,
        ("= (1, 2, 2,", "= (2, 2, 2,"),
        "is typed as (+2, +2).\nLine 25 goes from (0, 0) to (2, 2), which is no knight's move",
    );
    assert_astray(QUEUE, ("(x >= 0)", "(x >= -1)"), "which is off the board");
    assert_astray(
        KNIGHT,
        ("qc[p]] + 1", "qc[p]] + 2"),
        "at the distance 2, but its distance is 1.",
    );
    assert_astray(KNIGHT, ("k := 1 to 8", "k := 1 to 7"), "it should have gone on from");
    assert_astray(QUEUE, ("exit(here.moves)", "exit(here.moves + 1)"), "Line 18 gives its answer");
}

#[test]
fn any_problem_has_its_crashes_overflows_and_endless_loops() {
    let checked = edited(QUEENS, &[("uses crt;", "uses crt; {$R+}")]);
    assert_astray(&checked, ("for i := 1 to k - 1", "for i := 0 to k - 1"), "Line 12");
    assert_astray(
        MASKS,
        ("inc(total)", "total := total + maxlongint + 2"),
        "On line 6 a number overflows",
    );
    assert_astray(STACK, ("k := k - 1", "k := k"), "the same steps with the same values");
    assert_astray(
        MASKS,
        ("go(columns + bit, (left or bit) shl 1, (right or bit) shr 1)", "go(0, 0, 0)"),
        "Line 12 makes one of the calls that go ever deeper",
    );
}

#[test]
fn where_no_step_is_sure_none_is_named() {
    let lone = edited(QUEENS, &[("writeln(g);", "writeln(g); close(g); halt;")]);
    let derangements = "var x: array[1..20] of longint; used: array[1..20] of boolean; n: longint;
        procedure go(k: longint); var i: longint; begin
          if k > n then begin for i := 1 to n do write(x[i], ' '); writeln; exit end;
          for i := 1 to n do if (i <> k) and not used[i] then begin
            x[k] := i; used[i] := true;
            go(k + 1);
            used[i] := false end end;
        begin readln(n); go(1) end.";
    let reach = edited(REACH, &[(" + ", " - ")]);
    for (text, verdict) in [
        (edited(MASKS, &[("shr 1", "shr 2")]), Verdict::Wrong),
        (lone, Verdict::Partial),
        (derangements.into(), Verdict::Partial),
        (reach, Verdict::Wrong),
    ] {
        let found = checked_as(&text, &Assignment::default()).unwrap();
        assert_eq!((found.verdict, found.astray), (verdict, None), "{}", found.message);
    }
}

#[test]
fn a_table_of_distances_is_not_taken_for_bad_boards() {
    let grid = "program knight; var n, i, j: integer; begin readln(n);
        for i := 1 to n do begin for j := 1 to n do write((i + 2 * j) mod 3 + 1, ' '); writeln end end.";
    assert_is(grid, "refused", &[]);
}

#[test]
fn a_program_is_not_blamed_for_a_case_that_leaves_it_short_of_input() {
    assert_is(
        &edited(QUEUE, &[("= (1, 2, 2,", "= (2, 2, 2,"), ("here.moves + 1", "here.moves + 2")]),
        "refused",
        &[],
    );
}

#[test]
fn a_program_with_no_verdict_is_watched_and_not_accused() {
    let silent = edited(
        QUEENS,
        &[("writeln(g, 'Numar de solutii: ', total);", ""), ("valid := true", "valid := false")],
    );
    let past_its_array = edited(QUEENS, &[("for i := 1 to k - 1", "for i := 0 to k - 1")]);
    let never_counts = edited(QUEUE, &[("here.moves + 1", "here.moves")]);
    for (text, board, is_stopped) in
        [(silent, "x", false), (past_its_array, "x", true), (never_counts, "queue", false)]
    {
        assert_is(&text, "refused", &[]);
        let source = Source::read(&text, "program.pas", None).unwrap();
        let tested = finish(Tested::to_watch(source, &Assignment::default(), &PascalOnly)).unwrap();
        let watch =
            finish(Watch::of(&tested, &tested.first_question(None).unwrap(), &PascalOnly)).unwrap();
        assert_eq!(
            (watch.recording.stop().is_some(), &watch.astray, watch.has_failed),
            (is_stopped, &None, false)
        );
        assert!(
            is_stopped || watch.readings.iter().any(|one| one.name().to_string() == board),
            "{board}"
        );
    }
}

const SLIPS: [(&str, &str); 12] = [
    (" + ", " - "),
    (" - ", " + "),
    (" or ", " and "),
    (" and ", " or "),
    (" < ", " <= "),
    (" <= ", " < "),
    (" >= ", " > "),
    ("true", "false"),
    ("false", "true"),
    ("abs(", "("),
    (" 1", " 2"),
    (" 0", " 1"),
];

#[test]
fn whatever_is_said_of_a_seeded_slip_holds_by_the_rules() {
    let (mut random, mut found) = (Rng::with_seed(26), 0);
    for _ in 0..30 {
        let text = random.choice([QUEENS, STACK, MATRIX, MARKS, KNIGHT, QUEUE]).unwrap();
        let (old, new) = random.choice(SLIPS).unwrap();
        let Some((at, _)) = random.choice(Vec::from_iter(text.match_indices(old))) else {
            continue;
        };
        let text = format!("{}{new}{}", &text[..at], &text[at + old.len()..]);
        let Some(mut tested) = tested(&text) else { continue };
        let Some(watch) = finish(tested.find_astray(&PascalOnly)) else { continue };
        let astray = watch.astray.as_ref().unwrap();
        assert_ne!(tested.examined.finding.verdict(), Verdict::Right, "{text}");
        let piece = tested.placements(4).map_or(Piece::Queen, |query| query.piece);
        let holds = match (&astray.fault, &watch.question) {
            (&Fault::Attacked { square, by }, _) => {
                piece.attacks(by, square) || by.row == square.row
            }
            (Fault::GivesUp { square, solution }, &Question::Size(n)) => {
                let columns = Vec::from_iter(solution.iter().map(|square| square.col as u32));
                solution.contains(square) && Puzzle::new(piece, n).unwrap().is_solution(&columns)
            }
            (&Fault::NoMove { from: Some(from), square }, _) => !MOVES.contains(&(square - from)),
            (&Fault::NotLeast { square, given, least }, Question::Knight(query)) => {
                let mut route = KnightQuery { to: square, ..query.clone() }.route().unwrap();
                finish(route.distance()).unwrap() == Some(least) && given != least as i64
            }
            _ => (1..=text.lines().count() as u32).contains(&astray.line),
        };
        assert!(holds, "{astray:?} in:\n{text}");
        found += 1;
    }
    assert!(found >= 10, "{found}");
}
