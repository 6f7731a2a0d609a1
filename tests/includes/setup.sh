# shellcheck shell=sh
# Puts the program named by $1 on the path, and enters a scratch folder with the spec and its art.
. "$(dirname "$0")/../rig/common.sh"
in_scratch "$1"
cp "$here/spec.json" "$samples"/art/*.png .

# The art has more colours than most of these machines.
build() {
    sprc build -q spec.json --nearest "$@"
}

# Prints a spec with a frame of 256 parts.
crowd() {
    awk 'BEGIN { printf "{\"sprites\": {\"dot\": {\"image\": \"cursor.png\"}, \"crowd\": {\"compose\": [["
                 for (x = 0; x < 256; x++) printf "%s{\"sprite\": \"dot\", \"at\": [%d, 0]}", x ? "," : "", x
                 print "]]}}}" }'
}

# Debian has these. SPRC_ASSEMBLERS names any others that are on the path.
assemblers="nasm pasmo ca65 motorola gas acme 64tass sdas ${SPRC_ASSEMBLERS-}"

# source_for ORIGIN SWITCH VALUE INCLUDE: makes user.s for `assemble`, from how a dialect says those.
source_for() {
    echo "$address" | sed "s|.*|$1|"
    # shellcheck disable=SC2086 # a list of words
    printf '%s\n' $settings | sed "s|^[^=]*\$|$2|; t; s|\(.*\)=\(.*\)|$3|"
    echo game.inc | sed "s|.*|$4|"
} >user.s

# assemble DIALECT ADDRESS [NAME[=VALUE]...]: makes game.bin from game.inc alone, with those names
# defined, and with the arrays that are optional.
assemble() {
    tool=$1 address=$2
    shift 2
    settings="GAME_WITH_CHR GAME_WITH_BG $*"
    rm -f game.bin
    case $tool in
    nasm)
        source_for 'org &' '%define &' '\1 equ \2' '%include "&"'
        nasm -Werror -f bin user.s -o game.bin
        ;;
    masm)
        source_for 'data segment\norg &' '& = 1' '\1 = \2' 'include &\ndata ends\nend'
        jwasm -q -WX -bin -Fo game.bin user.s
        ;;
    wasm)
        source_for 'data segment\norg &' '& = 1' '\1 = \2' 'include &\ndata ends\nend'
        wasm -q -we -w4 -fr user.s -fo=user.o &&
            wlink option quiet disable 1014,1023 format raw bin name whole.bin file user.o &&
            tail -c +$((address + 1)) whole.bin >game.bin
        ;;
    pasmo)
        source_for ' org &' '& equ 1' '\1 equ \2' ' include "&"'
        pasmo user.s game.bin
        ;;
    sjasmplus)
        source_for ' org &' ' define &' '\1 equ \2' ' include "&"'
        sjasmplus --nologo --msg=war --raw=game.bin user.s
        ;;
    z88dk)
        source_for ' org &' ' define &' ' defc \1 = \2' ' include "&"'
        z88dk-z80asm -b -ogame.bin user.s
        ;;
    sdas)
        source_for '; at &\n .area _CODE' '& = 1' '\1 = \2' ' .include "&"'
        sdasz80 -o user.s && sdldz80 -n -i -b "_CODE=$address" user.ihx user.rel &&
            objcopy -I ihex -O binary user.ihx game.bin
        ;;
    ca65)
        source_for '; at &' '& = 1' '\1 = \2' '.include "&"'
        echo "MEMORY { ALL: start = $address, size = \$FFFFF; }" \
            "SEGMENTS { CODE: load = ALL, align = $((2 - address % 2)); }" >all.cfg
        ca65 user.s -o user.o && ld65 -C all.cfg user.o -o game.bin
        ;;
    acme)
        source_for '* = &' '& = 1' '\1 = \2' '!source "&"'
        acme -f plain -o game.bin user.s
        ;;
    64tass)
        source_for '* = &' '& = 1' '\1 = \2' ' .include "&"'
        64tass -q -Werror -b -o game.bin user.s
        ;;
    beebasm)
        source_for 'ORG &\n.start' '& = 1' '\1 = \2' 'INCLUDE "&"\nSAVE "game.bin", start, P%'
        beebasm -i user.s
        ;;
    kickassembler)
        source_for '* = &' '#define &' '#define \1\n.label \1 = \2' '#import "&"'
        kickass -binfile -o game.bin user.s
        ;;
    motorola)
        source_for '; at &' '& equ 1' '\1 equ \2' ' include &'
        m68k-linux-gnu-as --mri --fatal-warnings -m68000 user.s -o user.o &&
            m68k-linux-gnu-objcopy -O binary user.o game.bin
        ;;
    gas)
        source_for '/* at & */' '& = 1' '\1 = \2' '.include "&"'
        m68k-linux-gnu-as --fatal-warnings -m68000 user.s -o user.o &&
            m68k-linux-gnu-ld -e 0 -Ttext "$(printf %x "$address")" user.o -o user.elf &&
            m68k-linux-gnu-objcopy -O binary user.elf game.bin
        ;;
    vasm)
        source_for ' org &' '& equ 1' '\1 equ \2' ' include "&"'
        vasmm68k_mot -quiet -wfail -Fbin -o game.bin user.s
        ;;
    *) fail "there is no command for $tool" ;;
    esac
}
