//! Holds a search for placements to the rules and to the solver. A program may try any square, so a
//! piece is blamed only if the board that has it is reported, and a board that is given up only if a
//! solution is missing for it.

use super::Task;
use super::course::{Course, Move, Node, ROOT};
use super::layout::Reading;
use super::reports::reports;
use crate::watch::astray::{Fault, Lapse};
use crate::watch::recording::{Call, Recording};
use checker::Goal;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use solver::board::Square;
use solver::job::quietly;
use solver::placement::{Direction, squares_of};

/// So many of the first solutions are looked for.
const MOST_SOLUTIONS: usize = 3000;

/// A run, with what is known of how it tests a square.
struct Search<'a> {
    recording: &'a Recording,
    course: &'a Course,
    task: &'a Task,
    /// The calls of the function that says yes or no and makes no move, if it has one.
    tests: Vec<&'a Call>,
    /// Whether that comes before the piece is put down.
    tests_first: bool,
}

/// `stacked` is the reading by the variable of its loop, if there is one.
pub(in crate::watch) async fn first_lapse(
    recording: &Recording,
    course: &Course,
    stacked: Option<&Reading>,
    task: &Task,
) -> Option<Lapse> {
    let search = Search::new(recording, course, task);
    let Some(reports) = reports(recording, course, task).await else {
        return search.by_output_alone().await;
    };
    let mut reported = FxHashSet::default();
    let mut lapses = Vec::from_iter(search.left_behind());
    for &step in &reports {
        let node = course.node_at(step);
        let is_new = reported.insert(course.sorted_pieces(node));
        if !is_new || !course.is_solution(node) {
            lapses.push(search.false_report(node, step, &reports)?);
            break;
        }
    }
    let wanted = match task.goal {
        Goal::One if !reports.is_empty() => 0,
        Goal::First if task.total.is_none() && !reports.is_empty() => reports.len(),
        _ => MOST_SOLUTIONS,
    };
    // One false board may stand for a right one, so what is missing then proves nothing.
    if lapses.is_empty() {
        let missing =
            solutions(task, wanted).await?.into_iter().filter(|one| !reported.contains(one));
        let missing = Vec::from_iter(missing);
        if missing.is_empty() {
            return search.misreport(*reports.first()?);
        }
        let tries = match stacked {
            Some(reading) => Some(Course::of(recording, reading, task).await),
            None => None,
        };
        lapses.extend(missing.iter().filter_map(|one| search.giving_up(one, tries.as_ref())));
    }
    lapses.into_iter().min_by_key(|lapse| lapse.0)
}

async fn solutions(task: &Task, most: usize) -> Option<Vec<Vec<Square>>> {
    let mut solutions = task.query.puzzle().ok()?.solutions(Direction::Forward, None).ok()?;
    let mut found = Vec::new();
    while found.len() < most
        && let Some(columns) = quietly(solutions.advance()).await
    {
        found.push(squares_of(&columns).collect());
    }
    Some(found)
}

impl<'a> Search<'a> {
    fn new(recording: &'a Recording, course: &'a Course, task: &'a Task) -> Self {
        let is_test = |call: &&Call| {
            matches!(call.result, Some(0 | 1))
                && course.moves_by(call.start) == course.moves_by(call.end - 1)
        };
        // Python's generators and lambdas have names in angle brackets.
        let functions = recording.start.symbols().functions.iter().zip(&recording.is_recursive);
        let plain = (0..).zip(functions).filter(|(_, one)| !*one.1 && !one.0.name.starts_with('<'));
        let by_function = plain.map(|(function, _)| {
            Vec::from_iter(recording.calls.iter().filter(|call| call.function == function))
        });
        // Another kind of function only says whether the board is full.
        let is_full = |call: &&Call| course.nodes[course.node_at(call.start)].depth >= course.n;
        let tells_if_full = |calls: &[&Call]| {
            !calls.iter().map(is_full).all_equal()
                && calls.iter().all(|call| call.result == Some(is_full(call).into()))
        };
        let tests = by_function.filter(|calls| calls.iter().all(is_test) && !tells_if_full(calls));
        let steps =
            |calls: &Vec<&Call>| calls.iter().map(|call| call.end - call.start).sum::<u32>();
        let tests = tests.max_by_key(steps).unwrap_or_default();
        let mut search = Self { recording, course, task, tests, tests_first: false };
        search.tests_first = match search.tests.first() {
            Some(first) => course.moves_by(first.start) == 0,
            None if course.is_of_tries => false,
            None => !course.moves.windows(2).any(|pair| search.is_dropped(pair[0], pair[1].step)),
        };
        search
    }

    /// Whether a piece with rows to go is taken back by the `next` move, and nothing was tried after it.
    fn is_dropped(&self, Move { step, node }: Move, next: u32) -> bool {
        let Node { square, depth, ref children, .. } = self.course.nodes[node];
        (1..self.course.n).contains(&depth)
            && self.course.holds(square)
            && children.is_empty()
            && self.recording.call_from(step).is_none()
            && self.next_recursion(step, next - 1).is_none()
    }

