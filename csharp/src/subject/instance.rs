//! What the game does with an instance: make it, save it and load it.

use savegate_interpreter::{
    CONSTRUCTOR, Data, Form, FunctionId, Host, Machine, Memory, NoStream, Prim, Program, Stop,
    Value,
};

use super::{Methods, Role, Subject};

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
}

/// Calls a method as the game would. False if it does not run to its end.
fn call(program: &Program, memory: &mut Memory, this: &Value, function: FunctionId) -> bool {
    let [_, purpose] = memory.occasion.purposes();
    let argument = |&ty| match program.form(ty) {
        Form::Context => Data::Context { is_saving: false }.into(),
        _ if program.is_named(ty, "Purpose") => Value::bits(purpose),
        _ => Data::Unknown(program.span_of(function)).into(),
    };
    let arguments = program.function(function).parameters.iter().map(argument);
    Machine::new(program, memory, &mut NoStream)
        .with_steps(SET_UP_STEPS)
        .run(function, [this.clone()].into_iter().chain(arguments))
        .is_ok()
}

impl Subject {
    /// Calls those of the hook's methods that the system has. False if one is given up on.
    pub(crate) fn run_hook(
        &self,
        program: &Program,
        memory: &mut Memory,
        this: &Value,
        hook: Hook,
    ) -> bool {
        let names: &[&str] = match hook {
            Hook::BeforeLoad => &["OnGamePreload", "PreDeserialize"],
            Hook::Defaults => &["SetDefaults"],
            Hook::AfterLoad => &["PostDeserialize", "OnGameLoaded", "OnGameLoadingComplete"],
        };
        let nearest = |name: &&str| {
            program
                .all_methods(self.ty(), name)
                .find(|it| it.decl.body.is_some() && !it.decl.modifiers.is_static())
        };
        let mut methods = names.iter().filter_map(nearest);
        methods.all(|method| call(program, memory, this, program.example_call(&method)))
            && !memory.trace.is_partial
    }

    /// What a load starts from, as the `this` of its methods: a zeroed struct, a newly constructed
    /// class, or a system that has been created and given its defaults.
    pub(crate) fn fresh(&self, program: &Program, memory: &mut Memory) -> Value {
        if program.is_struct(self.ty()) {
            let zero = memory.zero(program, self.ty(), self.definition(program).span());
            return Data::Ref(memory.variable(zero)).into();
        }
        let object = memory.allocate(program, self.ty());
        let this = Value::from(Data::Object(object));
        let mut is_complete = true;
        for function in self.set_up(program) {
            is_complete &= call(program, memory, &this, function);
        }
        if self.role == Role::System || !is_complete {
            // The running game fills in what is still missing.
            for (slot, &field) in memory
                .object_mut(object)
                .slots
                .iter_mut()
                .zip(program.instance_fields(self.ty()))
            {
                let ty = program.field(field).ty;
                if program.is_reference(ty) && matches!(slot.data, Data::Null | Data::Unknown(_)) {
                    *slot = Data::Lazy.into();
                }
            }
        }
        this
    }

    /// The simplest constructor, then for a system `OnCreate` and `SetDefaults`.
    fn set_up(&self, program: &Program) -> impl Iterator<Item = FunctionId> {
        let constructors = program
            .methods(self.id, CONSTRUCTOR)
            .filter(|method| !method.decl.modifiers.is_static());
        let simplest = constructors.min_by_key(|method| method.decl.parameters.len());
        let hooks = [
            self.method(program, "OnCreate"),
            self.method(program, "SetDefaults"),
        ];
        let constructor = simplest.map(|method| program.specialize(&method, Vec::new()));
        constructor.into_iter().chain(
            hooks
                .into_iter()
                .flatten()
                .filter(|_| self.role == Role::System),
        )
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
    /// Runs `Serialize`. A job's handle, if it takes one, is left null.
    #[inline]
    pub(crate) fn save(self, machine: &mut Machine<'_>, this: Value) -> Result<(), Box<Stop>> {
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
