"""Fails if what the released guides show no longer works with this checkout.

Their Rust examples are compiled and run, the Rust names and the flags in their text must exist,
and their `savegate` commands are run beside the release's own samples.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

RELEASES = {"0.1.0": "656fd48", "0.1.1": "4e56f0f"}

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug"
# With the tests, Cargo reuses what it built for them.
BUILD_COMMAND = "cargo build --quiet --workspace --all-features --lib --bins --tests"
CRATES = ["savegate_core", "savegate_conformance", "savegate_csharp", "savegate_save"]
RUSTDOC = ["rustdoc", "--edition=2024", f"-Ldependency={BUILD}/deps"]
RUSTDOC += [f"--extern={crate}={BUILD}/lib{crate}.rlib" for crate in CRATES]

# These pages are about Cargo's commands, which other steps of CI run.
CARGO_PAGES = {"benchmarks.md", "fuzzing.md"}
# The guides' names for the reader's own files, and the samples that play them.
READERS_FILES = {
    "My City.cok": "samples/town.cok",
    "Their City.cok": "samples/town.cok",
    "Monday.cok": "samples/town.cok",
    "Tuesday.cok": "samples/town.cok",
    "town.cok": "samples/town.cok",
    "testee.py": "conformance/testees/python/testee.py",
    "MyMod": "samples/ParkingFees",
    "OldFolder": "samples/ParkingFees",
    "ParkingFees": "samples/ParkingFees",
    "decompiled/Game": "samples/ParkingFees",
}
# A command, on a line of its own with what it prints, or in the text.
COMMAND = re.compile(
    r"^(?:\$ )?(savegate [^`\n]*)\n((?:\{.*\n)*)|`(savegate [^`\n]*)`", re.MULTILINE
)
# These only name a command.
INCOMPLETE = re.compile(r" [A-Z]{3,}\b| pin$| --save$")


def run(command: list[str], folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )


def shell(script: str, folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return run(["bash", "-o", "pipefail", "-c", script], folder)


def unpack(commit: str, folder: Path) -> None:
    """Makes `folder` what a reader has: the release's files, their own, and older tags."""
    files = "README.md docs samples conformance/testees"
    shell(f"git archive {commit} {files} | tar x -C '{folder}'").check_returncode()
    for name, sample in READERS_FILES.items():
        copy = shutil.copytree if (folder / sample).is_dir() else shutil.copy
        copy(folder / sample, folder / name)
    identity = "-c user.name=reader -c user.email=reader@example.invalid"
    script = f"git init && git add . && git {identity} commit -m old && git tag v0.9 && git tag v1.0"
    shell(script, folder).check_returncode()


def broken_examples(page: Path) -> Iterator[str]:
    if "```rust" in page.read_text():
        tests = run([*RUSTDOC, "--test", str(page)])
        if tests.returncode != 0:
            yield tests.stdout + tests.stderr


def missing_names(page: Path) -> Iterator[str]:
    """Rustdoc resolves each name as a link."""
    if names := re.findall(r"`(\w+(?:::\w+)+)`", page.read_text()):
        lines = [f"//! [`{name}`]" for name in names] + [
            f"use {crate}::*;" for crate in CRATES
        ]
        (page.parent / "names.rs").write_text("\n".join(lines))
        links = run(
            [*RUSTDOC, "-Drustdoc::broken-intra-doc-links", "names.rs"], page.parent
        )
        if links.returncode != 0:
            yield links.stderr


def missing_flags(page: Path) -> Iterator[str]:
    known = set(re.findall(r"--[\w-]+", shell("savegate completions bash").stdout))
    for flag in set(re.findall(r"`(--[\w-]+)", page.read_text())) - known:
        yield f"no command has {flag}"


def broken_commands(page: Path, commit: str, scratch: Path) -> Iterator[str]:
    """Status 1 is an answer about the input. Status 2 means that the call was not carried out."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    unpack(commit, folder)
    for in_block, shown, in_text in COMMAND.findall(page.read_text()):
        command = in_block or in_text
        if INCOMPLETE.search(command):
            continue
        # The step of conformance has already run this many cases.
        result = shell(command.replace("--random 5000", "--random 100"), folder)
        if result.returncode not in (0, 1):
            yield f"{command}\nexits with {result.returncode}: {result.stderr}"
        printed = result.stdout.splitlines()
        for index, row in enumerate(shown.splitlines()):
            now = json.loads(printed[index]) if index < len(printed) else {}
            if not json.loads(row).items() <= now.items():
                yield f"{command}\nno longer prints {row}"


def faults_of(commit: str, scratch: Path) -> Iterator[str]:
    release = Path(tempfile.mkdtemp(dir=scratch))
    unpack(commit, release)
    for page in [release / "README.md", *sorted(release.glob("docs/*.md"))]:
        if page.name in CARGO_PAGES:
            continue
        faults = [*broken_examples(page), *missing_names(page), *missing_flags(page)]
        faults += broken_commands(page, commit, scratch)
        yield from (f"{page.relative_to(release)}: {fault}" for fault in faults)


def main() -> bool:
    if any(
        run(["git", "cat-file", "-e", commit]).returncode
        for commit in RELEASES.values()
    ):
        print(
            "NOT COMPARABLE: this checkout lacks a release. 'git fetch --unshallow' brings it."
        )
        return "--require-comparable" not in sys.argv
    subprocess.run(
        BUILD_COMMAND.split(),
        cwd=ROOT,
        check=True,
    )
    os.environ["PATH"] = f"{BUILD}{os.pathsep}{os.environ['PATH']}"

    is_sound = True
    for release, commit in RELEASES.items():
        with tempfile.TemporaryDirectory() as scratch:
            faults = list(faults_of(commit, Path(scratch)))
        print("\n".join(faults) or f"PASS: the guides of {release}")
        is_sound &= not faults
    return is_sound


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
