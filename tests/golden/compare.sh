#!/bin/sh
# compare.sh NAME OUTPUT COMMAND...: runs the command in the project's folder, and compares what it
# prints with NAME.txt. With $REGENERATE set, it replaces that file instead.
set -eu
cd "$(dirname "$0")/../.."
table=tests/golden/$1.txt output=$2
shift 2

"$@" >"$output"
[ -z "${REGENERATE-}" ] || cp "$output" "$table"
if ! diff -u "$table" "$output"; then
    echo "If these figures should change, build the target regenerate-golden." >&2
    exit 1
fi
