//! Has a learner's program tested or run, and puts what comes of it into words.

mod cases;
mod class;
mod quoting;
mod sizes;
pub(crate) mod stops;

pub use class::{Handed, ProgramMarks, mark};
pub use quoting::{FailedCase, Quote, start_of};

use super::Review;
use crate::files::Upload;
use crate::request::Caches;
use crate::watch::{self, Program};
use crate::words::{Language, Message, Words, message};
use crate::{Choice, Refusal, Result};
use checker::text::Skipped;
use checker::{Goal, Labels, Verdict};
use serde::{Deserialize, Serialize};
use solver::board::Piece;
use std::collections::BTreeMap;
use tester::kit::{Kit, Transcript};
use tester::source::{Problem, Repair, Source, SourceLanguage, is_source};
use tester::watch::{Astray, Fault, Tested, Watch};
use tester::{Assignment, Engine, Examined, Finding, StopKind};

/// What a program is guessed to be before it is run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub language: Option<SourceLanguage>,
    pub problem: Option<Problem>,
    /// Whether it is only what a kit has printed.
    pub is_transcript: bool,
}

/// What a program is found to solve, and a class is held to.
pub type ProgramTask = (Problem, Option<Piece>, Option<Goal>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramReview {
    pub review: Review,
    pub task: ProgramTask,
    /// That task in words.
    pub task_name: String,
    pub failure: Option<FailedCase>,
    pub astray: Option<AstrayStep>,
    /// A sentence for each kind of damage that was repaired.
    pub mended: Vec<String>,
    /// The mistake or the failure in a few words; empty if there is neither.
    pub gist: String,
    /// A goal that it would meet, if it falls short of its own, and the words that offer it.
    pub other_goal: Option<(Goal, String)>,
    pub link: String,
}

/// Where a program goes astray, in the smallest failing case that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AstrayStep {
    pub line: u32,
    pub square: Option<(i32, i32)>,
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramReport {
    pub language: Option<SourceLanguage>,
    pub found: Result<Box<ProgramReview>>,
    /// The line at which it has stopped, and why.
    pub stop: Option<(u32, String)>,
    /// What was sent and what came back, in the run that is at issue.
    pub quotes: Vec<Quote>,
    /// Whether one of our engines has run it, so that it can be watched.
    pub can_be_watched: bool,
    /// For a language with no engine.
    pub kit: Option<Kit>,
    /// The task of its class, if that is not the one that it has shown by itself.
    pub held_to: Option<Assignment>,
}

/// The result of the module's `checkProgram`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedProgram {
    pub verdict: Verdict,
    pub language: Option<SourceLanguage>,
    pub problem: Problem,
    pub causes: Vec<String>,
    pub failure: Option<FailedCase>,
    pub astray: Option<AstrayStep>,
    pub mended: Vec<String>,
    pub message: String,
    pub link: String,
}

/// The result of the module's `runProgram`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramOutput {
    pub language: SourceLanguage,
    pub output: String,
    pub files: BTreeMap<String, String>,
    pub error: Option<ProgramError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramError {
    pub kind: StopKind,
    pub line: Option<u32>,
    pub message: String,
}

impl ProgramReport {
    /// A refusal takes its quotes along.
    pub fn checked(self, language: Language) -> Result<CheckedProgram> {
        let words = Words::new(language);
        let found = self.found.map_err(|refusal| {
            let quotes = self.quotes.iter().flat_map(|quote| quote.lines(words));
            let lines = Vec::from_iter([words.text(refusal.clone())].into_iter().chain(quotes));
            Refusal::new(refusal.kind, message!("refused-worded", text = lines.join("\n")))
        })?;
        Ok(CheckedProgram {
            verdict: found.review.verdict,
            language: self.language,
            problem: found.task.0,
            message: found.review.message(),
            causes: found.review.causes,
            failure: found.failure,
            astray: found.astray,
            mended: found.mended,
            link: found.link,
        })
    }
}

pub(crate) fn text_of(file: &Upload) -> Result<String> {
    let text = file.text(checker::limits::CHECKED_BYTES)?;
    match text.size() > checker::limits::ANSWER_BYTES {
        true => Err(stops::refusal(tester::Refusal::SourceTooLarge)),
        false => Ok(text.whole()),
    }
}

/// The text of a file that is a program, or a kit's transcript.
fn program_in(file: &Upload) -> Option<String> {
    let start = file.text(0).ok()?.start();
    (Transcript::is_in(&start) || is_source(&start, &file.name))
        .then(|| text_of(file).unwrap_or(start))
}

/// That of the first program. Its problem is the one that most seem to be for.
pub fn identify(files: &[Upload]) -> Option<Identity> {
    let each = files.iter().filter_map(|file| {
        let text = program_in(file)?;
        let is_transcript = Transcript::is_in(&text);
        let outline = match is_transcript {
            true => Transcript::read(&text).map(|transcript| transcript.outline),
            false => Source::read(&text, &file.name, None).map(|source| source.outline),
        };
        let (language, problem) = outline.ok().map(|one| (one.language, one.topic.problem)).unzip();
        Some(Identity { language, problem: problem.flatten(), is_transcript })
    });
    let all = Vec::from_iter(each);
    let problem = checker::text::words::commonest(all.iter().filter_map(|one| one.problem));
    Some(Identity { problem, ..*all.first()? })
}

