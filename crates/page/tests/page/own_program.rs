//! The user's own program in Watch, and ours in Check's box.

use crate::browser::Browser;
use chessboard_page::{Block, PageEvent, PlayerEvent};
use fastrand::Rng;
use solver::board::Square;

const QUEENS: &str = include_str!("../../../../tests/data/learners/dame.pas");
const KNIGHT: &str = include_str!("../../../../tests/data/learners/coada.pas");
const MASKS: &str = include_str!("../../../../tests/data/learners/masks.pas");
const REACH: &str = include_str!("../../../../tests/data/learners/reach.pas");

fn watching(link: &str, text: &str) -> Browser {
    let mut browser = Browser::open(link);
    browser.type_in_box(text);
    browser.press_check();
    browser.press("other-task", "Watch it");
    browser
}

fn lit_line(browser: &Browser) -> &str {
    let program = browser.report().program.as_ref().unwrap();
    program.text.lines().nth(program.lit[0] as usize).unwrap().trim()
}

fn part(browser: &Browser, name: &str) -> String {
    format!("{:?}", browser.report().parts[name])
}

#[test]
fn one_click_leads_to_the_step_that_goes_astray_and_another_into_its_call() {
    let mut browser = watching("#place?check=1", &QUEENS.replace("abs(", "("));
    let said = "Line 21 keeps a queen on (3, 2), which the queen on (2, 3) attacks; valid returned true on line 13.";
    assert_eq!(browser.status(), ["Here it goes astray", said]);
    assert_eq!(
        (lit_line(&browser), browser.marked("wrong")),
        ("if valid(k) then", vec![Square::new(3, 2)])
    );
    assert!(
        part(&browser, "memory").contains("k = 3") && part(&browser, "memory").contains("back(2)")
    );
    assert!(!browser.link().contains("valid"), "no link has the code");

    browser.press("leads", "Step into valid");
    assert_eq!(browser.status(), ["Line 7", "It calls valid(3)."]);
    browser.order(PlayerEvent::Next);
    assert_eq!(lit_line(&browser), "valid := true;");
    browser.press("leads", "Go to where");
    assert_eq!(browser.headline(), "Here it goes astray");

    browser.enter("mode", "check");
    assert_eq!(
        (browser.headline().as_str(), browser.field("n").as_str()),
        ("It fails with n = 3", "")
    );
}

#[test]
fn it_goes_by_moves_or_by_lines_and_back_again() {
    let mut browser = watching("#place?check=1", QUEENS);
    assert_eq!(browser.status(), ["It starts", "Its input is 4"]);
    let mut seen = Vec::new();
    for _ in 0..5 {
        browser.order(PlayerEvent::Next);
        seen.push((browser.headline(), browser.board_text(), part(&browser, "memory")));
    }
    let squares = ["(1, 1)", "(2, 1)", "(2, 2)", "(2, 3)", "(3, 1)"];
    assert_eq!(
        Vec::from_iter(seen.iter().map(|one| one.0.clone())),
        squares.map(|at| format!("It puts a queen on {at}"))
    );
    for earlier in seen.iter().rev().skip(1) {
        browser.order(PlayerEvent::Previous);
        assert_eq!((browser.headline(), browser.board_text(), part(&browser, "memory")), *earlier);
    }
    browser.enter("lines", "1");
    browser.order(PlayerEvent::Next);
    assert_eq!(browser.headline(), "Line 21");
    browser.click(1, 3);
    assert_eq!(browser.headline(), "It puts a queen on (1, 3)");
    browser.order(PlayerEvent::Last);
    assert!(
        browser.words().contains("The run ends here.")
            && part(&browser, "memory").contains("2 4 1 3")
    );
}

#[test]
fn the_board_is_named_and_can_be_chosen_or_else_its_lack_is_explained() {
    let mut browser = watching("#place?piece=queen&n=5&check=1", QUEENS);
    assert!(
        browser.link().contains("n=5")
            && part(&browser, "code-note")
                .contains("shows x: the column of each row, counted from 1")
    );
    browser.press("board-choices", "i");
    assert!(part(&browser, "code-note").contains("shows i in each of the calls"));

    let mut browser = watching("#place?check=1", MASKS);
    assert!(part(&browser, "code-note").contains("No variable looks like the board"));
    browser.order(PlayerEvent::Next);
    assert_eq!(lit_line(&browser), "readln(n);");
}

#[test]
fn a_right_knight_runs_on_the_users_position_and_says_which_it_cannot_take() {
    let mut browser = watching("#knight?rows=6&cols=6&from=2,2&to=6,5&check=1", KNIGHT);
    assert_eq!(browser.status()[1], "Its input is 6 ⏎ 1 1 ⏎ 5 4");
    browser.order(PlayerEvent::Last);
    assert!(browser.marked("visited").len() > 20);
    browser.enter("rows", "7");
    assert!(browser.words().contains("cannot be asked this position"), "{}", browser.words());
    browser.press("leads", "Watch it on a case");
    assert_eq!(browser.headline(), "It starts");
}

#[test]
fn a_pupils_program_is_watched_from_the_table_of_its_class() {
    let mut browser = Browser::open("#place?check=1");
    browser.open_files(&[("1.pas", QUEENS), ("2.pas", &QUEENS.replace("abs(", "("))]);
    let Some(Block::Table { rows, .. }) = browser.report().parts["class"].first() else { panic!() };
    assert!(rows[1].cells.concat().contains("Goes astray on line 21 · "), "{rows:?}");
    browser.send(PageEvent::Act { index: rows[1].action });
    browser.press("other-task", "Watch it go astray");
    assert_eq!(browser.report().program.as_ref().unwrap().file_name, "2.pas");
}

#[test]
fn a_link_without_its_program_opens_check() {
    let browser = Browser::open("#place?n=4&step=30&own=1");
    assert_eq!(
        (browser.field("mode").as_str(), browser.headline().as_str()),
        ("check", "Nothing checked yet")
    );
}

#[test]
fn each_of_our_pascal_programs_can_be_edited_and_is_right_there() {
    for link in [
        "#place?n=5",
        "#place?piece=rook&n=4&iterative=1",
        "#place?n=6&pinned=1,2",
        "#knight?rows=8&cols=8&blocked=2,3",
        "#knight?from=0,0&to=3,4",
        "#reach?blocked=1,2",
    ] {
        let mut browser = Browser::open(&format!("{link}&step=0&code=pascal"));
        browser.press("code-actions", "Edit");
        browser.press_check();
        assert_eq!(browser.headline(), "The program is right", "{link}: {}", browser.words());
        browser.press("other-task", "Watch it run");
        assert!(
            link.starts_with("#reach") || part(&browser, "code-note").contains("The board shows"),
            "{link}"
        );
    }
}

#[test]
fn any_step_can_be_shown_in_any_language() {
    let mut random = Rng::with_seed(1);
    let faulty = [
        QUEENS.replace("= k - i", "= k - i + 1"),
        KNIGHT.replace("k := 1", "k := 2"),
        REACH.replacen(" + ", " - ", 1),
    ];
    for text in &faulty {
        let mut browser = watching("#place?check=1", text);
        for _ in 0..40 {
            browser.enter("lang", random.choice(["en", "ro", "zh"]).unwrap());
            browser.order(PlayerEvent::Scrub { stop: random.u32(..900), continues: false });
            browser.order(PlayerEvent::Previous);
            assert!(!lit_line(&browser).is_empty() && browser.link().contains("own=1"));
        }
    }
}
