//! Where a key lies in a collection, and where a new one goes.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::comparer::known;
use super::stop::Outcome;
use super::{Data, Machine, Memory, NoStream, ObjectId, StandIns, Value};
use crate::lower::Program;
use crate::model::{Collection, Ty};
use crate::source::Span;

/// The hash table of a set or a map. As in Mono, each item has a numbered entry, items are listed
/// in the order of their entries, and a new item takes the entry that was freed last.
#[derive(Debug, Clone, Default)]
pub(super) struct Entries {
    /// For each item, its entry and the hash of its key, if that is known.
    of_items: Vec<(usize, Option<u64>)>,
    by_hash: BTreeSet<(Option<u64>, usize)>,
    freed: Vec<usize>,
}

impl Entries {
    fn index_of(&self, entry: usize) -> usize {
        self.of_items.partition_point(|(other, _)| *other < entry)
    }

    /// Gives the index of the new item.
    fn insert(&mut self, entry: usize, hash: Option<u64>) -> usize {
        let index = self.index_of(entry);
        self.of_items.insert(index, (entry, hash));
        self.by_hash.insert((hash, entry));
        index
    }

    /// The items that may be equal to a key with this hash.
    fn candidates(&self, hash: Option<u64>) -> Vec<usize> {
        if hash.is_none() {
            return (0..self.of_items.len()).collect();
        }
        let alike = |hash| self.by_hash.range((hash, 0)..=(hash, usize::MAX));
        let entries = alike(hash).chain(alike(None));
        entries.map(|&(_, entry)| self.index_of(entry)).collect()
    }
}

/// How the keys of one collection are found.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    id: ObjectId,
    ty: Ty,
    in_pairs: bool,
    kind: Kind,
    span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Listed,
    Hashed,
    Sorted,
}

impl Keys {
    fn of<'v>(&self, item: &'v Value) -> &'v Value {
        match &item.data {
            Data::Struct(pair) if self.in_pairs => &pair[0],
            _ => item,
        }
    }
}

