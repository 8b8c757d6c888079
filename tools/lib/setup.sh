# shellcheck shell=bash
# What the tools need, each part fetched only when it is missing. Sourced by every tool.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sjakk
wasm=wasm32-unknown-unknown
rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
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

is_recent_rust() { has rustc && printf '%s\n' "$rust_version" "$(rustc -V | cut -d' ' -f2)" | sort -C -V; }
is_fit_rust() { is_recent_rust && [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]; }

# Every tool picks the same compiler, so that they share target/.
# conda-forge goes before rustup, which hangs where it cannot download.
need_rust() {
    is_fit_rust && return
    local prefix=$cache/rust-from-$rust_version
    if [ ! -d "$prefix/lib/rustlib/$wasm" ] && has micromamba; then
        say "Installing Rust with the wasm target in $prefix"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge {rust,"rust-std-$wasm"}">=$rust_version" >&2
    fi
    if [ -d "$prefix/lib/rustlib/$wasm" ]; then
        export PATH=$prefix/bin:$PATH
    elif is_recent_rust && has rustup; then
        rustup target add "$wasm" >&2
    fi
    is_fit_rust || fail "Sjakk needs Rust $rust_version or later, with the $wasm target."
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

# build_page BINARY, into target/$wasm/app/.
build_page() { build_wasm --profile app --features web,rooms,quiet --bin "$1"; }
