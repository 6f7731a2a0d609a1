#!/bin/sh
# Runs one golden case: golden.sh SPRC NAME [--regenerate]
# $DIFFERENCES can name a sed script, which says how another system's transcript differs.
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
name=$here/cases/$2
[ ! -f "$name.json" ] || cp "$name.json" game.json

while IFS= read -r command; do
    printf '$ %s\n' "$command"
    status=0
    sh -c "$command" </dev/null 2>../errors || status=$?
    sed 's/^/! /' ../errors
    [ "$status" = 0 ] || echo "[exit $status]"
done <"$name.cmd" >../transcript

[ "${3-}" != --regenerate ] || cp ../transcript "$name.out"
sed -f "${DIFFERENCES:-/dev/null}" "$name.out" | diff -u - ../transcript
