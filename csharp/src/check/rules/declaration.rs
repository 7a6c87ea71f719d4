//! Whether a type's declaration makes the game call its methods.

use std::sync::Arc;

use savegate_interpreter::{Body, Modifier, Span, TypeDecl};

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::release::Provenance;
use crate::report::Rule;
use crate::run::{Runner, Trial, is_named_message};
use crate::subject::{Methods, Role, Storage, may_run_after_load};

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
        let (program, subject) = (self.program, self.subject);
        let is_meant = subject.storage != Storage::Tag
            || self.has(Rule::WrongInterface)
            || is_named_message(subject.definition(program).name());
        let mut fields =
            (program.instance_fields(subject.ty()).iter()).map(|&id| program.field(id));
        let Some(field) = fields.find(|field| !is_meant && !field.has_attribute("NonSerialized"))
        else {
            return;
        };
        let (outcome, filled) = match subject.role {
            Role::Buffer if let Some(call) = self.lasting_addition() => (
                "the buffer loads empty",
                Some(self.label(call, "filled here, and never after a load")),
            ),
            Role::Buffer => return,
            _ => ("loads as zero", None),
        };
        let message = format!(
            "the type is `IEmptySerializable`, so `{}` is not saved",
            field.name()
        );
        let draft = Draft::new(Rule::WrongInterface, message, self.at_name("saved as a tag"))
            .also([self.label(field.decl.span, outcome)].into_iter().chain(filled))
            .about(Some(field.name()))
            .fix("Declare `ISerializable` and save it, or mark it `[NonSerialized]` if it starts afresh.");
        self.drafts.push(draft.error_if(false));
    }

    /// A call that adds to the buffer, unless the source rebuilds that, as the game does its own.
    fn lasting_addition(&self) -> Option<Span> {
        let calls: Vec<_> = usage::calls_with(self.program, self.subject.ty()).collect();
        let named = |names: &'static [&str]| {
            calls
                .iter()
                .filter(move |(_, call)| names.contains(&&*call.name))
        };
        let additions = || named(&["Add", "AddRange", "Insert", "CopyFrom", "AppendToBuffer"]);
        let is_rebuilt = additions().any(|(body, _)| {
            named(&["Clear", "SetBuffer", "CopyFrom"])
                .any(|(other, _)| other.function == body.function)
                || may_run_after_load(self.program, *body)
        });
        additions()
            .next()
            .filter(|_| !is_rebuilt)
            .map(|(_, call)| call.span)
    }

    /// A save holds nothing of a component while that is disabled.
    fn value_of_disabled(&self, member: Option<&str>) -> Option<Draft> {
        let (program, subject) = (self.program, self.subject);
        let member = member.filter(|_| {
            subject.is_enableable && !is_named_message(subject.definition(program).name())
        })?;
        let calls: Vec<_> = usage::calls_with(program, subject.ty()).collect();
        let may_set = |unless: &'static str| {
            calls.iter().filter(move |(_, call)| {
                call.name == "SetComponentEnabled"
                    && call
                        .last_argument
                        .is_some_and(|value| program.quote(value) != unless)
            })
        };
        // Code that gives it a new value whenever it enables it loses nothing.
        let is_given_value = |enabling: &Body<'_>| {
            let fields = program.instance_fields(subject.ty());
            let mut types = enabling
                .code
                .body
                .walk()
                .filter_map(|expr| Some(expr.call()?.1.last()?.ty));
            fields
                .iter()
                .any(|&id| program.assignments_in(enabling.code, id).next().is_some())
                || types.any(|ty| ty == subject.ty())
                || calls.iter().any(|(body, call)| {
                    body.function == enabling.function
                        && (call.name.starts_with("SetComponent")
                            || call.name.starts_with("AddComponent"))
                        && call.name != "SetComponentEnabled"
                })
        };
        let (_, disabling) = may_set("true").next()?;
        may_set("false").find(|(body, _)| !is_given_value(body))?;
        let message =
            "the source disables the component, and a disabled component's value is not saved";
        let draft = Draft::new(
            Rule::ValueLost,
            message,
            self.label(disabling.span, "disabled here"),
        )
        .also([self.at_name("an `IEnableableComponent`")])
        .about(Some(member))
        .example(format!(
            "`{member}` loads as zero if the city is saved meanwhile"
        ))
        .fix("Keep the state in a member of its own, and leave the component enabled.");
        Some(draft.error_if(false))
    }

    /// Whether its writer is a stub that can never run, on a type that is kept for older saves.
    pub(in crate::check) fn is_load_only(&self, trials: &[Trial]) -> bool {
        let is_stub = |Trial { save, .. }: &Trial| {
            save.items.is_empty() && save.stop.as_ref().is_none_or(|stop| stop.is_exception())
        };
        !trials.is_empty()
            && trials.iter().all(is_stub)
            && match self.subject.role {
                Role::System => false,
                Role::Nested => usage::is_only_read(self.program, self.subject.ty()),
                _ => usage::is_retired_component(self.program, self.subject.ty()),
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
            _ => return self.drafts.extend(self.value_of_disabled(first_member)),
        };
        self.drafts.push(draft.about(first_member));
    }
}
