#!/bin/sh
# Saves files in the ways that editors do, under a running --watch: watch.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"

spec() { printf '{"sprites": {"a": {"image": %s}}}' "$1"; }

await() {
    tries=0
    until "$@" >/dev/null 2>&1; do
        [ $((tries += 1)) -lt 600 ] || fail "$(cat log): never true: $*"
        sleep 0.05
    done
}

# Waits until the bank is what a build of its own makes of the files as they now are.
follows() {
    sprc build game.json --origin 1,1 -q -o wanted.spr
    await cmp wanted.spr game.spr
}

is_waiting() { tail -n 1 log | grep watching; }

cp hero.png a.png
spec '"a.png"' >game.json
sprc build game.json --origin 1,1 --watch -o game.spr 2>log &
watcher=$!
trap 'kill $watcher 2>/dev/null || :; rm -rf "$scratch"' EXIT
follows

# By renaming, and then in two writes.
cp edited.png new && mv new a.png
follows
{ head -c 40 hero.png && await grep 'cut short' log && tail -c +41 hero.png; } >a.png
follows

# A broken spec, which then gains a file that isn't there yet.
echo '{' >game.json
await grep '^game.json:.*error' log
spec '["a.png", "later/b.png"]' >game.json
await grep "can't read later/b.png" log
mkdir later && cp edited.png later/b.png
follows

# The same size, and most likely within the same second.
spec '["later/b.png", "a.png"]' >game.json
follows

# During a build, which a pipe holds up once the spec has been read.
mkfifo pipe
spec '"pipe"' >game.json
{ spec '"edited.png"' >game.json && cat hero.png; } >pipe
follows

# A file in the output's way stays until it is moved.
echo 'Somebody drew this in another tool.' >game.spr
spec '"hero.png"' >game.json
await grep -e --force log
mv game.spr theirs.spr
follows
grep -q Somebody theirs.spr

await is_waiting
kill -INT $watcher
wait $watcher || fail "Ctrl-C gave status $?"

status=0
sprc build game.json --watch -o game.what 2>/dev/null || status=$?
[ $status = 2 ] || fail "bad usage gave status $status"
