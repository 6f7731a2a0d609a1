#!/bin/sh
# kinds.sh FOLDER: bobs and hardware sprites keep to their own routines, and sprites to their channels.
. "$(dirname "$0")/../rig/amiga.sh"

# The dot's colour is in pairs 0 and 2, whose bits make the number of a bob's format.
cp "$samples/art/slime.png" .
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
    link "$here/kinds.s" "$@"
    boot
    got=$(od -An -td1 memory | xargs)
    [ "$got" = "$expected" ] || fail "got $got, not $expected"
}

returns "0 -1 -1 1 0 0 0 0 1"
returns "0 -1 -1 1 0 0 0 1 1" --defsym SPR_DMA_CHANNELS=5
