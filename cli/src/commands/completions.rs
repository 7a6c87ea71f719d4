//! `savegate completions`

use clap::Args;
use clap_complete::Shell;

use crate::exit::Outcome;
use crate::output;

/// Print a script that makes a shell complete these commands
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate completions powershell | Out-String | Invoke-Expression
  source <(savegate completions bash)")]
pub(crate) struct Completions {
    /// The shell to write for
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(&self, mut savegate: clap::Command) -> Outcome {
        // Into memory first, because the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut savegate, "savegate", &mut script);
        output::print(String::from_utf8_lossy(&script))
    }
}
