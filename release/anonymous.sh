# For `source`, with $target set, and any other $flags for the compiler. A program's messages name its source files,
# and this keeps the builder's folders out of them.
cargo fetch --locked --target "$target"
native() { if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then cygpath -w "$1"; else echo "$1"; fi; }
flags+=("--remap-path-prefix=$(native "$HOME")=~")
for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$(native "$crates")=crates")
done
export CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
