//! What the game does with an instance: make it, save it and load it.

use savegate_interpreter::{
    CONSTRUCTOR, Data, FieldId, Form, FunctionId, Host, Machine, Memory, NoStream, ObjectId, Prim,
    Program, Stop, Ty, Value,
};

use super::{Methods, Role, Subject, Timing};

/// Setting a system up can take a whole game's worth of work, little of which matters here.
const SET_UP_STEPS: u64 = 300_000;

/// A moment at which the game calls a system.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Hook {
    /// Before every load, and every new city.
    BeforeLoad,
    /// In the place of a load, if the file lacks the system.
    Defaults,
    AfterLoad,
    /// The first main menu, which is shown without a load.
    StartUp,
}

/// The method of this name that a call on an instance runs.
fn nearest(program: &Program, ty: Ty, name: &str) -> Option<FunctionId> {
    let mut methods = program.all_methods(ty, name);
    let method = methods.find(|it| it.decl.body.is_some() && !it.decl.modifiers.is_static())?;
    Some(program.example_call(&method))
}

/// Calls a method as the game would. False if it does not run to its end.
fn call(program: &Program, memory: &mut Memory, this: &Value, function: FunctionId) -> bool {
    let [_, purpose] = memory.occasion.purposes();
    let mode = memory.occasion.mode();
    let argument = |&ty| match program.form(ty) {
        Form::Context => Data::Context { is_saving: false }.into(),
        _ if program.is_named(ty, "Purpose") => Value::bits(purpose),
        _ if program.type_name(ty) == "GameMode" => Value::bits(mode),
        _ => Data::Unknown(program.span_of(function)).into(),
    };
    let arguments = program.function(function).parameters.iter().map(argument);
    Machine::new(program, memory, &mut NoStream)
        .with_steps(SET_UP_STEPS)
        .run(function, [this.clone()].into_iter().chain(arguments))
        .is_ok()
}

impl Subject {
    /// The system's own methods that the game calls at this moment, in its order.
    pub(crate) fn hooks(&self, program: &Program, hook: Hook) -> impl Iterator<Item = FunctionId> {
        let wrapped = |timing| {
            let hooks = [
                ("PreDeserialize", self.wrapped.pre_deserialize),
                ("PostDeserialize", self.wrapped.post_deserialize),
            ];
            (hooks.into_iter()).filter_map(move |(name, own)| (own == timing).then_some(name))
        };
        let names: Vec<_> = match hook {
            _ if self.role != Role::System => Vec::new(),
            Hook::BeforeLoad => ["OnGamePreload"]
                .into_iter()
                .chain(wrapped(Timing::Before))
                .collect(),
            Hook::Defaults => vec!["SetDefaults"],
            Hook::AfterLoad => {
                (wrapped(Timing::After).chain(["OnGameLoaded", "OnGameLoadingComplete"])).collect()
            }
            Hook::StartUp => vec!["OnGameLoadingComplete"],
        };
        let functions = (names.into_iter()).filter_map(|name| nearest(program, self.ty(), name));
        // The library's own hooks do nothing, but for the defaults of a cell map.
        functions.filter(move |&id| {
            matches!(hook, Hook::Defaults) || !program.span_of(id).is_in_library()
        })
    }

    /// Calls them. False if one is given up on.
    pub(crate) fn run_hook(
        &self,
        program: &Program,
        memory: &mut Memory,
        this: &Value,
        hook: Hook,
    ) -> bool {
        (self.hooks(program, hook)).all(|function| call(program, memory, this, function))
            && !memory.trace.is_partial
    }

    /// What a load usually starts from, as the `this` of its methods: a zeroed struct, a newly
    /// constructed class, or a system that has been created and given its defaults.
    pub(crate) fn fresh(&self, program: &Program, memory: &mut Memory) -> Value {
        if program.is_struct(self.ty()) {
            let zero = memory.zero(program, self.ty(), self.definition(program).span());
            return Data::Ref(memory.variable(zero)).into();
        }
        let (object, is_complete) = self.create(program, memory);
        let this = Data::Object(object).into();
        if let Some(defaults) = self
            .method(program, "SetDefaults")
            .filter(|_| self.role == Role::System)
        {
            call(program, memory, &this, defaults);
        }
        if self.role == Role::System || !is_complete {
            self.leave_to_game(program, memory, object, &[]);
        }
        this
    }

