#!/bin/sh
# Every dialect gives a target's include the same bytes, or says why it can't: dialects.sh SPRC
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
cp "$here/tables.json" spec.json

# refused MESSAGE ARGUMENT...: each assembler that the hint offers must take it.
refused() {
    message=$1
    shift
    ! sprc build -q -o game.inc "$@" 2>said.txt || fail "accepted: $*"
    grep -q "$message" said.txt || fail "$(cat said.txt)"
    offered=$(sed -n 's/.*--assembler one of://p' said.txt)
    [ -n "$offered" ] || fail "no way out: $(cat said.txt)"
    for other in $offered; do
        # shellcheck disable=SC2046
        sprc build -q -o game.inc $(echo "$*" | sed "s/--assembler [a-z0-9]*/--assembler $other/")
    done
}

# alike USUAL TARGET OPTION...
alike() {
    usual=$1 target=$2
    shift 2
    build --target "$target" -o game.inc "$@"
    assemble "$usual" 4096
    mv game.bin usual.bin
    for dialect in $assemblers; do
        case $dialect:$usual in
        motorola:pasmo | motorola:ca65 | vasm:pasmo | vasm:ca65 | gas:pasmo | gas:ca65)
            refused "can't write the addresses of $target" spec.json --nearest --target "$target" \
                --assembler "$dialect" "$@"
            continue
            ;;
        esac
        build --target "$target" --assembler "$dialect" -o game.inc "$@"
        assemble "$dialect" 4096
        cmp usual.bin game.bin || fail "$target $* differs in $dialect"
        [ "$dialect" != nasm ] || awk 'length > 121 { exit 1 }' game.inc || fail "a line is too long"
    done
}

alike nasm vga
alike nasm ega
alike pasmo spectrum --format code --no-clip
printf '%s\n' 000000 ff0000 >red.hex
alike pasmo spectrum --mode colour --palette red.hex --format shifted --phases 1
alike ca65 bbc --mask-place after
alike ca65 nes
alike ca65 c64
alike motorola amiga --phases 4
alike motorola amiga --format hardware
alike motorola amiga --mode aga

# GAME_B_0 differs in case alone from game_b_0, which is a second name of game_a_0.
echo '{"image": "slime.png", "sprites": {"a": {}, "b": {}, "a_0": {}, "b_0": {}}}' >spec.json
alike nasm vga

cp "$here/../cli/art/large.png" .
refused 'pasmo takes at most 65535 bytes' large.png --cell 100x100 --assembler pasmo

cp "$here/spec.json" names.json
refused 'sjasmplus takes names of at most 64' names.json --nearest --target spectrum --assembler sjasmplus

! build --assembler ca56 -o game.spr 2>said.txt || fail "ca56 is no assembler"
grep -q '"ca65"' said.txt || fail "$(cat said.txt)"

# The routines stop at another target's bank, even in their own dialect.
for pair in spectrum:pasmo:sprzx.asm amiga:motorola:sprbob.s; do
    target=${pair%%:*} dialect=${pair#*:}
    sprc runtime "$target" --target "$target"
    build --target cga --assembler "${dialect%:*}" -o bank.inc
    cp "$target"/* .
    cat bank.inc "${dialect#*:}" >game.inc
    ! assemble "${dialect%:*}" 4096 >said.txt 2>&1 || fail "$target's routines took a CGA's bank"
    grep -q "build it with --target $target" said.txt || fail "$(cat said.txt)"
done
