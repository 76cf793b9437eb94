//! Check in every view, for programs: the editor, a run, one program's report, and a class of them.

use super::place::check::{add_culprits, review_screen};
use super::{Context, class, review, task};
use crate::action::Action;
use crate::draft::Draft;
use crate::edit::Edit;
use crate::event::Effect;
use crate::frame::{Block, Editor};
use crate::handover::LONGEST_IN_A_BOX;
use crate::own_program::OwnProgram;
use crate::questions::Policy;
use crate::screen::{Handling, Headline, Screen};
use crate::submission::{Focus, Submission};
use checker::text::clipped;
use checker::text::words::majority;
use protocol::Choice;
use protocol::files::Files;
use protocol::position::{Problem, ViewName};
use protocol::progress::Measure;
use protocol::request::{Identify, MarkPrograms, RunProgram, TestProgram};
use protocol::review::program::{Handed, Identity, ProgramReport};
use protocol::words::message;
use tester::Assignment;
use tester::kit::Kit;

/// More of a run's output than this would be slow to lay out.
const MOST_SHOWN: usize = 50_000;

/// The `output_screen` is that for all else that Check takes.
pub(super) fn check_screen(
    problem: &Problem,
    context: &Context,
    output_screen: impl FnOnce() -> Screen,
) -> Screen {
    let draft = context.draft.cloned().unwrap_or_default();
    let identify = |files: &Files, policy| {
        context.answers.ask(Identify { files: files.clone() }, policy).value
    };
    // While the user types, the last guess stands.
    let guess = |files| {
        let is_draft =
            |call: &Identify, _: &_| call.files.len() == 1 && call.files[0].name.is_empty();
        let policy = Policy { is_awaited: false, is_quiet: true, ..Policy::unseen() };
        *identify(files, policy).or_else(|| Some(context.answers.latest(is_draft)?.1))?
    };
    let chosen =
        draft.language.map(|language| Identity { language: Some(language), ..Identity::default() });
    let in_box = draft
        .files
        .as_ref()
        .and_then(|files| chosen.or(guess(files)))
        .filter(|found| !found.is_transcript);
    let mut screen = match context.submission {
        None => {
            let mut screen = output_screen();
            task::add_statement(&mut screen, problem, context);
            if in_box.is_some() {
                (screen.headline, screen.details) =
                    (Headline::Answer(message!("nothing-checked")), vec![message!("program-how")]);
            }
            screen
        }
        Some(submission) => match identify(&submission.files, review::policy()) {
            None => review::unreviewed(None),
            Some(None) if !(submission.is_in_box && chosen.is_some()) => output_screen(),
            Some(found) => {
                submission_screen(submission, found.unwrap_or_default(), &draft, problem, context)
            }
        },
    };
    let language = in_box.map(|found| found.language.map_or("", Choice::name));
    let stop = screen.editor.take().and_then(|editor| editor.stop);
    screen.editor = language.map(|language| Editor { language, stop });
    let found = in_box.and_then(|found| found.language).filter(|_| chosen.is_none());
    let auto = found.map_or(message!("check-auto"), |language| {
        message!("program-found", found = language.title())
    });
    screen.set_text("found-language", context.words.text(auto));
    if !screen.parts.contains_key("found-problem") {
        screen.set_text("found-problem", context.words.text(message!("program-any-problem")));
    }
    add_run(&mut screen, &draft, context);
    screen
}

