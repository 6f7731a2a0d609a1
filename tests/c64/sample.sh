#!/bin/sh
# The sample must leave none of its 32 objects out in a whole lap, and show them as the PNG does.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/harness.sh"

"$sample/build"
[ -s demo.prg ]
link "$sample/demo.s" "$here/pace.s"
awk -f "$here/cast.awk" -f "$here/sample.awk" >plan
boot pal
judge plan
