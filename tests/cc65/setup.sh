# Sourced after a machine's file in the rig, here and by the benchmark.

# compile SOURCE [CC65-OPTION...]: makes an assembler source of the same name here.
compile() {
    quietly cc65 -t "$target" -O -I . -I blit -I "$tests/cc65/guest" -D MARK="$MARK" \
        -o "$(basename "$1" .c).s" "$@"
}

# Builds the art, and the routines as spr.lib. The NES and the C64 have their C samples' own.
# Sets $spec.
build_art() {
    spec=$samples/$target-c/art.json
    case $target in
    nes)
        MARK=0x100 # the usual one is on cc65's stack
        quietly "$samples/nes-c/build"
        ;;
    c64) quietly "$samples/c64-c/build" ;;
    bbc)
        spec=$sample/mode$mode.json
        "$SPRC" build -q "$spec" -o art.h -o art.c
        quietly cl65 -t none -c --asm-define SPR_CC65 blit/*.s
        ar65 r spr.lib blit/*.o
        ;;
    esac
}

# run INPUT...: links these with that art, and runs the program.
run() {
    case $target in
    nes)
        quietly cl65 -t nes -o program.nes "$@" art.c hall.c chr.o spr.lib
        run_mame nes 1789772.7 -cart program.nes
        ;;
    c64)
        quietly cl65 -t c64 -o program.prg "$@" art.c cave.c spr.lib
        boot pal
        ;;
    bbc)
        assemble_6502 "$tests/cc65/guest/bbc_start.s" -D MODE="$mode"
        assemble_6502 "$sample/disc.s"
        quietly cl65 -t none -C "$sample/disc.cfg" -o disc.ssd bbc_start.o disc.o "$@" art.c spr.lib
        boot
        ;;
    esac
}

# watch_sample PUBLISH [AWK-OPTION...]: runs the C sample, with pictures where it calls that function,
# and writes their plan.
watch_sample() {
    publish=$1
    shift
    write_plan "$here/sample.awk" "$@"
    compile "$samples/$target-c/demo.c" -D "$publish=watch"
    compile "$here/guest/watch.c" -D PUBLISH="$publish"
    run demo.s watch.s
}
