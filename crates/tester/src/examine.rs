//! Finds which problem a program solves, and how it does.

use crate::build::Subject;
use crate::cases::{self, CaseFindings};
use crate::engine::{Engine, Stop, StopKind};
use crate::kit::Transcript;
use crate::sizes::{self, SizeFindings};
use crate::source::{Problem, Repair, Source, SourceLanguage, Topic};
use crate::{Refusal, Result};
use checker::listing::Settings;
use checker::{Labels, ReachGoal, Verdict};
use serde::{Deserialize, Serialize};

/// What the user has set. What is left out is found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub language: Option<SourceLanguage>,
    pub problem: Option<Problem>,
    /// For placements. Without a goal it is Auto, whatever else is set.
    pub settings: Settings,
    pub reach_goal: ReachGoal,
    /// For Knight and Reach: the one board of all the cases, and how its squares are counted.
    pub board: Option<(i64, i64)>,
    pub is_infinite: bool,
    pub labels: Option<Labels>,
    /// For each run, in place of our limits.
    pub seconds: Option<f64>,
}

impl Assignment {
    /// One who sets a part of a task has set its problem.
    pub fn problem(&self) -> Option<Problem> {
        let Settings { piece, n, goal, .. } = self.settings;
        let has_goal = goal.is_some_and(|goal| goal != checker::Goal::Auto);
        (self.problem)
            .or((piece.is_some() || n.is_some() || has_goal).then_some(Problem::Place))
            .or((self.reach_goal == ReachGoal::Queen).then_some(Problem::Reach))
            .or(self.is_infinite.then_some(Problem::Knight))
    }

    /// The problems to try, the likeliest first, and the one that the user or the program's words name.
    pub(crate) fn problems_for(&self, topic: &Topic) -> (Vec<Problem>, Option<Problem>) {
        let set = self.problem();
        (set.map_or_else(|| topic.problems(), |problem| vec![problem]), set.or(topic.problem))
    }
}

pub struct Examined {
    pub language: SourceLanguage,
    pub repairs: Vec<Repair>,
    pub problem: Problem,
    pub finding: Finding,
}

pub enum Finding {
    CompileError(Stop),
    Sizes(Box<SizeFindings>),
    Cases(Box<CaseFindings>),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::Wrong,
            Self::Sizes(found) => found.verdict(),
            Self::Cases(found) => found.verdict(),
        }
    }
}

pub async fn examine(source: &Source, asked: &Assignment, engine: &dyn Engine) -> Result<Examined> {
    if !source.outline.language.has_engine() {
        return Err(Refusal::NoEngine(source.outline.language));
    }
    let examined = examine_subject(&Subject::new(source, engine, asked.seconds), asked).await?;
    Ok(Examined { repairs: source.repairs.clone(), ..examined })
}

/// What a program that gets no verdict is likeliest to be for, and one run of it.
pub(crate) async fn guess(
    source: &Source,
    asked: &Assignment,
    engine: &dyn Engine,
) -> Result<Examined> {
    let subject = Subject::new(source, engine, asked.seconds);
    let problem = asked.problems_for(&source.outline.topic).0[0];
    let finding = match problem {
        Problem::Place => Finding::Sizes(Box::pin(sizes::guess(&subject, asked)).await?),
        _ => Finding::Cases(Box::pin(cases::guess(&subject, asked, problem)).await?),
    };
    Ok(Examined {
        language: source.outline.language,
        repairs: source.repairs.clone(),
        problem,
        finding,
    })
}

/// The same for what a [kit](crate::kit) has printed.
pub async fn examine_transcript(transcript: &Transcript, asked: &Assignment) -> Result<Examined> {
    let examined = examine_subject(&Subject::Transcript(transcript), asked).await?;
    Ok(Examined { repairs: transcript.repairs.clone(), ..examined })
}

async fn examine_subject(subject: &Subject<'_>, asked: &Assignment) -> Result<Examined> {
    let outline = subject.outline();
    let (problems, meant) = asked.problems_for(&outline.topic);
    let (problem, finding) = match first_finding(subject, asked, &problems, meant).await {
        Err(Refusal::Stopped(stop)) if stop.kind == StopKind::Compile => {
            (problems[0], Finding::CompileError(stop))
        }
        found => found?,
    };
    Ok(Examined { language: outline.language, repairs: Vec::new(), problem, finding })
}

/// A program is wrong for a problem that it is not `meant` for only if much of its output is right.
async fn first_finding(
    subject: &Subject<'_>,
    asked: &Assignment,
    problems: &[Problem],
    meant: Option<Problem>,
) -> Result<(Problem, Finding)> {
    let (mut refusal, mut doubtful) = (Refusal::NothingToRun, None);
    for &problem in problems {
        let is_meant = meant == Some(problem);
        let found = match problem {
            Problem::Place => {
                Box::pin(sizes::examine(subject, asked, is_meant)).await.map(Finding::Sizes)
            }
            _ => Box::pin(cases::examine(subject, asked, problem)).await.map(Finding::Cases),
        };
        match found {
            // A knight's table of distances can be read as so many bad boards.
            Ok(Finding::Sizes(found)) if meant.is_some() && !is_meant && !found.has_solution() => {}
            Ok(Finding::Sizes(found)) if found.is_doubtful() => doubtful = Some(found),
            Ok(finding) => return Ok((problem, finding)),
            Err(Refusal::Stopped(stop)) if stop.fault == "not-run" => {}
            Err(cause) if cause.is_final(is_meant) && doubtful.is_none() => return Err(cause),
            Err(cause) if refusal == Refusal::NothingToRun => refusal = cause,
            Err(cause @ Refusal::Unfed(_)) if cause.is_telling() && !refusal.is_telling() => {
                refusal = cause
            }
            Err(_) => {}
        }
    }
    if let Some(found) = doubtful {
        return Ok((Problem::Place, Finding::Sizes(found)));
    }
    Err(subject.compile_error().await.map_or(refusal, Refusal::Stopped))
}
