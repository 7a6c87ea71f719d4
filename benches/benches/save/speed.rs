//! `verify` and `export`, beside only decompressing the same buffers; `diff`, beside `inspect`;
//! and `report`, beside `verify`.

use std::fs;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;

use rayon::{ThreadPool, ThreadPoolBuilder};
use savegate_core::Registry;
use savegate_core::wire::Reader;
use savegate_report::{Page, Subject};
use savegate_save::{Kind, Save};
use zstd::bulk::Decompressor;

use crate::city::City;
use crate::{Outcome, against, mebibytes};
use savegate_benches::timer::race;

pub(crate) fn report(city: &City) -> Outcome {
    let path = city.file.path();
    let package = fs::read(path)?;
    let frames = frames(&package)?;
    let largest = frames.iter().map(|(size, _)| *size).max().unwrap_or(0);
    describe(&Save::open(path)?, &frames);

    // The baseline has its input in memory, and its output already paged in.
    let (mut decompressor, mut plain) = (Decompressor::new()?, vec![1; largest]);
    let (one, two) = (pool(1)?, pool(2)?);
    let registry = Registry::built_in();
    let mut page_size = 0;
    let [
        zstd,
        single,
        double,
        hearses,
        positions,
        inspected,
        diffed,
        reported,
    ] = race(
        (30 / city.scale as usize).max(5),
        [
            &mut || {
                for (_, frame) in &frames {
                    decompressor.decompress_to_buffer(frame, black_box(&mut plain[..]))?;
                }
                Ok(())
            },
            &mut || verify(path, &registry, &one),
            &mut || verify(path, &registry, &two),
            &mut || export(path, &registry, "Hearse"),
            &mut || sum_positions(path),
            &mut || inspect(path, &two),
            &mut || diff(path, &two),
            &mut || {
                let subject = Subject::open(path, &[]);
                page_size = two
                    .install(|| Page::new(&subject, None, &registry).to_string())
                    .len();
                Ok(())
            },
        ],
    )?;

    println!("  zstd alone          {:6.0} ms", zstd * 1e3);
    for (label, time, most) in [("1 thread ", single, 1.3), ("2 threads", double, 0.8)] {
        let (milliseconds, ratio) = (time * 1e3, time / zstd);
        let verdict = against(ratio, most);
        println!(
            "  verify, {label}   {milliseconds:6.0} ms  {ratio:.2}x (at most {most}: {verdict})"
        );
    }
    for (label, time) in [("export Hearse", hearses), ("every position", positions)] {
        println!("  {label:18}  {:6.0} ms  {:.2}x", time * 1e3, time / zstd);
    }
    println!(
        "  inspect, 2 threads  {:6.0} ms  {:.2}x",
        inspected * 1e3,
        inspected / zstd
    );
    let ratio = diffed / inspected;
    println!(
        "  diff, 2 threads     {:6.0} ms  {ratio:.2} inspects (at most 2: {})",
        diffed * 1e3,
        against(ratio, 2.0)
    );
    #[expect(clippy::cast_precision_loss, reason = "for display")]
    let (ratio, megabytes) = (reported / double, page_size as f64 / 1e6);
    println!(
        "  report, 2 threads   {:6.0} ms  {ratio:.2} verifies (at most 3: {}), {megabytes:.1} MB (at most 10: {})",
        reported * 1e3,
        against(ratio, 3.0),
        against(megabytes, 10.0)
    );
    Ok(())
}

pub(crate) fn pool(threads: usize) -> Outcome<ThreadPool> {
    Ok(ThreadPoolBuilder::new().num_threads(threads).build()?)
}

/// From the path to the report, as the command does it.
pub(crate) fn verify(path: &Path, registry: &Registry, pool: &ThreadPool) -> Outcome {
    let save = Save::open(path)?;
    let report = pool.install(|| save.verify(registry));
    match report.faults.iter().chain(&report.warnings).next() {
        Some(finding) => Err(finding.clone().into()),
        None => Ok(()),
    }
}

fn inspect(path: &Path, pool: &ThreadPool) -> Outcome {
    let save = Save::open(path)?;
    black_box((
        pool.install(|| save.inventory()),
        save.prefabs()?,
        save.mods(),
    ));
    Ok(())
}

fn diff(path: &Path, pool: &ThreadPool) -> Outcome {
    let (before, after) = (Save::open(path)?, Save::open(path)?);
    for save in [&before, &after] {
        black_box((save.prefabs()?, save.mods()));
    }
    black_box(pool.install(|| before.diff(&after)));
    Ok(())
}

fn export(path: &Path, registry: &Registry, name: &str) -> Outcome {
    let save = Save::open(path)?;
    save.check_integrity()?;
    // `io::Sink` alone would skip the formatting.
    let mut output = io::BufWriter::new(io::sink());
    for row in save.rows(registry, name)? {
        writeln!(output, "{}", row?)?;
    }
    Ok(())
}

fn sum_positions(path: &Path) -> Outcome {
    for item in Save::open(path)?.batches("Transform")? {
        black_box(item?.1.field::<f32>("m_Position[1]")?.sum::<f32>());
    }
    Ok(())
}

/// Each buffer's plain size and zstd frame, found without the code under test.
pub(crate) fn frames(package: &[u8]) -> Outcome<Vec<(usize, &[u8])>> {
    let mut entries = Reader::new(package);
    let mut stream = loop {
        entries.read_bytes(18)?;
        let [size, _]: [u32; 2] = entries.read()?;
        let [name_size, _]: [u16; 2] = entries.read()?;
        let name = entries.read_bytes(name_size.into())?;
        let contents = entries.read_bytes(size as usize)?;
        if name.ends_with(b".SaveGameData") {
            break Reader::new(contents);
        }
    };
    let _header = stream.read_block()?;
    let mut frames = Vec::new();
    while !stream.is_empty() {
        frames.push((stream.read::<u32>()? as usize, stream.read_block()?.rest()));
    }
    Ok(frames)
}

fn describe(save: &Save, frames: &[(usize, &[u8])]) {
    let plain = mebibytes(frames.iter().map(|(size, _)| *size as u64).sum());
    let filtered = (save.inventory().types.iter())
        .filter(|usage| usage.stored.kind().is_some_and(Kind::is_filtered))
        .map(|usage| usage.bytes)
        .sum();
    println!(
        "\nA city of {} entities, {} archetypes and {} types",
        save.entity_count(),
        save.archetypes().len(),
        save.types().len()
    );
    let report = save.verify(&Registry::built_in());
    assert!(report.is_complete(), "part of the city was not checked");
    println!(
        "  {:.0} MiB, {plain:.0} MiB plain ({:.2} to 1), {:.1}% in filtered types",
        mebibytes(save.size()),
        plain / mebibytes(save.size()),
        100.0 * mebibytes(filtered) / plain
    );
}
