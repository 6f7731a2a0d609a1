# Sourced by the file of each machine that runs in MAME, with $target set. See README.md.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
"$SPRC" runtime blit --target "$target"

# run_mame MACHINE HZ [MAME-OPTION...]: runs the ROMs in ./roms under probe.lua, which watches $MARK.
run_mame() {
    machine=$1 hz=$2
    shift 2
    rm -f shots cycles memory shot.png
    # MAME's status says nothing about the program, so the probe's last word decides.
    MARK=$MARK HZ=$hz SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy PATH=$PATH:/usr/games \
        timeout 300 mame "$machine" -noreadconfig -rompath roms -video none -sound none -nothrottle \
        -skip_gameinfo -seconds_to_run 240 -snapshot_directory . -autoboot_delay 0 \
        -autoboot_script "$rig/probe.lua" "$@" >mame.log 2>&1 || true
    grep -q '^DONE' mame.log || fail "$(cat mame.log)
the program in $PWD did not finish"
}

# judge SHEET [SHOTS]: compares the shots with ./plan. ./screen holds the steps that say how the
# machine's picture shows in MAME.
judge() {
    cat screen plan >whole.plan
    "$JUDGE" "$1" whole.plan "${2:-shots}"
}

# assemble_6502 SOURCE [CA65-OPTION...]: makes an object of the same name.
assemble_6502() {
    ca65 -D MARK="$MARK" -I . -I blit -I "$rig" -I "$tests/$target" -I "$samples/$target" \
        --bin-include-dir . "$@" -o "$(basename "$1" .s).o"
}

# link_6502 CONFIG OUTPUT OPTIONS SOURCE...: links these sources and then the routines. OPTIONS is a
# list of words for ca65.
link_6502() {
    config=$1 output=$2 options=$3 objects=
    shift 3
    for source in "$@" blit/*.s; do
        assemble_6502 "$source" $options
        objects="$objects $(basename "$source" .s).o"
    done
    ld65 -C "$config" -o "$output" $objects
}
