//! Watch with the other strategies: alone, side by side, and in the tree and the chart.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Block, Figure, FigureSpace, PageEvent, PlayerEvent};
use protocol::Choice;
use protocol::request::{Request, SolverRequest};
use protocol::words::Language;
use solver::knight::strategy::KnightStrategy;
use solver::placement::strategy::PlacementStrategy;
use strum::VariantArray;

const CHART: Option<FigureSpace> = Some(FigureSpace { width: 400.0, height: 250.0, text: 14.0 });

fn figure(browser: &Browser, part: &str) -> Figure {
    let Block::Figure { figure } = &browser.report().parts[part][0] else {
        panic!("{part} has no figure")
    };
    figure.clone()
}

#[test]
fn every_step_of_every_strategy_has_a_reason_and_a_lit_line_in_every_language() {
    let placements = PlacementStrategy::VARIANTS
        .iter()
        .map(|strategy| strategy.name())
        .map(|name| format!("#place?n=4&forbidden=1,3&strategy={name}"));
    let knights =
        KnightStrategy::VARIANTS.iter().map(|strategy| strategy.name()).flat_map(|name| {
            ["rows=4&cols=4&blocked=1,3", "rows=3&cols=3&to=2,2"]
                .map(|board| format!("#knight?{board}&strategy={name}"))
        });
    for link in placements.chain(knights) {
        for language in Language::VARIANTS.iter().map(|language| language.name()) {
            let mut browser = Browser::open(&format!("{link}&step=0&lang={language}"));
            loop {
                assert!(browser.status().len() > 1, "{}", browser.link());
                assert!(
                    !browser.report().program.as_ref().unwrap().lit.is_empty(),
                    "{}",
                    browser.link()
                );
                if browser.player.as_ref().unwrap().next.is_idle {
                    break;
                }
                browser.order(PlayerEvent::Next);
            }
        }
    }
}

#[test]
fn a_node_of_the_tree_goes_to_its_step() {
    for link in
        ["#place?n=4", "#place?n=8", "#place?n=5&strategy=forward", "#place?n=7&strategy=fewest"]
    {
        let link = format!("{link}&step=30");
        for node in figure(&Browser::open(&link), "tree").nodes {
            let mut browser = Browser::open(&link);
            browser.send(PageEvent::Act { index: node.action });
            let square = &node.name[..=node.name.find(')').unwrap()];
            assert!(
                [format!("Reject {square}"), format!("Place on {square}")]
                    .contains(&browser.headline()),
                "{link}"
            );
        }
    }
}

#[test]
fn the_nodes_of_the_tree_hold_their_labels_and_keep_apart() {
    for (width, height) in [(330.0, 120.0), (480.0, 170.0), (900.0, 260.0)] {
        for link in [
            "n=1",
            "n=4",
            "n=6",
            "n=30",
            "n=4&piece=rook",
            "n=6&strategy=forward",
            "n=12&strategy=fewest",
        ] {
            let mut browser = Browser::open(&format!("#place?{link}&step=40"));
            browser.attention.tree = Some(FigureSpace { width, height, text: 14.0 });
            browser.settle();
            let nodes = figure(&browser, "tree").nodes;
            for (index, node) in nodes.iter().enumerate() {
                let ((x, y), (across, down)) = (node.centre, node.size);
                assert!(down >= 18.0 && !node.text.is_empty(), "{link}: {node:?}");
                assert!(
                    x >= across / 2.0
                        && x + across / 2.0 <= width
                        && y >= down / 2.0
                        && y <= height,
                    "{link}: {node:?}"
                );
                let is_apart = |other: (f64, f64)| {
                    (other.0 - x).abs() >= across || (other.1 - y).abs() >= down
                };
                assert!(
                    nodes[..index].iter().all(|other| is_apart(other.centre)),
                    "{link}: {node:?}"
                );
            }
        }
    }
}

