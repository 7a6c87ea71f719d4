//! A plan as the text of a Rust loop.
//!
//! The catalogue's generator writes these into a file. At run time a plan finds its compiled loop by
//! writing the text again, so it can never run one that was made from another plan.

use std::ops::Range;

use super::placement::Placement;
use super::plan::{Piece, Plan};
use crate::bulk::Source;
use crate::description::{Description, Guard, Test};
use crate::value::{Shape, parts};

/// FNV-1a, which unlike the standard library's hash will not change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// The one of `loops` that was compiled from this text.
pub(super) fn find<L: Copy>(loops: &[(u64, L)], text: impl FnOnce() -> String) -> Option<L> {
    let wanted = (!loops.is_empty()).then(|| fingerprint(&text()))?;
    let (_, found) = loops.iter().find(|(known, _)| *known == wanted)?;
    Some(*found)
}

pub(super) fn decoding_loop(
    description: &Description,
    plan: &Plan,
    placement: &Placement,
) -> String {
    let mut body = Body::default();
    body.load(description, plan);
    body.copy("image", "record", placement.from_image.sources());
    let driver = if plan.shuffles.is_some() {
        "decode_fixed"
    } else {
        body.line("at".to_owned());
        "decode_varying"
    };
    let (wire, record, body) = (plan.layout.size(), placement.size, body.0);
    let parameters = format!("wire: &[u8; {wire}], record: &mut [u8; {record}]");
    format!("|wire, output| {driver}(wire, output, |{parameters}| {{\n{body}}})")
}

/// A loop that writes by `plan`, and checks that `loading` brings each value back.
pub(super) fn encoding_loop(
    description: &Description,
    plan: &Plan,
    loading: &Plan,
    placement: &Placement,
) -> String {
    let mut body = Body::default();
    body.start_image(&description.blank);
    body.copy("record", "image", placement.to_image.sources());
    body.store(plan);
    body.load(description, loading);

    body.line("let mut is_kept = true;".to_owned());
    for scalar in scalars(&Shape::Record(description.longest_schema().clone()), 0) {
        let (size, in_image) = (scalar.len(), scalar.start);
        let in_record = placement.offsets[in_image];
        body.line(format!(
            "is_kept &= get::<{size}>(&image[..], {in_image}) == get(&record[..], {in_record});"
        ));
    }
    let (driver, result) = match plan.shuffles {
        Some(_) => ("encode_fixed", "is_kept"),
        None => ("encode_varying", "(is_kept, at)"),
    };
    body.line(result.to_owned());
    let (record, wire, body) = (placement.size, plan.layout.size(), body.0);
    let parameters = format!("record: &[u8; {record}], wire: &mut [u8; {wire}]");
    format!("|records, output| {driver}(records, output, |{parameters}| {{\n{body}}})")
}

/// The statements for one record, in terms of the arrays `wire`, `image` and `record`.
#[derive(Default)]
struct Body(String);

impl Body {
    fn line(&mut self, statement: String) {
        self.0
            .extend(["    ".to_owned(), statement, "\n".to_owned()]);
    }

    fn start_image(&mut self, bytes: &[u8]) {
        self.line(if bytes.iter().all(|byte| *byte == 0) {
            format!("let mut image = [0; {}];", bytes.len())
        } else {
            format!("let mut image = {bytes:?};")
        });
    }

    /// Moves the bytes that `sources` takes from its input, a run at a time.
    fn copy(&mut self, input: &str, output: &str, sources: &[Source]) {
        let follows = |a: &Source, b: &Source| matches!((a, b), (Source::Input(a), Source::Input(b)) if a + 1 == *b);
        let mut to = 0;
        // Part of a record that fits no register would go by way of the stack.
        let most = |run: &[Source]| match run.len() {
            17.. if output == "record" && run.len() < sources.len() => 8,
            whole => whole,
        };
        for run in sources
            .chunk_by(follows)
            .flat_map(|run| run.chunks(most(run)))
        {
            if let Source::Input(from) = run[0] {
                let size = run.len();
                self.line(format!(
                    "put(&mut {output}[..], {to}, get::<{size}>(&{input}[..], {from}));"
                ));
            }
            to += run.len();
        }
    }

    /// From the wire to a new image.
    fn load(&mut self, description: &Description, plan: &Plan) {
        if let Some((to_image, _)) = &plan.shuffles {
            let constants = to_image.sources().iter().map(|source| match source {
                Source::Constant(byte) => *byte,
                Source::Input(_) => 0,
            });
            self.start_image(&constants.collect::<Vec<_>>());
            self.copy("wire", "image", to_image.sources());
        } else {
            self.start_image(&description.blank);
            self.walk(&plan.pieces, |size, offset, at| {
                format!("put(&mut image[..], {offset}, get::<{size}>(&wire[..], {at}));")
            });
        }
        for (rule, offsets) in &plan.rules {
            self.apply(rule.load_path, offsets);
        }
    }

    /// From the image to the wire, which holds zeros.
    fn store(&mut self, plan: &Plan) {
        for (rule, offsets) in plan.rules.iter().rev() {
            self.apply(rule.store_path, offsets);
        }
        match &plan.shuffles {
            Some((_, to_wire)) => self.copy("image", "wire", to_wire.sources()),
            None => self.walk(&plan.pieces, |size, offset, at| {
                format!("put(&mut wire[..], {at}, get::<{size}>(&image[..], {offset}));")
            }),
        }
    }

    fn apply(&mut self, function: &str, offsets: &[usize]) {
        // Compilers may differ in how they space what `stringify!` gives.
        let function = function.replace(' ', "");
        self.line(format!("apply({function}, &mut image, &{offsets:?});"));
    }

    /// Takes `at` over the pieces that are stored. `transfer` moves bytes, given their size and
    /// their offsets in the image and on the wire.
    fn walk(&mut self, pieces: &[Piece], transfer: impl Fn(usize, usize, &str) -> String) {
        self.line("let mut at = 0;".to_owned());
        for piece in pieces {
            let (size, start) = (piece.place.len(), piece.place.start);
            // A vector of three fits no register, and would go by way of the stack.
            let moved = if size == 12 {
                [0, 4, 8]
                    .map(|lane| transfer(4, start + lane, &format!("at + {lane}")))
                    .join(" ")
            } else {
                transfer(size, start, "at")
            };
            let step = format!("{moved} at += {};", piece.size);
            self.line(match &piece.guard {
                Some(guard) if matches!(guard.test, Test::Outside(_)) => {
                    format!("if {} {{ {step} keep_branch(); }}", condition(guard))
                }
                Some(guard) => format!("if {} {{ {step} }}", condition(guard)),
                None => step,
            });
        }
    }
}

fn condition(guard: &Guard) -> String {
    let offset = guard.offset;
    match &guard.test {
        Test::Positive => format!("f32::from_le_bytes(get(&wire[..], {offset})) > 0.0"),
        Test::Masked { mask, value } => format!("wire[{offset}] & {mask} == {value}"),
        Test::Outside(range) => format!("!({range:?}).contains(&wire[{offset}])"),
        Test::Within(..) => unreachable!("no type in the catalogue has a version of its own"),
    }
}

/// The places of the single numbers in a value of `shape` that starts at `offset`.
fn scalars(shape: &Shape, offset: usize) -> Vec<Range<usize>> {
    if let Shape::Array(..) | Shape::Record(_) = shape {
        (parts(shape, offset).iter())
            .flat_map(|part| scalars(part.shape, part.place.start))
            .collect()
    } else {
        Vec::from_iter(shape.fixed_size().map(|size| offset..offset + size))
    }
}
