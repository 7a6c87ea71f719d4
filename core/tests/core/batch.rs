//! Many records at once give what one record at a time gives.

use savegate_core::wire::Reader;
use savegate_core::{Batch, Codec, Context, ErrorKind, Loss, Record, Registry, catalogue};

/// The types with conversions or of varying size, in each era in which they are so.
fn irregular_eras() -> Vec<(String, Context)> {
    let mut eras = Vec::new();
    for codec in Registry::built_in().iter() {
        let name = codec.type_name().full();
        let history = codec.history().into_iter();
        let irregular = history.filter(|era| !era.layout().is_plain() && era.layout().size() > 0);
        eras.extend(irregular.map(|era| (name.to_owned(), era.context())));
    }
    eras.retain(|(name, _)| catalogue::declaration(name).is_ok());
    assert!(eras.len() > 50);
    eras
}

/// Three different records, and their bytes.
fn sample(codec: &dyn Codec, context: &Context) -> (Vec<Record>, Vec<u8>) {
    let bytes: Vec<u8> = (1..=61).cycle().take(900).collect();
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(&bytes));
    let records = (0..3)
        .map(|_| resolved.read(&mut reader).unwrap())
        .collect();
    (records, bytes[..900 - reader.rest().len()].to_vec())
}

#[test]
fn a_batch_of_several_tiles_appends_the_same_records_and_bytes() {
    for (name, context) in irregular_eras().into_iter().step_by(3) {
        let declaration = catalogue::declaration(&name).unwrap();
        let (records, bytes) = sample(&declaration, &context);
        let repeats = 1 + 20_000 / bytes.len();

        let mut batch = Batch::new(declaration, &context);
        assert!(batch.is_empty());
        batch.decode(&bytes).unwrap();
        batch.decode(&bytes.repeat(repeats)).unwrap();
        batch.read(&mut Reader::new(&bytes), 3).unwrap();
        assert_eq!((batch.len(), batch.is_empty()), (3 * (repeats + 2), false));

        let (mut encoded, mut expected) = (vec![0xaa], vec![0xaa]);
        batch
            .encode_into(&context, Loss::Allow, &mut encoded)
            .unwrap();
        let three = declaration.encode(&records, &context, Loss::Allow).unwrap();
        expected.extend(three.repeat(repeats + 2));
        assert!(encoded == expected, "{name}");

        batch.truncate(3);
        assert_eq!(batch.records().collect::<Vec<_>>(), records, "{name}");
    }
}

#[test]
fn a_cut_block_names_its_record_and_adds_none() {
    for (name, context) in irregular_eras() {
        let declaration = catalogue::declaration(&name).unwrap();
        let (_, bytes) = sample(&declaration, &context);
        let mut batch = Batch::new(declaration, &context);
        batch.decode(&bytes).unwrap();

        let cut = &bytes[..bytes.len() - 1];
        let error = batch.read(&mut Reader::new(cut), 3).unwrap_err();
        assert_eq!((error.kind(), batch.len()), (ErrorKind::Truncated, 3));
        if bytes.len() > 3 {
            let block_error = batch.decode(cut).unwrap_err();
            assert_eq!((block_error.record(), batch.len()), (Some(2), 3), "{name}");
            assert_eq!(block_error.offset(), error.offset(), "{name}");
        }
    }
}
