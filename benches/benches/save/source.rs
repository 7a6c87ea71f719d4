//! `--source`: decoding through the interpreter, a tree as large as the game's, and a whole city.

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::Path;

use savegate_core::wire::Reader;
use savegate_core::{Build, Codec, Context, Registry, Shape, Slot, Version};
use savegate_csharp::Project;
use savegate_save::{Builder, Header, Kind, NewColumn, Save};
use tempfile::{NamedTempFile, TempDir};

use crate::city::City;
use crate::{Outcome, against, mebibytes, memory, projects, speed};
use savegate_benches::timer::race;

pub(crate) fn report() -> Outcome {
    decoding()?;
    decompiled_game()?;
    whole_city()
}

pub(crate) fn registry(folder: &Path) -> Result<Registry, savegate_csharp::Error> {
    let mut registry = Registry::built_in();
    for codec in Project::open(folder)?.codecs() {
        registry.insert(codec);
    }
    Ok(registry)
}

/// One that starts with its own version, and one with a value to work out, for which there is no
/// shortcut and which is therefore held to no target.
const MOD: &str = "
    struct Versioned : IComponentData, ISerializable {
        float m_Fee; Entity m_Owner; ushort m_Minutes;
        public void Serialize<W>(W w) where W : IWriter { w.Write(2); w.Write(m_Fee); w.Write(m_Owner); w.Write(m_Minutes); }
        public void Deserialize<R>(R r) where R : IReader {
            r.Read(out int version); r.Read(out m_Fee); r.Read(out m_Owner);
            if (version >= 2) r.Read(out m_Minutes);
        }
    }
    struct Computed : IComponentData, ISerializable {
        float m_Fee; Entity m_Owner;
        public void Serialize<W>(W w) where W : IWriter { w.Write((ushort)(m_Fee * 100)); w.Write(m_Owner); }
        public void Deserialize<R>(R r) where R : IReader { r.Read(out ushort cents); m_Fee = cents / 100f; r.Read(out m_Owner); }
    }";

/// The five components and those two over random bytes, each record into a `Record`.
fn decoding() -> Outcome {
    const RECORDS: u32 = 100_000;
    let game = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../csharp/tests/fixtures/game/components"
    );
    let projects = [
        Project::open(game)?,
        Project::from_sources([("Mod.cs", MOD)])?,
    ];
    let (context, mut rng) = (Context::current(), fastrand::Rng::with_seed(1));
    println!("\nMillions of records a second from C#, on one thread");
    for codec in projects.iter().flat_map(Project::codecs) {
        let (name, newest) = (
            codec.type_name().short(),
            codec.history().pop().ok_or("it has no layout")?,
        );
        let mut bytes = vec![0; RECORDS as usize * newest.layout().size()];
        rng.fill(&mut bytes);
        if newest.own_version().is_some() {
            for record in bytes.chunks_mut(newest.layout().size()) {
                record[..4].copy_from_slice(&2i32.to_le_bytes());
            }
        }
        let [time] = race(
            20,
            [&mut || {
                let (mut records, mut reader) = (codec.at(&context), Reader::new(&bytes));
                while !reader.is_empty() {
                    black_box(records.read(&mut reader)?);
                }
                Ok(())
            }],
        )?;
        let rate = f64::from(RECORDS) / time / 1e6;
        match name {
            "Computed" => println!("  {name:20} {rate:5.1}"),
            _ => println!(
                "  {name:20} {rate:5.1} (at least 2: {})",
                against(2.0, rate)
            ),
        }
    }
    Ok(())
}

