#!/bin/sh
# Outputs whose names are taken, and runs that share a folder: replacing.sh SPRC
# shellcheck source=tests/windows/setup.sh
. "$(dirname "$0")/setup.sh"

mkdir out wanted
builds() {
    image=$1
    shift
    "$SPRC" build -q "$image" -o wanted/a.spr -o wanted/a.h -o wanted/a.gpl
    quietly sprc build -q "$image" -o out/a.spr -o out/a.h -o out/a.gpl "$@"
    diff -r wanted out
}
builds hero.png
builds edited.png
chmod a-w out/*
builds hero.png
[ "$(find out -type f ! -perm /222 | wc -l)" = 3 ] || fail "an output is no longer read-only"
chmod u+w out/*

echo 'Somebody made this by hand.' >out/a.h
refuses --force build hero.png -o OUT/A.H
builds hero.png --force
mkdir folder.h
refuses 'Is a directory' build hero.png -o folder.h

# An output with the right bytes gets a new time, which make compares to the fraction of a second.
touch hero.png
builds hero.png
[ -n "$(find out/a.h -newer hero.png)" ] || fail "an output is older than its input"

# cmd holds the last output open, so the first must be put back.
! in_cmd 'sprc build -q edited.png -o out\a.spr -o out\a.h <out\a.h' 2>said || fail "an open file was replaced"
grep -q 'Another program has it open' said || fail "$(cat said)"
diff -r wanted out

# What a killed run left goes.
mkdir -p out/.sprc-0.tmp/half
echo left >out/.sprc-0.tmp/half/file
chmod a-w out/.sprc-0.tmp/half/file
builds edited.png

# As under make -j.
mkdir crowd
runs=
for number in $(seq 12); do
    sprc build -q hero.png --origin "$number,0" -o "crowd/$number.spr" -o crowd/a.h -o crowd/a.gpl &
    runs="$runs $!"
    sprc runtime 'crowd\deep\blit' --target nes &
    runs="$runs $!"
done
for run in $runs; do
    wait "$run" || fail "one run disturbed another"
done
[ -z "$(find crowd -name '.*')" ] || fail "temporary files stayed"
