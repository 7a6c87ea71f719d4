//! Tables that grow while they are shared.

use std::cell::Cell;
use std::hash::Hash;
use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

/// An index as an id. Memory runs out long before the ids do.
pub(crate) fn id(index: usize) -> u32 {
    u32::try_from(index).unwrap_or(u32::MAX)
}

/// Gives equal keys one id.
pub(crate) struct Interner<K, V> {
    ids: Mutex<FxHashMap<K, u32>>,
    values: boxcar::Vec<V>,
}

impl<K, V> Default for Interner<K, V> {
    fn default() -> Self {
        Self {
            ids: Mutex::default(),
            values: boxcar::Vec::new(),
        }
    }
}

impl<K: Eq + Hash, V> Interner<K, V> {
    /// `make` runs under the table's lock, so it must not use this table.
    pub(crate) fn intern(&self, key: K, make: impl FnOnce(&K) -> V) -> u32 {
        let mut ids = self.ids.lock().unwrap_or_else(PoisonError::into_inner);
        *ids.entry(key)
            .or_insert_with_key(|key| id(self.values.push(make(key))))
    }

    pub(crate) fn id_of(&self, key: &K) -> Option<u32> {
        self.ids
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(key)
            .copied()
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> &V {
        &self.values[id as usize]
    }

    pub(crate) fn find(&self, id: usize) -> Option<&V> {
        self.values.get(id)
    }
}

/// A cell for each id, in which a later stage keeps what it works out about it.
#[derive(Debug)]
pub(crate) struct Cells<T> {
    cells: boxcar::Vec<OnceLock<T>>,
    growing: Mutex<()>,
}

impl<T> Cells<T> {
    pub(crate) fn new() -> Self {
        Self {
            cells: boxcar::Vec::new(),
            growing: Mutex::default(),
        }
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> &OnceLock<T> {
        self.cells.get(id as usize).unwrap_or_else(|| {
            let _alone = self.growing.lock().unwrap_or_else(PoisonError::into_inner);
            while self.cells.count() <= id as usize {
                self.cells.push(OnceLock::new());
            }
            &self.cells[id as usize]
        })
    }
}

/// Fills `cell` on first use. Unlike `get_or_init`, it lets `compute` ask for the same cell.
#[inline]
pub(crate) fn once<T: Default>(cell: &OnceLock<T>, compute: impl FnOnce() -> T) -> &T {
    if let Some(value) = cell.get() {
        return value;
    }
    let value = nested(compute);
    cell.get_or_init(|| value)
}

/// Works out something that circular source can make depend on itself. Past a certain depth, or
/// a certain amount of work under one outermost question, the answer is the default.
pub(crate) fn nested<T: Default>(compute: impl FnOnce() -> T) -> T {
    const DEEPEST: u32 = 100;
    const MOST: u32 = 100_000;
    thread_local! {
        static DEPTH: Cell<u32> = const { Cell::new(0) };
        static WORK: Cell<u32> = const { Cell::new(0) };
    }
    let depth = DEPTH.replace(DEPTH.get() + 1);
    WORK.set(if depth == 0 {
        0
    } else {
        WORK.get().saturating_add(1)
    });
    let value = if depth < DEEPEST && WORK.get() < MOST {
        crate::with_stack(compute)
    } else {
        T::default()
    };
    DEPTH.set(depth);
    value
}
