#!/bin/sh
# dac.sh FOLDER nasm SHEET: the built-in palette vga is what the BIOS sets for mode 13h.
set -eu
dos=$(cd "$(dirname "$0")" && pwd)
. "$dos/harness.sh"

work_in "$1"
drive=$PWD
quietly "$2" -f bin "$dos/guest/dac.asm" -o DAC.COM
dos_queue . DAC
dos_run 20
quietly "$SPRC" build "$3" --palette vga --nearest -q -o vga.dac
cmp vga.dac OUT.TXT
