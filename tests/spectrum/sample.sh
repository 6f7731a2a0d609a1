#!/bin/sh
# sample.sh FOLDER: samples/spectrum, as it ships, shows its parade and leaves the yard intact.
. "$(dirname "$0")/../rig/spectrum.sh"

"$samples/spectrum/build"
untape parade.tap parade.bin

export DUMP=0x4000,6912 KEY=:LINE7,1
link "$here/guest/sample.asm"
boot
split -b 6912 memory screen.
[ "$(cmp -l screen.aa screen.ab | wc -l)" -gt 50 ] || fail "no parade shows"
[ "$(cmp -l screen.aa screen.ab | awk '$1 > 6144 { print $3 }' | sort -u | wc -l)" -ge 4 ] ||
    fail "the parade has few colours"
cmp screen.aa screen.ac || fail "the parade damaged the yard"
