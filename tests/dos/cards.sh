#!/bin/sh
# cards.sh FOLDER COMPILER: each card opens the screens that it has, and refuses the others.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
dos_build CARDS "$dos/guest/cards.c"
quietly nasm "$dos/guest/oldbios.asm" -o OLDBIOS.COM
quietly nasm -DDISPLAY=12 "$dos/guest/oldbios.asm" -o MCGA.COM

# expect MACHINE BIOS SCREEN...
expect() {
    machine=$1
    dos_queue . "$2"
    dos_queue . CARDS
    dos_run 20
    shift 2
    echo "$machine"
    dos_said . "$(printf '%s\n' "$@" | if [ "$bits" = 32 ]; then grep -v '^[ce]ga'; else cat; fi)"
}
expect hercules OLDBIOS
expect cga OLDBIOS cga
expect tandy OLDBIOS cga
expect ega OLDBIOS cga ega
expect vgaonly MCGA cga vga
expect vgaonly OLDBIOS cga ega vga modex
expect svga_s3 OLDBIOS cga ega vga modex
