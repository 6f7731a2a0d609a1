#!/bin/sh
# Draws noise.png as plan.awk says, and compares the screen with the PNG.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/harness.sh"

"$SPRC" build -q "$here/noise.json" -o noise.inc
awk -v ring="$(sed -n 's/^NOISE_.*_RING *= *//p' noise.inc)" -f "$here/plan.awk"
link "$here/player.s"
boot
judge "$here/noise.png" plan
od -An -v -tu1 memory | xargs -n 5 | diff expected -
