# Builds programs for the C64, and runs them in MAME. See README.md.
target=c64 MARK=0x2F0
. "$(dirname "$0")/../rig/mame.sh"
sample=$samples/c64

# link SOURCE...: makes program.prg.
link() {
    link_6502 "$sample/prg.cfg" program.prg "-D SPR_POINTERS=0x43F8" "$@"
}

# flat SOURCE OUTPUT: assembles a file that lays itself out.
flat() {
    ca65 -D MARK="$MARK" -I "$rig" --bin-include-dir . "$1" -o flat.obj
    ld65 -t none -S 0 -D __STACKSTART__=0xFFFF -D __STACKSIZE__=0 flat.obj -o "$2"
}

# boot pal|ntsc: runs program.prg in MAME.
boot() {
    machine=c64p hz=985248.4 top=35
    [ "$1" = pal ] || machine=c64 hz=1022727.1 top=10
    roms=roms/$machine
    mkdir -p $roms
    flat "$tests/c64/kernal.s" both.rom
    head -c 8192 both.rom >$roms/901226-01.u3
    tail -c 8192 both.rom >$roms/901227-03.u4
    head -c 4096 /dev/zero >$roms/901225-01.u5
    awk -f "$tests/c64/pla.awk" >pla.s
    flat pla.s $roms/906114-01.u17
    CPU=:u7 LOAD="0x7FF,program.prg;${LOAD-}" run_mame $machine $hz -iec8 ""
    # The sample's sheet is in Pepto's colours, and MAME has its own.
    cat >screen <<END
screen 320 200 32 $top 1 1
colour 0xFFFFFF 0xFDFEFC
colour 0x70A4B2 0x30E6C6
colour 0x588D43 0x1FD21E
colour 0xB8C76F 0xDFF60A
colour 0x9A6759 0xFE4A57
colour 0x6C5EB5 0x5F53FE
END
}

# play pal|ntsc: runs program.prg in libsidplayfp, and prints its report. $SID is the program of sid.cpp.
play() {
    flat "$tests/c64/rsid.s" program.sid
    "$SID" program.sid "$1"
}

# edit FILE SCRIPT, which must change it.
edit() {
    sed "$2" "$1" >edited
    ! cmp -s edited "$1" || fail "$2 no longer fits $1"
    mv edited "$1"
}
