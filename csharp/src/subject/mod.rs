//! The types that take part in saving, and how the game treats each.

mod instance;
mod registration;

use rayon::prelude::*;
use savegate_interpreter::{
    Assembly, Constant, DefId, Definition, Env, Form, FunctionId, Modifier, Program, Span, Ty,
    TypeId, TypeKind,
};

pub(crate) use instance::Hook;
pub(crate) use registration::{may_run_after_load, may_use_phase};

use registration::{Timing, Wrapped};

/// A type that declares a serialization interface, or has both methods.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Subject {
    pub id: TypeId,
    pub role: Role,
    pub storage: Storage,
    /// Whether a save holds a bit that says if the component is enabled.
    pub is_enableable: bool,
    pub methods: Option<Methods>,
    wrapped: Wrapped,
}

/// What a type is to the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Component,
    Buffer,
    Shared,
    System,
    /// Saved only as a part of another type.
    Nested,
}

/// What a type's interfaces make the game store.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    /// What `Serialize` writes.
    Data,
    /// Only that an entity has it.
    Tag,
    Nothing,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Methods {
    pub serialize: FunctionId,
    pub deserialize: FunctionId,
    /// What runs before `serialize`. A codec writes a record as it is, and has none.
    pre_serialize: Option<FunctionId>,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Component => "component",
            Self::Buffer => "buffer element",
            Self::Shared => "shared component",
            Self::System => "system",
            Self::Nested => "nested type",
        }
    }

    /// Whether entities have it, so that a save holds many of its records back to back.
    pub(crate) fn is_on_entities(self) -> bool {
        matches!(self, Self::Component | Self::Buffer | Self::Shared)
    }

    fn of(program: &Program, ty: Ty) -> Self {
        let marks = [
            ("IComponentData", Self::Component),
            ("IBufferElementData", Self::Buffer),
            ("ISharedComponentData", Self::Shared),
            ("ComponentSystemBase", Self::System),
        ];
        let marked = marks
            .into_iter()
            .find(|(mark, _)| program.descends_from(ty, mark));
        marked.map_or(Self::Nested, |(_, role)| role)
    }
}

impl Subject {
    /// Every such type that the project declares, in the order of the files.
    pub(crate) fn all(program: &Program) -> Vec<Self> {
        let definitions: Vec<_> = program.own_definitions().collect();
        let mut subjects: Vec<_> = definitions
            .into_par_iter()
            .filter_map(|id| Self::of(program, id))
            .collect();
        // An abstract class is run as each of the classes that derive from it.
        let bases = subjects
            .iter()
            .flat_map(|subject| program.lineage(subject.id).iter().skip(1));
        let bases: Vec<_> = bases
            .map(|&base| program.def_id(base))
            .filter(|&base| program.definition(base).has(Modifier::Abstract))
            .collect();
        subjects.retain(|subject| !bases.contains(&program.def_id(subject.id)));
        subjects
    }

    fn of(program: &Program, definition: DefId) -> Option<Self> {
        let Definition { kind, parts, .. } = program.definition(definition);
        if !matches!(kind, TypeKind::Class | TypeKind::Struct) {
            return None;
        }
        let id = program.example_of(definition);
        let declares = |interface| program.descends_from(Ty::Named(id), interface);
        let role = match Role::of(program, Ty::Named(id)) {
            // Its base is not in the source, but only systems have these interfaces.
            Role::Nested
                if program.missing_base_class(id).is_some()
                    && (declares("IDefaultSerializable") || declares("IJobSerializable")) =>
            {
                Role::System
            }
            role => role,
        };
        let storage = if role.is_on_entities() && declares("IEmptySerializable") {
            Storage::Tag
        } else if declares("ISerializable") || declares("IJobSerializable") {
            Storage::Data
        } else {
            Storage::Nothing
        };
        let wrapped = match (role, storage) {
            (Role::System, Storage::Data) => Wrapped::of(program, Ty::Named(id)),
            _ => Wrapped::default(),
        };
        let methods = stream_method(program, id, "Serialize", Form::Writer)
            .zip(stream_method(program, id, "Deserialize", Form::Reader))
            .map(|(serialize, deserialize)| Methods {
                serialize,
                deserialize,
                pre_serialize: None,
            });
        let is_enableable = declares("IEnableableComponent") && !declares("ISerializeAsEnabled");
        // A system may derive from a class for the sake of its other methods.
        let is_inherited = |function| program.function(function).env.owner != id;
        let has_methods = methods.is_some_and(|it| {
            role != Role::System || !is_inherited(it.serialize) || !is_inherited(it.deserialize)
        });
        let takes_part = storage != Storage::Nothing || has_methods || parts[0].is_recovered;
        takes_part.then_some(Self {
            id,
            role,
            storage,
            is_enableable,
            methods,
            wrapped,
        })
    }

    pub(crate) fn ty(&self) -> Ty {
        Ty::Named(self.id)
    }

    pub(crate) fn definition<'p>(&self, program: &'p Program) -> &'p Definition {
        program.def(self.id)
    }

    /// Its name, in the part that has its `Serialize` if there are several.
    pub(crate) fn span(&self, program: &Program) -> Span {
        let definition = self.definition(program);
        let file = self
            .methods
            .map(|methods| program.span_of(methods.serialize).file);
        let mut parts = definition.parts.iter().map(|part| part.span);
        parts
            .find(|part| Some(part.file) == file)
            .unwrap_or(definition.span())
    }

    /// What a save calls it, without the assembly.
    pub(crate) fn stored_name(&self, program: &Program) -> String {
        program.stored_name(program.def_id(self.id))
    }

    /// The assembly that it is compiled into.
    pub(crate) fn assembly<'p>(&self, program: &'p Program) -> &'p Assembly {
        &program.source(self.definition(program).span()).assembly
    }

    /// The text of each `[FormerlySerializedAs]`, unless it is Unity's attribute of that name.
    pub(crate) fn former_names(&self, program: &Program) -> Vec<(String, Span)> {
        let mut names = Vec::new();
        for part in &self.definition(program).parts {
            for attribute in part.attributes.iter().filter(|attribute| {
                attribute.name == "FormerlySerializedAs"
                    && !program.quote(attribute.span).contains("UnityEngine.")
            }) {
                let env = Env::new(self.id, part);
                if let Some(argument) = attribute.arguments.first()
                    && let Some(Constant::Text(text)) = program.attribute_argument(&env, argument)
                {
                    names.push((text.to_string(), attribute.span));
                }
            }
        }
        names
    }
}

/// The nearest method of this name that takes a reader or a writer, and at most a job's handle.
fn stream_method(program: &Program, id: TypeId, name: &str, stream: Form) -> Option<FunctionId> {
    program.lineage(id).iter().find_map(|&owner| {
        let methods = program
            .methods(owner, name)
            .filter(|method| method.decl.body.is_some() && !method.decl.modifiers.is_static());
        let fitting = methods
            .map(|method| program.example_call(&method))
            .filter(
                |&function| match program.function(function).parameters[..] {
                    [first] => program.form(first) == stream,
                    [first, second] => {
                        program.form(first) == stream && program.is_named(second, "JobHandle")
                    }
                    _ => false,
                },
            );
        fitting.min_by_key(|&function| {
            let decl = &program.function(function).decl;
            (
                !decl.modifiers.has(Modifier::Explicit),
                decl.type_parameters.is_empty(),
            )
        })
    })
}