/// From the folder to the report on a save that has a column of every type in it.
fn decompiled_game() -> Outcome {
    let (files, folder) = (projects::decompiled_game(), TempDir::new()?);
    for (path, text) in &files {
        fs::write(folder.path().join(path), text)?;
    }
    let size = mebibytes(files.iter().map(|(_, text)| text.len() as u64).sum());
    println!(
        "\nA tree of {} files and {size:.0} MiB, as decompilers print them",
        files.len()
    );

    let codecs = Project::open(&folder)?.codecs();
    let mut builder = Builder::new(Header::of(
        Build::at_or_before(Version::CURRENT).ok_or("no build is known")?,
    ));
    for codec in &codecs {
        let size = codec
            .layout(&Context::current())
            .map_or(1, |layout| layout.size());
        let (name, zeros) = (codec.type_name().full(), vec![0; 100 * size]);
        builder.add_archetype(100, &[NewColumn::opaque(name, Kind::COMPONENT, &zeros)])?;
    }
    let file = NamedTempFile::new()?;
    builder.write_stream(&file)?;

    let mut checked = 0;
    let [time] = race(
        3,
        [&mut || {
            let report = Save::open(&file)?.verify(&registry(folder.path())?);
            checked = report.checked_types - report.faults.len();
            Ok(())
        }],
    )?;
    let verdict = if checked * 10 >= codecs.len() * 9 {
        "met"
    } else {
        "MISSED"
    };
    println!(
        "  checked and sound   {checked} of {} types (at least 90%: {verdict})",
        codecs.len()
    );
    println!(
        "  verify              {time:6.1} s (at most 20: {})",
        against(time, 20.0)
    );
    memory::print_peak(file.path(), 2, Some(folder.path()), 1024.0)
}

fn whole_city() -> Outcome {
    let (city, folder) = (City::generate(1)?, TempDir::new()?);
    fs::write(folder.path().join("City.cs"), source_of(&city)?)?;
    let (registry, pool) = (registry(folder.path())?, speed::pool(2)?);
    let report = Save::open(&city.file)?.verify(&registry);
    println!("\nThe city, with C# for each of its plain components");
    println!(
        "  checked             {} types, {:.0} MiB",
        report.checked_types,
        mebibytes(report.checked_bytes)
    );
    let [time] = race(
        3,
        [&mut || speed::verify(city.file.path(), &registry, &pool)],
    )?;
    println!("  verify, 2 threads   {:6.0} ms", time * 1e3);
    memory::report(&city, Some(folder.path()))
}

/// C# for the city's plain types. One reader in four repairs a value, so that each of its records
/// has to be interpreted.
fn source_of(city: &City) -> Outcome<String> {
    let mut source = String::new();
    for (index, column) in city.types().iter().enumerate() {
        let role = match column.kind {
            Kind::COMPONENT => "IComponentData",
            Kind::BUFFER => "IBufferElementData",
            _ => continue,
        };
        let layout = column.entry.codec().layout(&Context::current());
        let Some(layout) = layout.filter(|layout| layout.is_plain() && layout.size() > 0) else {
            continue;
        };
        let (mut members, mut writes, mut reads) = (String::new(), String::new(), String::new());
        for (place, ty) in layout.slots().iter().flat_map(csharp_types).enumerate() {
            write!(members, "{ty} m_{place};")?;
            write!(writes, "writer.Write(m_{place});")?;
            write!(reads, "reader.Read(out m_{place});")?;
            if (index % 4, place, ty) == (0, 0, "int") {
                reads += "if (m_0 < 0) m_0 = 0;";
            }
        }
        let name = column.entry.name().full();
        let (namespace, name) = name.rsplit_once('.').ok_or("a type has no namespace")?;
        writeln!(
            source,
            "namespace {namespace} {{ struct {name} : {role}, ISerializable {{ {members}
                public void Serialize<W>(W writer) where W : IWriter {{ {writes} }}
                public void Deserialize<R>(R reader) where R : IReader {{ {reads} }}
            }} }}"
        )?;
    }
    Ok(source)
}

/// The types of fields that take as many bytes as `slot`.
fn csharp_types(slot: &Slot) -> Vec<&'static str> {
    let size = slot.range().len();
    match slot.shape() {
        Shape::Entity => vec!["Entity"],
        _ => [vec!["int"; size / 4], vec!["byte"; size % 4]].concat(),
    }
}
