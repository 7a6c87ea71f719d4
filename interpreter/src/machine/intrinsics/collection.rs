//! The one kind of collection that the library's others are built on.

use std::cmp::Ordering;

use super::Call;
use crate::machine::comparer::known;
use crate::machine::entries::bisect;
use crate::machine::stop::Outcome;
use crate::machine::{Address, Cause, Data, Machine, ObjectId, Origin, Value};
use crate::model::{Collection, Form};
use crate::number::Prim;

/// How many items can be moved up or down in about the time of one call.
const MOVES_IN_A_STEP: usize = 256;

/// A collection whose content is known.
#[derive(Clone, Copy)]
struct Items {
    id: ObjectId,
    first: usize,
    count: usize,
}

/// Works on the receiver's items. If they are not known, neither is the result.
#[inline]
fn with_items(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    apply: impl FnOnce(&mut Machine<'_>, Items) -> Outcome,
) -> Outcome {
    let mut receiver = call.argument(machine, 0);
    match receiver.data {
        Data::Null => return Err(machine.throw("NullReferenceException", call.span)),
        Data::Object(id) => {
            let object = machine.memory.object(id);
            if object.length.is_unknown() {
                receiver = object.length.clone();
            } else if let Some(first) = object.first_item
                && (object.viewed)
                    .is_none_or(|it| machine.memory.object(it).changes == object.changes)
            {
                let count = object.slots.len() - first;
                return apply(machine, Items { id, first, count });
            }
        }
        _ => {}
    }
    machine.note_escape(&call.argument(machine, 1));
    Ok(call.unknown(machine, receiver))
}

/// Applies a change of length, unless it is not known whether or how that takes place.
fn resize(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    is_known: bool,
    change: impl FnOnce(&mut Machine<'_>, Items) -> Outcome<()>,
) -> Outcome {
    with_items(machine, call, |machine, items| {
        let speculation = machine.speculation.about(Address::new(items.id, 0));
        if is_known && speculation.is_none() {
            if let Err(cause) = known(change(machine, items))? {
                machine.note_escape(&call.argument(machine, 1));
                machine.lose_track(items.id, &Data::Unknown(cause).into());
            }
            machine.memory.object_mut(items.id).changes += 1;
        } else {
            let argument = call.argument(machine, 1);
            machine.note_escape(&argument);
            machine.lose_track(
                items.id,
                &speculation.map_or(argument, |cause| Data::Unknown(cause).into()),
            );
        }
        Ok(Value::NULL)
    })
}

/// The index in the call's argument, if it is known.
#[inline]
fn index(machine: &Machine<'_>, call: &Call<'_>, items: Items) -> Outcome<Option<usize>> {
    let Some(bits) = call.argument(machine, 1).data.bits() else {
        return Ok(None);
    };
    usize::try_from(bits)
        .ok()
        .filter(|&index| index < items.count)
        .map(Some)
        .ok_or_else(|| {
            let is_array = machine
                .program
                .collection(machine.memory.object(items.id).ty)
                == Some(Collection::Array);
            let name = if is_array {
                "IndexOutOfRangeException"
            } else {
                "ArgumentOutOfRangeException"
            };
            // An index that comes from generated data may be one that the mod never holds.
            let is_certain =
                machine.frame.has_stream && !call.argument(machine, 1).origin.is_some();
            machine.stop(Cause::thrown(name, is_certain), call.span)
        })
}

pub(super) fn count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_items(machine, call, |machine, items| {
        Ok(Data::Bits(items.count as u64).of(machine.memory.object(items.id).length.origin))
    })
}

pub(super) fn item(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_items(machine, call, |machine, items| {
        Ok(match index(machine, call, items)? {
            Some(index) => Data::Ref(Address::new(items.id, items.first + index)).into(),
            None => call.unknown(machine, call.argument(machine, 1)),
        })
    })
}

/// Appends an item to a list. In a set or a map, its key decides where it goes.
pub(super) fn append(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    resize(machine, call, true, |machine, items| {
        let item = call.argument(machine, 1);
        let index = machine.make_entry(machine.keys(items.id, None, call.span), &item)?;
        put(machine, call, items, index, item)
    })
}

pub(super) fn insert(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let place = call.argument(machine, 2).data.bits();
    resize(machine, call, place.is_some(), |machine, items| {
        let place = place.and_then(|bits| usize::try_from(bits).ok());
        let index = place.filter(|&index| index <= items.count);
        let index = index.ok_or_else(|| machine.throw("ArgumentOutOfRangeException", call.span))?;
        put(machine, call, items, index, call.argument(machine, 1))
    })
}

fn put(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    items: Items,
    index: usize,
    item: Value,
) -> Outcome<()> {
    machine.reserve(item.slots(), call.span)?;
    machine.step(
        (items.count.saturating_sub(index) / MOVES_IN_A_STEP) as u64,
        call.span,
    )?;
    let slots = &mut machine.memory.object_mut(items.id).slots;
    slots.insert(slots.len().min(items.first + index), item);
    Ok(())
}

pub(super) fn remove(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let is_known = !call.argument(machine, 1).is_unknown();
    resize(machine, call, is_known, |machine, items| {
        if let Some(index) = index(machine, call, items)? {
            machine.step(((items.count - index) / MOVES_IN_A_STEP) as u64, call.span)?;
            machine.free_entry(machine.keys(items.id, None, call.span), index)?;
            // A key's own code has run, and may have changed the collection.
            let slots = &mut machine.memory.object_mut(items.id).slots;
            if items.first + index < slots.len() {
                slots.remove(items.first + index);
            }
        }
        Ok(())
    })
}

pub(super) fn set_count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let count = call.argument(machine, 1);
    if let (Data::Object(id), Data::Bits(0)) = (call.argument(machine, 0).data, &count.data)
        && machine.speculation.cause().is_none()
    {
        // Whatever it held, it is known to be empty now.
        machine.memory.object_mut(id).length = Value::NULL;
    }
    resize(machine, call, !count.is_unknown(), |machine, items| {
        let wanted = usize::try_from(Prim::I32.int(count.data.bits().unwrap_or_default()));
        machine.memory.trace.bounds.extend(count.origin.known());
        let wanted = wanted.map_err(|_| machine.throw("OverflowException", call.span))?;
        let item = machine
            .program
            .item_type(machine.memory.object(items.id).ty)
            .unwrap_or_default();
        let zero = machine
            .memory
            .zero(machine.program, item, machine.blame(call.span));
        machine.reserve(
            wanted
                .saturating_sub(items.count)
                .saturating_mul(zero.slots()),
            call.span,
        )?;
        let object = machine.memory.object_mut(items.id);
        object.slots.resize(items.first + wanted, zero);
        object.length.origin = count.origin;
        object.entries = None;
        Ok(())
    })
}

