//! The types in C#, behind the same [`Codec`] trait as the built-in ones.
//!
//! Records are read and written by running the type's own methods. What the trait asks beyond that,
//! from the fields of a record to the layouts over time, comes from runs over made-up values.

mod description;
mod failure;
mod history;
mod host;
mod layout;
mod names;
mod records;
mod selection;
mod slots;
mod view;

use std::fmt;
use std::sync::{Arc, OnceLock};

use savegate_core::wire::Reader;
use savegate_core::{
    Codec, Context, Error, ErrorKind, Gate, Layout, Period, RecordCodec, Schema, SourceLine, Tag,
    TypeName,
};

use crate::Project;
use crate::model::{FieldId, Program};
use crate::run::{Load, Runner};
use crate::subject::{Methods, Storage, Subject};
use description::Description;

/// One serializable type of a [`Project`], as a [`Codec`].
///
/// ```
/// use savegate_core::{Context, Registry};
/// use savegate_csharp::Project;
///
/// let source = "
///     struct Meter : IComponentData, ISerializable {
///         float m_Fee;
///         public void Serialize<W>(W writer) where W : IWriter => writer.Write((byte)(m_Fee * 4));
///         public void Deserialize<R>(R reader) where R : IReader {
///             reader.Read(out byte quarters);
///             m_Fee = quarters / 4f;
///         }
///     }";
/// let mut registry = Registry::built_in();
/// for codec in Project::from_sources([("Meter.cs", source)])?.codecs() {
///     registry.insert(codec);
/// }
/// let meters = registry.find("Meter")?.decode(&[10], &Context::current())?;
/// assert_eq!(meters[0].to_string(), r#"{"m_Fee":2.5}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SourceCodec {
    program: Arc<Program>,
    subject: Subject,
    methods: Methods,
    name: TypeName,
    description: OnceLock<Description>,
}

impl Project {
    /// Every type whose `Serialize` and `Deserialize` the game would call. No method is looked at
    /// until its type is used.
    pub fn codecs(&self) -> Vec<SourceCodec> {
        let program = &self.program;
        let stored = Subject::all(program)
            .into_iter()
            .filter(|subject| subject.storage == Storage::Data);
        let codec = |subject: Subject| {
            let assembly = subject.assembly(program).unwrap_or_default();
            let name = TypeName::new(&format!(
                "{}, {assembly}",
                program.stored_name(program.def_id(subject.id))
            ));
            let former = subject.former_names(program);
            Some(SourceCodec {
                program: Arc::clone(program),
                methods: subject.methods?,
                subject,
                name: former
                    .iter()
                    .fold(name, |name, (former, _)| name.formerly(former)),
                description: OnceLock::new(),
            })
        };
        stored.filter_map(codec).collect()
    }

    /// The gates that the source declares in `Game.Version`, as the game's own does.
    pub fn gates(&self) -> Vec<Gate> {
        let declared = self.program.declared_gates().into_iter();
        declared
            .map(|(name, version)| Gate::new(names::lasting(&name), version))
            .collect()
    }

    /// The format tags that the source declares in `Game.FormatTags`.
    pub fn tags(&self) -> Vec<Tag> {
        let declared = self.program.declared_tags();
        declared
            .map(|name| Tag::new(names::lasting(name)))
            .collect()
    }
}

impl SourceCodec {
    fn runner(&self) -> Runner<'_> {
        Runner::new(&self.program, &self.subject, self.methods)
    }

    fn description(&self) -> &Description {
        self.description
            .get_or_init(|| Description::new(&self.runner(), self.methods))
    }

    /// That of `Deserialize`.
    fn line(&self) -> SourceLine {
        failure::line_of(
            &self.program,
            self.program.function(self.methods.deserialize).decl.span,
        )
    }
}

impl Codec for SourceCodec {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn schema(&self) -> &Schema {
        &self.description().fields.schema
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(records::Interpreted::new(self, context))
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        let runner = self.runner();
        let [only] = &layout::explore(&runner, context).variants[..] else {
            return None;
        };
        let (layout, takes_any_bytes) = only.layout(&runner, context, &self.description().fields);
        takes_any_bytes.then_some(layout)
    }

    fn history(&self) -> Vec<Period> {
        self.description().history.clone()
    }

    fn filter_stride(&self, context: &Context) -> Option<usize> {
        let stride = self.subject.stride(
            &self.program,
            &mut host::Input::new(context, Reader::new(&[])),
        );
        stride.ok().filter(|stride| *stride > 0)
    }

    fn source_line(&self) -> Option<SourceLine> {
        Some(self.line())
    }

    fn obstacle(&self) -> Option<Error> {
        let stop = self.description().obstacle.as_ref()?;
        Some(failure::of_stop(
            &self.program,
            stop,
            ErrorKind::Unsupported,
        ))
    }
}

impl fmt::Debug for SourceCodec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SourceCodec")
            .field(&self.name.full())
            .finish()
    }
}

/// The type's own fields, and the static ones, that got something of a read.
fn filled_fields(load: &Load) -> impl Iterator<Item = FieldId> {
    let ends = load.reads.iter().flat_map(|read| load.ends(read));
    ends.filter_map(|member| Some(member.place.fields?[0]))
}
