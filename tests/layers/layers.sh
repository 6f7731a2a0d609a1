#!/bin/sh
# Who may include whom, and that machines are named only in their own folders.
set -eu
status=0

# Fails if the C files in some folders have lines that match, less those that match an exception.
forbid() {
    what=$1 pattern=$2 exception=$3
    shift 3
    for folder; do [ -d "$folder" ] || { echo "$folder is not there"; status=1; }; done
    if find "$@" -name '*.[ch]' -exec grep -HnE "$pattern" {} + | grep -vE "$exception"; then
        echo "-- $what"
        status=1
    fi
}

# A folder includes nothing of the project's but the headers whose paths start so.
layer() {
    forbid "$1 may include only: $2" '^#include "' "#include \"($(echo "$2" | tr ' ' '|'))" "$1"
}

formats="format.h target.h colours.h packed.h tiles.h shape.h background/ hardware/ tables/"
layer lib/blit    "[a-z0-9]*\\.h"
layer lib/base    "base/ sprc.h"
layer lib/cpu     "base/ cpu/"
layer lib/model   "base/ model/ sprc.h"
layer lib/read    "base/ model/ read/"
layer formats     "base/ model/ cpu/ blit/ object/object.h $formats codegen/ machines/"
layer lib/bank    "base/ model/ blit/ $formats bank/"
layer lib/check   "base/ model/ cpu/ blit/ bank/ check/"
layer lib/object  "base/ model/ blit/ $formats bank/ object/"
layer lib/write   "base/ model/ blit/ tables/ bank/ check/canvas.h object/ write/"
layer cli         "base/text.h sprc.h cli.h"

# The blitter's bare names must be its own.
forbid "the blitter includes the compiler" '^#include "(sprc|format|target|colours|packed|tiles|shape)\.h' '^$' lib/blit
# formats/ includes this header, so it must not lead to lib/bank.
forbid "object.h includes the bank" '^#include "bank/' '^lib/object/([a-z_]*\.c|build\.h)' lib/object

# Mode X is built on mode 13h. Otherwise only the list reaches into a machine's folder.
own='^formats/target.c:.*list\.h|^formats/machines/modex/.*"machines/vga/'
names=
for name in $(sed -n 's/^TARGET(\(.*\))$/\1/p' formats/machines/list.h); do
    own="$own|^formats/machines/$name/.*\"machines/$name/"
    names="$names${names:+|}$name"
done
forbid "another machine's header is included" '^#include "machines/' "$own" formats

# "vga" is also the name of a built-in palette.
forbid "a target is picked out by its name or id; give its row a trait" \
    "\"($names)\"|[<>=] *SPR_TARGET_|case SPR_TARGET_|target->id *[<>=!]" \
    '^formats/machines/|^lib/blit/|^lib/read/palette.c:.*"vga"' cli formats lib
exit $status
