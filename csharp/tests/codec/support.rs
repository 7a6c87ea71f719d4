//! Small types, written in place.

use savegate_core::{Codec, Context, Error, Loss, Registry, json};
use savegate_csharp::{Project, SourceCodec};

pub(crate) fn fixtures(folders: &[&str]) -> Project {
    let path = |folder| format!("{}/tests/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"));
    Project::open_all(&folders.iter().map(path).collect::<Vec<_>>()).unwrap()
}

pub(crate) fn registry(project: &Project) -> Registry {
    let mut registry = Registry::built_in();
    for codec in project.codecs() {
        registry.insert(codec);
    }
    registry
}

/// The component `T`. Its reader's body starts on line 3 of `T.cs`.
pub(crate) fn component(members: &str, write: &str, read: &str) -> SourceCodec {
    subject(
        "struct T : IComponentData, ISerializable",
        members,
        write,
        read,
    )
}

pub(crate) fn subject(heading: &str, members: &str, write: &str, read: &str) -> SourceCodec {
    let source = format!(
        "{heading} {{
            public void Deserialize<R>(R r) where R : IReader {{
                {read}
            }}
            public void Serialize<W>(W w) where W : IWriter {{ {write} }}
            {members}
        }}"
    );
    let mut codecs = Project::from_sources([("T.cs", source)]).unwrap().codecs();
    codecs.retain(|codec| codec.type_name().full() == "T");
    codecs.pop().unwrap()
}

pub(crate) fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}

pub(crate) fn decode_at(codec: &dyn Codec, hex: &str, context: &Context) -> Result<String, Error> {
    let records = codec.decode(&bytes(hex), context)?;
    Ok(records.iter().map(ToString::to_string).collect())
}

pub(crate) fn decode(codec: &dyn Codec, hex: &str) -> Result<String, Error> {
    decode_at(codec, hex, &Context::current())
}

pub(crate) fn encode_at(
    codec: &dyn Codec,
    json: &str,
    context: &Context,
    loss: Loss,
) -> Result<Vec<u8>, Error> {
    codec.encode(&[json::parse_record(codec.schema(), json)?], context, loss)
}

pub(crate) fn encode(codec: &dyn Codec, json: &str) -> Result<Vec<u8>, Error> {
    encode_at(codec, json, &Context::current(), Loss::Refuse)
}

#[track_caller]
pub(crate) fn both_ways(codec: &dyn Codec, hex: &str, json: &str) {
    assert_eq!(decode(codec, hex).unwrap(), json);
    assert_eq!(encode(codec, json).unwrap(), bytes(hex));
}

/// Each layout as `when: slot@offset ..`, with `*` before the slots that vary.
pub(crate) fn history(codec: &dyn Codec) -> Vec<String> {
    let describe = |era: &savegate_core::Era| {
        let layout = era.layout();
        let slots = layout.slots().iter().map(|slot| match slot.range().start {
            start if layout.varies_from().is_some_and(|offset| start >= offset) => {
                format!(" *{}", slot.name())
            }
            start => format!(" {}@{start}", slot.name()),
        });
        let absent = layout
            .absent()
            .map(|(name, value)| format!(" {name}={value}"));
        format!("{era}:{}", slots.chain(absent).collect::<String>())
    };
    codec.history().iter().map(describe).collect()
}
