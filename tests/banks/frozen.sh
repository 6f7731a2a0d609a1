#!/bin/sh
# frozen.sh SPRC BANK: a bank that an earlier sprc wrote still means what it did.
#
# The files in v1/ are never regenerated: they stand for the banks that games have shipped. If this
# test fails, mend the reader. A new version of the format gets a folder of its own.
set -eu
sprc=$1 stem=${2%.spr}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$sprc" check -q "$stem.spr" "$stem.json"

# Cycles are estimates, which may improve.
"$sprc" info --json "$stem.spr" >"$scratch/info"
sed -E 's/, *"cycles": *[0-9]+//g' "$scratch/info" | diff "$stem.info" -

# The spec still builds, though to bytes that may differ.
"$sprc" build -q "$stem.json" -o "$scratch/new.spr"
