//! The system's shell, which starts a testee.

use std::process::Command;

use process_wrap::std::CommandWrap;

/// What a shell exits with when it cannot find or run a program.
const CANNOT_RUN: [i32; 3] = [126, 127, 9009];
/// The commands of `cmd` itself that may come before a testee.
const BUILT_IN: [&str; 8] = [
    "call", "cd", "chdir", "echo", "exit", "pushd", "set", "start",
];

#[cfg(unix)]
pub(super) fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(command);
    let mut wrapped = CommandWrap::from(shell);
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    wrapped
}

#[cfg(windows)]
pub(super) fn in_shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;

    // With /S, cmd takes off the outer quotes and leaves all others as they were typed.
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{command}\""));
    // Otherwise Python takes a pipe to be in the system's code page.
    if std::env::var_os("PYTHONIOENCODING").is_none() {
        shell.env("PYTHONIOENCODING", "utf-8");
    }
    let mut wrapped = CommandWrap::from(shell);
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

/// Whether an exit `code` means that `command` never started. For a program that it cannot find,
/// `cmd` exits with 1, as many programs do.
pub(super) fn could_not_run(command: &str, code: i32, is_cmd: bool) -> bool {
    let command = command.trim_start();
    let program = match command.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => command.split([' ', '&', '|', '<', '>']).next(),
    };
    let is_missing = |program: &str| {
        !program.contains(['%', '(', '@'])
            && !BUILT_IN
                .iter()
                .any(|name| name.eq_ignore_ascii_case(program))
            && which::which(program).is_err()
            && which::which(std::path::Path::new(".").join(program)).is_err()
    };
    CANNOT_RUN.contains(&code) || is_cmd && code == 1 && program.is_some_and(is_missing)
}

#[test]
fn under_cmd_a_mistyped_program_is_told_from_one_that_fails() {
    let real = format!(
        "\"{}\" testee.py",
        std::env::current_exe().unwrap().display()
    );
    assert!(could_not_run("pyhton testee.py", 1, true));
    assert!(!could_not_run("pyhton testee.py", 1, false));
    assert!(!could_not_run(&real, 1, true));
    assert!(!could_not_run("CD tools && testee", 1, true));
}
