#!/bin/sh
# A program stops if its routines would misread one of its banks, and only then:
# mismatch.sh SPRC TARGET
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
target=$2
sprc runtime blit --target "$target"
printf '%s\n' 000000 ffffff >two.hex
cat >any.cfg <<'END'
MEMORY { PAGE: start = 512, size = 256, file = ""; ZP: start = 0, size = $100, file = ""; ALL: start = $1000, size = $E000; }
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp; OAM: load = PAGE, type = bss, optional = yes;
    CODE: load = ALL; DATA: load = ALL; RODATA: load = ALL; BSS: load = ALL, type = bss;
}
END

# bank NAME OPTION...: builds NAME.inc, for this target unless an option names another.
bank() {
    name=$1
    shift
    case " $* " in *" --target "*) ;; *) set -- --target "$target" "$@" ;; esac
    sprc build -q slime.png --cell 16x16 --palette two.hex --nearest --mirror x -o "$name.inc" "$@"
}

# together FILE...: makes program.bin from one source that includes these, as the manuals do. A name
# in capitals is a symbol to define.
together() {
    for file; do
        case $target:$file in
        spectrum:[A-Z]* | amiga:[A-Z]*) echo "$file equ 1" ;;
        *:[A-Z]*) echo "$file = 1" ;;
        spectrum:*) echo " include \"$file\"" ;;
        amiga:*) echo " include $file" ;;
        *) echo " .include \"$file\"" ;;
        esac
    done >user.s
    case $target in
    spectrum) pasmo -I blit user.s program.bin ;;
    amiga)
        m68k-linux-gnu-as --mri --fatal-warnings -m68000 -I blit user.s -o user.o &&
            m68k-linux-gnu-objcopy -O binary user.o program.bin
        ;;
    *)
        objects=
        case " $* " in *" $routines "*) objects=blit.a ;; esac
        ca65 -I blit user.s -o user.o && ld65 -C any.cfg user.o $objects -o program.bin
        ;;
    esac
}

# apart FILE...: the same, but ca65 assembles each by itself, and the routines are their objects.
apart() {
    objects='' defined=''
    for file; do
        case $file in
        [A-Z]*) defined="-D $file" ;;
        "$routines") objects="$objects $(echo blit/*.o)" ;;
        *)
            # shellcheck disable=SC2086 # lists of words
            ca65 $defined "$file" -o "$file.o" || return 1
            objects="$objects $file.o"
            ;;
        esac
    done
    # shellcheck disable=SC2086
    ld65 -C any.cfg $objects -o program.bin
}

ways=together
case $target in
spectrum) routines=sprzx.asm ;;
amiga) routines=sprbob.s ;;
*)
    routines=spr$target.inc ways="together apart"
    for source in blit/*.s; do
        ca65 "$source"
    done
    ar65 r blit.a blit/*.o 2>/dev/null
    ;;
esac

# passes FILE...
passes() {
    for way in $ways; do
        if ! "$way" "$@" >said.txt 2>&1 || [ -s said.txt ]; then
            fail "$way $*: $(cat said.txt)"
        fi
    done
}

# stops KEY FILE...: the message names the key, and the way out.
stops() {
    key=$(echo "$1" | tr - .)
    shift
    for way in $ways; do
        ! "$way" "$@" >said.txt 2>&1 || fail "$way $*: it passed"
        grep "$key" said.txt | grep -q 'build.\(it\|every\)' || fail "$way $*: $(cat said.txt)"
    done
}

# refused KEY: odd.inc stops the routines, in any order and beside other banks, but can do without them.
refused() {
    stops "$1" "$routines" odd.inc
    stops "$1" odd.inc "$routines"
    stops "$1" usual.inc odd.inc "$routines"
    stops "$1" odd.inc usual.inc "$routines"
    stops "$1" USUAL_UNCHECKED usual.inc "$routines" odd.inc
    passes ODD_UNCHECKED odd.inc "$routines" usual.inc
    passes ODD_UNCHECKED "$routines" odd.inc
    sed 's/odd_/twin_/g; s/ODD_/TWIN_/g' odd.inc >twin.inc
    passes odd.inc usual.inc twin.inc
}

# layout KEY-OPTION OPTION...: the routines must refuse it if, and only if, it changes a byte.
layout() {
    option=$1
    shift
    bank odd "$@"
    passes odd.inc
    mv program.bin expected.bin
    bank odd "$option" "$@"
    passes odd.inc
    if cmp -s program.bin expected.bin; then
        passes "$routines" odd.inc
        passes odd.inc "$routines"
    else
        key=${option#--}
        key=${key#no-}
        refused "${key%=*}"
        # The option that the message gives is the way out.
        ! together "$routines" odd.inc >said.txt 2>&1 || fail "$option passed"
        # shellcheck disable=SC2046
        bank odd $(sed -n 's/.*build it with \([^,]*\),.*/\1/p' said.txt) "$@"
        passes "$routines" odd.inc
    fi
}

masks() {
    for option in --mask-polarity=keep --mask-polarity=solid --mask-place=mixed --mask-place=before \
        --mask-place=after; do
        layout "$option" "$@"
    done
}

bank usual
passes "$routines" usual.inc
passes usual.inc "$routines"

case $target in
spectrum)
    masks
    masks --format xor
    masks --format code --phases 2
    masks --format code --phases 2 --no-clip
    ;;
bbc)
    masks
    masks --format xor
    ;;
amiga)
    for options in --planes=1 --planes=3 "--planes=2 --phases=4" --format=hardware; do
        # shellcheck disable=SC2086
        set -- $options
        masks "$@"
        layout --mask-planes=once "$@"
        layout --no-interleave "$@"
    done
    ;;
nes)
    bank odd --entry-height 16 --first-tile 64
    bank tall --entry-height 16
    bank map --format tiles
    passes "$routines" odd.inc tall.inc map.inc
    stops entry-height "$routines" usual.inc odd.inc
    stops entry-height odd.inc usual.inc "$routines"
    passes ODD_UNCHECKED usual.inc odd.inc "$routines"
    ;;
c64)
    for symbol in SPR_OBJECTS SPR_ENTRIES SPR_POINTERS; do
        ca65 -D "$symbol=16" blit/sprirq.s -o other.o
        ! ld65 -C any.cfg other.o blit.a -o program.bin 2>said.txt || fail "$symbol may differ"
        grep -q "define $symbol alike" said.txt || fail "$(cat said.txt)"
    done
    ;;
esac

for other in spectrum bbc amiga nes c64 vga; do
    bank odd --target "$other"
    case $target:$other in
    "$other:$other") ;;
    [bnc]*:[bnc]*) refused target ;;
    spectrum:vga) ! together "$routines" odd.inc >said.txt 2>&1 || fail "pasmo took NASM's include" ;;
    *)
        stops target "$routines" odd.inc
        stops target odd.inc "$routines"
        ;;
    esac
done
