//! Whether a type's declaration makes the game call its methods.

use std::sync::Arc;

use savegate_interpreter::{Modifier, TypeDecl};

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::release::Provenance;
use crate::report::Rule;
use crate::run::{Runner, Trial, is_named_message};
use crate::subject::{Methods, Role, Storage};

impl Checker<'_> {
    /// The methods, unless there are none to run or they cannot be trusted to be whole.
    pub(super) fn check_declaration(&mut self) -> Option<Methods> {
        let (program, subject) = (self.program, self.subject);
        let definition = subject.definition(program);
        // A stray brace can leave the rest of a type outside it.
        let in_file = |part: &Arc<TypeDecl>| {
            program
                .unit(part.span)
                .syntax_error
                .filter(|_| subject.methods.is_none() && subject.storage == Storage::Data)
        };
        if let Some(error) = definition
            .parts
            .iter()
            .find_map(|part| part.syntax_error.or_else(|| in_file(part)))
        {
            self.give_up(error, "the type has a syntax error");
            return None;
        }
        self.needs_caller = !definition.parameters.is_empty() || definition.has(Modifier::Abstract);
        // An interface that is not known could bring in the one that is missing here.
        let unknown_interface = program
            .missing_bases(subject.id)
            .find(|_| subject.storage == Storage::Nothing && subject.role != Role::Nested);
        if let Some((base, span)) = program.missing_base_class(subject.id).or(unknown_interface) {
            self.give_up(*span, format!("its base `{base}` is not in the source"));
        }
        if subject.methods.is_none() && subject.storage == Storage::Data {
            self.give_up(
                definition.span(),
                "its `Serialize` or its `Deserialize` is not in the source",
            );
        }
        subject.methods
    }

    /// A tag's fields may be meant to start afresh, so this is only a warning.
    pub(super) fn check_fields_of_tag(&mut self) {
        let program = self.program;
        // The game itself declares a buffer as a tag when it refills that after a load.
        let is_component =
            self.subject.storage == Storage::Tag && self.subject.role != Role::Buffer;
        let fields = program
            .instance_fields(self.subject.ty())
            .iter()
            .map(|&id| program.field(id));
        let mut fields =
            fields.filter(|field| is_component && !field.has_attribute("NonSerialized"));
        if let Some(field) = fields.next().filter(|_| {
            !self.has(Rule::WrongInterface)
                && !is_named_message(self.subject.definition(program).name())
        }) {
            let message = format!(
                "the type is `IEmptySerializable`, so `{}` is not saved",
                field.name()
            );
            let draft = Draft::new(Rule::WrongInterface, message, self.at_name("saved as a tag"))
.also([self.label(field.decl.span, "loads as zero")]).about(Some(field.name()))
.fix("Declare `ISerializable` and save it, or mark it `[NonSerialized]` if it starts afresh.");
            self.drafts.push(draft.error_if(false));
        }
    }

    /// Whether its writer is a stub that can never run, on a type that is kept for older saves.
    pub(in crate::check) fn is_load_only(&self, trials: &[Trial]) -> bool {
        let is_stub = |Trial { save, .. }: &Trial| {
            save.items.is_empty() && save.stop.as_ref().is_none_or(|stop| stop.is_exception())
        };
        let name = self.subject.definition(self.program).name();
        !trials.is_empty()
            && trials.iter().all(is_stub)
            && match self.subject.role {
                Role::System => false,
                Role::Nested => usage::is_only_read(self.program, name),
                _ => usage::is_retired_component(self.program, name),
            }
    }

    pub(super) fn check_interfaces(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let (program, subject) = (self.program, self.subject);
        let serialize = program.span_of(runner.methods.serialize);
        let mut items = trials.iter().flat_map(|trial| &trial.save.items);
        let first_member = items
            .clone()
            .find_map(|item| item.source.member())
            .map(|path| &**path);
        let mut stops = trials.iter().filter_map(|trial| trial.save.stop.as_ref());
        let is_cut_short = stops.any(|stop| !stop.is_exception());
        let saves_state = items.any(|item| item.source != Provenance::Constant) || is_cut_short;
        let never_called = self.label(serialize, "never called");
        let declares = |interface| program.descends_from(subject.ty(), interface);
        let draft = match (subject.role, subject.storage) {
            (Role::Nested, _) => return,
            (role, Storage::Nothing) if self.unchecked.is_none() => {
                let message = format!(
                    "the {} has serializer methods, but no serialization interface",
                    role.name()
                );
                Draft::new(
                    Rule::MissingInterface,
                    message,
                    self.at_name("declared here"),
                )
                .also([never_called])
                .error_if(saves_state && !subject.definition(program).has(Modifier::Abstract))
            }
            (_, Storage::Tag) if saves_state => {
                let message =
                    "the type is `IEmptySerializable`, so the game never calls its methods";
                Draft::new(
                    Rule::WrongInterface,
                    message,
                    self.at_name("saved as a tag"),
                )
                .also([never_called])
            }
            (Role::System, Storage::Data)
                if !declares("IDefaultSerializable") && !declares("IJobSerializable") =>
            {
                let draft = Draft::new(
                    Rule::WrongInterface,
                    "the system declares only `ISerializable`",
                    self.at_name("declared here"),
                );
                return self.drafts.push(
                    draft
                        .fix("Declare `IDefaultSerializable`, and add `SetDefaults`.")
                        .error_if(false),
                );
            }
            _ => return,
        };
        self.drafts.push(draft.about(first_member));
    }
}