fn submission_screen(
    submission: &Submission,
    identity: Identity,
    draft: &Draft,
    problem: &Problem,
    context: &Context,
) -> Screen {
    let Submission { files, focus, is_in_box, is_outdated, .. } = submission;
    let is_short = files[0].text(0).is_ok_and(|text| text.size() <= LONGEST_IN_A_BOX);
    if files.len() == 1 && is_short && !is_in_box && !identity.is_transcript {
        return Screen { handling: Some(Handling::IntoBox), ..review::unreviewed(None) };
    }
    let asked = Assignment {
        language: draft.language.filter(|_| *is_in_box),
        problem: draft.is_problem_set.then(|| problem.view_name().problem()),
        ..problem.assignment()
    };
    if files.len() > 1 {
        return class_screen(submission, asked, problem, context);
    }
    let own = own_program(files.clone(), &asked, problem);
    let call = TestProgram { files: files.clone(), asked, language: context.words.language() };
    let policy = Policy { measure: Measure::Unspecified, ..review::policy() };
    let Some(report) = context.answers.ask(call, policy).value else {
        return review::unreviewed(None);
    };
    let mut screen = report_screen(report, *focus, Some(own).filter(|_| !is_outdated), context);
    screen.set_text("file-name", files[0].name.clone());
    if report.found.as_ref().is_ok_and(|found| found.has_run()) && !draft.is_problem_set {
        let found = context.words.text(match problem.view_name() {
            ViewName::Reach => message!("view-reach"),
            ViewName::Knight => message!("view-knight"),
            ViewName::Place => message!("view-place"),
        });
        screen.set_text(
            "found-problem",
            context.words.text(message!("program-found", found = found)),
        );
    }
    screen.handling = elsewhere([report].into_iter(), problem);
    if *is_outdated {
        screen.refusal = None;
        screen.set_text("file-name", context.words.text(message!("program-edited")));
    } else if *is_in_box {
        screen.editor = Some(Editor { language: "", stop: report.stop.clone() });
    }
    screen
}

fn own_program(files: Files, asked: &Assignment, problem: &Problem) -> OwnProgram {
    OwnProgram { files, asked: asked.clone(), checked_at: problem.clone(), board: 0 }
}

/// The view of the problem that most of the programs have shown, if that is another.
fn elsewhere<'a>(
    reports: impl Iterator<Item = &'a ProgramReport>,
    problem: &Problem,
) -> Option<Handling> {
    let found =
        reports.filter_map(|report| report.found.as_ref().ok()).filter(|found| found.has_run());
    let view = majority(found.map(|found| ViewName::of(found.task.0)).collect())?;
    (view != problem.view_name()).then_some(Handling::ToView(view))
}

fn class_screen(
    submission: &Submission,
    asked: Assignment,
    problem: &Problem,
    context: &Context,
) -> Screen {
    let Submission { files, focus, hidden, .. } = submission;
    let (output, language, labels) =
        (problem.asked(), context.words.language(), context.display.labels);
    let call =
        MarkPrograms { files: files.clone(), asked: asked.clone(), output, language, labels };
    let Some(marks) = context.answers.ask(call, review::policy()).value else {
        return review::unreviewed(None);
    };
    let mut screen = class::tally(&marks.sheet);
    if let Some((index, handed)) = focus.file.and_then(|row| marks.rows.get(row)) {
        let file = &files[*index as usize];
        screen = match handed {
            Handed::Program(report) => {
                let own = own_program(
                    vec![file.clone()].into(),
                    report.held_to.as_ref().unwrap_or(&asked),
                    problem,
                );
                report_screen(report, *focus, Some(own), context)
            }
            Handed::Listing(Ok(found)) => review_screen(found, *focus, context),
            Handed::Answers(Ok(found)) => review::screen(found, *focus, context),
            Handed::Listing(Err(refusal)) | Handed::Answers(Err(refusal)) => {
                review::unreviewed(Some(refusal))
            }
        };
        // The table says so already.
        screen.refusal = None;
        screen.set_text("file-name", file.name.clone());
        let source = file.text(0).ok().filter(|_| matches!(handed, Handed::Program(_)));
        let name = context.words.text(message!("program-show"));
        let listing =
            source.map(|text| Block::Listing { name, text: clipped(&text.whole(), MOST_SHOWN) });
        screen.parts.entry("quotes").or_default().extend(listing);
    }
    class::add_table(&mut screen, &marks.sheet, focus.file, context);
    screen.notes.extend((*hidden > 0).then(|| message!("files-hidden", count = *hidden)));
    let reports = marks.rows.iter().filter_map(|row| {
        if let Handed::Program(report) = &row.1 { Some(&**report) } else { None }
    });
    Screen { handling: elsewhere(reports, problem), has_program_report: true, ..screen }
}

