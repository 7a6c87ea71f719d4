//! The runner's JSON as the interpreter's values.

use std::collections::BTreeMap;

use savegate_interpreter::{Data, Form, Memory, Origin, Prim, Program, Ty, Value};
use serde::Deserialize;
use serde_json::value::RawValue;

pub(crate) fn from_json(program: &Program, memory: &mut Memory, ty: Ty, json: &RawValue) -> Value {
    if let Some(prim) = program.prim(ty) {
        return Value::bits(bits(prim, json));
    }
    let data = match program.form(ty) {
        Form::Entity => {
            let position = parse::<Option<i32>>(json).unwrap_or(-1);
            return Value::entity(position, 1, Origin::NONE);
        }
        Form::Text => return Value::text(&parse::<String>(json)),
        Form::Collection(_) => {
            let item = program.item_type(ty).unwrap();
            let items: Vec<_> = parse::<Vec<_>>(json)
                .into_iter()
                .map(|json| from_json(program, memory, item, json))
                .collect();
            Data::Object(memory.collection(program, ty, items))
        }
        form => {
            let fields = program.instance_fields(ty).iter().enumerate();
            let values = fields.map(|(slot, &id)| {
                let field = program.field(id);
                let json = match form {
                    Form::Lanes => parse::<Vec<_>>(json)[slot],
                    _ => parse::<BTreeMap<&str, _>>(json)[field.name()],
                };
                from_json(program, memory, field.ty, json)
            });
            Data::Struct(values.collect())
        }
    };
    data.into()
}

/// A value and all that it refers to, with floats by their bits.
pub(crate) fn show(memory: &Memory, value: &Value) -> String {
    let parts = match &value.data {
        Data::Struct(fields) => &fields[..],
        Data::Object(id) => memory.object(*id).items(),
        data => return format!("{data:?}"),
    };
    let parts: Vec<_> = parts.iter().map(|part| show(memory, part)).collect();
    format!("[{}]", parts.join(", "))
}

fn bits(prim: Prim, json: &RawValue) -> u64 {
    match prim {
        Prim::Bool => parse::<bool>(json).into(),
        Prim::Char => parse::<char>(json).into(),
        Prim::F32 => json.get().parse::<f32>().unwrap().to_bits().into(),
        Prim::F64 => json.get().parse::<f64>().unwrap().to_bits(),
        _ => prim.of_int(parse(json)),
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a RawValue) -> T {
    serde_json::from_str(json.get()).unwrap()
}
