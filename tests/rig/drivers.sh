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
driver cga -DCGA
driver ega -DEGA
compile_all "$guest/usual.asm" -I"$guest" -I"$tests/../lib/blit/core/x86"
driver STAGE usual.o -DSTAGE
compile_all "$guest/usual.asm" -I"$guest" -I"$tests/../lib/blit/core/x86" -DMODEX
driver XSTAGE usual.o -DSTAGE -DMODEX
