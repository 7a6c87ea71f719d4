//! Writes the sample town, or a city of any size:
//!
//! ```text
//! cargo run -p savegate-save --example sample -- samples/town.cok
//! cargo run -p savegate-save --example sample --release -- city.cok 2585242
//! ```

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;

use savegate_save::generate;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    let city = match env::args().nth(2) {
        Some(entities) => generate::city(entities.parse()?)?,
        None => generate::town()?,
    };
    Ok(city.write_package(BufWriter::new(File::create(path)?))?)
}
