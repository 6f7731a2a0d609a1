#!/bin/sh
# journey.sh FOLDER COMPILER JUDGE: a scene scrolls above a split screen, judged by what DOSBox's
# window shows.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
dos_build JOURNEY "$dos/guest/journey.c"

# The first is drawn a scan line at a time. The second doesn't wrap around at 64 KB.
for machine in vgaonly svga_s3; do
    dos_queue . JOURNEY
    dos_film 60 50000
    dos_said . ""
    "$3" <FILM.BIN
done
rm FILM.BIN
