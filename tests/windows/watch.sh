#!/bin/sh
# Saves files under a running --watch: watch.sh SPRC
# shellcheck source=tests/windows/setup.sh
. "$(dirname "$0")/setup.sh"

spec() { printf '{"sprites": {"a": {"image": %s}}}' "$1" >game.json; }
is_waiting() { tail -n 1 log | grep watching; }
follows() {
    "$SPRC" build game.json -q -o wanted.spr
    await cmp wanted.spr game.spr
    await is_waiting
}

cp hero.png é.png
spec '"é.png"'
sprc build game.json --watch -o game.spr 2>log &
watcher=$!
trap 'kill $watcher 2>/dev/null || :; rm -rf "$scratch"' EXIT
follows

cp edited.png new
in_cmd 'move /y new moved >NUL'
mv moved é.png
follows
grep -q 'changed: é.png' log || fail "$(cat log)"

spec '["hero.png", "later/b.png"]'
await grep "can't read later/b.png" log
mkdir later && cp edited.png later/b.png
follows

# The same size, and within the same second.
second=$(date +%s)
spec '["later/b.png", "hero.png"]'
touch -d "@$second.25" game.json
follows
spec '["hero.png", "later/b.png"]'
touch -d "@$second.5" game.json
follows

# Wine makes this a Ctrl-C.
kill -INT $watcher
wait $watcher || fail "Ctrl-C gave status $?"
