# shellcheck shell=bash
# Puts what the checks need on PATH, and installs what is missing outside the checkout.

tools=${SAVEGATE_TOOLS:-$HOME/.cache/savegate/tools}
export PATH=$PATH:$tools/lib/dotnet:$tools/bin
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

missing=()
for package in actionlint check-jsonschema curl mypy ruff shellcheck valgrind zstd; do
    "$package" --version &>/dev/null || missing+=("$package")
done
mcs --version &>/dev/null || missing+=(mono)
npm --version &>/dev/null || missing+=(nodejs)
unzip -v &>/dev/null || missing+=(unzip)
[[ $(dotnet --list-sdks 2>/dev/null) ]] || missing+=(dotnet-sdk)

if ((${#missing[@]})); then
    if ! command -v micromamba >/dev/null; then
        echo "Install these, or micromamba to have them installed: ${missing[*]}" >&2
        exit 2
    fi
    if [[ -d $tools/conda-meta ]]; then verb=install; else verb=create; fi
    micromamba "$verb" --yes --prefix "$tools" --channel conda-forge "${missing[@]}"
    hash -r
fi

if ! command -v chromium >/dev/null; then
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi

cargo clippy --version &>/dev/null || rustup component add clippy
cargo fmt --version &>/dev/null || rustup component add rustfmt

# Debug builds, since these only start other programs. The runner must match the gungraun crate.
cargo fuzz --version &>/dev/null || cargo install --quiet --locked --debug cargo-fuzz
cargo install --quiet --locked --debug gungraun-runner --version 0.20.1
