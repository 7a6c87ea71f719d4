//! Asking an implementation about one save, and judging its answer.

use std::collections::BTreeSet;
use std::fs;
use std::time::Instant;

use savegate_core::{Codec, Context, Loss, Record, catalogue};
use serde_json::Value;
use tempfile::TempDir;

use super::file::SaveFile;
use super::{Layer, SaveAnswer, SaveRequest, SaveResult, compare};
use crate::case::{Case, LabelledBytes, Verdict};
use crate::implementation::FailureKind;
use crate::{Error, Implementation, Status};

/// The code under test, with a folder to give it files in.
pub(super) struct Reader<'a> {
    implementation: &'a mut dyn Implementation,
    folder: TempDir,
    /// The keys of the tables that its answers have lacked.
    pub(super) left_out: BTreeSet<String>,
    /// Each file has a name of its own, since a reader may keep the last one open.
    written: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(implementation: &'a mut dyn Implementation) -> Result<Self, Error> {
        let folder = tempfile::Builder::new().prefix("savegate").tempdir();
        Ok(Self {
            implementation,
            folder: folder
                .map_err(|it| Error::new(format!("cannot make a folder for saves: {it}")))?,
            left_out: BTreeSet::new(),
            written: 0,
        })
    }

    /// Asks for the tables, or for the rows of the type `subject`. A failure has a layer only if
    /// the answer itself shows which.
    pub(super) fn ask(
        &mut self,
        file: &SaveFile,
        subject: Option<&str>,
    ) -> Result<SaveResult, Error> {
        let expected = match subject {
            Some(name) => serde_json::from_str(file.expected.rows[name].get()).ok(),
            None => file.expected.tables.clone(),
        };
        let expected: Value = expected.unwrap_or_default();
        let mut request = SaveRequest {
            path: (self.folder.path()).join(format!("{}-{}", self.written, file.expected.file)),
            type_name: subject.map(str::to_owned),
            is_invalid: expected.get("error").is_some(),
        };
        self.written += 1;
        fs::write(&request.path, &file.bytes)
            .map_err(|it| Error::cannot("write", &request.path, it))?;
        let start = Instant::now();
        let answer = self.implementation.read_save(&request)?;
        let duration = start.elapsed();
        // If it is still open, it goes with the folder.
        let _ = fs::remove_file(&request.path);
        request.path = file.expected.file.clone().into();

        let (mut status, mut standard_error) = (Status::Failed, String::new());
        let fault = match (answer, subject) {
            (SaveAnswer::Skip(reason), _) => {
                status = Status::Skipped;
                Some((None, reason))
            }
            (SaveAnswer::Mishap(failure), _) => {
                if failure.kind == FailureKind::NotRun {
                    status = Status::NotRun;
                }
                standard_error = failure.standard_error;
                Some((
                    None,
                    format!("{}: {}", failure.kind.reason(), failure.detail),
                ))
            }
            (SaveAnswer::Refusal(_), _) if request.is_invalid => None,
            (SaveAnswer::Refusal(cause), _) => {
                Some((None, format!("a sound save was refused: {cause}")))
            }
            _ if request.is_invalid => Some((None, "a damaged save was accepted".to_owned())),
            (SaveAnswer::Json(text), Some(name)) => self.judge_rows(file, name, &text)?,
            (SaveAnswer::Json(text), None) => match serde_json::from_str(&text) {
                Ok(actual) => compare::tables(&expected, &actual, &mut self.left_out),
                // Such as half a surrogate pair.
                Err(error) => Some((None, format!("the tables cannot be read: {error}"))),
            },
        };
        Ok(SaveResult {
            name: file.case_name(subject),
            about: file.expected.about.clone(),
            status: if fault.is_some() {
                status
            } else {
                Status::Passed
            },
            layer: fault.as_ref().and_then(|(layer, _)| *layer),
            reason: fault.map(|(_, reason)| reason),
            request,
            standard_error,
            duration,
        })
    }

    fn judge_rows(
        &mut self,
        file: &SaveFile,
        name: &str,
        text: &str,
    ) -> Result<Option<(Option<Layer>, String)>, Error> {
        let in_file = |cause| Error::new(cause).within(file.case_name(Some(name)));
        let entry = catalogue::entry(name)
            .ok_or_else(|| in_file("the game has no such type".to_owned()))?;
        let (codec, context) = (entry.codec(), file.context());
        let schema = codec.schema_at(&context);
        let expected =
            compare::parse_rows(schema, file.expected.rows[name].get()).map_err(in_file)?;
        let difference = match compare::parse_rows(schema, text) {
            Ok(actual) => compare::rows(&expected, &actual),
            Err(cause) => Some(format!("the rows do not suit the type: {cause}")),
        };
        let Some(difference) = difference else {
            return Ok(None);
        };
        let records = expected.into_iter().flat_map(|row| row.records).collect();
        let is_of_records =
            !schema.members().is_empty() && self.fails_on(codec, &context, records)?;
        Ok(Some((is_of_records.then_some(Layer::Records), difference)))
    }

    /// Whether it gets these records wrong with no save around them.
    fn fails_on(
        &mut self,
        codec: &dyn Codec,
        context: &Context,
        records: Vec<Record>,
    ) -> Result<bool, Error> {
        let bytes = LabelledBytes::cut(&codec.encode(&records, context, Loss::Allow)?, None);
        let verdict =
            Case::decode(codec, context, bytes, Ok(records)).put_to(self.implementation)?;
        Ok(matches!(verdict, Verdict::Failed(_)))
    }
}