pub async fn run(
    file: &Upload,
    written_in: Option<SourceLanguage>,
    input: &str,
    own_files: Option<Vec<(String, String)>>,
    language: Language,
    engine: &dyn Engine,
) -> Result<ProgramOutput> {
    let refuse = |refusal| stops::refusal(refusal).worded_in(language);
    let text = text_of(file).map_err(|refusal| refusal.worded_in(language))?;
    let source = Source::read(&text, &file.name, written_in).map_err(refuse)?;
    let (is_input_in_any_file, files) = (own_files.is_none(), own_files.unwrap_or_default());
    let run = tester::run_once(&source, input, files, is_input_in_any_file, engine);
    let tester::Exchange { ran, bounds, .. } = run.await.map_err(refuse)?;
    let error = ran.stop.map(|stop| ProgramError {
        kind: match stop.kind {
            StopKind::Unsupported if stop.is_of_running() => StopKind::Crash,
            StopKind::Unsupported => StopKind::Compile,
            kind => kind,
        },
        line: stop.line,
        message: Words::new(language).text(stops::why(&stop, bounds)),
    });
    let files = ran.files.into_iter().collect();
    Ok(ProgramOutput { language: source.outline.language, output: ran.output, files, error })
}

/// With `caches`, it is kept for being watched.
pub async fn report(
    file: &Upload,
    asked: &Assignment,
    language: Language,
    caches: Option<&Caches>,
    engine: &dyn Engine,
) -> ProgramReport {
    let mut report = ProgramReport::unread();
    let found = Box::pin(report.find(file, asked, language, caches, engine)).await;
    ProgramReport { found: found.map_err(|refusal| refusal.worded_in(language)), ..report }
}

/// The report on a kit that the user's own compiler has rejected, if its `complaint` is plainly about
/// the user's code.
pub async fn uncompiled(kit: &Kit, complaint: &str, language: Language) -> Option<ProgramReport> {
    let finding = Finding::CompileError(kit.compile_error(complaint)?);
    let examined =
        Examined { language: kit.language, repairs: Vec::new(), problem: kit.problem, finding };
    let mut report = ProgramReport { language: Some(kit.language), ..ProgramReport::unread() };
    report.found = report.word(&examined, language).await;
    Some(report)
}

impl ProgramReport {
    fn unread() -> Self {
        let found = Err(stops::refusal(tester::Refusal::UnknownLanguage));
        Self {
            language: None,
            found,
            stop: None,
            quotes: Vec::new(),
            can_be_watched: false,
            kit: None,
            held_to: None,
        }
    }

    async fn find(
        &mut self,
        file: &Upload,
        asked: &Assignment,
        language: Language,
        caches: Option<&Caches>,
        engine: &dyn Engine,
    ) -> Result<Box<ProgramReview>> {
        let (program, words) = (Program::of(file, asked.clone())?, Words::new(language));
        if Transcript::is_in(&program.text) {
            let transcript = Transcript::read(&program.text).map_err(stops::refusal)?;
            self.language = Some(transcript.outline.language);
            let examined = tester::examine_transcript(&transcript, asked).await;
            let examined = examined.map_err(|refusal| self.refuse(refusal, words))?;
            return self.word(&examined, language).await;
        }
        let tested = Box::pin(self.test(&program, engine)).await;
        self.can_be_watched = tested.as_ref().is_err_and(tester::Refusal::has_run);
        let mut tested = tested.map_err(|refusal| self.refuse(refusal, words))?;
        let mut found = Box::pin(self.word(&tested.examined, language)).await?;
        self.can_be_watched = tested.first_question(None).is_some();
        let watch = Box::pin(tested.find_astray(engine)).await;
        watch.iter().for_each(|watch| self.add_astray(&mut found, &tested, watch, language));
        if let Some(caches) = caches {
            watch::keep(caches, program, tested.into(), watch);
        }
        Ok(found)
    }

    fn add_astray(
        &mut self,
        found: &mut ProgramReview,
        tested: &Tested,
        watch: &Watch,
        language: Language,
    ) {
        let Some(astray @ &Astray { line, step, .. }) = watch.astray.as_ref() else { return };
        let square = astray.fault.square().map(|square| (square.row as i32, square.col as i32));
        found.astray = Some(AstrayStep { line, square, step });
        // The review has the line of a crash already.
        if matches!(astray.fault, Fault::Crash(_))
            && self.stop.as_ref().is_some_and(|stop| stop.0 == line)
        {
            return;
        }
        let (words, said) =
            watch::said_in_review(tested, watch, astray, found.review.labels, language);
        found.review.details.push(words.sentence(said.clone()));
        let separator = if found.gist.is_empty() { "" } else { " · " };
        found.gist = words.text(message!("astray-brief", line = line)) + separator + &found.gist;
        self.stop = Some((line, words.text(said)));
    }

