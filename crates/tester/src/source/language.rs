//! Tells a program from output, and finds its language.

use checker::text::refuse_foreign;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SourceLanguage {
    Pascal,
    Python,
    C,
    Cpp,
    Java,
    CSharp,
    JavaScript,
}

use SourceLanguage::*;

/// Each language, the extensions of its files, and what stands in its code once that has no spaces. A
/// sign without capitals stands in any case. Of equals the earlier is taken. `None` is for those that we do not take.
const SIGNS: [(Option<SourceLanguage>, &str, &str); 8] = [
    (
        Some(Pascal),
        "pas pp dpr lpr p",
        "end.\n end; := \nbegin\n writeln( readln :integer :longint \nprocedure ofinteger dobegin thenbegin",
    ),
    (
        Some(Python),
        "py py3 pyw",
        "\ndef ):\n inrange( (input( \nelif __name__ (self, \nprint( .append( \nelse:\n true:\n =false\n \nfromcollections \nimportsys",
    ),
    (
        Some(C),
        "c",
        "#include printf( scanf( intmain( voidmain( malloc( #define for(int for(i= ){\n )\n{ ;\n} ;\nreturn",
    ),
    (
        Some(Cpp),
        "cpp cc cxx c++ cp",
        "usingnamespace std:: cout<< cin>> vector< public: solution:: stdc++ iostream queue<pair .push_back( pair<int",
    ),
    (
        Some(Java),
        "java",
        "system.out. importjava staticvoidmain(string[] newarraylist newlinkedlist newarraydeque boolean[] <integer> newscanner publicint publicstatic publiclist< .poll() newint[ Math.max( Math.min( Math.abs(",
    ),
    (
        Some(CSharp),
        "cs",
        "usingsystem console.write console.readline ilist< list<int> [,] .enqueue( .dequeue() foreach(var publicint publicstatic newint[ publicclasssolution Math.Max( Math.Min( Math.Abs( .Length",
    ),
    (
        Some(JavaScript),
        "js mjs cjs",
        "console.log( =function( \nfunction === !== =>{ for(let .shift() require( .push([ newarray( newset( Math.max( Math.min( Math.abs(",
    ),
    (
        None,
        "go rs rb php kt swift ts scala hs lua pl vb bas",
        "packagemain \nfunc fnmain() letmut ->i32 <?php funmain( println!( fmt.print .eachdo :number)",
    ),
];

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase())
}

/// How many of each language's signs `text` has.
fn scores(text: &str) -> [usize; SIGNS.len()] {
    let is_kept = |symbol: &char| *symbol == '\n' || !symbol.is_whitespace();
    let packed: String = format!("\n{text}\n").chars().filter(is_kept).collect();
    let lower = packed.to_lowercase();
    let is_there = |sign: &&str| lower.contains(sign) || packed.contains(sign);
    SIGNS.map(|(.., signs)| signs.split(' ').filter(is_there).count())
}

fn named_as(name: &str) -> Option<usize> {
    let extension = extension(name);
    SIGNS.iter().position(|(_, extensions, _)| extensions.split(' ').any(|one| one == extension))
}

/// Whether `text` is code, and not what code has printed. Output may be named after its program.
pub fn is_source(text: &str, name: &str) -> bool {
    let kind = match refuse_foreign(text, name) {
        Err(checker::Refusal::NotOutput { kind }) => return kind == "source",
        kind => kind,
    };
    let (scores, is_traceback) = (scores(text), text.contains("Traceback (most recent"));
    let is_as_named = named_as(name).is_some_and(|named| scores[named] > 0);
    kind.is_ok() && !is_traceback && (is_as_named || scores.iter().any(|&score| score > 2))
}

impl SourceLanguage {
    /// The usual one of its files.
    pub fn extension(self) -> &'static str {
        let own = SIGNS.iter().find(|row| row.0 == Some(self));
        own.and_then(|row| row.1.split(' ').next()).unwrap_or_default()
    }

    /// `None` if it is none of ours. A file's `name` decides, unless the text has no sign of that language.
    pub fn of(text: &str, name: &str) -> Option<Self> {
        let mut scores = scores(text);
        let index = |language| SIGNS.iter().position(|row| row.0 == Some(language)).unwrap_or(0);
        let (c, cpp) = (index(C), index(Cpp));
        // What is a sign of C may stand in all these.
        let shared = scores[c];
        let has_directive = text.contains("#include");
        for kin in [cpp, index(Java), index(CSharp), index(JavaScript)] {
            let counts = scores[kin] > 0 && (kin == cpp || !has_directive);
            scores[kin] += if counts { shared } else { 0 };
        }
        let best = (0..SIGNS.len()).rev().max_by_key(|&at| scores[at]).filter(|&at| scores[at] > 0);
        let fits = |&named: &usize| {
            best.is_none_or(|best| scores[best] < 3)
                || scores[named] > 0
                || named == cpp && shared > 0
        };
        let is_foreign = |&named: &usize| SIGNS[named].0.is_none();
        let named = named_as(name).filter(|named| fits(named) || is_foreign(named));
        SIGNS[named.or(best)?].0
    }

    /// Whether we can run it ourselves.
    pub fn has_engine(self) -> bool {
        matches!(self, Pascal | Python | C | Cpp)
    }

    /// Its name, which is the same in every language.
    pub fn title(self) -> &'static str {
        ["Pascal", "Python", "C", "C++", "Java", "C#", "JavaScript"][self as usize]
    }
}