    /// Runs the simplest constructor, and a system's `OnCreate`. False if one does not end.
    pub(crate) fn create(&self, program: &Program, memory: &mut Memory) -> (ObjectId, bool) {
        let constructors = program
            .methods(self.id, CONSTRUCTOR)
            .filter(|method| !method.decl.modifiers.is_static());
        let simplest = constructors.min_by_key(|method| method.decl.parameters.len());
        let constructor = simplest.map(|method| program.specialize(&method, Vec::new()));
        let on_create = self
            .method(program, "OnCreate")
            .filter(|_| self.role == Role::System);
        let (object, mut is_complete) = (memory.allocate(program, self.ty()), true);
        for function in constructor.into_iter().chain(on_create) {
            is_complete &= call(program, memory, &Data::Object(object).into(), function);
        }
        (object, is_complete)
    }

    /// Takes it that the running game fills in the objects that are still missing, but for some.
    pub(crate) fn leave_to_game(
        &self,
        program: &Program,
        memory: &mut Memory,
        object: ObjectId,
        but: &[FieldId],
    ) {
        let slots = memory.object_mut(object).slots.iter_mut();
        for (slot, field) in slots.zip(program.instance_fields(self.ty())) {
            let is_missing = matches!(slot.data, Data::Null | Data::Unknown(_));
            if is_missing && program.is_reference(program.field(*field).ty) && !but.contains(field)
            {
                *slot = Data::Lazy.into();
            }
        }
    }

    /// The nearest method of this name that takes nothing but a context.
    pub(crate) fn method(&self, program: &Program, name: &str) -> Option<FunctionId> {
        let callable = program
            .all_methods(self.ty(), name)
            .filter(|method| method.decl.body.is_some() && !method.decl.modifiers.is_static());
        callable
            .map(|method| program.example_call(&method))
            .find(|&function| {
                program
                    .function(function)
                    .parameters
                    .iter()
                    .all(|&ty| program.form(ty) == Form::Context)
            })
    }

    /// The stride of the filter that its column goes through, which is 0 if there is none.
    pub(crate) fn stride(
        &self,
        program: &Program,
        host: &mut dyn Host,
    ) -> Result<usize, Box<Stop>> {
        let is_filtered = matches!(self.role, Role::Component | Role::Buffer)
            && program.descends_from(self.ty(), "IStrideSerializable");
        let Some(function) = self.method(program, "GetStride").filter(|_| is_filtered) else {
            return Ok(0);
        };
        let mut memory = Memory::default();
        let arguments = [
            self.fresh(program, &mut memory),
            Data::Context { is_saving: false }.into(),
        ];
        match Machine::new(program, &mut memory, host)
            .run(function, arguments)?
            .data
        {
            Data::Unknown(cause) => Err(Stop::unknown(cause).into()),
            stride => Ok(
                usize::try_from(Prim::I32.int(stride.bits().unwrap_or_default()))
                    .unwrap_or_default(),
            ),
        }
    }
}

impl Methods {
    /// With the system's `PreSerialize`, if the game calls that before it saves.
    pub(crate) fn in_game(self, program: &Program, subject: &Subject) -> Self {
        let is_called = subject.wrapped.pre_serialize == Timing::Before;
        Self {
            pre_serialize: nearest(program, subject.ty(), "PreSerialize").filter(|_| is_called),
            ..self
        }
    }

    /// Runs `Serialize`. A job's handle, if it takes one, is left null.
    #[inline]
    pub(crate) fn save(self, machine: &mut Machine<'_>, this: Value) -> Result<(), Box<Stop>> {
        if let Some(prepare) = self.pre_serialize {
            let context = Data::Context { is_saving: true };
            let stop = machine.run(prepare, [this.clone(), context.into()]).err();
            // The game logs an exception there, and saves all the same.
            if let Some(stop) = stop.filter(|stop| !stop.is_exception()) {
                return Err(stop);
            }
        }
        machine
            .run(self.serialize, [this, Data::Writer.into()])
            .map(drop)
    }

    /// Runs `Deserialize`.
    #[inline]
    pub(crate) fn load(self, machine: &mut Machine<'_>, this: Value) -> Result<(), Box<Stop>> {
        machine
            .run(self.deserialize, [this, Data::Reader.into()])
            .map(drop)
    }
}
