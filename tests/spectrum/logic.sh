#!/bin/sh
# logic.sh FOLDER asm|c: animations keep time, what the bank lacks is refused, and the right cells are
# coloured.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs 2
cat >art.json <<'SPEC'
{ "target": "spectrum", "format": "code", "clip": false, "trim": false, "sprites": { "box": {
    "image": "noise.png", "rects": [[0, 0, 12, 13], [12, 0, 12, 13], [24, 0, 12, 13], [36, 0, 12, 13]],
    "animations": {
        "start": { "frames": [{ "frame": 0, "ms": 30 }, { "frame": 1, "ms": 5, "event": "hit" },
                              { "frame": 2, "ms": 45 }], "play": "once", "next": "loop" },
        "loop": { "frames": [3, 1], "ms": 40 },
        "end": { "frames": [{ "frame": 2, "event": "hit" }, 3], "ms": 20, "play": "once" } } } } }
SPEC
export DUMP=0x7000,42
if [ "$2" = asm ]; then
    link_in asm logic art
else
    # The manual's other way to link the art, and SDCC's other calling convention.
    "$SPRC" build -q art.json -o art.h -o art.s --assembler sdas
    "$SPRC" runtime blit --target spectrum --assembler sdas
    printf '%s\n' '.include "blit/sprspectrum.sdas"' '_art_bank::' '.include "art.s"' >sprites.s
    quietly sdasz80 -o sprites.rel sprites.s
    C_OPTIONS="--sdcccall 0 --reserve-regs-iy"
    link_c "$here/guest/logic.c" sprites.rel
fi
boot

frames="0 0 12 2 3 3 1 1 3 3 12 3 103 103" refusals="0 1 1"
cells="$((0x5800 + 7 * 32 + 31)) $((0x5800 + 8 * 32 + 31)) $((0x5800 + 9 * 32 + 31)) 0"
got=$(od -An -v -tu2 memory | xargs)
[ "$got" = "$frames $refusals $cells" ] || fail "got $got, not $frames $refusals $cells"
