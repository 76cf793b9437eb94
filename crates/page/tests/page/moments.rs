//! Line by line, the code, the variables, the counters, the words and the board show one moment.

use crate::browser::Browser;
use chessboard_page::{Block, Item, PlayerEvent};

/// Calls `check` on every line of a search, with the text of that line.
fn on_every_line(link: &str, mut check: impl FnMut(&Browser, &str)) {
    let mut browser = Browser::open(&format!("{link}&step=0&line=0"));
    loop {
        let program = browser.report().program.as_ref().unwrap();
        check(&browser, program.text.lines().nth(program.lit[0] as usize).unwrap().trim());
        if browser.player.as_ref().unwrap().next.is_idle {
            return;
        }
        browser.order(PlayerEvent::Next);
    }
}

fn counter(browser: &Browser, name: &str) -> usize {
    let Block::Counters { counters } = &browser.report().parts["first-lane"][0] else { panic!() };
    counters.iter().find(|counter| counter.0 == name).expect(name).1.parse().unwrap()
}

fn cells(browser: &Browser, index: usize) -> &[Item] {
    let Block::Cells { cells, .. } = &browser.report().parts["memory"][index] else { panic!() };
    cells
}

fn variable(browser: &Browser, name: &str) -> usize {
    let Block::Variables { values, .. } = &browser.report().parts["memory"][0] else { panic!() };
    values
        .iter()
        .find_map(|text| text.strip_prefix(name)?.strip_prefix(" = ")?.parse().ok())
        .expect(name)
}

#[test]
fn the_knights_queue_is_what_the_lines_so_far_have_made() {
    for link in [
        "#knight?rows=5&cols=5&from=3,3&to=4,4",
        "#knight?rows=3&cols=3&to=2,2",
        "#knight?rows=4&cols=5&blocked=2,3",
    ] {
        for keys in ["", "&present=1"] {
            let (mut queued, mut taken) = (1, 0);
            on_every_line(&format!("{link}{keys}&code=python"), |browser, line| {
                queued += usize::from(line == "q.append(next)");
                taken += usize::from(line.ends_with("q.popleft()"));
                let here = browser.link();
                assert_eq!(counter(browser, "in the queue"), queued - taken, "{here}");
                assert_eq!(browser.marked("in the queue").len(), queued - taken, "{here}");
                assert_eq!(browser.marked("visited").len(), taken, "{here}");
                let length = |cell: &Item| {
                    cell.text
                        .strip_prefix("… ")
                        .map_or(1, |cut| cut.trim_end_matches(" more").parse().unwrap())
                };
                assert_eq!(
                    cells(browser, 1).iter().map(length).sum::<usize>(),
                    queued - taken,
                    "{here}"
                );
                if line == "q.append(next)" {
                    assert!(cells(browser, 1).last().unwrap().is_lit, "{here} hides the newest");
                }
                assert!(
                    queued == taken || counter(browser, "wave") == variable(browser, "level"),
                    "{here}"
                );
                assert_eq!(
                    browser.headline().starts_with("Found"),
                    line == "return level",
                    "{here}"
                );
                assert_eq!(browser.headline() == "No route", line == "return -1", "{here}");
            });
        }
    }
}

#[test]
fn a_cut_queue_says_so_and_ends_with_its_newest_entry() {
    for keys in ["", "&present=1", "&embed=1&lesson=1"] {
        for strategy in ["breadth", "a-star"] {
            let browser =
                Browser::open(&format!("#knight?to=40,41&strategy={strategy}&step=19{keys}"));
            let queue = cells(&browser, 1);
            assert!(queue.iter().any(|cell| cell.text.ends_with(" more")), "{queue:?}");
            assert!(queue.iter().any(|cell| cell.is_lit), "{queue:?}");
        }
    }
}

#[test]
fn the_queens_are_those_that_the_lines_so_far_have_placed() {
    for link in
        ["#place?n=4", "#place?n=4&iterative=1", "#place?n=4&forbidden=1,1&pinned=4,3&iterative=1"]
    {
        let (mut tries, mut placed, mut backtracks, mut solutions) = (0, 0, 0, 0);
        on_every_line(&format!("{link}&code=python"), |browser, line| {
            let here = browser.link();
            let is_return =
                matches!(line, "return" | "k -= 1") && browser.headline() != "The search is over";
            tries += usize::from(matches!(line, "x[k] = c" | "x[k] += 1"));
            placed += usize::from(line == "return True");
            backtracks += usize::from(is_return);
            solutions += usize::from(line == "show()");
            let shown = ["tries", "placements", "backtracks", "solutions"]
                .map(|name| counter(browser, name));
            assert_eq!(shown, [tries, placed, backtracks, solutions], "{here}");

            // Every row above k has its queen where x says, except the one that a return has just lifted.
            let queens = browser.marked(", queen");
            let x = cells(browser, 1);
            let above = x.len().saturating_sub(1 + usize::from(line == "return" && is_return));
            for (row, cell) in (1..).zip(&x[..above]) {
                assert!(
                    queens
                        .iter()
                        .any(|queen| queen.row == row && (queen.col - 1).to_string() == cell.text),
                    "{here}"
                );
            }
        });
        assert!(solutions > 0 && backtracks > 0);
    }
}

#[test]
fn the_queens_squares_are_those_that_the_sums_have_counted() {
    on_every_line("#reach?rows=4&cols=5&at=1,2&blocked=3,2&code=python", |browser, line| {
        let shared = browser.marked("king and queen").len();
        assert_eq!(shared, variable(browser, "king"), "{}", browser.link());
        assert_eq!(shared + browser.marked("queen only").len(), variable(browser, "queen"));
        assert_eq!(browser.headline().contains("queen-only"), line.starts_with("return"));
    });
}

#[test]
fn a_search_from_both_ends_says_whose_wave_it_counts() {
    let link = "#knight?rows=8&cols=8&strategy=both-ends";
    for (step, name, wave) in
        [(1, "the start's wave", 0), (2, "the target's wave", 0), (3, "the start's wave", 1)]
    {
        assert_eq!(counter(&Browser::open(&format!("{link}&step={step}")), name), wave);
    }
}
