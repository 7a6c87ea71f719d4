//! What the rest of the source does with a member or a type, going by its text.
//!
//! That code is never run. So these only ever soften or drop a finding that a run has shown.

use rustc_hash::FxHashSet;
use savegate_interpreter::{DefId, FieldId, FunctionId, Modifier, Program, Span};

/// The text on either side of a word, without the spaces next to it.
struct Mention<'p> {
    before: &'p str,
    after: &'p str,
}

fn mentions_in<'p>(code: &'p str, word: &str) -> impl Iterator<Item = Mention<'p>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    code.match_indices(word).filter_map(move |(at, word)| {
        let (before, after) = (&code[..at], &code[at + word.len()..]);
        (!before.ends_with(is_word) && !after.starts_with(is_word)).then(|| Mention {
            before: before.trim_end(),
            after: after.trim_start(),
        })
    })
}

fn mentions<'p>(program: &'p Program, word: &str) -> impl Iterator<Item = Mention<'p>> {
    (program.own_units().iter()).flat_map(move |unit| mentions_in(&unit.source.code, word))
}

/// The bodies of a type's methods, each with the method's name.
fn bodies(program: &Program, id: DefId) -> impl Iterator<Item = (&str, &str)> {
    let methods = program
        .definition(id)
        .parts
        .iter()
        .flat_map(|part| &part.methods);
    methods.filter_map(|method| Some((&*method.name, text(program, method.body.as_ref()?.span))))
}

/// A private field is looked for only in its own type, since its name may be a common one.
fn mentions_of(program: &Program, id: FieldId) -> Vec<Mention<'_>> {
    let field = program.field(id);
    if field.has(Modifier::Visible) {
        return mentions(program, field.name()).collect();
    }
    bodies(program, program.def_id(field.env.owner))
        .flat_map(|(_, code)| mentions_in(code, field.name()))
        .collect()
}

impl<'p> Mention<'p> {
    /// What its statement has in front of it.
    fn lead(&self) -> &'p str {
        self.before
            .rsplit([';', '{', '}'])
            .next()
            .unwrap_or_default()
            .trim_start()
    }

    fn is_overwritten(&self) -> bool {
        (self.after.starts_with('=') && !self.after.starts_with("=="))
            || self.after.starts_with(".Clear(")
    }
}

pub(super) fn is_removed_from(program: &Program, collection: FieldId) -> bool {
    mentions_of(program, collection)
        .iter()
        .any(|it| it.after.starts_with(".Remove") || it.after.starts_with(".TryRemove"))
}

/// Whether a collection's length is held against a limit, as opposed to an index or zero.
pub(super) fn is_bounded(program: &Program, collection: FieldId) -> bool {
    mentions_of(program, collection).iter().any(|mention| {
        let Some(rest) = [".Count", ".Length"]
            .iter()
            .find_map(|it| mention.after.strip_prefix(it))
        else {
            return false;
        };
        let rest = rest.trim_start();
        let limit = rest.trim_start_matches(['<', '>', '=', ' ']);
        let is_constant = limit.starts_with(|c: char| matches!(c, '1'..='9' | 'A'..='Z' | 'k'))
            || limit.starts_with("byte.");
        limit.len() < rest.len() && is_constant
    })
}

/// Whether some other method takes up what the holder has, and names the member if it can.
pub(super) fn is_applied_later(program: &Program, holder: FieldId, member: FieldId) -> bool {
    let [holder, member] = [holder, member].map(|id| program.field(id));
    let mut later = bodies(program, program.def_id(holder.env.owner))
        .filter(|(name, _)| *name != "Deserialize");
    later.any(|(_, code)| {
        mentions_in(code, holder.name()).any(|it| !it.is_overwritten())
            && (member.is_static() || mentions_in(code, member.name()).next().is_some())
    })
}

/// Whether nothing makes a component of this name, and something removes it.
pub(super) fn is_retired_component(program: &Program, name: &str) -> bool {
    let (mut is_removed, mut is_made) = (false, false);
    for mention in mentions(program, name) {
        let lead = mention.lead();
        is_removed |= lead.contains("RemoveComponent");
        is_made |= mention.before.ends_with("new")
            || [
                "AddComponent",
                "AddBuffer",
                "CreateEntity(",
                "CreateArchetype",
            ]
            .iter()
            .any(|call| lead.contains(call));
    }
    is_removed && !is_made
}

/// Whether a type of this name is used, and only by methods that read.
pub(super) fn is_only_read(program: &Program, name: &str) -> bool {
    let all = program.own_definitions().flat_map(|id| bodies(program, id));
    let readers = all.filter(|(_, code)| code.contains(".Read("));
    let in_readers: usize = readers
        .map(|(_, code)| mentions_in(code, name).count())
        .sum();
    // The one that is left is its declaration.
    in_readers > 0 && mentions(program, name).count() == in_readers + 1
}

/// Whether a function or one that it calls names an enum's member, or a constant made with it.
pub(super) fn names(program: &Program, function: FunctionId, member: &str) -> bool {
    let constants = mentions(program, member).filter_map(|mention| {
        let (declaration, value) = mention.lead().rsplit_once('=')?;
        let is_sibling = !mention.before.ends_with('.') && !value.contains(',');
        let is_constant =
            is_sibling || declaration.contains("const ") || declaration.contains("readonly ");
        declaration
            .split_whitespace()
            .next_back()
            .filter(|_| is_constant)
    });
    let words: Vec<_> = constants.chain([member]).collect();
    let (mut pending, mut seen) = (vec![function], FxHashSet::default());
    while let Some(function) = pending.pop() {
        let body = program.function(function).decl.body.as_ref();
        if let Some(body) = body.filter(|body| !body.span.is_in_library() && seen.insert(function))
        {
            let code = text(program, body.span);
            if words
                .iter()
                .any(|word| mentions_in(code, word).next().is_some())
            {
                return true;
            }
            pending.extend(&program.code(function).calls);
        }
    }
    false
}

fn text(program: &Program, span: Span) -> &str {
    program
        .source(span)
        .code
        .get(span.range())
        .unwrap_or_default()
}