/// The index of an item, or of the pair with a key, or -1.
pub(super) fn find(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (wanted, in_pairs) = (
        call.argument(machine, 1),
        call.argument(machine, 2).data.bits() == Some(1),
    );
    with_items(machine, call, |machine, items| {
        if in_pairs && matches!(wanted.data, Data::Null) {
            return Err(machine.throw("ArgumentNullException", call.span));
        }
        let keys = machine.keys(items.id, Some(in_pairs), call.span);
        match known(machine.find_key(keys, &wanted))? {
            Ok(Some(index)) => return Ok(Value::bits(index as u64)),
            Ok(None) => {}
            Err(cause) => return Ok(Data::Unknown(cause).of(wanted.first_origin())),
        }
        let is_generated = machine.memory.object(items.id).length.origin != Origin::NONE;
        machine.memory.trace.missed_keys += usize::from(in_pairs);
        if !is_generated {
            return Ok(Value::int(-1));
        }
        // A generated key is never in a generated collection by chance, though a real one may be.
        let answer = machine.host.contains(machine.memory, items.id, &wanted);
        let Value { data, origin } = answer.unwrap_or(Value::NULL);
        let index = if data.bits() == Some(1) { 0 } else { -1 };
        Ok(Value::int(index).data.of(origin.derived()))
    })
}

