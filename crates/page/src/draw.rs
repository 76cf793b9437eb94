//! Has the view describe its screen, starts the requests that it makes, and words the result.

use crate::cards::card;
use crate::edit::{History, Subject};
use crate::event::{Attention, Effect};
use crate::frame::{Controls, Frame, Labelled, Layout, Length, Report};
use crate::gallery::GalleryFrame;
use crate::player::frame;
use crate::scene::Scene;
use crate::screen::{Handling, Headline, Missing, Screen};
use crate::state::Page;
use crate::tools::Tool;
use crate::views::{self, Context, view};
use crate::{draft, fields, history, input, own_program, pointer};
use protocol::position::{Display, Mode, Position, Problem};
use protocol::words::{Message, message};
use protocol::{Choice, Mark};

/// The last report stays this long while answers are on their way, so that nothing flickers.
const HOLD_MILLISECONDS: f64 = 150.0;
/// A typed number that the solver has not refused after this long gets into the address.
const TENTATIVE_MILLISECONDS: f64 = 600.0;
/// How often progress is redrawn.
const TICK_MILLISECONDS: f64 = 200.0;

pub fn controls(page: &Page) -> Controls {
    let (words, Position { problem, display }) = (page.words(), &page.position);
    let (name, mode) = (page.view_name().name(), page.mode().name());
    let title = match problem {
        Problem::Reach(_) => message!("title-reach"),
        Problem::Knight(_) => message!("title-knight"),
        Problem::Place(_) => message!("title-place"),
    };
    let (rows, cols) = page.board().size().unzip();
    let subjects = match &page.shown.stage {
        Some(stage) => stage.subjects.clone(),
        None => Subject::squares_in(problem),
    };
    let is_predicting = page.mode() == Mode::Practise && problem.exercise().predict;
    let kind = format!("{name} {} {is_predicting} {}", page.mode() == Mode::Watch, display.present);
    let labelled = |tool: &Tool| Labelled { mark: tool.mark(), text: words.text(tool.name()) };
    let hint = page.tool().map(|tool| words.text(tool.hint(problem, page.environment.is_touch)));
    let unembedded = Display { embed: false, lesson: false, ..*display };
    Controls {
        language: words.language().tag(),
        title: words.text(message!("document-title", view = title)),
        view: name,
        question: words.text(views::question(problem)),
        flags: [name, mode].into_iter().chain(flags(page)).collect(),
        full_page: display.embed.then(|| page.link_with(unembedded)),
        fields: fields::texts(page),
        tools: Tool::all_for(problem).iter().map(labelled).collect(),
        hint: hint.unwrap_or_default(),
        boards: vec![Layout { kind, rows, cols, subjects }; if is_racing(page) { 2 } else { 1 }],
    }
}

/// The conditions that hold, besides the view and the mode.
fn flags(page: &Page) -> impl Iterator<Item = &'static str> {
    let Position { problem, display } = &page.position;
    let class = page.submission().filter(|submission| submission.files.len() > 1);
    let (is_practising, exercise) = (page.mode() == Mode::Practise, problem.exercise());
    let has_program = page.mode() == Mode::Check && page.shown.has_program;
    let is_own = problem.activity().is_own();
    // Whether the learner has done something that Start again would undo.
    let has_tried = match problem {
        _ if exercise.predict => !exercise.guesses.is_empty(),
        Problem::Reach(reach) => !reach.tried.is_empty(),
        Problem::Knight(knight) => !knight.tried.is_empty(),
        Problem::Place(place) => place.puzzle && place.query.marked() > place.given.len(),
    };
    let shared = [
        ("embed", display.embed),
        ("embed-lesson", display.embed && display.lesson),
        ("present", display.present),
        ("predict", is_practising && exercise.predict),
        ("by-hand", is_practising && !exercise.predict),
        ("tried", is_practising && has_tried),
        ("program", has_program),
        ("no-program", !has_program),
        ("own", is_own),
        ("ours", !is_own),
        ("has-tree", is_own && page.shown.has_own_tree),
        ("class", class.is_some()),
        ("class-alone", class.is_some_and(|class| class.focus.file.is_none())),
        ("versus", is_racing(page)),
        ("solo", page.mode() == Mode::Watch && !is_racing(page)),
    ];
    let all = shared.into_iter().chain(if is_own { Vec::new() } else { view(problem).flags() });
    all.filter_map(|(flag, holds)| holds.then_some(flag))
}

