#!/bin/sh
# The sample must show its 32 objects as the PNG does, and move them at 50 Hz while its music plays.
. "$(dirname "$0")/../rig/c64.sh"

# watch_with SOURCE
watch_with() {
    for source in demo.s "$1"; do
        assemble_6502 "$source" -D SPR_POINTERS=0x43F8 -D SPR_MAPS -U
    done
    ld65 -C "$sample/prg.cfg" -o program.prg demo.o "$(basename "$1" .s).o" music.o spr.lib
}

"$sample/build"
[ -s demo.prg ]
cp "$sample/demo.s" .
edit demo.s 's/jsr spr_commit/jsr watch/'
watch_with "$here/watch.s"
write_plan "$here/sample.awk" -f "$here/cast.awk"
for standard in pal ntsc; do
    boot $standard
    judge "$here/shown.png"
done

edit demo.s 's/jmp play_music/jmp listen/'
watch_with "$here/rate.s"
for standard in pal ntsc; do
    play $standard >result
    read -r steps frames beats crowded <result
    echo "$standard: $steps steps in $frames frames, with $beats calls of the music"
    [ "$crowded" -eq 0 ]
    [ "$beats" -eq "$frames" ]
    [ $standard = ntsc ] || [ "$frames" -eq "$steps" ] # NTSC's frames are too short
done
