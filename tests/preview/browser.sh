#!/bin/sh
# browser.sh SPRC PHASES [OPTION...]: previews spec.json, and has Chromium run checks.js on the page.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
sprc=$1 phases=$2
shift 2
browser=$(command -v chromium || command -v chromium-browser) || {
    echo "this test needs Chromium on the path; see $here/README.md" >&2
    exit 1
}
# A snap can't read /tmp.
scratch=$(mktemp -d "$PWD/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# The bank's name is markup, which the page must show as text.
bank="$scratch/<b>&amp;{{data}}.spr"
"$sprc" build -q "$here/spec.json" "$@" -o "$bank"
"$sprc" preview "$bank" -o "$scratch/page.html"
"$sprc" preview "$here/spec.json" "$@" -o "$scratch/contact.png"

data_url() {
    echo "data:image/png;base64,$(base64 <"$1" | tr -d '\n')"
}

{
    sed '/<head>/q' "$scratch/page.html"
    echo '<script>const failures = []; onerror = message => { failures.push(message); };</script>'
    sed '1,/<head>/d' "$scratch/page.html"
    echo "<script>const PHASES = $phases, CONTACT = '$(data_url "$scratch/contact.png")';"
    echo "const SHEET = '$(data_url "$here/../../samples/art/hero.png")';"
    cat "$here/checks.js"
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