fn is_racing(page: &Page) -> bool {
    match &page.position.problem {
        problem if problem.activity().is_own() => false,
        Problem::Knight(knight) if page.mode() == Mode::Watch => knight.versus.is_some(),
        Problem::Place(place) if page.mode() == Mode::Watch => place.versus.is_some(),
        _ => false,
    }
}

pub fn draw(page: &mut Page, attention: &Attention, now: f64) -> Frame {
    let (shown, wanted) = (page.language(), page.wanted_language());
    let place = page.languages.iter().position(|&language| language == shown);
    page.languages.swap(0, place.unwrap_or(0));
    if shown != wanted && page.awaited_language.replace(wanted) != Some(wanted) {
        page.effects.push(Effect::FetchCatalogue { language: wanted });
    }
    let pointed =
        attention.boards.first().and_then(|board| pointer::pointed(page, board.inspected?));
    let context = Context {
        answers: page.questions.answers(now),
        words: page.words(),
        display: page.position.display,
        environment: &page.environment,
        attention,
        submission: page.submission(),
        draft: page.drafts.get(&page.view_name()),
        own_program: own_program::of(page),
        pointed: pointed.as_ref().and_then(|pointed| pointed.as_ref().ok()),
    };
    let mut screen = views::screen(&page.position.problem, &context);
    let asked = context.answers.into_asked();
    if let Some(Err(refusal)) = pointed {
        screen.forecast = Some(Ok(refusal.into()));
    }
    page.questions.keep_to(asked, &page.position.problem, now);

    let youngest_work = page.questions.youngest_work(now);
    let is_held = match screen.correction.take() {
        Some(correction) => {
            history::correct(page, correction);
            true
        }
        None => {
            let is_held = holds(page, youngest_work, now);
            let has_stand_in = screen.track.as_ref().is_some_and(|track| !track.is_numbered);
            let may_be_refused = screen.is_pending
                && !has_stand_in
                && youngest_work.is_some_and(|worked| worked < TENTATIVE_MILLISECONDS);
            page.player.will_play &= !attention.prefers_reduced_motion;
            page.player.set_track(screen.track.take(), !is_held && !screen.is_pending, now);
            if page.dragging.is_none() && !may_be_refused {
                history::record(page, History::NewEntry);
            }
            is_held
        }
    };
    let is_held = follow_program(page, &screen) || is_held;
    let report = (!is_held).then(|| report(page, screen, youngest_work.is_some()));
    if input::make_waiting_jump(page, now) {
        page.effects.push(Effect::Redraw);
    }
    let carded = |question| card(question, page.language(), page.position.display, now);
    let cards = page.questions.noticed().map(carded).collect();
    let pause = if is_held { HOLD_MILLISECONDS / 3.0 } else { TICK_MILLISECONDS };
    Frame {
        effects: page.effects.drain(..).chain(page.questions.effects.drain(..)).collect(),
        player: frame::frame(&page.player, page.words()),
        cards,
        report,
        redraw_in: page.questions.is_any_working().then_some(pause),
    }
}

/// Takes a program into the box, or to the view of its problem. It says whether it has.
fn follow_program(page: &mut Page, screen: &Screen) -> bool {
    match screen.handling {
        None => return false,
        Some(Handling::IntoBox) => draft::adopt(page),
        Some(Handling::ToView(view)) if draft::take_to(page, view).is_err() => return false,
        Some(Handling::ToView(_)) => {}
    }
    page.effects.push(Effect::Redraw);
    true
}

fn holds(page: &mut Page, youngest_work: Option<f64>, now: f64) -> bool {
    let since = page.held_since.take().unwrap_or(now);
    let is_answer_near = youngest_work.is_some_and(|worked| worked < HOLD_MILLISECONDS);
    page.held_since = (is_answer_near && now - since < HOLD_MILLISECONDS).then_some(since);
    page.held_since.is_some()
}

