#!/bin/sh
# The C sample and the calls that it leaves out, in cc65's stock configuration.
. "$(dirname "$0")/../rig/c64.sh"
. "$here/setup.sh"

build_art
watch_sample spr_commit -v ms=20 -v width=320 -v floor=136 -v sword=24
judge "$samples/c64-c/cast.png"

# These three return, and kernal.s ends the run only if BASIC could go on. The first links every routine.
compile "$here/guest/c64.c"
run c64.s blit/*.o
printf '%s\n' "part 0 0 16 32 16 16 8 8 0 0 0" backdrop "draw 0 0 300 70 0" shoot >plan
judge "$samples/c64-c/cast.png"

compile "$here/guest/c64_least.c"
run c64_least.s

compile "$here/guest/c64_hooks.c"
run c64_hooks.s
printf '%s\n' "part 0 0 0 32 16 16 8 8 0 0 0" backdrop "colour 0x588D43 0x30E6C6" "draw 0 0 300 70 0" shoot \
    "colour 0x588D43 0x1FD21E" "draw 0 0 300 70 0" shoot >plan
judge "$samples/c64-c/cast.png"