fn report_screen(
    report: &ProgramReport,
    focus: Focus,
    own: Option<OwnProgram>,
    context: &Context,
) -> Screen {
    let mut screen = match (&report.found, &report.kit) {
        (_, Some(kit)) => kit_screen(kit, context),
        (Err(refusal), _) => review::unreviewed(Some(refusal)),
        (Ok(found), _) => {
            let mut screen = review::screen(&found.review, focus, context);
            // Its own line says more than the textbook's.
            let culprits = if found.astray.is_some() { &[][..] } else { &found.review.culprits };
            add_culprits(&mut screen, culprits, context);
            let offer = found
                .other_goal
                .clone()
                .map(|(goal, text)| screen.button(text, Action::Edit(Edit::Goal(goal))));
            screen.parts.insert("other-task", Vec::from_iter(offer));
            screen
        }
    };
    if let Some(own) = own.filter(|_| report.can_be_watched) {
        let text = match report.found.as_ref().is_ok_and(|found| found.astray.is_some()) {
            true => message!("own-watch-astray"),
            false => message!("own-watch"),
        };
        let button = context.button(text, own.opening(context.words.language()), &mut screen);
        screen.parts.entry("other-task").or_default().insert(0, button);
    }
    let quotes = report.quotes.iter().map(|quote| Block::Quote {
        heading: quote.heading.clone(),
        text: clipped(&quote.text, MOST_SHOWN),
    });
    screen.parts.entry("quotes").or_default().extend(quotes);
    Screen { has_program_report: true, ..screen }
}

fn kit_screen(Kit { language, file_name, text, .. }: &Kit, context: &Context) -> Screen {
    let how = message!("kit-how", language = language.title(), file = file_name.as_str());
    let mut screen = Screen::answer(message!("kit-headline"), [how]);
    let save = message!("kit-save", file = file_name.as_str());
    let buttons = vec![
        context.button(save, Action::save_text(file_name.clone(), text.clone()), &mut screen),
        context.button(
            message!("kit-copy"),
            Action::Effect(Effect::Copy { text: text.clone() }),
            &mut screen,
        ),
    ];
    screen.parts.insert("other-task", buttons);
    screen
}

/// What the program in the box prints for the user's own input.
fn add_run(screen: &mut Screen, draft: &Draft, context: &Context) {
    let (Some(files), Some(input), words) =
        (draft.files.clone(), draft.input.clone(), context.words)
    else {
        return;
    };
    let call = RunProgram {
        files,
        written_in: draft.language,
        input,
        own_files: None,
        language: words.language(),
    };
    let reply = context.answers.ask(
        call,
        Policy {
            name: message!("work-run"),
            measure: Measure::Unspecified,
            is_awaited: false,
            ..review::policy()
        },
    );
    let quote = |heading, text: &str| Block::Quote { heading, text: clipped(text, MOST_SHOWN) };
    let mut blocks = Vec::from_iter(
        reply.refusal.map(|refusal| Block::Paragraph { text: words.text(refusal.clone()) }),
    );
    if let Some(ran) = reply.value {
        if let Some(error) = &ran.error {
            let cause = message!("refused-worded", text = error.message.as_str());
            let said = error.line.map_or(cause.clone(), |line| {
                message!("refused-on-line", line = line, cause = cause)
            });
            blocks.push(Block::Paragraph { text: words.text(said) });
            screen.editor.iter_mut().for_each(|editor| {
                editor.stop = error.line.map(|line| (line, error.message.clone()))
            });
        }
        blocks.extend(
            (!ran.output.is_empty())
                .then(|| quote(words.text(message!("run-output")), &ran.output)),
        );
        blocks.extend(ran.files.iter().map(|(name, text)| quote(name.clone(), text)));
        blocks.extend(
            blocks
                .is_empty()
                .then(|| Block::Paragraph { text: words.text(message!("run-silent")) }),
        );
    } else if blocks.is_empty() {
        blocks.push(Block::Paragraph { text: words.text(message!("work-run")) + "…" });
    }
    screen.parts.insert("ran", blocks);
}
