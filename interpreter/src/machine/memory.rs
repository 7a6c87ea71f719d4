//! The stack, the heap and the static fields.

use std::iter;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::entries::Entries;
use super::{Data, Occasion, Origin, Trace, Value};
use crate::lower::Program;
use crate::model::{FieldId, Form, FunctionId, Ty, id};
use crate::source::Span;
use crate::syntax::ast::TypeKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ObjectId(pub(super) u32);

/// An instance of a class, a boxed value, or the cell of a static field.
#[derive(Debug, Clone)]
pub struct Object {
    pub ty: Ty,
    /// The fields, then the items if it is a collection.
    pub slots: Vec<Value>,
    /// Where the items start, if it is a collection.
    pub first_item: Option<usize>,
    /// The origin of a collection's length. It is unknown once foreign code may have changed it.
    pub length: Value,
    /// How often a collection has changed.
    pub(super) changes: u32,
    /// The collection that this one stands for a view of, while their `changes` are equal.
    pub(super) viewed: Option<ObjectId>,
    /// Where it was allocated, if it is a container whose memory lasts for one frame.
    pub(super) temporary: Option<Span>,
    /// The hash table of a set or a map, once it has been searched.
    pub(super) entries: Option<Box<Entries>>,
}

impl Object {
    pub fn items(&self) -> &[Value] {
        self.first_item
            .and_then(|first| self.slots.get(first..))
            .unwrap_or_default()
    }
}

/// A slot of the stack or of an object, and a path through the structs in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Address {
    /// `None` for the stack.
    pub(super) object: Option<std::num::NonZeroU32>,
    pub(super) slot: u32,
    /// Each field's index plus one, the outermost in the lowest bits. Below each lies a bit that
    /// says whether it takes two units or one.
    path: u64,
}

impl Address {
    const UNIT: u32 = 7;

    #[inline]
    pub(super) fn on_stack(slot: usize) -> Self {
        Self {
            object: None,
            slot: id(slot),
            path: 0,
        }
    }

    #[inline]
    pub fn new(object: ObjectId, slot: usize) -> Self {
        Self {
            object: std::num::NonZeroU32::new(object.0 + 1),
            slot: id(slot),
            path: 0,
        }
    }

    /// `None` if the struct is wider or deeper than an address can say.
    #[inline]
    pub fn field(self, index: usize) -> Option<Self> {
        let used = (u64::BITS - self.path.leading_zeros()).next_multiple_of(Self::UNIT);
        let step = (index as u64 + 1) << 1;
        let is_wide = step >> Self::UNIT != 0;
        let width = Self::UNIT << u32::from(is_wide);
        (step >> width == 0 && used + width <= u64::BITS).then(|| Self {
            path: self.path | (step | u64::from(is_wide)) << used,
            ..self
        })
    }

    #[inline]
    fn steps(self) -> impl Iterator<Item = usize> {
        let mut rest = self.path;
        std::iter::from_fn(move || {
            let width = Self::UNIT << (rest & 1);
            let step = usize::try_from((rest & ((1 << width) - 1)) >> 1).ok()?;
            rest >>= width;
            step.checked_sub(1)
        })
    }
}

/// What the library may put in the place of the real thing. Each allows those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum StandIns {
    /// For runs on real bytes.
    #[default]
    None,
    /// Bytes of its own making for compression, JSON and the cells of the game's maps.
    Formats,
    /// Fewer cells for a large map.
    SmallMaps,
}

#[derive(Debug, Clone, Default)]
pub struct Memory {
    pub stand_ins: StandIns,
    pub occasion: Occasion,
    pub(super) stack: Vec<Value>,
    pub(super) heap: Vec<Object>,
    /// Each static field that has been used, and its cell.
    pub statics: Vec<(FieldId, ObjectId)>,
    pub trace: Trace,
    /// How many slots and characters have been allocated.
    pub(super) allocated: usize,
    /// How many may be, if not [`Self::SLOTS`].
    pub(super) most_slots: Option<usize>,
    /// Whether a reader or a writer has been put in a field, where any function can find it.
    pub(super) is_stream_stored: bool,
    /// The slots of the stack that lambdas have captured, and their cells.
    pub(super) captured: Vec<(usize, ObjectId)>,
    /// The cells in which static fields that depend on one another were initialized.
    pub(super) started: FxHashMap<FieldId, ObjectId>,
    zeros: FxHashMap<Ty, Value>,
    pub(super) dispatched: FxHashMap<(FunctionId, Ty), FunctionId>,
}

impl Memory {
    pub const SLOTS: usize = 2_000_000;

    pub fn with_slots(most: usize) -> Self {
        Self {
            most_slots: Some(most),
            ..Self::default()
        }
    }

    /// Forgets every object, and keeps what has been worked out about types.
    #[inline]
    pub fn reset(&mut self) {
        self.stack.clear();
        self.heap.clear();
        self.statics.clear();
        self.captured.clear();
        self.started.clear();
        self.allocated = 0;
    }

    #[inline]
    pub fn object(&self, id: ObjectId) -> &Object {
        &self.heap[id.0 as usize]
    }

