#!/bin/sh
# overlap.sh FOLDER COMPILER: a copy that overlaps its source is exact.
set -eu
dos=$(cd "$(dirname "$0")" && pwd)
. "$dos/harness.sh"

work_in "$1"
dos_setup "$2"
dos_build OVERLAP "$dos/guest/overlap.c"
dos_queue . OVERLAP
dos_run 20
dos_said . exact
