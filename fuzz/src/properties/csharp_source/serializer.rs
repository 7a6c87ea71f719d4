//! A generator of C# components that are known to be sound, or to have one fault.

use std::fmt::Write as _;

use arbitrary::{Arbitrary, Result, Unstructured};

/// The types that a field can have, each with one of another size.
const TYPES: [(&str, &str); 9] = [
    ("int", "short"),
    ("byte", "int"),
    ("bool", "int"),
    ("ushort", "uint"),
    ("long", "int"),
    ("float", "double"),
    ("float3", "float2"),
    ("quaternion", "float3"),
    ("Entity", "long"),
];

/// A component that stores its own version, and gains fields from one release to the next.
#[derive(Debug)]
pub(super) struct Serializer {
    fields: Vec<Field>,
}

#[derive(Debug, Clone, Copy)]
struct Field {
    id: usize,
    ty: (&'static str, &'static str),
    style: Style,
    /// The first version that stores it.
    since: u8,
}

/// The ways in which authors store one field.
#[derive(Debug, Clone, Copy, Arbitrary)]
enum Style {
    Direct,
    ByLocal,
    ByHelper,
    /// After a flag that says whether it is there.
    Optional,
}

/// What is wrong with one field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Arbitrary)]
pub(super) enum Fault {
    NotRead,
    NotWritten,
    ReadTwice,
    ReadAsAnotherSize,
    ReadAfterTheNext,
    GateTooLate,
    GateTooEarly,
}

impl<'a> Arbitrary<'a> for Serializer {
    fn arbitrary(entropy: &mut Unstructured<'a>) -> Result<Self> {
        let (mut fields, mut since) = (Vec::new(), 1);
        for id in 0..entropy.int_in_range(2..=6)? {
            since += u8::from(id > 0 && entropy.ratio(1, 3u8)?);
            fields.push(Field {
                id,
                ty: *entropy.choose(&TYPES)?,
                style: entropy.arbitrary()?,
                since,
            });
        }
        Ok(Self { fields })
    }
}

impl Serializer {
    pub(super) fn newest_version(&self) -> u8 {
        self.fields.last().map_or(1, |field| field.since)
    }

    /// A fault and its field. In the newest release, it harms that release's saves or an older one's.
    pub(super) fn fault(&self, entropy: &mut Unstructured<'_>) -> Result<(Fault, usize)> {
        let field = entropy.choose(&self.fields)?;
        let fault = match entropy.arbitrary()? {
            Fault::GateTooEarly if field.since == 1 => Fault::GateTooLate,
            Fault::ReadAfterTheNext if field.id + 1 == self.fields.len() => Fault::NotRead,
            fault => fault,
        };
        Ok((fault, field.id))
    }

    /// The release that writes this version.
    pub(super) fn source(&self, version: u8, fault: Option<(Fault, usize)>) -> String {
        let (mut members, mut writes, mut reads) = (String::new(), String::new(), Vec::new());
        for field in self.fields.iter().filter(|field| field.since <= version) {
            let fault = fault.and_then(|(fault, id)| (id == field.id).then_some(fault));
            let _ = writeln!(members, "    {}", field.members());
            if fault != Some(Fault::NotWritten) {
                let _ = writeln!(writes, "        {}", field.write());
            }
            reads.push(field.gated_read(fault));
        }
        if let Some((Fault::ReadAfterTheNext, id)) = fault {
            reads.swap(id, id + 1);
        }
        let reads = reads.concat();
        format!(
            "using Colossal.Serialization.Entities;
using Unity.Entities;
using Unity.Mathematics;

public struct Generated : IComponentData, ISerializable
{{
{members}
    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter
    {{
        writer.Write({version});
{writes}    }}

    public void Deserialize<TReader>(TReader reader) where TReader : IReader
    {{
        reader.Read(out int version);
{reads}    }}
}}
"
        )
    }
}

impl Field {
    fn members(self) -> String {
        let (id, ty) = (self.id, self.ty.0);
        let more = match self.style {
            Style::Direct | Style::ByLocal => String::new(),
            Style::ByHelper => format!(
                " static {ty} Read{id}(IReader reader) {{ reader.Read(out {ty} it); return it; }}"
            ),
            Style::Optional => format!(" public bool m_Has{id};"),
        };
        format!("public {ty} m_Value{id};{more}")
    }

    fn write(self) -> String {
        let id = self.id;
        match self.style {
            Style::Optional => {
                format!("writer.Write(m_Has{id}); if (m_Has{id}) writer.Write(m_Value{id});")
            }
            _ => format!("writer.Write(m_Value{id});"),
        }
    }

    fn read(self) -> String {
        let (id, ty) = (self.id, self.ty.0);
        match self.style {
            Style::Direct => format!("reader.Read(out m_Value{id});"),
            Style::ByLocal => format!("{{ reader.Read(out {ty} it); m_Value{id} = it; }}"),
            Style::ByHelper => format!("m_Value{id} = Read{id}(reader);"),
            Style::Optional => {
                format!("reader.Read(out m_Has{id}); if (m_Has{id}) reader.Read(out m_Value{id});")
            }
        }
    }

    fn gated_read(self, fault: Option<Fault>) -> String {
        let (since, read) = match fault {
            Some(Fault::NotRead) => return String::new(),
            Some(Fault::ReadTwice) => (self.since, self.read().repeat(2)),
            Some(Fault::ReadAsAnotherSize) => {
                (self.since, format!("reader.Read(out {} _);", self.ty.1))
            }
            Some(Fault::GateTooLate) => (self.since + 1, self.read()),
            Some(Fault::GateTooEarly) => (self.since - 1, self.read()),
            _ => (self.since, self.read()),
        };
        format!("        if (version >= {since}) {{ {read} }}\n")
    }
}
