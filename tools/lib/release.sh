# shellcheck shell=bash
# How the release's wasm is compiled. docs/measurements/app.md has the budget that it must meet.
# shellcheck source=tools/lib/setup.sh
. "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# build_lean "RUSTC_FLAGS" STD_FEATURES CARGO_ARGUMENTS...
# Rebuilds the standard library, without panic messages or `Debug` output.
# Not -Zlocation-detail=none: Dioxus tells its global signals apart by where they stand in the source.
build_lean() {
    local flags="-Zunstable-options -Cpanic=immediate-abort -Zfmt-debug=none $1" std_features=$2
    shift 2
    if has_pinned_rust; then
        # Flags are joined by a control character, since a path may hold a space.
        RUSTC_BOOTSTRAP=1 CARGO_ENCODED_RUSTFLAGS=${flags// /$'\x1f'}$'\x1f'--remap-path-prefix=$HOME= \
            build_wasm -Zbuild-std=std,panic_abort -Zbuild-std-features="$std_features" "$@"
    else
        say "warning: without Rust $rust_version and its rust-src, the app is larger than its budget."
        build_wasm "$@"
    fi
}

# Functions that only a vtable keeps alive, and which sjakk-bindgen cuts out. Wasm captures no backtrace,
# `tools/test lint` holds the app to the Dioxus events that are left, and the worker's only float is in a panic's text.
# shellcheck disable=SC2034
never_called_in_worker=(float_to_decimal) never_called_in_page=(
    9backtrace+9Backtrace+Display
    dioxus_web+Has{Animation,Composition,Drag,File,Keyboard,Resize,Scroll,Touch,TouchPoint,Transition,Visible,Wheel}Data
    dioxus_web+Native{DataTransfer,FileData}
)

# build_page BINARY, into target/$wasm/app/.
build_page() {
    # A value is moved by one instruction: Stockfish needs SIMD anyway.
    local copies="-Ctarget-feature=+simd128 -Cllvm-args=-max-store-memcpy=1"
    # LLVM inlines any function that has one caller, and large stack frames compress badly.
    # Making every instruction a hundred times dearer keeps that to functions of a few dozen.
    local inlining="-Cllvm-args=-inline-instr-cost=500 -Cllvm-args=-inline-call-penalty=2500 -Cllvm-args=-inline-threshold=500"
    build_lean "$copies $inlining" optimize_for_size --profile app --features web,rooms,quiet --bin "$1"
}

# Into target/$wasm/worker/.
build_worker() {
    build_lean -Ctarget-feature=+simd128 "" --profile worker --features worker --bin house-worker
}
