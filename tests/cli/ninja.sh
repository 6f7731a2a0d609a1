#!/bin/sh
# The depfile tells Ninja of every file read, whatever its name: ninja.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"

is_stale() {
    ninja -n >../plan 2>&1 || fail "ninja can't read this: $(cat ../plan game.d)"
    ! grep -q 'no work to do' ../plan
}

# The files after the spec must each make the outputs stale, and nothing else may.
follows() {
    printf '%s' "$1" >game.json
    shift
    touch -t 200001010000 game.json "$@"
    rm -f game.spr
    ninja >../plan || fail "$(cat ../plan)"
    for file in game.json "$@"; do
        ! is_stale || fail "$file: stale at once"
        touch -t 203701010000 "$file"
        is_stale || fail "$file: a change goes unseen"
        touch -t 200001010000 "$file"
    done
}

mkdir 'my art'
sprc build -q hero.png -o 'my art/#1.gpl'
cp hero.png 'a mask.png'
cp hero.png 'my art/$sheet.png'
echo '{"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 3}}],
       "meta": {"image": "$sheet.png"}}' >'my art/atlas.json'

# Ninja has two readers' rules: for a depfile that stays, and for one that goes into its log.
for deps in '' 'deps = gcc'; do
    rm -f .ninja_deps .ninja_log
    cat >build.ninja <<END
rule sprc
  command = sprc build -q game.json -o game.spr -o 'my #[1]:\$\$.h' --depfile game.d
  depfile = game.d
  $deps
build game.spr my\$ #[1]\$:\$\$.h: sprc
END
    # shellcheck disable=SC2016
    for name in 'my art/a  b.png' 'no#1.png' '$(x)$.png' '100%.png' 'a:b.png' 'a[1].png' \
        '{é} (猫).png'; do
        cp hero.png "$name"
        follows "{\"sprites\": {\"a\": {\"image\": \"$name\"}}}" "$name"
    done
    follows '{"palette": "my art/#1.gpl", "sprites": {"a": {"image": "my art/atlas.json"},
              "b": {"image": "hero.png", "mask": "a mask.png"}}}' \
        'my art/#1.gpl' 'my art/atlas.json' 'my art/$sheet.png' 'a mask.png'
done
