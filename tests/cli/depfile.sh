#!/bin/sh
# The depfile tells make of every file read, whatever its name: depfile.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
unset MAKEFLAGS

# Dates are set by hand, so that nothing depends on the clock's grain.
settle() {
    find . -type f -exec touch -t 200001010000 {} +
    touch -t 200101010000 'my game.h'
}

is_stale() {
    status=0
    make -q >/dev/null || status=$?
    [ "$status" -lt 2 ] || fail "make can't read this: $(cat game.d)"
    [ "$status" = 1 ]
}

use_image() {
    printf '{"sprites": {"a": {"image": "%s"}}}' "$1" >game.json
}

printf 'my\\ game.h:\n\tsprc build -q game.json -o "$@" --depfile game.d\n-include game.d\n' >Makefile
mkdir 'my art'
cp hero.png a1.png # which a[1].png would match
# shellcheck disable=SC2016
for name in 'my art/a  b.png' 'no#1.png' '$(x)$.png' '100%.png' 'a:b.png' 'a[1].png' 'b[1].png' 'a*?.png' \
    "it's (1) & é.png"; do
    cp hero.png "./$name"
    use_image "$name"
    rm -f 'my game.h'
    make -s
    settle
    ! is_stale || fail "$name: stale at once"
    touch "./$name"
    is_stale || fail "$name: a change goes unseen"
    settle
    [ "$name" != '100%.png' ] || continue # it has no empty rule: see ninja.sh
    use_image hero.png
    rm "./$name"
    make -s || fail "$name: make stops once it is deleted"
done