#[test]
fn side_by_side_says_who_finishes_first_and_by_how_much() {
    for (link, verdict) in [
        (
            "#place?versus=forward",
            "Forward checking finishes first Pieces placed: 88 against 113, which is 25 fewer.",
        ),
        ("#place?n=4&versus=fewest", "A tie Pieces placed: 8 by each."),
        (
            "#place?n=3&strategy=repair&versus=forward",
            "Min-conflicts repair gives up. Pieces placed: 100,0",
        ),
        ("#place?n=3&versus=forward", "there is no solution."),
        ("#knight?to=1,2&versus=depth", "Depth-first runs off the infinite board"),
        ("#knight?strategy=depth&versus=depth", "Neither finishes"),
        ("#knight?rows=8&cols=8&strategy=a-star&versus=depth", "moves, where 6 will do."),
    ] {
        let browser = Browser::open(&format!("{link}&step=0"));
        assert!(browser.words().contains(verdict), "{}", browser.words());
        assert_eq!(page::controls(&browser.page).boards.len(), 2);
    }
}

#[test]
fn one_player_takes_both_boards_to_their_first_solution() {
    let mut browser = Browser::open("#place?step=7");
    browser.enter("versus", "forward");
    assert_eq!(browser.player.as_ref().unwrap().number, "0");
    browser.order(PlayerEvent::Last);
    assert_eq!(browser.player.as_ref().unwrap().number, "113");
    for lane in ["first-lane", "second-lane"] {
        assert!(
            matches!(&browser.report().parts[lane][0], Block::Summary { text, .. } if text == "Solution 1 found")
        );
    }
    browser.enter("versus", "");
    assert_eq!(page::controls(&browser.page).boards.len(), 1);
}

#[test]
fn the_chart_fills_in_and_a_point_opens_its_search() {
    let mut browser = Browser::open("#knight?rows=8&cols=8&versus=a-star&step=0");
    browser.attention.chart = CHART;
    browser.draw();
    let mut counts = vec![0];
    while let Some(&id) = browser.started.keys().next() {
        browser.answer(id);
        counts.push(figure(&browser, "chart").nodes.len());
        // Its clock stands still, so the time never runs out.
        browser.now -= 200.0;
    }
    assert_eq!(counts, Vec::from_iter(0..=58));

    browser.unfold("chart-table");
    browser.press("chart-table", "Save as CSV");
    assert!(
        browser.saved[0].1.starts_with("distance,Breadth-first,A*\r\n2,"),
        "{:?}",
        browser.saved
    );
    let nodes = figure(&browser, "chart").nodes;
    let point = nodes.iter().find(|node| node.name.starts_with("A*, distance = 10:")).unwrap();
    browser.send(PageEvent::Act { index: point.action });
    assert_eq!(browser.link(), "#knight?rows=16&cols=16&from=1,1&to=16,16&versus=a-star&step=0");
    browser.enter("mode", "explore");
    assert_eq!(browser.headline(), "10 moves");
}

#[test]
fn the_chart_stops_when_its_time_is_spent() {
    let mut browser = Browser::open("#place?n=4&versus=forward&step=0");
    browser.attention.chart = CHART;
    browser.draw();
    for id in browser.ids(|request| matches!(request, Request::Solver(SolverRequest::Race(_)))) {
        browser.send_unanswered(PageEvent::Progress { id, done: None, settled: Vec::new() });
    }
    browser.wait(3000.0);
    assert_eq!((browser.paused.len(), browser.cards.len()), (2, 0));
    let caption = &browser.report().parts["chart-caption"][0];
    assert!(
        matches!(caption, Block::Text { text } if text.ends_with("A point opens its search.")),
        "{caption:?}"
    );
}

#[test]
fn no_setting_of_a_mode_bars_the_way_into_it() {
    for (link, mode, question) in [
        ("#place?n=100&versus=forward", "watch", "How does min-conflicts repair"),
        (
            "#place?piece=rook&n=100&strategy=forward&forbidden=1,1",
            "watch",
            "How does min-conflicts repair",
        ),
        ("#place?n=100&predict=1", "practise", "Can you place"),
    ] {
        let mut browser = Browser::unanswered(&[], link);
        browser.send_unanswered(PageEvent::Enter { field: "mode".into(), text: mode.into() });
        assert!(page::controls(&browser.page).question.starts_with(question), "{link}");
    }
}
