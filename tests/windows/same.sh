#!/bin/sh
# Every target's outputs and messages are this system's, byte for byte: same.sh SPRC
# shellcheck source=tests/windows/setup.sh
. "$(dirname "$0")/setup.sh"

# The words that an option takes, from the help.
choices() {
    "$SPRC" build --help | sed 's/(default[^)]*)//' | tr '\n' ' ' |
        sed "s/.* --$1 [^(]*(\([^)]*\)).*/\1/"
}

# Prints what a command does. Only those that start with `try` may fail.
try() {
    echo "\$ $*"
    "$program" "$@" 2>&1 || echo "[exit $?]"
}
run() {
    echo "\$ $*"
    "$program" "$@" 2>&1 || fail "$program $*: status $?"
}

compile_all() {
    for target in $(choices target); do
        set -- "$tests/banks/v1/$target.json" --nearest
        run build "$@" -o "$target.spr" -o "$target.h" -o "$target.c" \
            -o "$target.inc" -o "$target.gpl" -o "$target.act" --depfile "$target.d"
        run preview "$target.spr" -o "$target.png" -o "$target.html"
        run unpack "$target.spr" -o "$target"
        run info "$target.spr" --json
        run runtime "blit/$target" --target "$target"
        for format in $(choices format); do
            try build "$@" --format "$format" -o "$target-$format.spr"
        done
    done
    # Each assembler, with the first of these targets that it serves.
    for assembler in $(choices assembler); do
        for target in vga spectrum nes amiga; do
            set -- "$tests/banks/v1/$target.json" --nearest --assembler "$assembler"
            ! "$SPRC" build "$@" -o -.inc >/dev/null 2>&1 || break
        done
        run build "$@" -o "$assembler.inc"
    done
    for spec in "$samples"/*/*.json "$samples"/*/*/*.json "$samples"/*/*.tmx "$samples"/*/art/*.tmx; do
        name=$(echo "${spec#"$samples"/}" | tr /.- ___)
        try build "$spec" --prefix art -o "$name.spr" -o "$name.h"
    done
    # Each reader, and so each library.
    cp -R ../work/seeds .
    for file in seeds/*/in* "$samples"/art/editors/*; do
        try build "$file" --prefix art --transparent none --alpha-threshold 128 \
            -o "read_$(basename "$file" | tr . _).spr"
    done
    ls read_in_tmx_layers_tmx.spr read_in_export_atlas_json.spr >/dev/null
    for cpu in 8086 386-real 386; do
        run build "$samples/art/game.json" --format code --cpu $cpu --compress -j 5 -o "code-$cpu.spr" \
            -o "code-$cpu.obj" --depfile "code-$cpu.mif"
    done
    run build "$samples/art/game.json" --format auto --budget 60000 -o auto.spr
    run build ../work/large.png --format indexed --mirror xy -o large.c -o large.h --split
    run build ../work/turned.tmx -o turned.spr
    run preview ../work/turned.tmx -o turned.png
    run init "$samples"/art/*.png
    run build -q "$samples/art/game.json" -o - --kind spr
    run build -q "$samples/art/game.json" -o - --kind h
    run runtime compact "$samples"/dos-game/*.c dos_game_art_cast_json.h
    run schema
    run completion bash
    try build ../work/soft.png --mark marks -o soft.h --json
    for words in --cell= '--cell 4x3 -qj2' --c --no-trim=1 '-- -q' - -o= --depfile; do
        # shellcheck disable=SC2086 # a list of words
        try build ../work/hero.png -o words.h $words
    done
}

# Sines come from each system's own library, and these land on half pixels.
awk 'BEGIN {
    print "<map width=\"16\" height=\"16\" tilewidth=\"4\" tileheight=\"3\">"
    print "<tileset firstgid=\"1\" name=\"t\" tilewidth=\"4\" tileheight=\"3\"><image source=\"hero.png\"/></tileset>"
    print "<objectgroup name=\"things\">"
    for (angle = -360; angle <= 360; angle += 15)
        for (x = 0; x < 1; x += 0.5)
            printf "<object id=\"%d\" gid=\"1\" x=\"%g\" y=\"%g\" width=\"5\" height=\"3\" rotation=\"%d\"/>\n",
                ++id, x, x, angle
    print "</objectgroup></map>"
}' >turned.tmx

# The fuzzer's seeds name a.png. In a map's, a NUL parts it from a second file, b.
for seed in "$tests"/fuzz/seeds/*/*; do
    kind=$(basename "$(dirname "$seed")")
    name=${kind}_${seed##*/}
    case $kind in bank | lz4 | palette) continue ;; esac
    mkdir -p "seeds/$name"
    cp "$tests/fuzz/a.png" "seeds/$name"
    case $kind in
    tmx | tmj)
        head -z -n 1 "$seed" | tr -d '\0' >"seeds/$name/in_$name.$kind"
        tail -z -n +2 "$seed" >"seeds/$name/b"
        ;;
    *) cp "$seed" "seeds/$name/in_$name" ;;
    esac
done

for side in here windows; do
    program=sprc
    [ $side = windows ] || program=$SPRC
    mkdir ../$side
    (cd ../$side && compile_all >printed)
done
cd ..
sed -i 's/, and capitals matter$//' here/printed
[ "$(find here -name '*.spr' | wc -l)" -ge 50 ] || fail "too few builds worked: $(cat here/printed)"
diff -r -a here windows >differences || fail "$(head -n 40 differences)"
