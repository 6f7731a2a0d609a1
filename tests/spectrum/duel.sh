#!/bin/sh
# duel.sh FOLDER: samples/spectrum-c, as it ships, shows what a model of its game does.
. "$(dirname "$0")/../rig/spectrum.sh"

PICTURES=150 STRIDE=3
MARK=0x6f00 # the usual place lies in the back buffer
"$samples/spectrum-c/build"
untape duel.tap code.bin
write_plan "$here/duel.awk" -v pictures=$PICTURES -v stride=$STRIDE
export KEY=:LINE7,1
link "$here/guest/duel.asm" --equ PICTURES=$PICTURES --equ STRIDE=$STRIDE
boot
judge "$samples/spectrum-c/figures.png"
