//! The table of library calls that C# cannot express. The library declares each as `extern`.

// Every row of the table has one signature.
#![allow(clippy::unnecessary_wraps)]

mod collection;
mod number;
mod stream;
mod text;

use super::halt::Outcome;
use super::{Data, Machine, Origin, Value};
use crate::model::{Function, Ty};
use crate::source::Span;

pub(crate) type Intrinsic = fn(&mut Machine<'_>, &Call<'_>) -> Outcome;

/// What runs for the `extern` method of this name.
pub(crate) fn intrinsic(name: &str) -> Option<Intrinsic> {
    Some(match name {
        "Read" => stream::read,
        "Write" => stream::write,
        "Skip" => stream::skip,
        "Patch" => stream::patch,
        "Position" => stream::position,
        "get_context" => stream::context,
        "get_version" => stream::version,
        "get_purpose" => stream::purpose,
        "Has" => stream::has_tag,

        "get_Count" => collection::count,
        "get_Item" => collection::item,
        "AppendItem" => collection::append,
        "RemoveAt" => collection::remove,
        "SetCount" => collection::set_count,
        "FindItem" => collection::find,

        "Reinterpret" => number::reinterpret,
        "Alias" => number::alias,
        "ChangeType" => number::change_type,
        "Compare" => number::compare,
        "BoxEnum" => number::box_enum,
        "EnumValues" | "GetValues" => number::enum_values,
        "Round" => |machine, call| Ok(number::map_float(machine, call, f64::round_ties_even)),
        "Floor" => |machine, call| Ok(number::map_float(machine, call, f64::floor)),
        "Sqrt" => |machine, call| Ok(number::map_float(machine, call, f64::sqrt)),

        "Concat" => |machine, call| {
            Ok(machine.display(&call.argument(machine, 0), call.type_argument(0), call.span))
        },
        "TryParse" => text::try_parse,
        "ParseVersion" => text::parse_version,
        "ByteCount" => text::byte_count,
        "Characters" => text::characters,
        "FromCharacters" => text::from_characters,
        "TypeName" => text::type_name,

        "Retype" | "get_format" => |machine, call| Ok(call.argument(machine, 0)),
        "Unknown" => |machine, call| Ok(unknown_from_parameters(machine, call)),
        "AreEqual" => |machine, call| {
            let [a, b] = [0, 1].map(|index| call.argument(machine, index));
            Ok(machine.equal(&a, &b))
        },
        "Invoke" => |machine, call| machine.invoke(call),
        "Lane" => lane,
        "TypeOf" => |machine, call| Ok(type_of(machine, call)),
        _ => return None,
    })
}

/// A call of an intrinsic. Its arguments are on the stack, starting with `this` if it has one.
pub(crate) struct Call<'a> {
    pub(super) function: &'a Function,
    pub(super) base: usize,
    pub(super) span: Span,
}

impl Call<'_> {
    #[inline]
    fn argument(&self, machine: &Machine<'_>, index: usize) -> Value {
        machine
            .memory
            .stack
            .get(self.base + index)
            .cloned()
            .unwrap_or(Value::NULL)
    }

    fn type_argument(&self, index: usize) -> Ty {
        self.function
            .type_arguments
            .get(index)
            .copied()
            .unwrap_or_default()
    }

    /// What to give for an argument that is unknown, or is not what the call can work with.
    fn unknown(&self, machine: &Machine<'_>, argument: Value) -> Value {
        if argument.is_unknown() {
            argument
        } else {
            machine.unknown(argument.first_origin(), self.span)
        }
    }
}

/// An unknown value, made from whatever the library's function around the call was given.
fn unknown_from_parameters(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let locals = machine
        .memory
        .stack
        .get(machine.frame.base..call.base)
        .unwrap_or_default();
    let origins: Vec<_> = locals
        .iter()
        .flat_map(|local| machine.memory.origins_in(local))
        .collect();
    let origin = origins.into_iter().fold(Origin::NONE, |all, part| {
        machine.memory.trace.merge(all, part)
    });
    machine.unknown(origin, call.span)
}

fn lane(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (vector, index) = (call.argument(machine, 0), call.argument(machine, 1));
    let lanes = machine.program.instance_fields(call.type_argument(0)).len();
    match index.data.bits().map(usize::try_from) {
        Some(Ok(lane)) if lane < lanes => machine.field_of(vector, lane, call.span),
        Some(_) => Err(machine.throw("IndexOutOfRangeException", call.span)),
        None => Ok(call.unknown(machine, index)),
    }
}

fn type_of(machine: &Machine<'_>, call: &Call<'_>) -> Value {
    let (value, declared) = (call.argument(machine, 0), call.type_argument(0));
    match machine.type_of(&value) {
        _ if !machine.program.is_reference(declared) => Data::Type(declared).into(),
        Some(ty) => Data::Type(ty).of(value.origin),
        None => call.unknown(machine, value),
    }
}
