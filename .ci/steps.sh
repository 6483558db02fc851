# What .ci/run is made of: timed steps, lanes, and the oldest compiler. To be sourced from the root of the checkout.

step() {
    local began=$SECONDS
    printf '\n== %s\n' "$*"
    "$@"
    printf '== %d s: %s\n' $((SECONDS - began)) "$*"
}

# Runs two functions at once, and fails if either does. The second's output is held back until the first has ended.
side_by_side() {
    local log first second failed=0
    log=$(mktemp)
    "$1" & first=$!
    "$2" >"$log" 2>&1 & second=$!
    wait "$first" || { failed=1; echo "== FAILED: the last step of $1"; }
    wait "$second" || { failed=1; echo "== FAILED: the last step of $2" >>"$log"; }
    cat "$log"
    rm "$log"
    return "$failed"
}

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
oldest_home=$PWD/target/rust-$oldest

# The compiler that Cargo.toml names as the oldest, with the WebAssembly target: from conda-forge, or else by rustup.
install_oldest_rust() {
    local wasm=wasm32-unknown-unknown
    if ! command -v micromamba >/dev/null; then
        rustup toolchain install "$oldest" --profile minimal --component clippy,rustfmt --target "$wasm"
    elif [ ! -d "$oldest_home" ]; then
        micromamba create -q -y -p "$oldest_home" -c conda-forge "rust=$oldest" "rust-std-$wasm=$oldest"
    fi
    with_oldest_rust rustc --version | grep -F "rustc $oldest."
}

with_oldest_rust() {
    PATH=$oldest_home/bin:$PATH RUSTUP_TOOLCHAIN=$oldest "$@"
}
