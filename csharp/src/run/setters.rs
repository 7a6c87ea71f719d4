//! The values that a member's own setters and constructors let it have.

use savegate_interpreter::{
    Address, Data, FieldId, FunctionId, Machine, Memory, Modifier, NoStream, Program, Ty, Value,
};

use super::facts::evaluate;

/// Every way in which the source, apart from loading, gives a guarded member its value.
pub(super) struct Setters {
    field: FieldId,
    /// Each function, and the one parameter that has the member's type.
    functions: Vec<(FunctionId, usize)>,
    constants: Vec<u64>,
}

impl Setters {
    /// `None` if any code can assign the member, or some code gives it just any value.
    pub(super) fn of(program: &Program, id: FieldId) -> Option<Self> {
        let field = program.field(id);
        let has_private_setter = || {
            let mut setters = program
                .methods(field.env.owner, &format!("set_{}", field.name()))
                .collect::<Vec<_>>();
            setters
                .pop()
                .is_some_and(|it| it.decl.modifiers.has(Modifier::Restricted))
        };
        let is_guarded =
            !field.has(Modifier::Visible) || field.has(Modifier::Readonly) || has_private_setter();
        if !is_guarded || field.decl.span.is_in_library() {
            return None;
        }
        let mut setters = Self {
            field: id,
            functions: Vec::new(),
            constants: Vec::new(),
        };
        for body in program.bodies_assigning(id) {
            for assignment in program
                .assignments_in(body.code, id)
                .filter(|it| !it.is_on_load)
            {
                if let Some(value) = &assignment.value {
                    setters.constants.push(evaluate(program, value)?.0.bits()?);
                    continue;
                }
                let id = body.function?;
                let function = program.function(id);
                let mut fitting = (0..function.parameters.len())
                    .filter(|&at| function.parameters[at] == field.ty);
                let parameter = fitting.next().filter(|_| fitting.next().is_none());
                let is_own =
                    function.env.owner == field.env.owner && !function.decl.modifiers.is_static();
                setters.functions.push((id, parameter.filter(|_| is_own)?));
            }
        }
        (!setters.functions.is_empty()).then_some(setters)
    }

    /// The wanted value if the member can have it, or else one that it can have.
    pub(super) fn nearest(&self, program: &Program, wanted: u64, others: &[u64]) -> u64 {
        let results = |given| {
            let functions = self.functions.iter();
            functions.filter_map(move |&(function, at)| self.result(program, function, at, given))
        };
        if self.constants.contains(&wanted) || results(wanted).any(|held| held == wanted) {
            return wanted;
        }
        let mut candidates = std::iter::once(&wanted).chain(others);
        let held = candidates.find_map(|&given| results(given).next());
        held.unwrap_or(wanted)
    }

    /// What the member holds once a function has been given a value. `None` if that is refused.
    fn result(
        &self,
        program: &Program,
        id: FunctionId,
        parameter: usize,
        given: u64,
    ) -> Option<u64> {
        const STEPS: u64 = 2000;
        let (field, function) = (program.field(self.field), program.function(id));
        let (owner, mut memory) = (Ty::Named(field.env.owner), Memory::default());
        // All else is unknown, so that only what the value itself decides counts.
        let unknown = Value::from(Data::Unknown(field.decl.span));
        let mut slots = vec![unknown.clone(); program.instance_fields(owner).len()];
        *slots.get_mut(field.slot)? = Data::Unknown(function.decl.span).into();
        let (this, place) = if program.is_struct(owner) {
            let whole = memory.variable(Data::Struct(slots.into()).into());
            (Data::Ref(whole), whole.field(field.slot)?)
        } else {
            let object = memory.allocate(program, owner);
            memory.object_mut(object).slots = slots;
            (Data::Object(object), Address::new(object, field.slot))
        };
        let arguments = (0..function.parameters.len()).map(|at| {
            if at == parameter {
                Value::bits(given)
            } else {
                unknown.clone()
            }
        });
        let outcome = Machine::new(program, &mut memory, &mut NoStream)
            .with_steps(STEPS)
            .run(id, std::iter::once(this.into()).chain(arguments));
        match (outcome, &memory.get(place)?.data) {
            (Err(stop), _) if stop.certain_exception().is_some() => None,
            (Ok(_), Data::Bits(held)) => Some(*held),
            // It returned before it assigned anything.
            (Ok(_), Data::Unknown(span))
                if *span == function.decl.span && !memory.trace.is_partial =>
            {
                None
            }
            _ => Some(given),
        }
    }
}
