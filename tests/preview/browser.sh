#!/bin/sh
# browser.sh SPRC sprites|maps PHASES [OPTION...]: previews some art, and has Chromium check the page.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
sprc=$1 kind=$2 phases=$3
shift 3
browser=$(command -v chromium || command -v chromium-browser) || {
    echo "this test needs Chromium on the path; see $here/README.md" >&2
    exit 1
}
# A snap can't read /tmp.
scratch=$(mktemp -d "$PWD/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

if [ "$kind" = sprites ]; then
    checks=checks.js sheet=hero.png
    set -- "$here/spec.json" "$@"
else
    checks=map_checks.js sheet=tiles.png
    cp "$here/../../samples/art/tiles.png" "$scratch"
    awk -f "$here/large.awk" >"$scratch/large.tmx"
    set -- "$here/room.tmx" "$scratch/large.tmx" "$here/room.json" "$@"
fi

# The bank's name is markup, which the page must show as text.
bank="$scratch/<b>&amp;{{data}}.spr"
"$sprc" build -q "$@" -o "$bank"
"$sprc" preview "$bank" -o "$scratch/page.html"
"$sprc" preview "$@" -o "$scratch/contact.png"

data_url() {
    echo "data:image/png;base64,$(base64 <"$1" | tr -d '\n')"
}

{
    sed '/<head>/q' "$scratch/page.html"
    echo '<script>const failures = []; onerror = message => { failures.push(message); };</script>'
    sed '1,/<head>/d' "$scratch/page.html"
    echo "<script>const PHASES = $phases, CONTACT = '$(data_url "$scratch/contact.png")';"
    echo "const SHEET = '$(data_url "$here/../../samples/art/$sheet")';"
    cat "$here/support.js" "$here/$checks"
    echo '</script>'
} >"$scratch/test.html"

set --
[ "$(id -u)" != 0 ] || set -- --no-sandbox
"$browser" "$@" --headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync \
    --user-data-dir="$scratch/profile" --window-size=1280,800 --virtual-time-budget=10000 \
    --dump-dom "file://$scratch/test.html" >"$scratch/dom" 2>"$scratch/log" || cat "$scratch/log" >&2
grep '^verdict: ' "$scratch/dom" || echo "the checks did not finish" >&2
grep -q '^verdict: passed$' "$scratch/dom"
