//! What the library's `extern` methods do.

mod buffer;
mod collection;
mod document;
mod format;
mod number;
mod numerals;
mod stream;
mod text;

pub use document::Documents;

use super::comparer::known;
use super::stop::Outcome;
use super::{Data, Machine, Origin, Value};
use crate::library::Intrinsic;
use crate::model::{Function, Ty};
use crate::source::Span;

#[inline]
pub(super) fn run(intrinsic: Intrinsic, machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let argument = |index| call.argument(machine, index);
    match intrinsic {
        Intrinsic::Read => stream::read(machine, call),
        Intrinsic::Write => stream::write(machine, call),
        Intrinsic::Skip => stream::skip(machine, call),
        Intrinsic::Patch => stream::patch(machine, call),
        Intrinsic::Position => stream::position(machine, call),
        Intrinsic::Has => Ok(stream::has_tag(machine, call)),
        Intrinsic::Context => Ok(stream::context(&argument(0))),
        Intrinsic::Version => Ok(Value::version(machine.game_version())),
        Intrinsic::Purpose => Ok(stream::purpose(machine, call)),
        Intrinsic::Count => collection::count(machine, call),
        Intrinsic::Item => collection::item(machine, call),
        Intrinsic::ItemToSet => {
            collection::note_change(machine, call);
            collection::item(machine, call)
        }
        Intrinsic::InsertItem => collection::insert(machine, call),
        Intrinsic::Order => collection::order(machine, call),
        Intrinsic::AppendItem => collection::append(machine, call),
        Intrinsic::RemoveAt => collection::remove(machine, call),
        Intrinsic::SetCount => collection::set_count(machine, call),
        Intrinsic::FindItem => collection::find(machine, call),
        Intrinsic::CountChanges => Ok(Value::bits(collection::changes(machine, call))),
        Intrinsic::RequireChanges => collection::require_changes(machine, call),
        Intrinsic::NoteChange => Ok(collection::note_change(machine, call)),
        Intrinsic::View => Ok(collection::view(machine, call)),
        Intrinsic::Allocate => Ok(collection::note_allocator(machine, call)),
        Intrinsic::Ask => Ok(ask(machine, call)),
        Intrinsic::Allows => {
            let allowed = Some(machine.memory.stand_ins as u64);
            Ok(Value::bits((argument(0).data.bits() <= allowed).into()))
        }
        Intrinsic::Dump => document::dump(machine, call),
        Intrinsic::Bind => document::bind(machine, call),
        Intrinsic::Reinterpret => Ok(number::reinterpret(machine, call)),
        Intrinsic::Alias => Ok(number::alias(machine, call)),
        Intrinsic::ChangeType => number::change_type(machine, call),
        Intrinsic::Compare => number::compare(machine, call),
        Intrinsic::Round => Ok(number::map_float(machine, call, f64::round_ties_even)),
        Intrinsic::Floor => Ok(number::map_float(machine, call, f64::floor)),
        Intrinsic::Sqrt => Ok(number::map_float(machine, call, f64::sqrt)),
        Intrinsic::BoxEnum => number::box_enum(machine, call),
        Intrinsic::GetUnderlyingType => Ok(number::underlying_type(machine, call)),
        Intrinsic::EnumValues => number::enum_values(machine, call),
        Intrinsic::Format => format::format(machine, call),
        Intrinsic::TryParse => Ok(format::try_parse(machine, call)),
        Intrinsic::ParseAs => Ok(format::parse_as(machine, call)),
        Intrinsic::ParseVersion => text::parse_version(machine, call),
        Intrinsic::ByteCount => text::byte_count(machine, call),
        Intrinsic::UnitCount => text::unit_count(machine, call),
        Intrinsic::UnitAt => text::unit_at(machine, call),
        Intrinsic::Slice => text::slice(machine, call),
        Intrinsic::Find => text::find(machine, call),
        Intrinsic::Characters => text::characters(machine, call),
        Intrinsic::FromCharacters => text::from_characters(machine, call),
        Intrinsic::TypeName => Ok(text::type_name(machine, call)),
        Intrinsic::Retype => Ok(argument(0)),
        Intrinsic::Unknown => Ok(unknown_from_parameters(machine, call)),
        Intrinsic::IsKnown => Ok(Value::bits((!argument(0).is_unknown()).into())),
        Intrinsic::AreEqual => {
            machine.equal_by_default(&argument(0), &argument(1), call.type_argument(0), call.span)
        }
        Intrinsic::Hash => hash(machine, call),
        Intrinsic::Invoke => machine.invoke(call),
        Intrinsic::Lane => lane(machine, call),
        Intrinsic::TypeOf => Ok(type_of(machine, call)),
    }
}

/// A call of an intrinsic. Its arguments are on the stack, starting with `this` if it has one.
pub(super) struct Call<'a> {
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

fn ask(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (ty, about) = (call.type_argument(0), call.argument(machine, 1));
    let topic = match call.argument(machine, 0).data {
        Data::Text(topic) => topic.to_string(),
        // The name of one of the game's types.
        _ => "EntityManager".to_owned(),
    };
    machine.note_escape(&about);
    let is_answerable = ty != Ty::Unknown && !about.position().is_unknown();
    let answer = is_answerable.then(|| machine.host.answer(machine.memory, &topic, &about, ty));
    answer
        .flatten()
        .unwrap_or_else(|| call.unknown(machine, about))
}

/// Mono's hashes are not modelled, so one is known only while a key is looked up.
fn hash(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let value = call.argument(machine, 0);
    if machine.is_hashing
        && let Ok(hash) = known(machine.hash(&value, call.type_argument(0), call.span))?
    {
        return Ok(Value::int(hash.into()));
    }
    Ok(unknown_from_parameters(machine, call))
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
