#!/bin/sh
# Each assembler for a machine's CPU gives its routines the bytes and addresses that the usual one does,
# wherever they lie and whatever their options: routines.sh SPRC TARGET
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
target=$2
blit=$tests/../lib/blit
printf '%s\n' 000000 ffffff >two.hex
variables="SPR_ZERO_PAGE=17 SPR_RAM=1283 SPR_OAM=512"

case $target in
spectrum) usual=pasmo others="sdas sjasmplus z88dk" ;;
amiga) usual=motorola others=vasm ;;
*) usual=ca65 others="acme 64tass beebasm kickassembler" ;;
esac

# bank DIALECT OPTION...
bank() {
    sprc build -q slime.png --cell 16x16 --palette two.hex --nearest --mirror x --prefix game \
        --target "$target" -o bank.inc --assembler "$@"
}

# words DIALECT: prints a table of the public names' addresses.
words() {
    case $1 in
    acme) directive='!word' ;;
    beebasm) directive=EQUW ;;
    sdas) directive=.dw ;;
    pasmo | sjasmplus | z88dk) directive=defw ;;
    motorola | vasm) return ;;
    *) directive=.word ;;
    esac
    sed "s/^/ $directive /" names.txt
}

# link_6502 ADDRESS SETTING...: the sources, as modules in the order in which they are printed.
link_6502() {
    cat >link.cfg <<END
MEMORY {
    ZP: start = 17, size = 239, file = ""; PAGES: start = 512, size = 512, file = "";
    RAM: start = 1283, size = \$4000, file = ""; ALL: start = $1, size = \$8000;
}
SEGMENTS {
    ZEROPAGE: load = ZP, type = zp; BSS: load = RAM, type = bss;
    OAM: load = PAGES, type = bss, optional = yes;
    CODE: load = ALL; RODATA: load = ALL; DATA: load = ALL; AFTER: load = ALL, optional = yes;
}
END
    shift
    defined=-DSPR_RELOCATING objects=
    for setting; do
        defined="$defined -D$setting"
    done
    for source in $(LC_ALL=C grep -L '^\.ifdef SPR_CC65' "$blit"/6502/*.s "$blit/$target"/*.s); do
        objects="$objects ${source##*/}.o"
        # shellcheck disable=SC2086 # lists of words
        ca65 $defined -I usual "usual/${source##*/}" -o "${source##*/}.o"
    done
    # shellcheck disable=SC2086
    od65 --dump-exports $objects | sed -n 's/.*Name: *"\(spr_[a-z0-9_]*\)".*/\1/p' |
        grep -v '^spr_built' >names.txt
    { echo '.autoimport +' && echo '.segment "AFTER"' && words ca65 && cat bank.inc; } >after.s
    ca65 -D GAME_WITH_CHR -D GAME_WITH_BG after.s
    # shellcheck disable=SC2086
    ld65 -C link.cfg $objects after.o -o game.bin 2>said.txt || fail "$(cat said.txt)"
}

# program DIALECT: the routines, their addresses and a bank, in that order, as game.inc.
program() {
    sprc runtime "$1" --target "$target" --assembler "$1"
    case $target:$1 in
    spectrum:pasmo) cp "$1"/* . && cat "$z80_source" ;;
    amiga:*) cp "$1"/* . && cat spramiga.s ;;
    *) cat "$1/spr$target.$1" ;;
    esac >game.inc
    words "$1" >>game.inc
    cat bank.inc >>game.inc
}

# alike ADDRESS SETTING...
alike() {
    bank "$usual"
    if [ "$usual" = ca65 ]; then
        link_6502 "$@"
    else
        program "$usual"
        assemble "$usual" "$@"
    fi
    mv game.bin usual.bin
    for dialect in $present; do
        # Only a C compiler's assembler gets the calls from C.
        case $z80_source:$dialect in sprzx.asm:sdas | sprzx.asm:z88dk | sprzxc.asm:sjasmplus) continue ;; esac
        bank "$dialect"
        program "$dialect"
        # shellcheck disable=SC2086
        assemble "$dialect" "$@" $variables >said.txt 2>&1 || fail "$dialect $*: $(cat said.txt)"
        cmp usual.bin game.bin || fail "$dialect differs at $*"
    done
}

# stops MESSAGE SETTING...: each assembler stops at game.inc as `prepare` leaves it, and says why.
stops() {
    message=$1 prepare=$2
    shift 2
    for dialect in $present; do
        $prepare
        program "$dialect"
        ! assemble "$dialect" 32768 "$@" >said.txt 2>&1 || fail "$dialect took $prepare $*"
        # sdas gives only the line, where the message is a comment.
        [ "$dialect" != sdas ] || sed -n "$(sed -n '1s/[^:]*:\([0-9]*\):.*/\1p/p' said.txt)" game.inc >>said.txt
        grep -q "$message" said.txt || fail "$dialect: $(cat said.txt)"
    done
}

# extremes FIELD: each option at its least (3) or its most (5), as its own message gives them.
extremes() {
    sed -n 's/^error_if [^ ]*<[0-9]* //p' "$blit/$target/$target.rel" |
        awk -v field="$1" '$1 != "SPR_NAMETABLES" { print $1 "=" $field }'
}

present=
for dialect in $others; do
    case " $assemblers " in *" $dialect "*) present="$present $dialect" ;; esac
done
sprc runtime usual --target "$target"
[ "$usual" != pasmo ] || sed -n 's/^\(spr_[a-z_]*\):.*/\1/p' usual/*.asm >names.txt

z80_source=sprzx.asm
alike 32768
if [ "$usual" = ca65 ]; then
    # shellcheck disable=SC2046 # lists of words
    alike 24831 SPR_MAPS=1 SPR_TICK_MS=17 $(extremes 3)
    # shellcheck disable=SC2046
    alike 28673 SPR_MAPS=1 $(extremes 5)
else
    alike 25086
fi
if [ "$usual" = pasmo ]; then
    z80_source=sprzxc.asm
    sed -n 's/^\(_spr_[a-z]*\).*/\1/p' usual/sprzxc.asm >>names.txt
    alike 32768
    alike 25086
fi

: >names.txt
usual_bank() { bank "$dialect"; }
odd_bank() { bank "$dialect" --mask-place after; }
# shellcheck disable=SC2086
case $target in
spectrum | bbc) stops 'mask.place' odd_bank $variables ;;
c64) stops 'SPR_OBJECTS is 2 to' usual_bank SPR_OBJECTS=1 $variables ;;
nes)
    stops 'SPR_OAM must be a multiple of 256' usual_bank SPR_ZERO_PAGE=0 SPR_RAM=1283 SPR_OAM=513
    stops 'pass the end of the zero page' usual_bank SPR_ZERO_PAGE=250 SPR_RAM=1283 SPR_OAM=512
    ;;
esac

# SDCC's users assemble each by itself.
if [ "$target" = spectrum ]; then
    sdasz80 -o routines.rel sdas/sprspectrum.sdas
    bank sdas
    sdasz80 -o bank.rel bank.inc
    quietly sdldz80 -n -i apart.ihx routines.rel bank.rel
    bank sdas --mask-place after
    sdasz80 -o bank.rel bank.inc
    ! sdldz80 -n -i apart.ihx routines.rel bank.rel 2>said.txt || fail "sdld took an odd bank"
    grep -q build_every_bank_with_mask_place said.txt || fail "$(cat said.txt)"
fi

! sprc runtime other --target "$target" --assembler nasm 2>said.txt || fail "NASM is for another CPU"
grep -q "give one of:.* $usual" said.txt || fail "$(cat said.txt)"