    /// Where its reports cannot be told, a false board in the output may still be one that it has had.
    async fn by_output_alone(&self) -> Option<Lapse> {
        let Self { course, task, .. } = self;
        let is_false = |node: usize| {
            course.nodes[node].depth == course.n
                && !course.nodes[node].is_sound
                && task.false_boards.contains(&course.sorted_pieces(node))
        };
        if let Some(one) = course.moves.iter().find(|one| is_false(one.node)) {
            return self.false_report(one.node, one.step, &[]);
        }
        let held = course.moves.iter().map(|one| one.node).filter(|&node| course.is_solution(node));
        let has_all = held.unique().count() == solutions(task, MOST_SOLUTIONS).await?.len();
        let on_solution = |&step: &u32| course.is_solution(course.node_at(step));
        let first = self.recording.prints.iter().copied().find(on_solution)?;
        (has_all && !task.false_boards.is_empty()).then_some(Lapse(first, Fault::Misreports, None))
    }

    /// The first step that prints from `report` on, if that is how it reports.
    fn misreport(&self, report: u32) -> Option<Lapse> {
        let is_total_false = self.task.false_boards.is_empty() && self.task.boards > 0;
        let step = match self.recording.prints.last() {
            Some(&last) if is_total_false && self.task.total.is_some() => last,
            _ => report,
        };
        let is_false = !self.task.false_boards.is_empty() || self.task.total.is_some();
        is_false.then_some(Lapse(step, Fault::Misreports, None))
    }

    /// A piece that is never taken back shares its line with the next.
    fn left_behind(&self) -> Option<Lapse> {
        let course = self.course;
        let by_columns = self.goes_by_columns();
        let line = |square: Square| if by_columns { square.col } else { square.row };
        let one = course.moves.iter().find(|one| {
            let pieces = course.pieces(one.node);
            self.tests_first && !pieces.iter().map(|&piece| line(piece)).all_unique()
        })?;
        let pieces = course.pieces(one.node);
        let (&square, earlier) = pieces.split_last()?;
        let by = *earlier.iter().find(|&&other| line(other) == line(square))?;
        Some(Lapse(one.step, Fault::Attacked { square, by }, None))
    }

    fn goes_by_columns(&self) -> bool {
        let nodes = &self.course.nodes[1..];
        let in_line = |line: fn(Square) -> i64| {
            nodes.iter().filter(|node| line(node.square) == node.depth as i64).count()
        };
        in_line(|square| square.col) > in_line(|square| square.row)
    }

    fn false_report(&self, node: usize, report: u32, reports: &[u32]) -> Option<Lapse> {
        let course = self.course;
        let Some(first_bad) =
            course.path(node).into_iter().find(|&one| !course.nodes[one].is_sound)
        else {
            let pieces = course.nodes[node].depth;
            // It may count the last piece without putting it down, and then passes over other such boards.
            let as_deep = (0..course.nodes.len()).filter(|&one| course.nodes[one].depth == pieces);
            let is_choosy =
                as_deep.filter(|&one| course.nodes[one].is_sound).count() > reports.len();
            return match pieces == course.n {
                true => Some(Lapse(report, Fault::Twice, None)),
                false if pieces + 1 == course.n && is_choosy => None,
                false => Some(Lapse(report, Fault::NotFull { pieces }, None)),
            };
        };
        let (square, above) = (course.nodes[first_bad].square, course.nodes[first_bad].parent);
        let by = course.attacker(&course.pieces(above), square).filter(|_| course.holds(square));
        if let Some(by) = by.filter(|_| self.tests_only_whole_boards(reports)) {
            let test = self.tests.iter().rfind(|test| test.end <= report);
            let test = test.filter(|test| course.node_at(test.start) == node).copied();
            return Some(Lapse(report, Fault::ReportsAttacked { square, by }, test.cloned()));
        }
        let fault = by.map_or(Fault::PlacesOffBoard(square), |by| Fault::Attacked { square, by });
        // The move that has put it down, of those that lead to the report.
        let moves = &course.moves[..course.moves_by(report)];
        let kept = moves.iter().rev().take_while(|one| course.extends(one.node, first_bad)).count();
        let (placed, next) = (moves[moves.len() - kept].step, moves.get(moves.len() - kept + 1));
        let next = next.map_or(report, |next| next.step);
        if self.tests_first {
            let test = self.tests.iter().rfind(|test| test.end <= placed).copied();
            return Some(Lapse(placed, fault, test.cloned()));
        }
        let test = self.tests.iter().find(|test| (placed..next).contains(&test.start)).copied();
        let step = test.map(|test| test.end).or_else(|| self.next_recursion(placed, next));
        Some(Lapse(step.unwrap_or(placed + u32::from(course.is_of_tries)), fault, test.cloned()))
    }

