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

# assemble DIALECT ADDRESS: makes game.bin from game.inc alone, with the arrays that are optional.
assemble() {
    case $1 in
    nasm)
        printf 'org %s\n%%include "game.inc"\n' "$2" >user.s
        nasm -Werror -DGAME_WITH_CHR -DGAME_WITH_BG -f bin user.s -o game.bin
        ;;
    pasmo)
        printf ' org %s\n include "game.inc"\n' "$2" >user.s
        pasmo --equ GAME_WITH_CHR --equ GAME_WITH_BG user.s game.bin
        ;;
    ca65)
        echo "MEMORY { ALL: start = $2, size = \$FFFFF; }" \
            "SEGMENTS { CODE: load = ALL, align = $((2 - $2 % 2)); }" >all.cfg
        ca65 -D GAME_WITH_CHR -D GAME_WITH_BG game.inc -o user.o
        ld65 -C all.cfg user.o -o game.bin
        ;;
    motorola)
        m68k-linux-gnu-as --mri --fatal-warnings -m68000 game.inc -o user.o
        m68k-linux-gnu-objcopy -O binary user.o game.bin
        ;;
    *) fail "there is no command for $1" ;;
    esac
}