    async fn test(&mut self, program: &Program, engine: &dyn Engine) -> tester::Result<Tested> {
        let Program { text, name, asked } = program;
        if asked.language.is_none()
            && !is_source(text, name)
            && SourceLanguage::of(text, name).is_none()
        {
            checker::text::refuse_foreign(text, name)?;
        }
        let source = Source::read(text, name, asked.language)?;
        self.language = Some(source.outline.language);
        if !source.outline.language.has_engine() {
            self.kit = Some(Kit::of(&source, asked).await?);
        }
        Tested::of(source, asked, engine).await
    }

    fn refuse(&mut self, refusal: tester::Refusal, words: Words) -> Refusal {
        match &refusal {
            tester::Refusal::Unfed(exchange) | tester::Refusal::Unread { exchange, .. } => {
                self.quotes = quoting::of_exchange(exchange, words);
                self.stop = stops::placed(exchange.ran.stop.as_ref(), exchange.bounds, words);
            }
            tester::Refusal::Stopped(stop) => {
                self.stop = stops::placed(Some(stop), tester::limits::OWN_RUN, words)
            }
            _ => {}
        }
        stops::refusal(refusal)
    }

    async fn word(
        &mut self,
        examined: &Examined,
        language: Language,
    ) -> Result<Box<ProgramReview>> {
        let (words, Examined { problem, repairs, .. }) = (Words::new(language), examined);
        let (mut found, stop) = match &examined.finding {
            Finding::CompileError(stop) => {
                let mut found = ProgramReview::new(
                    Verdict::Wrong,
                    message!("program-not-compiled"),
                    *problem,
                    words,
                );
                found.add_stop(stop, tester::limits::OWN_RUN, words);
                found.task_name.clear();
                (found, Some((stop, tester::limits::OWN_RUN)))
            }
            Finding::Sizes(found) => (sizes::word(found, language).await?, found.stop()),
            Finding::Cases(found) => (cases::word(found, language), found.stop()),
        };
        self.stop = stop.and_then(|(stop, bounds)| stops::placed(Some(stop), bounds, words));
        self.quotes = found.failure.as_ref().map_or(Vec::new(), |failure| failure.quotes(words));
        found.mended = repairs.iter().map(|repair| words.text(mended(repair))).collect();
        let read_as = words.text(message!("program-read-as", language = examined.language.title()));
        found.review.notes.splice(0..0, [read_as].into_iter().chain(found.mended.clone()));
        Ok(Box::new(found))
    }
}

impl ProgramReview {
    /// With nothing found yet.
    fn new(verdict: Verdict, headline: Message, problem: Problem, words: Words) -> Self {
        Self {
            review: Review::new(verdict, headline, &Skipped::default(), words, Labels::default()),
            task: (problem, None, None),
            task_name: words.text(message!("program-problem", problem = problem.name())),
            failure: None,
            astray: None,
            mended: Vec::new(),
            gist: String::new(),
            other_goal: None,
            link: format!("#{}?check=1", problem.name()),
        }
    }

    /// One that does not compile has shown no task.
    pub fn has_run(&self) -> bool {
        !self.task_name.is_empty()
    }

    /// It is the gist too, unless there is one.
    fn add_detail(&mut self, detail: Message, words: Words) {
        let is_gist = self.gist.is_empty() && self.review.verdict != Verdict::Right;
        self.gist.extend(is_gist.then(|| words.text(detail.clone())));
        self.review.details.push(words.sentence(detail));
    }

    fn add_stop(&mut self, stop: &tester::Stop, bounds: tester::limits::Bounds, words: Words) {
        self.add_detail(stops::on_its_line(stop, bounds), words);
    }

    /// Says how the program was run: by which function, and with which files.
    fn add_way(
        &mut self,
        exchange: &tester::Exchange,
        layout: Option<&str>,
        judge: &str,
        words: Words,
    ) {
        let layout = layout.map(|layout| layout.replace('/', " ⏎ "));
        let way = layout.map(|layout| match (&exchange.function, &exchange.ran.read_file) {
            (Some(name), _) => message!("form-call", call = format!("{name}({layout})")),
            (_, Some(file)) => message!("form-file", file = file.as_str(), layout = layout),
            _ => message!("form-input", layout = layout),
        });
        let written = exchange.texts().first().and_then(|(file, _)| *file).map(String::from);
        let notes = [
            way,
            (!judge.is_empty()).then(|| message!("form-judge", judge = judge)),
            written.map(|file| message!("form-output-file", file = file)),
        ];
        self.review.notes.splice(0..0, notes.into_iter().flatten().map(|note| words.text(note)));
    }
}

fn mended(Repair { damage, lines }: &Repair) -> Message {
    let damage: &str = damage.into();
    message!("program-mended", damage = damage, line = lines[0], count = lines.len())
}