    /// The step that makes the first recursive call between two others.
    fn next_recursion(&self, from: u32, to: u32) -> Option<u32> {
        let Recording { calls, is_recursive, .. } = self.recording;
        let later = &calls[calls.partition_point(|call| call.start <= from)..];
        let mut within = later.iter().take_while(|call| call.start <= to);
        Some(within.find(|call| is_recursive[call.function as usize])?.start - 1)
    }

    fn tests_only_whole_boards(&self, reports: &[u32]) -> bool {
        let course = self.course;
        let is_whole = |node: usize| course.nodes[node].depth >= course.n;
        if !self.tests.is_empty() {
            return self.tests.iter().all(|test| is_whole(course.node_at(test.start)));
        }
        let prunes = course.nodes.iter().any(|node| {
            node.depth < course.n && node.children.is_empty() && course.holds(node.square)
        });
        // On a small board, a search may never get as far as to give up a piece.
        (course.n >= 4 || course.is_of_permutations)
            && !prunes
            && (0..course.nodes.len()).filter(|&node| is_whole(node)).count() > reports.len()
    }

    /// Where it leaves the way to a `solution`. `tries` has the squares that its loop goes through.
    fn giving_up(&self, solution: &[Square], tries: Option<&Course>) -> Option<Lapse> {
        let course = self.course;
        let next = |&node: &usize| {
            let mut children = course.nodes[node].children.iter().copied();
            children.find(|&child| solution.contains(&course.nodes[child].square))
        };
        let node = std::iter::successors(Some(ROOT), next).last()?;
        let (pieces, placed) = (course.pieces(node), course.nodes[node].first_step);
        let later = &course.moves[course.moves_by(placed)..];
        let left = later.iter().find(|one| !course.extends(one.node, node)).map(|one| one.step);
        let span = placed..left.unwrap_or(self.recording.last_step + 1);
        let mut tests = self.tests.iter().copied().filter(|test| span.contains(&test.start));
        let gives_up = |square| Fault::GivesUp { square, solution: solution.to_vec() };
        // It was put down only to be tested, and the test has said otherwise than for those that are kept.
        if !self.tests_first
            && node != ROOT
            && course.nodes[node].children.is_empty()
            && let Some(test) = tests.clone().next().filter(|test| self.says_no(test))
        {
            return Some(Lapse(test.end, gives_up(*pieces.last()?), Some(test.clone())));
        } else if !self.tests_first
            && self.tests.is_empty()
            && self.is_dropped(Move { step: placed, node }, span.end)
        {
            return Some(Lapse(placed + 1, gives_up(*pieces.last()?), None));
        } else if pieces.len() == course.n {
            return Some(Lapse(placed, Fault::Unreported, None));
        }
        let by_columns = self.goes_by_columns();
        let open = solution.iter().filter(|square| !pieces.contains(square));
        let square = *open.min_by_key(|square| if by_columns { square.col } else { square.row })?;
        let numbers = [square.row - 1 + course.firsts[0], square.col - 1 + course.firsts[1]];
        let is_for_square = |test: &&Call| {
            let given = Vec::from_iter(test.arguments.iter().flatten().map(|&one| i64::from(one)));
            let has = |pair: [i64; 2]| given.windows(2).any(|two| two == pair);
            course.node_at(test.start) == node && (has(numbers) || given == [numbers[1]])
        };
        if let Some(test) =
            tests.find(is_for_square).filter(|test| self.tests_first && self.says_no(test))
        {
            return Some(Lapse(test.end, gives_up(square), Some(test.clone())));
        }
        let path = [&pieces[..], &[square]].concat();
        let turned = Vec::from_iter(path.iter().map(|square| Square::new(square.col, square.row)));
        let tried = tries
            .and_then(|tries| tries.first_step_of(&path).or_else(|| tries.first_step_of(&turned)));
        let tried = tried.filter(|step| span.contains(step));
        let step = tried.map_or(self.last_try(node, span.end), |step| step + 1);
        Some(Lapse(step.min(self.recording.last_step), gives_up(square), None))
    }

    /// Whether it says otherwise than for a piece that is kept.
    fn says_no(&self, test: &Call) -> bool {
        let course = self.course;
        let kept = match self.tests_first {
            true => course
                .moves
                .first()
                .and_then(|first| self.tests.iter().rfind(|test| test.end <= first.step)),
            false => self
                .tests
                .iter()
                .find(|test| !course.nodes[course.node_at(test.start)].children.is_empty()),
        };
        kept.map_or(test.result == Some(0), |kept| kept.result != test.result)
    }

    /// The last step of the outermost recursive call that is made on the board of `node`, or else the last
    /// before that is `left`.
    fn last_try(&self, node: usize, left: u32) -> u32 {
        let Recording { calls, is_recursive, .. } = self.recording;
        let from = self.course.nodes[node].first_step;
        let later = &calls[calls.partition_point(|call| call.start < from)..];
        let search =
            later.iter().find(|call| is_recursive[call.function as usize] && call.end <= left);
        let end = search.map_or(left, |call| call.end) - 1;
        // Its last line is often a closing bracket.
        end.saturating_sub(u32::from(search.is_some_and(|call| end > call.start + 1)))
    }
}