impl Machine<'_> {
    /// The keys of a collection: the first halves of its pairs, or else its whole items.
    pub(super) fn keys(&self, id: ObjectId, in_pairs: Option<bool>, span: Span) -> Keys {
        let (program, ty) = (self.program, self.memory.object(id).ty);
        let (collection, item) = (
            program.collection(ty),
            program.item_type(ty).unwrap_or_default(),
        );
        let is_map = collection == Some(Collection::Map);
        let in_pairs = in_pairs.unwrap_or(is_map);
        let kind = match collection {
            Some(Collection::Map | Collection::Set) if in_pairs == is_map => {
                let is_sorted = program
                    .ancestors(ty)
                    .iter()
                    .any(|&it| program.def(it).is_sorted);
                if is_sorted {
                    Kind::Sorted
                } else {
                    Kind::Hashed
                }
            }
            _ => Kind::Listed,
        };
        let key = program.arguments(item).first().filter(|_| in_pairs);
        Keys {
            id,
            ty: key.copied().unwrap_or(item),
            in_pairs,
            kind,
            span,
        }
    }

    pub(super) fn find_key(&mut self, keys: Keys, wanted: &Value) -> Outcome<Option<usize>> {
        let count = self.memory.object(keys.id).items().len();
        match keys.kind {
            Kind::Hashed => {
                self.catch_up(keys)?;
                let hash = self.hash_of(keys, wanted)?;
                let candidates = self.entries(keys).candidates(hash);
                self.first_equal(keys, wanted, candidates)
            }
            Kind::Sorted if let Ok(place) = known(self.search(keys, wanted))? => Ok(place.ok()),
            _ => self.first_equal(keys, wanted, 0..count),
        }
    }

    /// The index that a new item gets.
    pub(super) fn make_entry(&mut self, keys: Keys, item: &Value) -> Outcome<usize> {
        let object = self.memory.object(keys.id);
        let end = object.items().len();
        if keys.kind == Kind::Sorted {
            return match self.search(keys, keys.of(item)) {
                Ok(Ok(index) | Err(index)) => Ok(index),
                // A round trip cannot tell one order from another.
                stopped if self.memory.stand_ins != StandIns::None => known(stopped).map(|_| end),
                Err(stop) => Err(stop),
            };
        }
        if object.entries.as_ref().is_none_or(|it| it.freed.is_empty()) {
            return Ok(end);
        }
        let hash = self.hash_of(keys, keys.of(item))?;
        let entries = self.entries(keys);
        let entry = entries.freed.pop();
        Ok(entry.map_or(end, |entry| entries.insert(entry, hash)))
    }

    /// Notes that the item at this index is about to be removed.
    pub(super) fn free_entry(&mut self, keys: Keys, index: usize) -> Outcome<()> {
        if keys.kind != Kind::Hashed {
            return Ok(());
        }
        self.catch_up(keys)?;
        let entries = self.entries(keys);
        if index < entries.of_items.len() {
            let (entry, hash) = entries.of_items.remove(index);
            entries.by_hash.remove(&(hash, entry));
            entries.freed.push(entry);
        }
        // An empty set starts afresh, and an empty dictionary does not.
        if entries.of_items.is_empty() && !keys.in_pairs {
            entries.freed.clear();
        }
        Ok(())
    }

    fn entries(&mut self, keys: Keys) -> &mut Entries {
        self.memory
            .object_mut(keys.id)
            .entries
            .get_or_insert_default()
    }

    fn key_at(&self, keys: Keys, index: usize) -> Option<Value> {
        let item = self.memory.object(keys.id).items().get(index)?;
        Some(keys.of(item).clone())
    }

    fn hash_of(&mut self, keys: Keys, key: &Value) -> Outcome<Option<u64>> {
        known(self.hash(key, keys.ty, keys.span)).map(Result::ok)
    }

    /// Gives entries to the items that were appended since the table was last used.
    fn catch_up(&mut self, keys: Keys) -> Outcome<()> {
        loop {
            let next = self.entries(keys).of_items.len();
            let Some(key) = self.key_at(keys, next) else {
                return Ok(());
            };
            let hash = self.hash_of(keys, &key)?;
            let entries = self.entries(keys);
            entries.insert(entries.of_items.len() + entries.freed.len(), hash);
        }
    }

    fn first_equal(
        &mut self,
        keys: Keys,
        wanted: &Value,
        candidates: impl IntoIterator<Item = usize>,
    ) -> Outcome<Option<usize>> {
        for (tried, index) in candidates.into_iter().enumerate() {
            self.step((tried % 32 == 31).into(), keys.span)?;
            if let Some(key) = self.key_at(keys, index)
                && self.are_equal(&key, wanted, keys.ty, keys.span)?
            {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn search(&mut self, keys: Keys, wanted: &Value) -> Outcome<Result<usize, usize>> {
        let count = self.memory.object(keys.id).items().len();
        bisect(count, |index| {
            let key = self.key_at(keys, index).unwrap_or(Value::NULL);
            self.order(&key, wanted, keys.ty, keys.span)
        })
    }
}

/// A binary search whose comparison may fail, and need not be consistent.
pub(super) fn bisect(
    count: usize,
    mut order_at: impl FnMut(usize) -> Outcome<Ordering>,
) -> Outcome<Result<usize, usize>> {
    let mut range = 0..count;
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        match order_at(middle)? {
            Ordering::Less => range.start = middle + 1,
            Ordering::Greater => range.end = middle,
            Ordering::Equal => return Ok(Ok(middle)),
        }
    }
    Ok(Err(range.start))
}

impl Memory {
    /// Puts the items that a host gave a sorted collection in their order.
    pub fn sort(&mut self, program: &Program, id: ObjectId) {
        let mut host = NoStream;
        let mut machine = Machine::new(program, self, &mut host);
        let keys = machine.keys(id, None, Span::default());
        let object = machine.memory.object_mut(id);
        let Some(first) = object.first_item.filter(|_| keys.kind == Kind::Sorted) else {
            return;
        };
        for (end, item) in object.slots.split_off(first).into_iter().enumerate() {
            let index = machine.make_entry(keys, &item).unwrap_or(end);
            machine
                .memory
                .object_mut(id)
                .slots
                .insert(first + index, item);
        }
    }
}
