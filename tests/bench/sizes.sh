#!/bin/sh
# sizes.sh FOLDER: prints the bytes of the smallest program that draws each format. See README.md.
. "$(dirname "$0")/../rig/dos.sh"

# size NAME [FLAG...]
size() {
    dos_build "$@" "$here/guest/smallest.c"
    echo "$1" $(($(wc -c <"$1.COM")))
}

dos_setup bcc
size empty
for format in spans mask xor; do
    size $format "-DFORMATS=&spr_vga_$format"
done
size indexed "-DFORMATS=&spr_vga_indexed,&spr_vga_solid"
size code "-DFORMATS=&spr_vga_code16,&spr_vga_spans"
size modex -DMODEX "-DFORMATS=&spr_modex_code16,&spr_modex_spans"
