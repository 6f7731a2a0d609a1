#!/bin/sh
. "$(dirname "$0")/../rig/c64.sh"
. "$here/setup.sh"

build_levels
play_c64
judge sheet.png
