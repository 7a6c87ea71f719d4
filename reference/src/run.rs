//! Running the steps, in either direction.

use crate::{Action, Number, Save, Scalar, Step, Term, Type};

/// Whose idea of a record is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The reader's, with its repairs.
    Loaded,
    /// The writer's.
    Stored,
}

/// Where bytes stop being whole records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cut {
    /// The record's index.
    pub record: usize,
    /// The offset at which it starts.
    pub record_start: usize,
    /// The offset of the value that is not all there.
    pub offset: usize,
}

impl Type {
    /// A record of zeros and null entities.
    pub fn blank(&self) -> impl Iterator<Item = Number> {
        self.lanes.iter().map(|lane| lane.scalar.blank())
    }

    /// Appends the lanes of the records that fill `bytes`, or of the first `count`, and returns
    /// how many records that is.
    pub fn read(
        &self,
        bytes: &[u8],
        count: Option<usize>,
        (save, reading): (Save<'_>, Reading),
        records: &mut Vec<Number>,
    ) -> Result<usize, Cut> {
        let is_mirror = |step: &Step| matches!(step.action, Action::Wire { .. });
        let steps = (self.own_writer(save))
            .filter(|steps| reading == Reading::Stored && steps.iter().all(is_mirror))
            .unwrap_or(&self.read);
        let (steps, mut record, mut offset) = (applying(steps, save), 0, 0);
        while count.map_or(offset < bytes.len(), |count| record < count) {
            let (record_start, first_lane) = (offset, records.len());
            records.extend(self.blank());
            let lanes = &mut records[first_lane..];
            for step in &steps {
                offset += (self.read_step(step, &bytes[offset..], reading, lanes)).ok_or(Cut {
                    record,
                    record_start,
                    offset,
                })?;
            }
            if offset == record_start && count.is_none() {
                return Err(Cut {
                    record,
                    record_start,
                    offset,
                });
            }
            record += 1;
        }
        Ok(record)
    }

    /// Returns how many bytes the step took, unless there are too few.
    fn read_step(
        &self,
        step: &Step,
        bytes: &[u8],
        reading: Reading,
        record: &mut [Number],
    ) -> Option<usize> {
        if step.test.as_ref().is_some_and(|it| !it.is_true(record)) {
            return Some(0);
        }
        match &step.action {
            Action::Set { role, .. } if reading == Reading::Stored && role == "repair" => Some(0),
            Action::Set { .. } => {
                self.set(&step.action, record);
                Some(0)
            }
            &Action::Wire {
                scalar,
                count,
                lane,
                is_bit_number,
            } => {
                let bytes = bytes.get(..count * scalar.size())?;
                let lanes = lane.map_or(0..0, |first| first..first + count);
                for (lane, bytes) in lanes.zip(bytes.chunks(scalar.size())) {
                    let value = scalar.read(bytes, is_bit_number);
                    record[lane] = self.lanes[lane].scalar.cast(value);
                }
                Some(bytes.len())
            }
        }
    }

    fn set(&self, action: &Action, record: &mut [Number]) {
        if let Action::Set { lanes, value, .. } = action {
            for (lane, value) in lanes.clone().zip(value.evaluate(record)) {
                record[lane] = self.lanes[lane].scalar.cast(value);
            }
        }
    }

    /// Appends `count` records, and returns `None` if no rule says how this save would store them.
    pub fn write(
        &self,
        records: &mut [Number],
        count: usize,
        save: Save<'_>,
        bytes: &mut Vec<u8>,
    ) -> Option<()> {
        let (own, width) = (self.own_writer(save), self.lanes.len());
        let steps = applying(own.unwrap_or(&self.read), save);
        (0..count).try_for_each(|index| {
            self.write_steps(
                &steps,
                own.is_some(),
                &mut records[index * width..][..width],
                bytes,
            )
        })
    }

    fn write_steps(
        &self,
        steps: &[&Step],
        is_own: bool,
        record: &mut [Number],
        bytes: &mut Vec<u8>,
    ) -> Option<()> {
        for step in steps {
            match step.action {
                Action::Set { ref role, .. } if role == "convert" => return None,
                _ if step.test.as_ref().is_some_and(|it| !it.is_true(record)) => {}
                Action::Set { .. } if is_own => self.set(&step.action, record),
                Action::Set { .. } => {}
                Action::Wire {
                    scalar,
                    count,
                    lane,
                    is_bit_number,
                } => {
                    for index in 0..count {
                        let value = lane.map_or(Number::Int(0), |first| record[first + index]);
                        let value = if is_bit_number && lane.is_some() {
                            bit_number(value)
                        } else {
                            value
                        };
                        if !matches!(value, Number::Int(_))
                            && !matches!(scalar, Scalar::F32 | Scalar::F64)
                        {
                            return None;
                        }
                        bytes.extend(&scalar.cast(value).bits().to_le_bytes()[..scalar.size()]);
                    }
                }
            }
        }
        Some(())
    }

    /// Whether it tests, converts or repairs a value, and does not only move it.
    pub fn depends_on_values(&self) -> bool {
        let works_out = |step: &Step| match &step.action {
            Action::Wire { is_bit_number, .. } => *is_bit_number,
            Action::Set { value, .. } => matches!(value, crate::Expression::Op(..)),
        };
        let mut steps = self.read.iter().chain(self.write.iter().flatten());
        steps.any(|step| step.test.is_some() || works_out(step))
    }

    /// Whether loading runs float arithmetic, which may give a NaN any payload.
    pub fn computes(&self, save: Save<'_>) -> bool {
        let steps = self.read.iter().chain(self.write.iter().flatten());
        steps.filter(|step| step.holds(save)).any(|step| {
            matches!(&step.action, Action::Set { value: crate::Expression::Op(op, _), .. } if ["mul", "ratio", "look_rotation"].contains(&op.as_str()))
        })
    }

    /// The writer's own steps, if it has any and the save has the layout that it writes.
    fn own_writer(&self, save: Save<'_>) -> Option<&[Step]> {
        let steps = self.write.as_deref()?;
        let is_newest = |step: &Step| {
            (step.when.iter()).all(|(Term::Version(_, wanted) | Term::Tag(_, wanted))| *wanted)
        };
        (self
            .read
            .iter()
            .all(|step| step.holds(save) == is_newest(step)))
        .then_some(steps)
    }
}

fn applying<'a>(steps: &'a [Step], save: Save<'_>) -> Vec<&'a Step> {
    let mut applying = Vec::with_capacity(steps.len());
    applying.extend(steps.iter().filter(|step| step.holds(save)));
    applying
}

fn bit_number(mask: Number) -> Number {
    let bit = (0..=41).find(|bit| mask.int() == 1 << bit);
    Number::Int(bit.unwrap_or(-1))
}
