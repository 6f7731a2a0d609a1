#!/bin/sh
# runtime.sh FOLDER gcc: each target's runtime is whole by itself, and leaves out the others' files.
. "$(dirname "$0")/../rig/dos.sh"

echo 'int main(void) { return 0; }' >main.c

# Every file is linked, so any that needs a missing one fails.
links() {
    quietly "$2" -std=c89 -pedantic -Wall main.c "$1"/*.c -o host
    quietly bcc -Md -ansi main.c "$1"/*.c -o DOS.COM
}

screens() {
    for file in sprspans.c sprmodex.c sprcga.c sprega.c; do
        [ ! -e "$1/$file" ] || printf '%s ' $file
    done
}

for pair in vga:sprspans.c modex:sprmodex.c cga:sprcga.c ega:sprega.c; do
    target=${pair%:*}
    quietly "$SPRC" runtime $target --target $target
    [ "$(screens $target)" = "${pair#*:} " ] || fail "$target has $(screens $target)"
    links $target "$2"
done

echo "One source can serve both of the VGA's modes, and include Mode X's header in either"
echo '#include "sprmodex.h"' >both.c
quietly "$2" -std=c89 -Ivga -c both.c

echo "With no target, it is all four"
quietly "$SPRC" runtime all
for target in vga modex cga ega; do
    quietly "$SPRC" runtime each --target $target
done
diff -r all each

if [ -n "${WATCOM-}" ]; then
    echo "Strict ANSI C takes the files that are empty for a compiler"
    use_watcom wcc dos
    for file in all/*.c; do
        quietly wcc386 -q -za -wx -bt=dos "$file"
    done
fi

echo "A second target brings the first one's files up to date"
rm vga/sprxor.c
quietly "$SPRC" runtime vga --target cga
[ "$(screens vga)" = "sprspans.c sprcga.c " ] && [ -e vga/sprxor.c ] || fail "$(ls vga)"
