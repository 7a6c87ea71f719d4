//! The sizes that the game insists on when it saves.

use savegate_interpreter::NoStream;

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::report::Rule;
use crate::run::{Runner, Trial};
use crate::subject::{Role, Storage};

impl Checker<'_> {
    pub(super) fn check_sizes(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        if self.subject.storage != Storage::Data {
            return;
        }
        let (role, methods) = (self.subject.role, runner.methods);
        let mut sizes = trials
            .iter()
            .filter(|trial| trial.save.stop.is_none() && trial.sample.is_ordinary)
            .map(|trial| trial.bytes.len());
        let serialize = self.program.span_of(methods.serialize);
        if matches!(role, Role::Component | Role::Buffer | Role::System)
            && sizes.clone().all(|size| size == 0)
        {
            let draft = Draft::new(
                Rule::NothingSerialized,
                "no bytes are written",
                self.label(serialize, "writes nothing"),
            );
            return self.drafts.push(draft);
        }
        match self.subject.stride(self.program, &mut NoStream) {
            Ok(0) => {}
            Ok(stride) => {
                if let Some(size) = sizes.find(|&size| {
                    if role == Role::Buffer {
                        size != stride
                    } else {
                        size % stride != 0
                    }
                }) {
                    let method = self
                        .subject
                        .method(self.program, "GetStride")
                        .map_or(serialize, |id| self.program.span_of(id));
                    let draft = Draft::new(
                        Rule::StrideMismatch,
                        "a record does not fit the stride",
                        self.label(method, format!("gives {stride}")),
                    );
                    let example = format!("a record has {size} bytes, and the stride is {stride}");
                    self.drafts.push(
                        draft
                            .also([self.label(serialize, format!("writes {size} bytes"))])
                            .example(example),
                    );
                }
            }
            Err(stop) => self.give_up_at(&stop),
        }
    }
}
