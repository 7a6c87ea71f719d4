//! What moving the same bytes costs with no work on them.

use std::hint::black_box;

use fearless_simd::dispatch;
use savegate_core::__private::level;

use crate::Direction;

/// Buffers for records that take so many bytes on the wire and in memory.
#[derive(Debug)]
pub struct Yardstick {
    wire_size: usize,
    memory_size: usize,
    from: Vec<u8>,
    to: Vec<u8>,
}

impl Yardstick {
    /// Allocates the buffers, and touches every page.
    pub fn new(wire_size: usize, memory_size: usize) -> Self {
        let from = vec![1; wire_size.max(memory_size)];
        Self {
            wire_size,
            memory_size,
            to: from.clone(),
            from,
        }
    }

    /// Copies the larger side, which flatters a layout that only expands or only shrinks.
    pub fn memcpy(&mut self) {
        black_box(&mut self.to).copy_from_slice(&self.from);
    }

    /// Copies as much as both sides have, then reads the rest of the input or fills the rest of
    /// the output.
    pub fn floor(&mut self, direction: Direction) {
        let (input, output) = match direction {
            Direction::Decode => (
                &self.from[..self.wire_size],
                &mut self.to[..self.memory_size],
            ),
            Direction::Encode => (
                &self.from[..self.memory_size],
                &mut self.to[..self.wire_size],
            ),
        };
        let common = input.len().min(output.len());
        output[..common].copy_from_slice(&input[..common]);
        output[common..].fill(1);
        let unread = &input[common..];
        black_box((
            dispatch!(level(), _ => unread.iter().fold(0, |all, it| all | it)),
            output,
        ));
    }
}
