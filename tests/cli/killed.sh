#!/bin/sh
# Runs that are killed, and runs that share a folder: killed.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"

sprc build -q large.png --cell 10x20 -o old.spr
sprc build -q large.png --cell 20x10 -o new.spr
for bank in old new; do
    sprc unpack $bank.spr -o $bank
    (cd $bank && cksum -- *) >>known
done
cp -R old out

# Kills it some time after its hidden folder appears, until that has left a few behind.
left=0 tries=0
while [ $left -lt 5 ]; do
    [ $((tries += 1)) -lt 200 ] || fail "it was never killed in time"
    sprc unpack new.spr -o out &
    while [ ! -d "out/.sprc-$(id -u).tmp" ] && kill -0 $! 2>/dev/null; do
        ls out >/dev/null
    done
    sleep "0.0$((tries % 4))"
    kill -KILL $! 2>/dev/null || :
    wait $! 2>/dev/null || :
    [ "$(cd out && cksum -- * | grep -cxFf ../known)" = 600 ] || fail "a frame is neither"
    [ ! -d "out/.sprc-$(id -u).tmp" ] || left=$((left + 1))
    sprc unpack old.spr -o out
    diff -r old out
done

# A new folder is filled within the hidden one beside it, and appears whole or not at all.
mkdir beside
tries=0
until [ -d "beside/.sprc-$(id -u).tmp" ] && [ ! -d beside/out ]; do
    [ $((tries += 1)) -lt 200 ] || fail "it was never killed while it filled a new folder"
    rm -rf beside/out
    sprc unpack new.spr -o beside/out &
    until ls beside/.sprc-*/*/*.png >/dev/null 2>&1 || ! kill -0 $! 2>/dev/null; do :; done
    kill -KILL $! 2>/dev/null || :
    wait $! 2>/dev/null || :
    [ ! -d beside/out ] || diff -r new beside/out
done
ln -s ../../old "beside/.sprc-$(id -u).tmp/link"
sprc unpack new.spr -o beside/out/
diff -r new beside/out
[ "$(ls -A beside)" = out ] || fail "a half-filled folder stayed"
diff -r old out

# Some write the same files, and make the same folders, as under make -j.
mkdir crowd
runs=
for number in $(seq 40); do
    sprc build -q hero.png --origin "$number,0" -o "crowd/$number.spr" -o crowd/a.h -o crowd/a.gpl &
    runs="$runs $!"
    sprc runtime crowd/deep/blit --target nes &
    runs="$runs $!"
    [ "$number" -gt 3 ] || { sprc unpack new.spr -o crowd/frames & runs="$runs $!"; }
done
for run in $runs; do
    wait "$run" || fail "one run disturbed another"
done
[ -z "$(find crowd -name '.*')" ] || fail "temporary files stayed"
diff -r new crowd/frames
