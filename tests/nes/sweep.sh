#!/bin/sh
# An NMI during a build must send the whole page before it, or, once that is published, the whole
# new one. sweep.s records each such NMI, and then the next, by which time the build is long over.
. "$(dirname "$0")/../rig/nes.sh"

use_blocks
play "$here/sweep.s"
records | awk '
function fail(why) { print "record " NR ": " why; failed = 1; exit }
BEGIN { BEFORE = 0; BUILDING = 1; AFTER = 2; SETTLED = 3 }
{
    page = ""
    for (at = 1; at < 256; at += 4)
        if ($at != 255) page = page $at " " $(at + 1) " " $(at + 2) " " $(at + 3) ", "
}
$257 != SETTLED {
    caught = page; was_published = $258 != 0; waiting = 1
    stages[$257]++
    if ($257 == BUILDING && !seen[$259, $260]++) addresses++
    next
}
waiting {
    if (page == settled) fail("the page did not change")
    if (caught != (was_published ? page : settled)) fail("the NMI sent " caught)
    if (($258 != 0) == was_published) fail("the page was not acknowledged exactly once")
    waiting = 0
}
{ settled = page }
END {
    print stages[BEFORE] + 0, "NMIs before a build,", stages[AFTER] + 0, "after, and",
          stages[BUILDING] + 0, "during, at", addresses + 0, "addresses"
    exit failed || !stages[BEFORE] || !stages[BUILDING] || !stages[AFTER]
}'
