//! The gallery holds exactly the solutions, or the paths, that the answer counts.

use crate::browser::Browser;
use chessboard_page::{GalleryBoard, GalleryFrame, PageEvent};
use protocol::Mark;
use solver::board::Square;
use std::collections::BTreeSet;

fn gallery(browser: &Browser) -> GalleryFrame {
    browser.report().gallery.clone().expect("the gallery is on")
}

fn boards(browser: &Browser) -> Vec<GalleryBoard> {
    gallery(browser).groups.into_iter().flat_map(|group| group.boards).collect()
}

fn act(browser: &mut Browser, index: u32) {
    assert!(browser.send(PageEvent::Act { index }));
}

fn queens_in_picture(browser: &Browser, index: usize) -> Vec<Square> {
    let layers = browser.page.gallery_picture(index).unwrap().drawing.layers;
    let queens = &layers.iter().find(|layer| layer.mark == Mark::Queen).unwrap().squares;
    queens.chunks(2).map(|at| Square::new(at[0] as i64 + 1, at[1] as i64 + 1)).collect()
}

#[test]
fn a_small_board_opens_the_solution_that_it_pictures() {
    for (link, count) in [
        ("#place?n=8", 92),
        ("#place?n=8&distinct=1", 92),
        ("#place?n=7&distinct=1&forbidden=1,1", 36),
    ] {
        let mut browser = Browser::open(&format!("{link}&gallery=1"));
        let revision = gallery(&browser).revision;
        let open = |index: usize| {
            let action = boards(&browser)[index].action;
            act(&mut browser, action);
            assert_eq!(browser.marked(", queen"), queens_in_picture(&browser, index));
            let chosen = Vec::from_iter(boards(&browser).iter().map(|board| board.is_chosen));
            assert_eq!(chosen, Vec::from_iter((0..count).map(|other| other == index)));
            browser.marked(", queen")
        };
        assert_eq!(BTreeSet::from_iter((0..count).map(open)).len(), count, "{link}");
        assert_eq!(gallery(&browser).revision, revision, "the pictures are drawn once");
    }
}

#[test]
fn a_pin_thins_it_and_the_rest_keep_their_keys() {
    let mut browser = Browser::open("#place?gallery=1");
    let before = boards(&browser);
    assert_eq!(before[8].name, "Solution 9");
    browser.click(1, 8);
    let keys = |boards: &[GalleryBoard]| Vec::from_iter(boards.iter().map(|board| board.key));
    assert_eq!(keys(&boards(&browser)), keys(&before[88..]));
    browser.click(2, 8);
    assert_eq!(gallery(&browser).caption, "There is no solution to show.");
}

#[test]
fn eight_queens_have_eleven_families_of_eight_and_one_of_four() {
    let groups = gallery(&Browser::open("#place?gallery=1&distinct=1")).groups;
    let mut sizes = Vec::from_iter(groups.iter().map(|group| group.boards.len()));
    sizes.sort();
    assert_eq!(sizes, [vec![4], vec![8; 11]].concat());
}

#[test]
fn its_pages_hold_everything_once_in_both_directions() {
    for (link, noun, total) in [
        ("#place?n=10", "Solution", 724),
        ("#place?piece=rook&n=6", "Solution", 720),
        ("#knight?rows=8&cols=8", "Path", 108),
        ("#knight?to=0,10", "Path", 0),
    ] {
        let mut browser = Browser::open(&format!("{link}&gallery=1"));
        let mut seen = boards(&browser);
        while let Some(next) = gallery(&browser).next {
            act(&mut browser, next);
            seen.extend(boards(&browser));
        }
        assert!(total == 0 || seen.len() == total, "{link}: {}", seen.len());
        assert!(browser.words().contains(&format!("of {}", seen.len())), "{}", browser.words());
        assert!((1..).zip(&seen).all(|(number, board)| board.name == format!("{noun} {number}")));
        assert_eq!(BTreeSet::from_iter(seen.iter().map(|board| board.key)).len(), seen.len());
        while let Some(previous) = gallery(&browser).previous {
            act(&mut browser, previous);
        }
        assert_eq!(boards(&browser)[0].key, seen[0].key);
    }
}

#[test]
fn it_shows_the_page_of_a_far_solution_with_or_without_a_total() {
    let rooks = Browser::open("#place?piece=rook&n=50&solution=1e60&gallery=1");
    assert_eq!(boards(&rooks).iter().filter(|board| board.is_chosen).count(), 1);
    let uncounted = Browser::open("#place?piece=bishop&n=21&solution=-2&gallery=1");
    assert_eq!(boards(&uncounted)[1].name, "Solution 2 from the end");
    assert!(boards(&uncounted)[1].is_chosen);
    assert!(
        boards(&Browser::open("#place?n=8&any=3&gallery=1")).iter().all(|board| !board.is_chosen)
    );
}

#[test]
fn an_empty_one_says_why() {
    for (link, reason) in [
        ("#place?n=100&any=1", "in order only up to n = 64"),
        ("#place?n=3", "no solution to show"),
        ("#knight?rows=3&cols=3&to=2,2", "no path to show"),
        ("#knight?to=5000,0", "numbered only up to 1,000 moves"),
        ("#knight?to=1e18,0", "listed only up to"),
    ] {
        let shown = gallery(&Browser::open(&format!("{link}&gallery=1")));
        assert!(shown.groups.is_empty() && shown.caption.contains(reason), "{}", shown.caption);
    }
}
