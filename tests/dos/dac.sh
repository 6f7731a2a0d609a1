#!/bin/sh
# dac.sh FOLDER nasm SHEET: the built-in palette vga is what the BIOS sets for mode 13h.
. "$(dirname "$0")/../rig/dos.sh"

quietly "$2" -f bin "$dos/guest/dac.asm" -o DAC.COM
dos_queue . DAC
dos_run 20
quietly "$SPRC" build "$3" --palette vga --nearest -q -o vga.dac
cmp vga.dac OUT.TXT
