#!/bin/sh
# devices.sh SPRC SHEET: a full device, or a pipe that nobody reads, harms no other output.
. "$(dirname "$0")/../rig/common.sh"
sprc=$1 sheet=$2
in_scratch "$sprc"
set -x
"$sprc" build -q "$sheet" --prefix old -o a.h
old=$(cksum a.h)
ln -s /dev/full full.spr
mkfifo pipe.spr

status=0
said=$("$sprc" build "$sheet" -o a.h -o full.spr 2>&1) || status=$?
test $status = 1
echo "$said" | grep "full.spr.*No space left"

status=0
timeout -k 60 1 "$sprc" build "$sheet" -o a.h -o pipe.spr || status=$?
test $status = 124

test "$(cksum a.h)" = "$old"
test "$(find . | wc -l)" = 4
