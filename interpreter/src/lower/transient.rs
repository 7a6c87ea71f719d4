//! Where the source keeps a value in a field that is good only until the next load.

use std::iter::once;

use rustc_hash::FxHashSet;

use super::Program;
use super::provenance::{Term, Verdict};
use super::search::{Body, Holder};
use crate::ir::{Expr, Op};
use crate::model::{FieldId, Form, Ty, TypeId};
use crate::source::{Span, word_key};
use crate::syntax::ast::TypeRef;

/// A value that means something else after a load.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transient {
    /// An entity's `Index`.
    EntityIndex,
    /// `PrefabData.m_Index`.
    PrefabIndex,
    /// The entity of a prefab.
    Prefab,
}

/// One place where such a value is put in a field, or in the collection that the field holds.
#[derive(Clone, Copy)]
pub struct Kept<'p> {
    pub body: Body<'p>,
    /// Whether it is the first thing that the collection is given, as a key is.
    pub is_first: bool,
    pub span: Span,
}

/// The methods whose text may make such a value. Only they and their neighbours are lowered.
#[derive(Default)]
pub(super) struct Makers {
    spans: FxHashSet<Span>,
    /// The names of those that return something.
    returning: FxHashSet<u64>,
    /// Every word in them, and so the name of whatever they call.
    words: FxHashSet<u64>,
}

impl Transient {
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::EntityIndex => &["Index"],
            Self::PrefabIndex => &["m_Index"],
            Self::Prefab => &["m_Prefab", "PrefabRef", "GetEntity", "TryGetEntity"],
        }
    }
}

impl Program {
    /// Where the source puts such a value in the field.
    pub fn kept_in(&self, id: FieldId, transient: Transient) -> impl Iterator<Item = Kept<'_>> {
        let makers = self.makers[transient as usize].get_or_init(|| self.find_makers(transient));
        let holders = if makers.spans.is_empty() {
            Vec::new()
        } else {
            self.holders_filling(id)
        };
        // Members that hold an entity are few, so for them no code is passed over.
        let near = (holders.into_iter())
            .filter(move |holder| transient == Transient::Prefab || self.is_near(holder, makers));
        near.filter_map(|holder| self.lowered(holder))
            .filter(move |body| {
                body.code
                    .fields
                    .iter()
                    .any(|&it| self.is_same_field(it, id))
            })
            .flat_map(move |body| Term::all_in(body).map(move |term| (body, term)))
            .flat_map(move |(body, term)| {
                let stored = self.stored(term.expr, id).into_iter();
                stored.filter_map(move |(expr, is_first)| {
                    let judge = |term: Term<'_>| self.judge(term.expr, transient);
                    let mut found = self.trace_back(once(term.at(expr)), judge);
                    found.any(|it| it == Some(true)).then_some(Kept {
                        body,
                        is_first,
                        span: expr.span,
                    })
                })
            })
    }

    fn find_makers(&self, transient: Transient) -> Makers {
        let mut makers = Makers::default();
        for word in transient.words() {
            for holder in self.holders(self.places_of(word)) {
                makers.spans.insert(holder.span);
                makers.words.extend(self.word_keys(holder.span));
                if holder
                    .method
                    .is_some_and(|decl| decl.returns != TypeRef::Void)
                {
                    makers.returning.insert(name_key(&holder));
                }
            }
        }
        makers
    }

    fn word_keys(&self, span: Span) -> impl Iterator<Item = u64> {
        (self.source(span).words(span)).map(|word| word_key(word.as_bytes()))
    }

    fn is_near(&self, holder: &Holder<'_>, makers: &Makers) -> bool {
        let takes_values = holder
            .method
            .is_some_and(|decl| !decl.parameters.is_empty());
        let is_called = !holder.name.starts_with(char::is_alphabetic)
            || makers.words.contains(&name_key(holder));
        makers.spans.contains(&holder.span)
            || (takes_values && is_called)
            || (self.word_keys(holder.span)).any(|word| makers.returning.contains(&word))
    }

    /// What an expression puts in the field, and whether each is a collection's first.
    fn stored<'p>(&self, expr: &'p Expr, id: FieldId) -> Vec<(&'p Expr, bool)> {
        let is_item = |place: &Expr| match &place.op {
            Op::Deref(item) => (item.call()).is_some_and(|(_, arguments)| {
                arguments
                    .first()
                    .is_some_and(|items| self.is_field(items, id))
            }),
            _ => false,
        };
        match (&expr.op, expr.call()) {
            (Op::Assign(parts), _) if is_item(&parts[0]) => vec![(&parts[1], true)],
            (_, Some((function, [items, given @ ..])))
                if self.is_field(items, id) && self.collection(items.ty).is_some() =>
            {
                let name = self.function(function).decl.name.as_str();
                let adds = matches!(name, "Add" | "TryAdd" | "Enqueue" | "Push" | "set_Item");
                let given = given.iter().enumerate().filter(|_| adds);
                given.map(|(place, value)| (value, place == 0)).collect()
            }
            _ => (expr
                .value_given_to(|place| self.is_field(place, id))
                .into_iter())
            .map(|value| (value, false))
            .collect(),
        }
    }

    fn judge(&self, expr: &Expr, transient: Transient) -> Verdict<bool> {
        let is = |owner: TypeId, name| self.is_named(Ty::Named(owner), name);
        let field = expr.field().map(|id| self.field(id));
        let function = expr.call().map(|(id, _)| self.function(id));
        let is_transient = match transient {
            Transient::EntityIndex => field.is_some_and(|field| {
                field.slot == 0 && self.def(field.env.owner).form == Form::Entity
            }),
            Transient::PrefabIndex => field.is_some_and(|field| is(field.env.owner, "PrefabData")),
            Transient::Prefab => {
                field.is_some_and(|field| is(field.env.owner, "PrefabRef"))
                    || (self.is_named(expr.ty, "PrefabRef") && !matches!(expr.op, Op::Default))
                    || function.is_some_and(|function| {
                        (is(function.env.owner, "PrefabRef") && function.decl.modifiers.is_static())
                            || (is(function.env.owner, "PrefabSystem")
                                && function.decl.name.ends_with("GetEntity"))
                    })
            }
        };
        // A system has one of each field. Another type's may hold something else in each instance.
        let is_shared = field.is_some_and(|field| {
            !self.descends_from(Ty::Named(field.env.owner), "ComponentSystemBase")
        });
        if is_transient || is_shared {
            Verdict::Found(is_transient)
        } else {
            Verdict::LookFurther
        }
    }
}

/// The word by which code names a method or a property.
fn name_key(holder: &Holder<'_>) -> u64 {
    let property = (holder.name.strip_prefix("get_")).or(holder.name.strip_prefix("set_"));
    word_key(property.unwrap_or(holder.name).as_bytes())
}
