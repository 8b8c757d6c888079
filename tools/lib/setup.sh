# shellcheck shell=bash
# What the tools need, each part fetched only when it is missing. Sourced by every tool.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sjakk
wasm=wasm32-unknown-unknown
rust_version=1.96.0
export CARGO_TARGET_DIR=$root/target
# Debian keeps pgn-extract among the games, and nginx where only root looks.
export PATH=$PATH:/usr/games:/usr/sbin

say() { printf '%s\n' "$*" >&2; }
fail() {
    say "error: $*"
    exit 1
}
has() { command -v "$1" >/dev/null; }
fingerprint() { cksum | cut -d' ' -f1; }

has_rust_part() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]; }
# A release uses unstable options, which are known to work with this one version.
has_pinned_rust() { has_rust_part "$wasm" && has_rust_part src && [[ $(rustc -V) == "rustc $rust_version "* ]]; }

install_with_rustup() {
    has rustup && rustup toolchain install "$rust_version" --no-self-update --profile minimal \
        --component clippy,rust-src,rustfmt --target "$wasm" >&2
}

# Every tool picks the same compiler, so that they share target/.
# conda-forge goes before rustup, which hangs where it cannot download.
need_rust() {
    has_pinned_rust && return
    local prefix=$cache/rust-$rust_version
    if [ ! -d "$prefix/lib/rustlib/src" ] && has micromamba; then
        say "Installing Rust $rust_version with the wasm target in $prefix"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge \
            {rust,rust-src,"rust-std-$wasm"}="$rust_version" >&2
    fi
    if [ -d "$prefix/lib/rustlib/src" ]; then
        export PATH=$prefix/bin:$PATH
    elif has rustup && [[ $(rustup toolchain list) == *"$rust_version-"* ]] || install_with_rustup; then
        export RUSTUP_TOOLCHAIN=$rust_version
        has_pinned_rust || install_with_rustup
    fi
    has_rust_part "$wasm" || fail "Sjakk needs Rust with the $wasm target. Install rustup or micromamba, and try again."
}

need_node() {
    has npm || fail "Sjakk needs Node 20 or later, with npm."
    [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || fail "Sjakk needs Node 20 or later, not $(node -v)."
    local stamp=$root/node_modules/.lock-fingerprint wanted
    wanted=$(fingerprint <"$root/package-lock.json")
    [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ] && return
    say "Installing npm packages"
    # `npm ci` starts from nothing, and would unpack Stockfish's 250 MB again.
    if [ -d "$root/node_modules" ]; then
        (cd "$root" && npm install --no-save >&2)
    else
        (cd "$root" && npm ci >&2)
    fi
    echo "$wanted" >"$stamp"
}

# need_programs PROGRAM[:DEBIAN_PACKAGE]...
need_programs() {
    local wanted missing=()
    for wanted; do
        has "${wanted%%:*}" || missing+=("${wanted##*:}")
    done
    [ ${#missing[@]} -eq 0 ] && return
    if [ "$(id -u)" -ne 0 ] || ! has apt-get; then
        fail "Please install ${missing[*]}. On Debian: sudo apt-get install ${missing[*]}"
    fi
    say "Installing ${missing[*]}"
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

need_chromium() {
    node "$root/e2e/support/chromium.js" >/dev/null 2>&1 && return
    say "Found no Chromium or Chrome. SJAKK_CHROMIUM can name one."
    need_programs chromium
}

# Sets $bindgen. The program is kept outside target/, since Cargo would rebuild it whenever the core changes.
need_bindgen() {
    local version
    version=$(grep -A1 '^name = "wasm-bindgen-cli-support"' "$root/Cargo.lock" | cat - "$root/src/bin/bindgen.rs" | fingerprint)
    bindgen=$cache/bindgen-$version
    [ -x "$bindgen" ] && return
    build_native bindgen sjakk-bindgen
    mkdir -p "$cache"
    cp "$root/target/release/sjakk-bindgen" "$bindgen.$$"
    mv "$bindgen.$$" "$bindgen"
}

# build_native FEATURES BINARY, into target/release/.
build_native() {
    (cd "$root" && cargo build --locked --release --no-default-features --features "$1" --bin "$2" >&2)
}

# build_wasm CARGO_ARGUMENTS...
build_wasm() {
    (cd "$root" && cargo build --locked --target "$wasm" --no-default-features "$@" >&2)
}
