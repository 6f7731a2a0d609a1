#!/bin/sh
# overlap.sh FOLDER COMPILER: a copy that overlaps its source is exact, and so is a fill.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
dos_build OVERLAP "$dos/guest/overlap.c"
dos_queue . OVERLAP
dos_run 20
dos_said . exact
