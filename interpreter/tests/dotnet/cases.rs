//! Each public method in `cases` is called with every combination of awkward arguments, and must
//! give or throw what Mono does. Only one whose name starts with `Maybe` may give an unknown value.

use std::collections::BTreeMap;
use std::sync::Arc;

use savegate_interpreter::{
    Cause, Data, Form, Machine, Memory, NoStream, Prim, Program, Ty, Value,
};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::runtime::{Runtime, program, type_named};

#[derive(Deserialize)]
struct Call {
    #[serde(rename = "type")]
    type_name: String,
    method: String,
    arguments: Vec<Json>,
    /// The result as JSON, or the class of the exception.
    outcome: String,
}

impl Call {
    /// The interpreter's outcome, unless it is unknown.
    fn repeat(&self, program: &Program) -> Option<String> {
        let owner = type_named(program, &self.type_name);
        let id = program.example_call(&program.methods(owner, &self.method).next().unwrap());
        let (function, mut memory) = (program.function(id), Memory::default());
        let arguments: Vec<_> = (self.arguments.iter().zip(&function.parameters))
            .map(|(json, &ty)| from_bits(program, &mut memory, ty, json))
            .collect();
        match Machine::new(program, &mut memory, &mut NoStream).run(id, arguments) {
            Ok(value) => Some(to_bits(program, &memory, function.returns, &value)?.to_string()),
            Err(stop) => match &stop.cause {
                Cause::Thrown { names, .. } => Some(names[0].clone()),
                _ => Some(stop.describe(program)),
            },
        }
    }
}

fn from_bits(program: &Program, memory: &mut Memory, ty: Ty, json: &Json) -> Value {
    let Json::Array(items) = json else {
        return json
            .as_i64()
            .map_or(Value::NULL, |bits| Value::bits(bits.cast_unsigned()));
    };
    let items = items
        .iter()
        .map(|item| u16::try_from(item.as_u64().unwrap()).unwrap());
    if program.form(ty) == Form::Text {
        return Data::Text(Arc::new(items.collect::<Vec<_>>().into())).into();
    }
    Data::Object(memory.collection(program, ty, items.map(|it| Value::bits(it.into())))).into()
}

fn to_bits(program: &Program, memory: &Memory, ty: Ty, value: &Value) -> Option<Json> {
    let part = |(value, ty)| to_bits(program, memory, ty, value);
    Some(match (&value.data, program.prim(ty)) {
        (Data::Null, _) => Json::Null,
        (Data::Bits(bits), Some(Prim::F32)) if Prim::F32.float(*bits).is_nan() => {
            json!(0xffc0_0000_u32)
        }
        (Data::Bits(bits), Some(Prim::F64)) if Prim::F64.float(*bits).is_nan() => {
            json!(-1_i64 << 51)
        }
        (Data::Bits(bits), _) => json!(bits.cast_signed()),
        (Data::Text(text), _) => json!(text.units()),
        (Data::Struct(fields), _) => {
            let types = program.arguments(ty).iter().copied();
            fields.iter().zip(types).map(part).collect::<Option<_>>()?
        }
        (Data::Object(id), _) if !memory.object(*id).length.is_unknown() => {
            let types = std::iter::repeat(program.item_type(ty)?);
            memory
                .object(*id)
                .items()
                .iter()
                .zip(types)
                .map(part)
                .collect::<Option<_>>()?
        }
        _ => return None,
    })
}

pub(crate) fn compare(mono: &Runtime) {
    let program = program("cases");
    let calls: Vec<Call> = mono.runs("cases");
    assert!(calls.iter().any(|call| call.outcome.ends_with("Exception")));

    let mut differences = BTreeMap::<_, Vec<_>>::new();
    for call in &calls {
        let ours = call.repeat(&program);
        if ours
            .as_ref()
            .map_or(!call.method.starts_with("Maybe"), |it| *it != call.outcome)
        {
            let Call {
                type_name,
                method,
                arguments,
                outcome,
            } = call;
            let (arguments, ours) = (json!(arguments), ours.as_deref().unwrap_or("unknown"));
            let difference =
                format!("{type_name}.{method}{arguments}: Mono {outcome}, we {ours}\n");
            differences
                .entry((type_name, method))
                .or_default()
                .push(difference);
        }
    }
    let report: String = differences
        .into_values()
        .flat_map(|all| all.into_iter().take(3))
        .collect();
    assert!(report.is_empty(), "{report}");
}
