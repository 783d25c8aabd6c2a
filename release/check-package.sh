#!/usr/bin/env bash
# Makes Cargo's package, and fails if it is too large, or does not unpack its art and sound and compile.
set -euo pipefail
cd "$(dirname "$0")/.."
most_bytes=10000000
name=broodcall-$(cargo pkgid --locked | sed 's/.*[#@]//')

cargo package --locked --allow-dirty --no-verify --offline --quiet
bytes=$(wc -c <"target/package/$name.crate")
echo "$name.crate is $bytes bytes."
((bytes < most_bytes)) || { echo "That is over the limit of $most_bytes." >&2; exit 1; }

rm -rf "target/package/$name"
tar -xzmf "target/package/$name.crate" -C target/package
# It shares the checkout's libraries. With the same settings, Cargo would take it for the checkout itself.
cargo check --locked --manifest-path "target/package/$name/Cargo.toml" --target-dir target \
    --config profile.dev.package.broodcall.opt-level=2
