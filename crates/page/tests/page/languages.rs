//! Choosing a language, and reading back what the page writes in it.

use crate::browser::Browser;
use chessboard_page as page;
use chessboard_page::{Block, Button, PageEvent, PlayerEvent, handle};
use protocol::Choice;
use protocol::words::Language;
use strum::VariantArray;

fn open_in(language: Language, link: &str) -> Browser {
    Browser::open(&format!("{link}&lang={}", language.name()))
}

#[test]
fn the_page_follows_the_first_of_the_browsers_languages_that_it_has() {
    for (languages, tag) in [
        (&["ro-MD", "en"][..], "ro"),
        (&["hu", "zh-CN", "ro"], "zh-Hans"),
        (&["xx"], "en"),
        (&[], "en"),
    ] {
        let browser = Browser::open_in(languages, "#reach");
        assert_eq!(page::controls(&browser.page).language, tag);
        assert!(!browser.link().contains("lang"));
    }
}

#[test]
fn a_chosen_language_stays_in_the_link() {
    let mut browser = Browser::open_in(&["ro"], "#place");
    assert_eq!(browser.headline(), "Soluția 1 din 92");
    browser.enter("lang", "en");
    browser.send(PageEvent::Follow { address: "#knight".into() });
    assert_eq!(browser.history.last().unwrap(), "#knight?from=0,0&to=3,5&lang=en");
    assert_eq!(Browser::open_in(&["zh"], &browser.link()).headline(), "4 moves");
    assert_eq!(Browser::open("#reach?lang=zh-CN").field("lang"), "zh");
}

#[test]
fn romanian_counts_take_their_three_forms() {
    let forms = [
        (1, "1 tură"),
        (19, "19 ture"),
        (20, "20 de ture"),
        (101, "101 ture"),
        (120, "120 de ture"),
    ];
    for (n, form) in forms {
        let browser = open_in(Language::Ro, &format!("#place?piece=rook&n={n}"));
        let question = page::controls(&browser.page).question;
        assert!(question.contains(&format!(" {form},")), "{question}");
    }
    // A double would round this count to one that ends in 00.
    let huge = open_in(Language::Ro, "#reach?rows=1&cols=100000000000000004&at=1,1");
    assert_eq!(huge.headline(), "100.000.000.000.000.002 pătrate doar ale damei");
}

#[test]
fn every_field_takes_back_its_own_text() {
    for &language in Language::VARIANTS {
        for link in [
            "#reach?rows=1234567&cols=1e18&at=1234,123456",
            "#knight?from=-1000,2000&to=-960,2050&path=1234",
            "#place?piece=rook&n=1000",
        ] {
            let mut browser = open_in(language, link);
            let before = browser.link();
            // That field shows a language of code before one has been chosen.
            let fields = page::controls(&browser.page).fields.into_iter();
            for (field, text) in fields.filter(|entry| entry.0 != "real-code") {
                assert!(text.is_empty() || browser.enter(field, &text), "{text} in {language:?}");
                assert_eq!(browser.link(), before);
            }
        }
    }
}

#[test]
fn the_number_in_a_headline_can_be_typed_into_the_player() {
    for &language in Language::VARIANTS {
        let shown = open_in(language, "#place?piece=rook&n=30&solution=123456789012345678901234");
        let headline = shown.headline();
        let text = headline.split(' ').find(|word| word.starts_with("123")).unwrap().into();
        let mut browser = open_in(language, "#place?piece=rook&n=30");
        browser.send(PageEvent::Player { order: PlayerEvent::Typed { text } });
        assert_eq!(browser.link(), shown.link());
    }
}

#[test]
fn a_mark_between_digits_is_read_as_the_language_means_it() {
    for (language, text, rows) in [
        (Language::Ro, "1.000", Some(1000)),
        (Language::Ro, "2,5e3", Some(2500)),
        (Language::Ro, "1,000", None),
        (Language::Ro, "1.5", None),
        (Language::En, "1,000", Some(1000)),
        (Language::En, "1.000", None),
        (Language::Zh, "１，０００", Some(1000)),
        (Language::En, "１０＾３", Some(1000)),
        (Language::Zh, "10……3", Some(1000)),
    ] {
        let mut browser = open_in(language, "#reach?at=1,1");
        assert_eq!(browser.enter("rows", text), rows.is_some(), "{text} in {language:?}");
        assert!(browser.link().contains(&format!("rows={}&", rows.unwrap_or(8))));
    }
}

#[test]
fn full_width_squares_and_listings_are_read() {
    let mut browser = open_in(Language::Zh, "#knight?from=0,0");
    browser.enter("to", "（－３，５）");
    browser.send(PageEvent::Press {
        button: Button::Block,
        text: "【１，２】、（２，１）；７\u{3000}８".into(),
    });
    assert_eq!(browser.link(), "#knight?from=0,0&to=-3,5&blocked=1,2;2,1;7,8&lang=zh");
    browser.open_file("２，４，１，３\n３\u{3000}１\u{3000}４\u{3000}２\n");
    assert_eq!(browser.headline(), "完整且正确");
}

#[test]
fn a_refusal_names_its_square_in_the_labels_on_show() {
    let mut browser = open_in(Language::Ro, "#knight?rows=8&cols=8&blocked=8,2&labels=chess");
    assert!(!browser.enter("to", "b1"));
    assert_eq!(browser.alert.unwrap(), "Pătratul țintă b1 este blocat, dar trebuie să fie liber.");
}

#[test]
fn a_listing_saved_in_any_language_is_right_in_any_other() {
    for &language in Language::VARIANTS {
        let mut browser = open_in(language, "#place?n=6");
        browser.unfold("formats");
        for block in browser.report().parts["listings"].clone() {
            let Block::Button { action, .. } = block else { panic!("{block:?} saves nothing") };
            browser.send(PageEvent::Act { index: action });
        }
        let names: Vec<_> = browser.saved.iter().map(|(name, _)| name).collect();
        assert_eq!(names, ["dame.txt", "queens-6.csv"]);
        for (_, text) in &browser.saved {
            let mut checker = Browser::open("#place");
            checker.open_file(text);
            assert_eq!(checker.headline(), "Complete and right", "{text}");
        }
    }
}

#[test]
fn a_change_of_language_asks_the_solver_nothing() {
    let mut browser = Browser::open("#knight?rows=8&cols=8&map=1");
    handle(
        &mut browser.page,
        PageEvent::Enter { field: "lang".into(), text: "ro".into() },
        browser.now,
    );
    browser.draw();
    assert!(browser.started.is_empty());
    assert_eq!((browser.headline(), browser.field("lang")), ("6 mutări".into(), "ro".into()));
}

#[test]
fn a_catalogue_is_fetched_once_when_its_language_is_chosen() {
    let mut browser = Browser::open("#place");
    for code in ["ro", "en", "ro"] {
        browser.enter("lang", code);
    }
    assert_eq!(
        (browser.headline().as_str(), &browser.fetched[..]),
        ("Soluția 1 din 92", &[Language::Ro][..])
    );
}

#[test]
fn without_its_catalogue_the_last_language_stays_until_a_retry() {
    let mut browser = Browser::open("#place");
    browser.enter("lang", "ro");
    browser.is_offline = true;
    browser.enter("lang", "zh");
    assert_eq!(browser.headline(), "Soluția 1 din 92");
    assert!(browser.alert.take().unwrap().starts_with("Limba nu a putut"));
    browser.is_offline = false;
    browser.send(PageEvent::Retry);
    assert_eq!(page::controls(&browser.page).language, "zh-Hans");
}
