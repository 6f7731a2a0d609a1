#!/bin/sh
# programs.sh FOLDER COMPILER: builds the 16-bit programs that run under libx86emu.
set -eu
bench=$(cd "$(dirname "$0")" && pwd)
dos=$bench/../dos
x86=$bench/../../lib/blit/core
. "$dos/harness.sh"

work_in "$1"
dos_setup "$2"
dos_build DRIVER "$bench/guest/driver.c" -I"$bench"
dos_build ERASER "$bench/guest/driver.c" -I"$bench" -DERASER
dos_build XDRIVER "$bench/guest/driver.c" -I"$bench" -DMODEX
if [ "$2" != gcc16 ]; then
    compile_all "$bench/guest/usual.asm" -I"$bench" -I"$x86"
    dos_build STAGE "$bench/guest/driver.c" usual.o -I"$bench" -DSTAGE
    compile_all "$bench/guest/usual.asm" -I"$bench" -I"$x86" -DMODEX
    dos_build XSTAGE "$bench/guest/driver.c" usual.o -I"$bench" -DSTAGE -DMODEX
fi

[ "$2" = bcc ] || exit 0
dos_build empty "$bench/guest/smallest.c"
for format in spans mask xor; do
    dos_build $format "$bench/guest/smallest.c" "-DFORMATS=&spr_vga_$format"
done
dos_build indexed "$bench/guest/smallest.c" "-DFORMATS=&spr_vga_indexed,&spr_vga_solid"
dos_build code "$bench/guest/smallest.c" "-DFORMATS=&spr_vga_code16,&spr_vga_spans"
dos_build modex "$bench/guest/smallest.c" -DMODEX "-DFORMATS=&spr_modex_code16,&spr_modex_spans"
