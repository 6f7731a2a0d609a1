# Sourced with $here naming this folder, and $1 the one to work in. $SPRC and $JUDGE are programs.
sample=$here/../../samples/c64
rm -rf "$1"
mkdir -p "$1"
cd "$1"
"$SPRC" runtime blit --target c64

# link SOURCE...: makes program.prg from these and the routines.
link() {
    rm -f ./*.o
    for source in "$@" blit/*.s; do
        ca65 -D SPR_POINTERS=0x43F8 -I . -I blit -I "$sample" -I "$here" "$source" \
            -o "$(basename "$source" .s).o"
    done
    ld65 -C "$sample/prg.cfg" -o program.prg ./*.o
}

# flat SOURCE OUTPUT: assembles a file that lays itself out.
flat() {
    ca65 --bin-include-dir . "$1" -o flat.obj
    ld65 -t none -S 0 -D __STACKSTART__=0xFFFF -D __STACKSIZE__=0 flat.obj -o "$2"
}

# boot pal|ntsc: runs program.prg in MAME.
boot() {
    machine=c64p hz=985248.4 top=35
    [ "$1" = pal ] || machine=c64 hz=1022727.1 top=10
    roms=roms/$machine
    mkdir -p $roms
    head -c 16384 /dev/zero | cat program.prg - >padded.prg
    flat "$here/kernal.s" both.rom
    head -c 8192 both.rom >$roms/901226-01.u3
    tail -c 8192 both.rom >$roms/901227-03.u4
    head -c 4096 /dev/zero >$roms/901225-01.u5
    awk -f "$here/pla.awk" >pla.s
    flat pla.s $roms/906114-01.u17
    CPU=:u7 "$here/../rig/mame.sh" $machine 0x2F0 $hz -iec8 ""
}

# judge PLAN, after boot. The sheet is in Pepto's colours, and MAME has its own.
judge() {
    cat - "$1" >whole.plan <<END
screen 320 200 32 $top 1 1
colour 0xFFFFFF 0xFDFEFC
colour 0x70A4B2 0x30E6C6
colour 0x588D43 0x1FD21E
colour 0xB8C76F 0xDFF60A
colour 0x9A6759 0xFE4A57
colour 0x6C5EB5 0x5F53FE
END
    "$JUDGE" "$sample/cast.png" whole.plan shots
}
