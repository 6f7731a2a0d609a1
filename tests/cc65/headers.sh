#!/bin/sh
# A machine's header stops cc65 at a bank that its routines would misread, in either order.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"

# compile FILE...: compiles a source that includes these.
compile() {
    printf '#include "%s"\n' "$@" >user.c
    cc65 -I "$target" ${waiver-} user.c 2>said.txt
}

# stops KEY FILE...: the message names the key.
stops() {
    key=$1
    shift
    ! compile "$@" || fail "this compiled: $*"
    grep -q "#error.*$key" said.txt || fail "$(cat said.txt)"
}

# refused TARGET KEY OPTION...: that target's header refuses a bank that has these options.
refused() {
    target=$1 key=$2
    shift 2
    "$SPRC" runtime "$target" --target "$target"
    "$SPRC" build -q "$samples/bbc/mode4.png" --cell 8x8 --count 1 "$@" -o odd.h
    stops "$key" "spr$target.h" odd.h
    stops "$key" odd.h "spr$target.h"
    (waiver=-DODD_UNCHECKED && compile odd.h "spr$target.h") || fail "$(cat said.txt)"
}

refused nes target --target c64
refused c64 target --target bbc
refused bbc target --target spectrum
refused bbc mask-place --target bbc --mask-place after
refused bbc mask-polarity --target bbc --mask-polarity solid

# The PPU has one height for all entries.
target=nes
for height in 8 16; do
    "$SPRC" build -q "$samples/nes/art.json" --entry-height $height -o high$height.h
    "$SPRC" build -q "$samples/nes/art.json" --entry-height $height -o twin$height.h
    compile high$height.h sprnes.h twin$height.h || fail "$(cat said.txt)"
done
stops entry-height high8.h high16.h
stops entry-height high16.h high8.h
(waiver=-DHIGH16_UNCHECKED && compile high8.h high16.h) || fail "$(cat said.txt)"
