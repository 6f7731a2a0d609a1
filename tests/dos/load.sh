#!/bin/sh
# load.sh FOLDER COMPILER: pictures go from their files to both screens, plain and compressed, and a
# compressed bank loads in one call. Where the compiler reaches that far, the bank passes 128 KB.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
"$NOISE" screens.png screens 200
case $2 in
bcc | gcc16) frames=4 ;;
*) frames=76 ;;
esac

for target in vga modex; do
    (
        work_in $target
        lines=200
        [ $target = vga ] || lines=240
        cat >pictures.json <<END
{"image": "../screens.png", "sprites": {"solid": {"rects": [[0, 0, 320, $lines]], "format": "indexed"},
 "spans": {"rects": [[0, 240, 320, $lines]]}}}
END
        quietly "$SPRC" build -q pictures.json --target $target -o PLAIN.SPR -o colours.gpl
        quietly "$SPRC" build -q pictures.json --target $target --compress -o SMALL.SPR
        quietly "$SPRC" build -q ../screens.png --cell 40x40 --count $frames --target $target \
            --palette colours.gpl --compress -o BANK.SPR -o bank.h
        bytes=$(sed -n 's/.*BANK_FILE_BYTES *\([0-9]*\).*/\1/p' bank.h)
        [ $frames = 4 ] || [ "$bytes" -gt 131072 ] || fail "the bank has only $bytes bytes"
        dos_build LOAD "$dos/guest/load.c" "-D$(echo $target | tr a-z A-Z)" \
            -DBANK_BYTES="${bytes}UL" -DLAST_FRAME=$((frames - 1))
        [ $target = vga ] || echo modex 240 1 320 240 >plan
        cat >>plan <<END
part 0 0 0 0 320 $lines 0 0 0 0 0
part 0 1 0 240 320 $lines 0 0 0 0 0
part 1 0 0 0 40 40 0 0 0 0 0
part 1 1 120 $((frames / 8 * 40)) 40 40 0 0 0 0 0
backdrop
draw 0 0 0 0 0
shoot
backdrop
draw 0 0 0 0 0
shoot
draw 0 1 0 3 0
shoot
clip 7 9 301 170
draw 0 1 -13 -21 0
shoot
draw 0 0 102 51 0
shoot
draw 1 0 20 20 0
draw 1 1 120 20 0
END
    )
    dos_queue $target LOAD
done

# Without the expander, which the library then lacks.
if [ "$2" = bcc ] && [ -z "${COMPACT-}" ]; then
    (
        work_in plain
        cp ../vga/*.SPR .
        compile_all ../blit/sprload.c "$dos/guest/load.c" -DSPR_NO_LZ4 -DLAST_FRAME=0
        bcc_archive blit.a sprload.o $(ls ../blit/*.o | grep -Ev 'sprload|sprlz4')
        bcc_link LOAD load.o blit.a
    )
    dos_queue plain LOAD
fi

dos_run 60
[ ! -d plain ] || dos_said plain "the bank is compressed"
for target in vga modex; do
    dos_said $target "no error"
    "$JUDGE" screens.png $target/plan $target/SHOTS.BIN
    rm $target/SHOTS.BIN
done