fn report(page: &mut Page, screen: Screen, is_working: bool) -> Report {
    raise_alerts(page, &screen);
    if !screen.is_pending {
        page.answered = Some(page.position.clone());
        page.effects.extend(std::mem::take(&mut page.awaits_verdict).then_some(Effect::Reveal));
    }
    let words = page.words();
    let sentences =
        |messages: Vec<Message>| messages.into_iter().map(|m| words.sentence(m)).collect();
    let legend = legend(page, &screen);
    let worded = |headline: Message| (words.sentence(headline), sentences(screen.details));
    let (headline, details) = match screen.headline {
        Headline::Worded(headline, details) => (headline, details),
        Headline::NoAnswer => worded(message!("no-answer")),
        Headline::Working(_) if !is_working => worded(message!("no-answer-yet")),
        Headline::Working(headline) | Headline::Answer(headline) => worded(headline),
    };
    // A refused extra, such as a count, is only noted.
    let refusals = page.questions.refusals().map(|refusal| refusal.clone().into());
    let link_note = history::is_too_large_for_a_link(page).then(|| message!("link-too-large"));
    let notes = without_repeats(screen.notes.into_iter().chain(refusals).chain(link_note));

    let had_program = std::mem::replace(&mut page.shown.has_program, screen.editor.is_some());
    page.shown.has_program_report = screen.has_program_report;
    let had_tree = std::mem::replace(&mut page.shown.has_own_tree, screen.has_own_tree);
    if page.shown.stage != screen.stage
        || had_program != page.shown.has_program
        || had_tree != screen.has_own_tree
    {
        // These are among the controls, which have been shown already.
        page.effects.push(Effect::Redraw);
    }
    let (gallery, pictures) = screen.gallery.unzip();
    let (shown, revision) = &mut page.shown.gallery;
    if let Some(pictures) = pictures.filter(|pictures| pictures != shown) {
        (*shown, *revision) = (pictures, *revision + 1);
    }
    let gallery = gallery.map(|gallery| GalleryFrame { revision: *revision, ..gallery });
    page.shown.stage = screen.stage;
    page.shown.boards = screen.boards;
    page.shown.actions = screen.actions;
    page.shown.is_round_over = screen.is_round_over;
    Report {
        headline_length: Length::of(&headline.to_string()),
        headline,
        details,
        notes: sentences(notes),
        count_in_full: screen.count.and_then(|count| words.in_full(&count)),
        legend,
        forecast: screen.forecast.and_then(|forecast| match forecast {
            Ok(message) => Some(words.text(message)),
            Err(Missing::Coming) => Some(String::new()),
            Err(Missing::ForGood) => None,
        }),
        gallery,
        parts: screen.parts,
        program: screen.program,
        editor: screen.editor,
        boards: page.shown.boards.iter().map(Scene::motion).collect(),
    }
}

fn legend(page: &Page, screen: &Screen) -> Vec<Labelled> {
    let layers = screen.boards.iter().flat_map(|scene| &scene.layers);
    let drawn = layers.filter(|layer| !layer.is_empty()).map(|layer| layer.mark);
    let labelled = |mark: Mark| Some(Labelled { mark, text: page.words().text(mark.legend()?) });
    let marks = without_repeats(screen.legend.iter().copied().chain(drawn));
    marks.into_iter().filter_map(labelled).collect()
}

fn raise_alerts(page: &mut Page, screen: &Screen) {
    if let Some(failure) = page.questions.failure()
        && !page.shown.has_failure_alert
    {
        page.shown.has_failure_alert = true;
        page.player.stop();
        let text = page.words().text(failure);
        page.effects.push(Effect::Alert { text, offers_retry: true });
    }
    if let Some(refusal) = screen.refusal.clone().filter(|_| screen.refusal != page.shown.refusal) {
        page.player.stop();
        page.alert(refusal);
    }
    page.shown.refusal = screen.refusal.clone();
}

fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
