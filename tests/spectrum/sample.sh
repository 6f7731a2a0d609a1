#!/bin/sh
# sample.sh FOLDER: samples/spectrum, as it ships, shows its parade and leaves the yard intact.
. "$(dirname "$0")/../rig/spectrum.sh"

"$samples/spectrum/build"

# A tape's block is a length, a flag, the bytes and a checksum. The code is the fourth.
at=0
for _ in loader_header loader code_header code; do
    start=$((at + 3))
    length=$(od -An -tu2 -j $at -N 2 parade.tap)
    at=$((at + 2 + length))
done
dd if=parade.tap of=parade.bin bs=1 skip=$start count=$((length - 2)) 2>/dev/null

export DUMP=0x4000,6912 KEY=:LINE7,1
link "$here/guest/sample.asm"
boot
split -b 6912 memory screen.
[ "$(cmp -l screen.aa screen.ab | wc -l)" -gt 50 ] || fail "no parade shows"
cmp screen.aa screen.ac || fail "the parade damaged the yard"
