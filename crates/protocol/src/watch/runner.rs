//! Has a program tested and a run of it recorded, unless that was the last thing that this worker did.

use super::OwnRun;
use crate::Result;
use crate::files::Upload;
use crate::request::{Caches, Loan};
use crate::review::program::{stops, text_of};
use crate::words::Language;
use std::rc::Rc;
use tester::source::Source;
use tester::watch::{Question, Tested, Watch};
use tester::{Assignment, Engine};

type Lent<'a> = Loan<'a, (Program, Question), Watch, 1>;

/// All that its test depends on.
#[derive(Clone, PartialEq)]
pub(crate) struct Program {
    pub text: String,
    pub name: String,
    pub asked: Assignment,
}

impl Program {
    pub fn of(file: &Upload, asked: Assignment) -> Result<Self> {
        Ok(Self { text: text_of(file)?, name: file.name.clone(), asked })
    }
}

/// `watch` is the run in which it goes astray.
pub(crate) fn keep(caches: &Caches, program: Program, tested: Rc<Tested>, watch: Option<Watch>) {
    caches.watches.make_room();
    if let Some(watch) = watch {
        caches.watches.keep((program.clone(), watch.question.clone()), watch);
    }
    caches.programs.keep(program, tested);
}

pub struct Runner<'a> {
    program: Program,
    language: Language,
    caches: &'a Caches,
    engine: &'a dyn Engine,
}

impl<'a> Runner<'a> {
    pub fn of(
        file: &Upload,
        asked: Assignment,
        language: Language,
        caches: &'a Caches,
        engine: &'a dyn Engine,
    ) -> Result<Self> {
        let program = Program::of(file, asked).map_err(|refusal| refusal.worded_in(language))?;
        Ok(Self { program, language, caches, engine })
    }

    pub(super) async fn watch(&self, run: &OwnRun) -> Result<(Rc<Tested>, Lent<'a>)> {
        let tested = self.tested().await?;
        let mut watch = self.recorded(&tested, run.question.clone()).await?;
        watch.read_by(run.board).await;
        Ok((tested, watch))
    }

    pub(super) async fn first_watch(
        &self,
        own: Option<Question>,
    ) -> Result<(Rc<Tested>, Lent<'a>)> {
        let tested = self.tested().await?;
        let question = tested.first_question(own).ok_or(tester::Refusal::NotRecorded);
        let watch = self.recorded(&tested, self.worded(question)?).await?;
        Ok((tested, watch))
    }

    async fn tested(&self) -> Result<Rc<Tested>> {
        if let Some(tested) = self.caches.programs.lend(&self.program) {
            return Ok(Rc::clone(&tested));
        }
        let Program { text, name, asked } = &self.program;
        let source = self.worded(Source::read(text, name, asked.language))?;
        let mut tested =
            self.worded(Box::pin(Tested::to_watch(source, asked, self.engine)).await)?;
        let watch = Box::pin(tested.find_astray(self.engine)).await;
        let tested = Rc::new(tested);
        keep(self.caches, self.program.clone(), Rc::clone(&tested), watch);
        Ok(tested)
    }

    async fn recorded(&self, tested: &Tested, question: Question) -> Result<Lent<'a>> {
        let key = (self.program.clone(), question);
        if let Some(watch) = self.caches.watches.lend(&key) {
            return Ok(watch);
        }
        self.caches.watches.make_room();
        let watch = self.worded(Box::pin(Watch::of(tested, &key.1, self.engine)).await)?;
        Ok(self.caches.watches.keep(key, watch))
    }

    fn worded<T>(&self, result: tester::Result<T>) -> Result<T> {
        result.map_err(|refusal| stops::refusal(refusal).worded_in(self.language))
    }
}
