//! A count in parts: `count --part`, the file that `--into` keeps of each, and `sum`.

use super::{Console, Exit, Result, Shell};
use crate::limits;
use checker::Labels;
use checker::text::words::commonest;
use num_bigint::{BigInt, BigUint};
use protocol::naming::describe_task;
use protocol::position::{Place, Position, Problem};
use protocol::request::CountShare;
use protocol::review::positions::link_to;
use protocol::words::{Language, Message, message};
use serde::{Deserialize, Serialize};
use solver::placement::PlacementQuery;
use solver::placement::count::Share;

const PREFIX: &str = "part-";
/// So many missing parts are named.
const MOST_NAMED: usize = 20;

/// A part is cut without regard to the workers: into enough shares for many, while those are long
/// enough to be worth their set-up.
const SHARES_FOR_ANY_MACHINE: f64 = 512.0;
const SHORTEST_SHARE_SECONDS: f64 = 0.25;
const LONGEST_SHARE_SECONDS: f64 = 10.0;
const MOST_SHARES_OF_A_PART: u32 = 10_000;

/// What a part's file holds, as JSON.
#[derive(Serialize, Deserialize)]
struct Part {
    /// Another version may cut the count differently.
    version: String,
    /// A link.
    question: String,
    part: u32,
    of: u32,
    count: String,
}

impl Part {
    fn file_name(&self) -> String {
        format!("{PREFIX}{}-of-{}.json", self.part, self.of)
    }

    /// `None` if the file is damaged, or holds another part than its `name` says.
    fn read(name: &str, text: &str) -> Option<(Self, BigUint)> {
        let part: Self = serde_json::from_str(text).ok()?;
        let is_sound = part.file_name() == name
            && (1..=part.of).contains(&part.part)
            && part.of <= limits::COUNT_PARTS;
        part.count.parse().ok().filter(|_| is_sound).map(|count| (part, count))
    }

    /// What all the parts of one count share.
    fn series(&self) -> (&str, u32, &str) {
        (&self.question, self.of, &self.version)
    }

    fn check_goes_with(&self, (question, of, version): (&str, u32, &str)) -> Result<()> {
        let file = self.file_name();
        Err(if self.question != question {
            message!(
                "part-other-question",
                file = file,
                own = self.question.as_str(),
                other = question
            )
        } else if self.of != of {
            message!("part-other-cut", file = file, own = self.of, other = of)
        } else if self.version != version {
            message!(
                "part-other-version",
                file = file,
                own = self.version.as_str(),
                other = version
            )
        } else {
            return Ok(());
        })
    }
}

/// Into a pipe it prints nothing but its number.
pub(super) async fn count(console: &Console<'_, impl Shell>, place: &Place) -> Result<Exit> {
    let (invocation, shell) = (console.invocation, console.shell);
    let share = invocation.part()?.unwrap_or(Share::new(0, 1)?);
    if place.distinct || place.map {
        return Err(message!("command-part-of-plain-count"));
    }
    let calls = shares_of(share, &place.query)?;
    let question =
        link_to(Problem::Place(Place::of(place.query.clone())), Labels::One, Language::En);
    let mut part = Part {
        version: invocation.version.clone(),
        question,
        part: share.index() + 1,
        of: share.of(),
        count: String::new(),
    };
    if let Some(folder) = &invocation.into {
        shell.prepare_folder(folder).await?;
        let files = shell.read_folder(folder, &part.file_name()).await?;
        if let Some((kept, count)) = files.iter().find_map(|(name, text)| Part::read(name, text)) {
            kept.check_goes_with(part.series())?;
            return print(
                console,
                count.into(),
                message!("part-skipped", number = part.part, of = part.of),
            )
            .await;
        }
    }
    let counts = console.solve_all(calls, console.counting(place)).await?;
    let count = counts.into_iter().sum::<BigInt>();
    part.count = count.to_string();
    if let Some(folder) = &invocation.into {
        let text = serde_json::to_string(&part).expect("it has only strings and numbers") + "\n";
        shell.write_file(folder, &part.file_name(), &text).await?;
    }
    print(console, count, message!("command-part", number = part.part, of = part.of)).await
}

pub(super) async fn sum(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let folder = console.invocation.subject.as_deref().unwrap_or_default();
    let mut files = console.shell.read_folder(folder, PREFIX).await?;
    // A job's log may lie beside them.
    files.retain(|(name, _)| name.contains("-of-") && name.ends_with(".json"));
    let read = |(name, text): &(String, String)| {
        Part::read(name, text).ok_or_else(|| message!("part-damaged", file = name.as_str()))
    };
    let parts = files.iter().map(read).collect::<Result<Vec<_>>>()?;
    let series = commonest(parts.iter().map(|(part, _)| part.series()))
        .ok_or(message!("parts-none", folder = folder))?;
    parts.iter().try_for_each(|(part, _)| part.check_goes_with(series))?;

    let (question, of, _) = series;
    let mut is_there = vec![false; of as usize];
    parts.iter().for_each(|(part, _)| is_there[part.part as usize - 1] = true);
    let missing = (1..=of).filter(|&number| !is_there[number as usize - 1]);
    let mut named: Vec<_> =
        missing.clone().take(MOST_NAMED).map(|number| number.to_string()).collect();
    if !named.is_empty() {
        named.extend(missing.clone().nth(MOST_NAMED).map(|_| "…".into()));
        return Err(message!(
            "parts-missing",
            count = missing.count(),
            of = of,
            parts = named.join(", ")
        ));
    }
    let Problem::Place(place) = Position::read(question)?.problem else {
        return Err(message!("part-damaged", file = files[0].0.as_str()));
    };
    let total: BigUint = parts.iter().map(|(_, count)| count).sum();
    print(console, total.into(), describe_task(&place)).await
}

/// Only a terminal gets the `remark`.
async fn print(console: &Console<'_, impl Shell>, count: BigInt, remark: Message) -> Result<Exit> {
    if console.invocation.json {
        return console.print_json(&count.to_string()).await;
    }
    let remark = console.is_terminal().then(|| console.words.text(remark));
    console.print_lines([count.to_string()].into_iter().chain(remark)).await
}

/// The shares that make up `part`. They depend on nothing but the arguments, so that parts
/// which are counted on different machines add up.
fn shares_of(part: Share, query: &PlacementQuery) -> Result<Vec<CountShare>> {
    let seconds = query.puzzle()?.count_seconds()? / f64::from(part.of());
    let enough = (seconds / SHORTEST_SHARE_SECONDS).min(SHARES_FOR_ANY_MACHINE);
    let wanted = enough.max(seconds / LONGEST_SHARE_SECONDS) as u32;
    let shares = wanted.clamp(1, MOST_SHARES_OF_A_PART.min(u32::MAX / part.of()));
    let share = |turn| CountShare {
        query: query.clone(),
        index: part.index() + turn * part.of(),
        of: shares * part.of(),
    };
    Ok((0..shares).map(share).collect())
}
