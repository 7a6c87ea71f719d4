//! The peak memory of `verify`, in a process that does nothing else.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use savegate_core::Registry;

use crate::city::City;
use crate::{Outcome, against, mebibytes, source, speed};

/// Makes this program that process. A path, a count of threads and any folders of C# follow.
pub(crate) const FLAG: &str = "--peak-of";

const STATUS: &str = "/proc/self/status";

/// Holds the peak on one thread and on two against the bound for the city.
pub(crate) fn report(city: &City, source: Option<&Path>) -> Outcome {
    let package = fs::read(city.file.path())?;
    let largest = speed::frames(&package)?.iter().map(|(size, _)| *size).max();
    for threads in [1u32, 2] {
        let most = 64.0 + 3.0 * mebibytes(largest.unwrap_or(0) as u64) * f64::from(threads);
        print_peak(city.file.path(), threads, source, most)?;
    }
    Ok(())
}

pub(crate) fn print_peak(save: &Path, threads: u32, source: Option<&Path>, most: f64) -> Outcome {
    if !Path::new(STATUS).exists() {
        println!("  peak memory is measured only on Linux");
        return Ok(());
    }
    let child = Command::new(env::current_exe()?)
        .arg(FLAG)
        .arg(save)
        .arg(threads.to_string())
        .args(source)
        .stderr(Stdio::inherit())
        .output()?;
    let peak = mebibytes(String::from_utf8(child.stdout)?.trim().parse()?);
    let verdict = against(peak, most);
    println!("  peak memory, --jobs {threads} {peak:4.0} MiB (at most {most:.0}: {verdict})");
    Ok(())
}

/// Prints the high-water mark of the resident set, in bytes.
pub(crate) fn verify_and_print_peak(path: &Path, threads: usize, source: &[String]) -> Outcome {
    let pool = speed::pool(threads)?;
    let registry = match source {
        [folder] => pool.install(|| source::registry(folder.as_ref()))?,
        _ => Registry::built_in(),
    };
    speed::verify(path, &registry, &pool)?;
    let status = fs::read_to_string(STATUS)?;
    let kibibytes = (status.lines())
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))
        .ok_or("the status has no VmHWM")?;
    println!("{}", kibibytes.trim().parse::<u64>()? * 1024);
    Ok(())
}
