#!/bin/sh
# drivers.sh FOLDER COMPILER: builds each variant of pc/guest/driver.c. A name with X is for Mode X.
. "$(dirname "$0")/dos.sh"
guest=$here/pc/guest

driver() {
    dos_build "$@" "$guest/driver.c" -I"$guest"
}

dos_setup "$2"
driver DRIVER
driver ERASER -DERASER
driver XDRIVER -DMODEX
driver cgasave -DCGA -DERASER
driver egasave -DEGA -DERASER
[ "$2" != gcc16 ] || exit 0
driver FADER -DFADER
driver cga -DCGA
driver ega -DEGA
for x in "" X; do
    compile_all "$guest/usual.asm" "$guest/own.asm" -I"$guest" -I"$tests/../lib/blit/core/x86" ${x:+-DMODEX}
    driver ${x}STAGE usual.o -DSTAGE ${x:+-DMODEX}
    driver ${x}LEVEL -DLEVEL ${x:+-DMODEX}
    driver ${x}RACE own.o -DRACE ${x:+-DMODEX}
    driver ${x}LOADER -DLOADER ${x:+-DMODEX}
done
