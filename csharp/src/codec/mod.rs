//! The types in C#, behind the same [`Codec`] trait as the built-in ones.
//!
//! Records are read and written by running the type's own methods. What the trait asks beyond that,
//! from the fields of a record to the layouts over time, comes from runs over made-up values.

mod comparison;
mod description;
mod eras;
mod failure;
mod fast_path;
mod gates;
mod host;
mod layout;
mod records;
mod selection;
mod slots;
mod view;
mod writer;

use std::fmt;
use std::sync::{Arc, OnceLock};

use savegate_core::catalogue::Kind;
use savegate_core::wire::Reader;
use savegate_core::{
    Codec, Context, Era, Error, ErrorKind, FromSource, Layout, RecordCodec, Schema, SourceLine,
    TypeName,
};
use savegate_interpreter::{FieldId, Program};

use crate::era::variants_in;
use crate::project::Project;
use crate::run::{Budget, Load, Runner};
use crate::subject::{Methods, Role, Storage, Subject};
use description::Description;

/// What one record may take, so that `verify` keeps to its bound on memory. A map of 256 by 256
/// cells of four numbers fits.
const BUDGET: Budget = Budget {
    slots: 330_000,
    scripted_reads: 1 << 14,
    walked_items: 1 << 10,
};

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
    eras: OnceLock<Vec<Era>>,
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
            Some(SourceCodec {
                program: Arc::clone(program),
                methods: subject.methods?,
                name: name_of(program, &subject),
                subject,
                description: OnceLock::new(),
                eras: OnceLock::new(),
            })
        };
        stored.filter_map(codec).collect()
    }
}

impl SourceCodec {
    fn runner(&self) -> Runner<'_> {
        Runner::unconstrained(&self.program, &self.subject, self.methods, BUDGET)
    }

    fn description(&self) -> &Description {
        self.description
            .get_or_init(|| Description::new(&self.runner()))
    }

    fn eras(&self) -> &[Era] {
        let Description {
            timeline, fields, ..
        } = self.description();
        self.eras
            .get_or_init(|| eras::of(timeline, &self.runner(), fields))
    }
}

impl Codec for SourceCodec {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn kind(&self) -> Option<Kind> {
        Some(kind_of(&self.subject))
    }

    fn schema(&self) -> &Schema {
        &self.description().fields.schema
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(records::Interpreted::new(self, context))
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        let runner = self.runner();
        let [only] = &variants_in(&runner, context, &mut |_| {})[..] else {
            return None;
        };
        let measured = layout::measure(&runner, only, &self.description().fields);
        measured.takes_any_bytes.then_some(measured.layout)
    }

    fn history(&self) -> Vec<Era> {
        self.eras().to_vec()
    }

    fn filter_stride(&self, context: &Context) -> Option<usize> {
        let stride = self.subject.stride(
            &self.program,
            &mut host::Input::new(context, Reader::new(&[])),
        );
        stride.ok().filter(|stride| *stride > 0)
    }

    fn source(&self) -> Option<&dyn FromSource> {
        Some(self)
    }
}

impl FromSource for SourceCodec {
    fn line(&self) -> SourceLine {
        failure::line_of(
            &self.program,
            self.program.span_of(self.methods.deserialize),
        )
    }

    fn left_out(&self) -> Vec<String> {
        self.description().left_out.iter().cloned().collect()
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

fn name_of(program: &Program, subject: &Subject) -> TypeName {
    let assembly = subject
        .assembly(program)
        .name
        .as_deref()
        .unwrap_or_default();
    let name = TypeName::new(&format!("{}, {assembly}", subject.stored_name(program)));
    (subject.former_names(program).iter()).fold(name, |name, (former, _)| name.formerly(former))
}

fn kind_of(subject: &Subject) -> Kind {
    match subject.role {
        Role::Component => Kind::Component,
        Role::Buffer => Kind::Buffer,
        Role::Shared => Kind::Shared,
        Role::System => Kind::System,
        Role::Nested => Kind::Nested,
    }
}

/// The type's own fields, and the static ones, that got something of a read.
fn filled_fields(load: &Load) -> impl Iterator<Item = FieldId> {
    let ends = load.filled();
    ends.filter_map(|member| Some(member.place.fields?[0]))
}
