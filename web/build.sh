#!/usr/bin/env bash
# Writes the site to target/web. It needs Node.js 20.11 and `rustup target add wasm32-unknown-unknown`.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
work=$PWD/target/web-build

if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    echo "Rust has no library for WebAssembly. Run: rustup target add $target" >&2
    exit 1
fi
if ! command -v npm >/dev/null; then
    echo "The page is built with Node.js 20.11 or later, which is not installed." >&2
    exit 1
fi

# The tool must be of exactly the library's version.
version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
PATH=$work/tools/bin:$PATH
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo install --locked --debug --root "$work/tools" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
fi

source release/anonymous.sh
options=(--locked --profile web --target $target --target-dir "$work" --features bundle)
cargo build "${options[@]}" --bin broodcall
# The player waits for this one, and it is small.
cargo rustc "${options[@]}" --bin bundle -- -C opt-level=3
for module in broodcall bundle; do
    wasm-bindgen --target web --omit-default-module-path --remove-name-section --out-dir "$work/bindings" \
        "$work/$target/web/$module.wasm"
done
release/licences.sh $target --features bundle >"$work/licences.txt"

cd web
npm ci --no-audit --no-fund --loglevel error
node assemble.js
