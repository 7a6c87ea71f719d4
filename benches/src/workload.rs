//! A column of records, and each contender's way through it.

use std::hint::black_box;

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Batch, Codec, Context, Declaration, Era, Loss, Shape};

use crate::structs::{MakeStructs, Structs};
use crate::{Contender, Direction, Outcome, Yardstick};

/// Records of one layout, with buffers that are reused from run to run.
#[derive(Debug)]
pub struct Workload {
    context: Context,
    wire: Vec<u8>,
    batch: Batch<'static>,
    encoded: Vec<u8>,
    structs: Option<Box<dyn Structs>>,
    yardstick: Yardstick,
}

impl Workload {
    /// The records that lie back to back in `wire`, for the [untyped](Contender::UNTYPED) contenders.
    pub fn new(
        declaration: &'static Declaration,
        context: &Context,
        wire: Vec<u8>,
    ) -> Outcome<Self> {
        let mut batch = Batch::new(declaration, context);
        batch.decode(&wire)?;
        let decoded_size = batch.len() * size_of_fields(declaration, context)?;
        Ok(Self {
            context: context.clone(),
            yardstick: Yardstick::new(wire.len(), decoded_size),
            encoded: wire.clone(),
            structs: None,
            batch,
            wire,
        })
    }

    pub(crate) fn random(
        declaration: &'static Declaration,
        era: &Era,
        records: usize,
        make_structs: Option<MakeStructs>,
    ) -> Outcome<Self> {
        let (context, wire) = (era.context(), random_records(declaration, era, records)?);
        let mut workload = Self::new(declaration, &context, wire)?;
        if let Some(make_structs) = make_structs {
            let structs = make_structs(&workload.wire, &context)?;
            workload.yardstick = Yardstick::new(workload.wire.len(), structs.size());
            workload.structs = Some(structs);
        }
        Ok(workload)
    }

    /// Does the work once.
    pub fn run(&mut self, direction: Direction, contender: Contender) -> Outcome {
        let this = black_box(self);
        match (contender, direction) {
            (Contender::Batch, Direction::Decode) => {
                this.batch.truncate(0);
                this.batch.decode(&this.wire)?;
            }
            (Contender::Batch, Direction::Encode) => {
                this.encoded.clear();
                (this.batch).encode_into(&this.context, Loss::Refuse, &mut this.encoded)?;
            }
            (Contender::Memcpy, _) => this.yardstick.memcpy(),
            (Contender::Floor, _) => this.yardstick.floor(direction),
            _ => {
                let structs = this.structs.as_mut().ok_or("this type has no struct")?;
                structs.run(direction, contender, &this.wire)?;
            }
        }
        black_box(this);
        Ok(())
    }
}

/// The least that a decoded record can take: its fields, with no padding.
fn size_of_fields(declaration: &Declaration, context: &Context) -> Outcome<usize> {
    let shape = Shape::Record(declaration.schema_at(context).clone());
    let mut fields = Writer::new();
    shape.write(&shape.blank(), &mut fields)?;
    Ok(fields.as_bytes().len())
}

/// Bytes from 32 to 63 make ordinary floats, which no reader repairs and no processor is slow on.
fn random_records(declaration: &Declaration, era: &Era, records: usize) -> Outcome<Vec<u8>> {
    let mut wire = vec![0; records * era.layout().size()];
    fastrand::Rng::with_seed(1).fill(&mut wire);
    for byte in &mut wire {
        *byte = 32 + *byte % 32;
    }
    // Not every code names a value, so keep what a writer makes of them.
    let mut batch = Batch::new(declaration, &era.context());
    batch.read(&mut Reader::new(&wire), records)?;
    wire.clear();
    batch.encode_into(&era.context(), Loss::Allow, &mut wire)?;
    Ok(wire)
}