    #[inline]
    pub fn object_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.heap[id.0 as usize]
    }

    pub(super) fn add(&mut self, ty: Ty, slots: Vec<Value>, first_item: Option<usize>) -> ObjectId {
        self.allocated += slots.len() + 4;
        self.heap.push(Object {
            ty,
            slots,
            first_item,
            length: Value::NULL,
            changes: 0,
            viewed: None,
            temporary: None,
            entries: None,
        });
        ObjectId(id(self.heap.len() - 1))
    }

    /// Starts a new trace, and a new allowance, on the objects that there are.
    pub fn start_tracing(&mut self) {
        (self.trace, self.allocated) = (Trace::on(), 0);
    }

    pub fn has_collections(&self) -> bool {
        self.heap.iter().any(|object| object.first_item.is_some())
    }

    /// An object of one slot.
    pub fn cell(&mut self, ty: Ty, value: Value) -> ObjectId {
        self.add(ty, vec![value], None)
    }

    /// A reference to a new slot of the stack, which lasts until the memory is reset.
    #[inline]
    pub fn variable(&mut self, value: Value) -> Address {
        self.stack.push(value);
        Address::on_stack(self.stack.len() - 1)
    }

    /// An instance of a class, with every field zero.
    pub fn allocate(&mut self, program: &Program, ty: Ty) -> ObjectId {
        let slots = self.zero_fields(program, ty);
        let first_item = program.collection(ty).map(|_| slots.len());
        self.add(ty, slots, first_item)
    }

    /// A collection of these items.
    pub fn collection(
        &mut self,
        program: &Program,
        ty: Ty,
        items: impl IntoIterator<Item = Value>,
    ) -> ObjectId {
        let id = self.allocate(program, ty);
        self.object_mut(id).slots.extend(items);
        id
    }

    /// An instance of a class, with every field left to be filled in when it is first used.
    pub fn allocate_lazily(&mut self, program: &Program, ty: Ty) -> ObjectId {
        let count = program.instance_fields(ty).len();
        self.add(
            ty,
            vec![Data::Lazy.into(); count],
            program.collection(ty).map(|_| count),
        )
    }

    /// What `default` gives. The span stands for a type that is not known.
    #[inline]
    pub fn zero(&mut self, program: &Program, ty: Ty, span: Span) -> Value {
        match ty {
            Ty::Prim(_) => Value::bits(0),
            Ty::Unknown => Data::Unknown(span).into(),
            Ty::Void | Ty::Null => Value::NULL,
            Ty::Named(_) => self
                .zeros
                .get(&ty)
                .cloned()
                .unwrap_or_else(|| self.new_zero(program, ty, span)),
        }
    }

    fn new_zero(&mut self, program: &Program, ty: Ty, span: Span) -> Value {
        let zero = match (program.kind(ty), program.form(ty)) {
            (Some(TypeKind::Enum), _) => Value::bits(0),
            (Some(TypeKind::Struct), Form::Text) => Value::text(""),
            (Some(TypeKind::Struct), _) if program.excess(ty).is_some() => {
                Data::Unknown(span).into()
            }
            (Some(TypeKind::Struct), _) => {
                Data::Struct(crate::with_stack(|| self.zero_fields(program, ty)).into()).into()
            }
            _ => Value::NULL,
        };
        self.zeros.insert(ty, zero.clone());
        zero
    }

    fn zero_fields(&mut self, program: &Program, ty: Ty) -> Vec<Value> {
        let fields = program
            .instance_fields(ty)
            .iter()
            .map(|&id| program.field(id));
        fields
            .map(|field| self.zero(program, field.ty, field.decl.span))
            .collect()
    }

    /// What lies at an address. Every field of an unknown struct is that struct.
    #[inline]
    pub fn get(&self, address: Address) -> Option<&Value> {
        let slots = address.object.map_or(&self.stack, |object| {
            &self.heap[object.get() as usize - 1].slots
        });
        address.steps().try_fold(
            slots.get(address.slot as usize)?,
            |value, step| match &value.data {
                Data::Struct(fields) => fields.get(step),
                _ => Some(value),
            },
        )
    }

    /// `None` inside an unknown struct.
    #[inline]
    pub fn get_mut(&mut self, address: Address) -> Option<&mut Value> {
        let slots = match address.object {
            Some(object) => &mut self.heap[object.get() as usize - 1].slots,
            None => &mut self.stack,
        };
        address
            .steps()
            .try_fold(
                slots.get_mut(address.slot as usize)?,
                |value, step| match &mut value.data {
                    Data::Struct(fields) => Rc::make_mut(fields).get_mut(step),
                    _ => None,
                },
            )
    }

    /// A value and what can be reached from it, as far as a bound allows.
    pub(super) fn parts<'a>(&'a self, value: &'a Value) -> impl Iterator<Item = &'a Value> {
        const MOST: usize = 2000;
        let (mut next, mut pending) = (Some(value), Vec::new());
        let walk = iter::from_fn(move || {
            let value = next?;
            match &value.data {
                Data::Struct(fields) => pending.extend(fields.iter()),
                Data::Object(id) | Data::Closure(_, id) => {
                    let object = self.object(*id);
                    pending.extend(object.slots.iter().take(MOST).chain([&object.length]));
                }
                Data::Ref(address) => pending.extend(self.get(*address)),
                _ => {}
            }
            next = pending.pop();
            Some(value)
        });
        walk.take(MOST)
    }

    /// Where a container that a value holds was allocated, if its memory lasts for one frame.
    pub fn temporary_in(&self, value: &Value) -> Option<Span> {
        self.parts(value).find_map(|part| match part.data {
            Data::Object(id) => self.object(id).temporary,
            _ => None,
        })
    }

    pub(super) fn origins_in(&self, value: &Value) -> Vec<Origin> {
        let origins = self.parts(value).filter_map(|part| part.origin.known());
        origins.collect()
    }
}
