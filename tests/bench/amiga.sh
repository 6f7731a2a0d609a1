#!/bin/sh
# amiga.sh FOLDER [mame]: the Amiga's benchmark, in FS-UAE, which needs an X display. In MAME it
# times only the hardware sprites' scheduler. See README.md.
. "$(dirname "$0")/../rig/amiga.sh"
emulator=${2:-fs-uae}

# Runs the ROM until it has sent a line.
run_fs_uae() {
    : >serial
    ALSOFT_DRIVERS=null timeout 60 fs-uae --amiga_model=A500 --base_dir="$PWD/uae" \
        --kickstart_file="$PWD/$ROM" --serial_port="$PWD/serial" --window_width=160 \
        --window_height=120 >uae.log 2>&1 &
    while [ "$(wc -c <serial)" -lt 9 ] && kill -0 $!; do sleep 0.2; done
    kill $!
    wait $! || true
}

# measure SPRITE CELL PHASES BY-CPU
measure() {
    "$SPRC" build -q "$samples/amiga/$1.png" --cell "$2" --target amiga --planes 5 --phases "$3" \
        --prefix art -o art.s -o art.bin
    link "$here/guest/amiga_bobs.s" --defsym BY_CPU="$4"
    run_fs_uae
    frames=$(m68k-linux-gnu-nm rom.o | awk '$3 == "ART_FRAME_COUNT" { print "0x" $1 }')
    printf ' | %d | %d' $(($(wc -c <art.bin) / frames)) $((0x$(head -c 8 serial) * 10 / 16 / frames))
}

if [ "$emulator" != mame ]; then
    echo "| Sprite | Blitter's shift: bytes | cycles | 16 phases: bytes | cycles | CPU's shift: bytes | cycles |"
    for sprite in slime:16x16 hero:24x32 golem:40x48; do
        printf '| %s' "$sprite"
        measure "${sprite%:*}" "${sprite#*:}" 1 0
        measure "${sprite%:*}" "${sprite#*:}" 16 0
        measure "${sprite%:*}" "${sprite#*:}" 1 1
        echo ' |'
    done
fi

# schedule COUNT ACROSS DOWN FIGURES: lines of ACROSS objects, DOWN rows apart, from the bottom up
# if DOWN is negative. Prints spr_put's and spr_build's cycles for each object.
schedule() {
    awk -v count="$1" -v across="$2" -v down="$3" -v figures="$4" 'BEGIN {
        kinds = split(figures, figure)
        for (i = 0; i < count; i++) {
            y = (down < 0 ? 250 : 40) + int(i / across) * down
            print " PUT " 20 + i % across * 40 "," y ",FIG_" figure[i % kinds + 1] "+" int(i / across) % 4
        }
    }' >objects.s
    if [ "$emulator" = mame ]; then
        link "$here/guest/amiga_channels.s" --defsym IN_MAME=1
        boot
        awk -v count="$1" '{ printf " | %.1f", $1 / count }' cycles
        return
    fi
    link "$here/guest/amiga_channels.s"
    run_fs_uae
    times=$((0x$(head -c 8 serial)))
    printf ' | %d | %d' $((times % 65536 * 10 / $1)) $(((times >> 16) * 10 / $1))
}

# both_ways TITLE COUNT ACROSS DOWN FIGURES
both_ways() {
    printf '| %s' "$1"
    schedule "$2" "$3" "-$4" "$5"
    schedule "$2" "$3" "$4" "$5"
    echo ' |'
}

"$samples/amiga-sprites/compile"
echo "| Scene | From the bottom: spr_put | spr_build | From the top: spr_put | spr_build |"
both_ways "24 slimes" 24 6 20 "MINT EMBER FROST"
both_ways "12 bats" 12 1 18 BAT
both_ways "12 heroes" 12 2 34 HERO
