//! Lambdas, and the variables that they capture.
//!
//! Each captured variable has one cell. While the variable lies on the stack, the cell refers to
//! it. When its frame ends, or a loop declares it anew, its value moves into the cell.

use std::sync::Arc;

use super::intrinsics::Call;
use super::stop::Outcome;
use super::{Address, Data, Machine, Memory, ObjectId, Value};
use crate::ir::{Effect, Lambda};
use crate::model::Ty;

impl Machine<'_> {
    pub(super) fn closure(&mut self, lambda: &Arc<Lambda>) -> Outcome {
        self.memory.is_stream_stored |= lambda.uses_stream;
        let mut cells = Vec::new();
        for capture in &lambda.captures {
            let value = self.eval(capture)?;
            cells.push(if cells.is_empty() {
                value
            } else {
                Data::Object(self.memory.cell_of(value)).into()
            });
        }
        self.reserve(0, lambda.body.span)?;
        let captured = self.memory.add(Ty::Unknown, cells, None);
        Ok(Data::Closure(Arc::clone(lambda), captured).into())
    }

    pub(super) fn invoke(&mut self, call: &Call<'_>) -> Outcome {
        let operands = self.memory.stack[call.base..].to_vec();
        let (lambda, captured) = match &operands[0].data {
            Data::Closure(lambda, captured) => (lambda, *captured),
            Data::Null => return Err(self.throw("NullReferenceException", call.span)),
            _ => return self.hand_over(Effect::Keeps, &operands, call.span),
        };
        let base = self.memory.stack.len();
        for slot in 0..lambda.captures.len() {
            let value = &self.memory.object(captured).slots[slot];
            let value = match value.data {
                Data::Object(id) if slot > 0 => self.memory.captured_variable(id),
                _ => value.clone(),
            };
            self.memory.stack.push(value);
        }
        self.memory.stack.extend_from_slice(&operands[1..]);
        self.in_frame(&lambda.body, lambda.slots, base, self.frame)
    }
}

impl Memory {
    fn cell_of(&mut self, reference: Value) -> ObjectId {
        let slot = match reference.data {
            Data::Ref(address) if address == Address::on_stack(address.slot as usize) => {
                address.slot as usize
            }
            _ => return self.cell(Ty::Unknown, reference),
        };
        if let Some(&(_, cell)) = self.captured.iter().find(|(known, _)| *known == slot) {
            return cell;
        }
        let cell = self.cell(Ty::Unknown, reference);
        self.captured.push((slot, cell));
        cell
    }

    fn captured_variable(&self, cell: ObjectId) -> Value {
        match self.object(cell).slots[0].data {
            Data::Ref(address) => Data::Ref(address),
            _ => Data::Ref(Address::new(cell, 0)),
        }
        .into()
    }

    /// Moves the captured variables among these slots of the stack into their cells.
    #[inline]
    pub(super) fn release(&mut self, slots: std::ops::Range<usize>) {
        if self.captured.is_empty() {
            return;
        }
        let ended = (self.captured).extract_if(.., |(slot, _)| slots.contains(slot));
        for (slot, cell) in ended {
            let value = self.stack.get(slot).cloned().unwrap_or(Value::NULL);
            self.heap[cell.0 as usize].slots[0] = value;
        }
    }
}
