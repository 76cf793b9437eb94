//! Holds every catalogue to the messages that the Rust code, the scripts and the markup ask for.

use chessboard_protocol::Choice;
use chessboard_protocol::words::{Language, Words, message};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use strum::VariantArray;

type Names = BTreeSet<String>;

/// What one entry of a catalogue refers to.
#[derive(Default)]
struct Mentions {
    facts: Names,
    entries: Names,
}

impl Mentions {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.facts.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.entries.insert(id.name.into())
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["PLURAL", "PLAIN"].contains(&id.name), "there is no function {}", id.name);
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalogue(language: Language) -> BTreeMap<String, Mentions> {
    catalogue_in(&["locales", "locales/check", "locales/command"], language)
}

fn catalogue_in(folders: &[&str], language: Language) -> BTreeMap<String, Mentions> {
    let read =
        |folder| fs::read_to_string(format!("../../{folder}/{}.ftl", language.name())).unwrap();
    let text: String = folders.iter().map(read).collect();
    let resource = fluent_syntax::parser::parse(text.as_str()).expect("a well-formed catalogue");
    let entries = resource.body.iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut mentions = Mentions::default();
        mentions.add_pattern(message.value.as_ref()?);
        Some((message.id.name.to_string(), mentions))
    });
    entries.collect()
}

/// The facts and the entries that `id` mentions, itself or through other entries.
fn all_mentions(catalogue: &BTreeMap<String, Mentions>, id: &str) -> Mentions {
    let own = catalogue.get(id).unwrap_or_else(|| panic!("{id} is missing"));
    let mut all = Mentions { facts: own.facts.clone(), entries: [id.to_string()].into() };
    for other in own.entries.iter().map(|other| all_mentions(catalogue, other)) {
        all.facts.extend(other.facts);
        all.entries.extend(other.entries);
    }
    all
}

fn sources_in(paths: &[&str]) -> Vec<String> {
    paths.iter().flat_map(|path| sources(&Path::new("../..").join(path))).collect()
}

fn sources(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    vec![
        text.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n"),
    ]
}

/// The text up to the bracket that closes the present one, less all that is in inner brackets.
fn outermost(rest: &str) -> String {
    let mut depth = 0;
    let symbols = rest.chars().map_while(|symbol| {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        (depth >= 0).then_some(if depth == 0 { symbol } else { ' ' })
    });
    symbols.collect()
}

/// Each use of a message, with the names of the facts that it is given.
fn uses() -> Vec<(String, Names)> {
    let pattern = |text| Regex::new(text).unwrap();
    let in_rust = pattern(r#"(?:message|invalid)!\(\s*"([\w-]+)""#);
    let argument = pattern(r",\s*(\w+) = ");
    let refusal = pattern(r#"(?m)^\s+[A-Z]\w+ (\{.*\} )?= "([\w-]+)",$"#);
    let field = pattern(r"(\w+)");
    let in_browser = pattern(r#"(?:\bword\(|data-(?:text|label|placeholder)(?:=|": ))"([\w-]+)""#);
    let names =
        |name: &Regex, text: &str| name.captures_iter(text).map(|found| found[1].into()).collect();

    let mut uses: Vec<(String, Names)> = Vec::new();
    for source in sources_in(&["crates/protocol/src", "crates/page/src", "crates/command/src"]) {
        for found in in_rust.captures_iter(&source) {
            let arguments = outermost(&source[found.get(0).unwrap().end()..]);
            uses.push((found[1].into(), names(&argument, &arguments)));
        }
        for found in refusal.captures_iter(&source) {
            uses.push((
                found[2].into(),
                names(&field, found.get(1).map_or("", |fields| fields.as_str())),
            ));
        }
    }
    for source in sources_in(&["www", "index.html", "bin"]) {
        for found in in_browser.captures_iter(&source) {
            // A script may fill in a fact that the build has left open for it.
            let built = uses.iter().find(|(id, _)| *id == found[1] && id.starts_with("load-"));
            uses.push(built.cloned().unwrap_or((found[1].into(), Names::new())));
        }
    }
    uses
}

#[test]
fn every_message_is_in_every_catalogue_and_gets_the_facts_that_it_mentions() {
    let uses = uses();
    for &language in Language::VARIANTS {
        let catalogue = catalogue(language);
        for (id, given) in &uses {
            assert!(catalogue.contains_key(id), "{id} is missing in {language:?}");
            assert_eq!(
                all_mentions(&catalogue, id).facts,
                *given,
                "the facts of {id} in {language:?}"
            );
        }
    }
}

#[test]
fn no_catalogue_has_an_entry_that_is_not_used() {
    let uses = uses();
    for &language in Language::VARIANTS {
        let catalogue = catalogue(language);
        let used: Names =
            uses.iter().flat_map(|(id, _)| all_mentions(&catalogue, id).entries).collect();
        let unused: Vec<_> = catalogue.keys().filter(|id| !used.contains(*id)).collect();
        assert!(unused.is_empty(), "{language:?} does not use {unused:?}");
    }
}

#[test]
fn every_catalogue_belongs_to_a_language() {
    assert_eq!(sources_in(&["locales"]).len(), 3 * Language::VARIANTS.len());
}

/// Fails on a message that the code in `paths` asks for and the catalogues in `folders` lack.
fn assert_suffice(folders: &[&str], paths: &[&str]) {
    let id = Regex::new(
        r#"(?:(?:message|invalid)!\(\s*|\bword\(|data-(?:text|label|placeholder)=)"([\w-]+)""#,
    )
    .unwrap();
    for &language in Language::VARIANTS {
        let own = catalogue_in(folders, language);
        for source in sources_in(paths) {
            id.captures_iter(&source).for_each(|found| _ = all_mentions(&own, &found[1]));
        }
    }
}

#[test]
fn the_page_needs_none_of_the_checkers_words() {
    assert_suffice(
        &["locales"],
        &[
            "crates/page/src",
            "crates/protocol/src/position",
            "crates/protocol/src/typed",
            "crates/protocol/src/naming.rs",
            "crates/protocol/src/progress.rs",
            "www",
            "index.html",
        ],
    );
}

#[test]
fn the_checker_needs_none_of_the_commands_words() {
    assert_suffice(&["locales", "locales/check"], &["crates/protocol/src"]);
}

/// A strategy that a selector lacks would get the name of its default.
#[test]
fn every_strategy_has_names_of_its_own_and_is_in_the_menus() {
    use solver::knight::strategy::KnightStrategy;
    use solver::placement::strategy::PlacementStrategy;

    for (view, names) in
        [("knight", KnightStrategy::names()), ("place", PlacementStrategy::names())]
    {
        let menus = fs::read_to_string(format!("../../www/panels/{view}-strategies.html")).unwrap();
        for name in names.split(", ") {
            assert_eq!(menus.matches(&format!("value=\"{name}\"")).count(), 1, "{name}");
        }
    }
    let names = format!("{}, {}", KnightStrategy::names(), PlacementStrategy::names());
    for &language in Language::VARIANTS {
        for id in ["strategy", "knight-question-watch"] {
            let mut texts = BTreeSet::new();
            for name in names.split(", ") {
                let mut message = message!("strategy", strategy = name);
                message.id = id.into();
                let text = Words::new(language).text(message);
                assert!(texts.insert(text), "{id} in {language:?} lacks {name}");
            }
        }
    }
}
