# shellcheck shell=bash
# How the release's wasm is compiled. docs/measurements/app.md has the budget that it must meet.
# shellcheck source=tools/lib/setup.sh
. "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# build_page BINARY, into target/$wasm/app/.
build_page() {
    # A value is moved by one instruction: Stockfish needs SIMD anyway.
    local copies="-Ctarget-feature=+simd128 -Cllvm-args=-max-store-memcpy=1"
    # LLVM inlines any function that has one caller, and large stack frames compress badly.
    # Making every instruction a hundred times dearer keeps that to functions of a few dozen.
    local inlining="-Cllvm-args=-inline-instr-cost=500 -Cllvm-args=-inline-call-penalty=2500 -Cllvm-args=-inline-threshold=500"
    RUSTFLAGS="$copies $inlining" build_wasm --profile app --features web,rooms,quiet --bin "$1"
}

# Into target/$wasm/worker/.
build_worker() {
    RUSTFLAGS=-Ctarget-feature=+simd128 build_wasm --profile worker --features worker --bin house-worker
}
