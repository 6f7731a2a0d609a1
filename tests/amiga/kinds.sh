#!/bin/sh
# kinds.sh FOLDER: bobs and hardware sprites keep to their own routines, and sprites to their channels.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/amiga/harness.sh"
enter "$1"

# The dot's colour is in pairs 0 and 2, whose bits make the number of a bob's format.
cp "$root/samples/art/slime.png" .
printf '000000\nff0000\n' >two.hex
cat >art.json <<'SPEC'
{ "target": "amiga", "image": "slime.png", "rects": [[0, 0, 16, 16]], "palette": "two.hex", "nearest": true,
  "sprite-palettes": [[0, 1], [0], [0, 1]],
  "sprites": { "bob": {}, "dot": { "format": "hardware" } } }
SPEC
"$SPRC" build -q art.json -o art.s
export DUMP=0x40000,9

# returns RESULTS OPTION...
returns() {
    expected=$1
    shift
    assemble "$root/tests/amiga/kinds.s" "$@"
    run_mame
    got=$(od -An -td1 memory | xargs)
    [ "$got" = "$expected" ] || { echo "got $got, not $expected" >&2 && exit 1; }
}

returns "0 -1 -1 1 0 0 0 0 1"
returns "0 -1 -1 1 0 0 0 1 1" --defsym SPR_DMA_CHANNELS=5
