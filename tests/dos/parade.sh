#!/bin/sh
# parade.sh FOLDER bcc: builds samples/dos-cga-ega as its README says, and lets it run for 140 frames.
. "$(dirname "$0")/../rig/dos.sh"
sample=$samples/dos-cga-ega

quietly "$sample/build"
for card in cga ega; do
    mv "$(echo $card | tr a-z A-Z).COM" $card
    dos_queue $card "$card 140"
done
dos_run 60

for card in cga ega; do
    dos_said $card ""
    awk -v indices="$([ $card = cga ] && echo 4 || echo 16)" 'BEGIN {
        print "indices " indices
        print "part 0 0 0 0 16 16 0 0 0 0 0\npart 0 1 16 0 16 16 0 0 0 0 0"
        for (y = 0; y < 200; y += 16)
            for (x = 0; x < 320; x += 16)
                print "draw 0 " (y >= 96) " " x " " y " 0"
    }' >plan
    "$JUDGE" "$sample/$card/tiles.png" plan $card/SHOTS.BIN
done

# A CGA runs the one, and refuses the other.
machine=cga
dos_queue cga "cga 3"
dos_queue ega "ega 3"
dos_run 20
dos_said cga ""
dos_said ega "This program needs an EGA or a VGA card."