/// The indices of a list of keys, in the order of the keys. Equal keys keep their order.
pub(super) fn order(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let is_descending = call.argument(machine, 1).data.bits() == Some(1);
    with_items(machine, call, |machine, items| {
        let (keys, ty) = (
            machine.memory.object(items.id).items().to_vec(),
            call.type_argument(0),
        );
        let mut indices: Vec<usize> = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            let place = bisect(index, |at| {
                let order = machine.order(&keys[indices[at]], key, ty, call.span)?;
                Ok(if is_descending {
                    order.reverse()
                } else {
                    order
                }
                .then(Ordering::Less))
            });
            match known(place)? {
                Ok(Ok(place) | Err(place)) => indices.insert(place, index),
                Err(cause) => return Ok(Data::Unknown(cause).of(key.first_origin())),
            }
        }
        machine.reserve(indices.len(), call.span)?;
        let indices = indices.into_iter().map(|index| Value::bits(index as u64));
        let array = machine
            .memory
            .collection(machine.program, call.function.returns, indices);
        Ok(Data::Object(array).into())
    })
}

/// Whether the runtime lets a collection change during a `foreach` over it.
fn is_tolerant(machine: &Machine<'_>, id: ObjectId) -> bool {
    machine
        .program
        .def_of(machine.memory.object(id).ty)
        .is_some_and(|definition| {
            definition.is_native
                || definition.form == Form::Collection(Collection::Array)
                || definition.name().starts_with("Concurrent")
        })
}

/// How often the receiver has changed, or the collection that it is a view of.
pub(super) fn changes(machine: &Machine<'_>, call: &Call<'_>) -> u64 {
    let Data::Object(id) = call.argument(machine, 0).data else {
        return 0;
    };
    let id = machine.memory.object(id).viewed.unwrap_or(id);
    if is_tolerant(machine, id) {
        0
    } else {
        machine.memory.object(id).changes.into()
    }
}

/// The game's runtime throws for any change, even those that later versions of .NET let pass.
pub(super) fn require_changes(machine: &Machine<'_>, call: &Call<'_>) -> Outcome {
    if call.argument(machine, 1).data.bits() == Some(changes(machine, call)) {
        return Ok(Value::NULL);
    }
    Err(machine.stop(Cause::collection_changed(), call.span))
}

pub(super) fn note_change(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    if let Data::Object(id) = call.argument(machine, 0).data
        && machine.speculation.cause().is_none()
    {
        machine.memory.object_mut(id).changes += 1;
    }
    Value::NULL
}

/// Marks a copy that stands for a view, such as a dictionary's keys. It is unknown after a change.
pub(super) fn view(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (view, viewed) = (call.argument(machine, 0), call.argument(machine, 1));
    if let (&Data::Object(view), Data::Object(viewed)) = (&view.data, viewed.data)
        && !is_tolerant(machine, viewed)
    {
        let changes = machine.memory.object(viewed).changes;
        let view = machine.memory.object_mut(view);
        (view.viewed, view.changes) = (Some(viewed), changes);
    }
    view
}

/// Notes which allocator a container's memory is from, or that it has none any more.
pub(super) fn note_allocator(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    /// The member of the library's `Allocator`.
    const TEMP: u64 = 2;
    if let Data::Object(id) = call.argument(machine, 0).data {
        let is_temporary = call.argument(machine, 1).data.bits() == Some(TEMP);
        machine.memory.object_mut(id).temporary = is_temporary.then(|| machine.blame(call.span));
    }
    Value::NULL
}
