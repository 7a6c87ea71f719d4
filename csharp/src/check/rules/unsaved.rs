//! Members that are neither saved nor assigned on load.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Code, FieldId, Form, FunctionId, Modifier, Span, Ty};

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::flow::lies_in;
use crate::report::{AccountKind, Rule};
use crate::run::{Load, Runner, Trial, is_named_version, is_never_set};
use crate::subject::Role;

/// What the runs touched.
#[derive(Default)]
struct Touched<'a> {
    /// The paths that something written depends on.
    saved: FxHashSet<&'a str>,
    assigned: FxHashSet<FieldId>,
    /// The fields that have a part which was read.
    filled: FxHashSet<FieldId>,
    /// The fields that the two methods, and what they call, so much as name.
    named: FxHashSet<FieldId>,
    /// The collections that the reader would fill, if a record ever had items for them.
    unfilled: FxHashSet<FieldId>,
}

impl Touched<'_> {
    fn is_saved_under(&self, path: &str) -> bool {
        self.saved.iter().any(|saved| lies_in(saved, path))
    }
}

impl Checker<'_> {
    pub(super) fn check_unsaved(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        older_loads: &[Load],
    ) {
        if self.unchecked.is_some() || self.has(Rule::NothingSerialized) {
            return;
        }
        let mut touched = Touched::default();
        for save in trials.iter().map(|trial| &trial.save) {
            let origins = save
                .writes
                .iter()
                .map(|write| &write.origin)
                .chain(&save.trace.tested)
                .chain(&save.trace.bounds)
                .chain(&save.trace.documents.written)
                .chain(&save.trace.escaped);
            touched.saved.extend(
                origins
                    .flat_map(|&origin| save.members_in(origin))
                    .map(|member| &*member.place.path),
            );
            touched
                .assigned
                .extend(save.trace.stores.iter().map(|store| store.field));
        }
        for load in trials
            .iter()
            .flat_map(|trial| &trial.load)
            .chain(older_loads)
        {
            let stored = load.trace.stores.iter().map(|store| store.field);
            let filled = load.filled().filter_map(|end| end.place.own_field());
            touched.assigned.extend(stored.chain(filled));
            touched
                .filled
                .extend(load.filled().filter_map(|end| Some(end.place.fields?[0])));
        }
        for function in [runner.methods.serialize, runner.methods.deserialize] {
            touched
                .named
                .extend(self.near_code(function).flat_map(|code| &code.fields));
        }
        touched.unfilled = self.named_in_idle_loops(trials, older_loads);
        self.enter_assigned(&touched);
        let mut unsaved = Vec::new();
        self.find_unsaved(self.subject.ty(), "", &touched, &mut unsaved);
        unsaved.retain(|(path, _)| !self.has_finding_on(path));
        for (path, _) in &unsaved {
            self.enter(path, AccountKind::NotSaved, None);
        }
        // A type with many such members has them on purpose, and one warning will do.
        for group in unsaved.chunks(if unsaved.len() > 2 { unsaved.len() } else { 1 }) {
            let names: Vec<_> = group.iter().map(|(path, _)| format!("`{path}`")).collect();
            let verb = if group.len() == 1 { "is" } else { "are" };
            let message = format!(
                "{} {verb} neither saved nor assigned on load",
                names.join(", ")
            );
            let label = |(_, span): &(String, Span)| self.label(*span, "not saved");
            let draft = Draft::new(Rule::FieldNotSaved, message, label(&group[0]))
                .also(group[1..].iter().map(label));
            self.drafts
                .push(draft.about(Some(&group[0].0)).error_if(false));
        }
    }

    /// The type's collections that are named in a loop of today's reader which never takes a turn.
    fn named_in_idle_loops(&self, trials: &[Trial], older_loads: &[Load]) -> FxHashSet<FieldId> {
        let program = self.program;
        let today = || trials.iter().filter_map(Trial::clean_load);
        let has_turned = |span| {
            today()
                .chain(older_loads)
                .any(|load| load.trace.loops.contains(&(span, true)))
        };
        let loops = today().take(1).flat_map(|load| &load.trace.loops);
        let idle = loops.filter(|&&(span, _)| !has_turned(span));
        let body = |span: Span| {
            let code = &program.source(span).code[span.range()];
            code.split_once(')').map_or("", |(_, body)| body)
        };
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let words: FxHashSet<_> = idle
            .flat_map(|&(span, _)| body(span).split(|c| !is_word(c)))
            .collect();
        let fields = program.instance_fields(self.subject.ty()).iter().copied();
        fields
            .filter(|&id| {
                program.collection(program.field(id).ty).is_some()
                    && words.contains(program.field(id).name())
            })
            .collect()
    }

    /// Gives an account of the fields that are not saved, and that the reader assigns.
    fn enter_assigned(&mut self, touched: &Touched<'_>) {
        let program = self.program;
        for &id in program.instance_fields(self.subject.ty()) {
            let field = program.field(id);
            let (kind, detail) = match () {
                () if touched.is_saved_under(field.name()) || field.decl.span.is_in_library() => {
                    continue;
                }
                () if touched.filled.contains(&id) && !self.has_finding_on(field.name()) => (
                    AccountKind::Derived,
                    "it is not saved, and the reader fills it",
                ),
                () if touched.assigned.contains(&id) => {
                    (AccountKind::NotSaved, "the reader assigns it")
                }
                () if field.has_attribute("NonSerialized") => {
                    (AccountKind::NotSaved, "it is marked `[NonSerialized]`")
                }
                () => continue,
            };
            self.enter(field.name(), kind, Some(detail.to_owned()));
        }
    }

    /// A function's code, and that of the type's own methods that it calls.
    fn near_code(&self, function: FunctionId) -> impl Iterator<Item = &Code> {
        let (program, code) = (self.program, self.program.code(function));
        let own = code.calls.iter().filter(|&&call| {
            let callee = program.function(call);
            program.lineage(self.subject.id).contains(&callee.env.owner)
                && !callee.decl.span.is_in_library()
        });
        own.map(|&call| program.code(call)).chain([code])
    }

    fn find_unsaved(
        &self,
        ty: Ty,
        prefix: &str,
        touched: &Touched<'_>,
        found: &mut Vec<(String, Span)>,
    ) {
        let program = self.program;
        for &id in program.instance_fields(ty) {
            let field = program.field(id);
            let path = format!("{prefix}{}", field.name());
            let is_unfilled = touched.unfilled.contains(&id) && !touched.filled.contains(&id);
            if is_unfilled && !touched.is_saved_under(&path) {
                found.push((path, field.decl.span));
                continue;
            }
            if touched.assigned.contains(&id) || field.decl.span.is_in_library() {
                continue;
            }
            if touched.is_saved_under(&path) {
                let is_plain_struct = program.is_struct(field.ty)
                    && !program.descends_from(field.ty, "ISerializable");
                if is_plain_struct {
                    self.find_unsaved(field.ty, &format!("{path}."), touched, found);
                }
            } else if !touched.filled.contains(&id) && self.is_state(id, touched) {
                found.push((path, field.decl.span));
            }
        }
    }

    /// Whether a field looks like something that a player would miss.
    fn is_state(&self, id: FieldId, touched: &Touched<'_>) -> bool {
        let (program, field) = (self.program, self.program.field(id));
        let ty = program.without_nullable(field.ty);
        let is_value =
            program.prim(ty).is_some() || program.is_struct(ty) || program.form(ty) == Form::Text;

        let is_fixed =
            field.has(Modifier::Readonly) && field.decl.initializer.is_some() && is_value;
        if field.has_attribute("NonSerialized")
            || is_fixed
            || is_never_set(program, id)
            || is_named_version(field.name())
            || (!is_value && touched.named.contains(&id))
        {
            return false;
        }
        let is_data = is_value || program.collection(ty).is_some();
        match self.subject.role {
            // Most of a system's fields are its tools. Those that belong to a city get defaults.
            Role::System if !program.is_struct(Ty::Named(field.env.owner)) => {
                let defaults = self
                    .subject
                    .method(program, "SetDefaults")
                    .map(|function| program.code(function));
                let has_default = defaults.is_some_and(|code| {
                    code.assignments
                        .iter()
                        .any(|assignment| assignment.name == field.name())
                });
                let is_cleared = defaults.is_some_and(|code| code.fields.contains(&id));
                (is_value && (has_default || field.has(Modifier::Public)))
                    || (is_data && !is_value && is_cleared)
            }
            Role::Nested => is_data,
            _ => is_data || ty == Ty::Unknown,
        }
    }
}
