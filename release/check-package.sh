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
tar -xzf "target/package/$name.crate" -C target/package
cargo check --locked --manifest-path "target/package/$name/Cargo.toml" --target-dir target
