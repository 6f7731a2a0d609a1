#!/bin/sh
# Colour and the progress line, on the terminal that script(1) makes: terminal.sh SPRC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
export TERM=xterm
unset NO_COLOR

# Escape and carriage return show as E and R.
on_terminal() { script -qc "$1" /dev/null </dev/null | tr '\033\r' ER; }
shows() { on_terminal "$1" | grep -q "$2" || fail "$1: no $2"; }
is_plain() { ! on_terminal "$1" | grep 'E\[' || fail "$1: not plain"; }

shows 'sprc build soft.png -o a.h' 'E\[1;31merror: E\[0m'
is_plain 'NO_COLOR=1 sprc build soft.png -o a.h'
is_plain 'TERM=dumb sprc build soft.png -o a.h'
is_plain 'sprc build soft.png -o a.h 2>&1 | cat'
is_plain 'sprc build soft.png -o a.h --json'

shows 'sprc build hero.png -o - --kind spr' 'is binary'
shows 'sprc preview hero.png -o - --kind png' 'is binary'
shows 'sprc build hero.png -o - --kind h' 'define HERO_'

# A build is long when its sheet comes late through a pipe.
mkfifo late.png
slow='(sleep 0.7; cat hero.png) >late.png & sprc build late.png -o a.h'
shows "$slow" '\] *0%E\[K.*RE\[Kvga: 1 sprite'
is_plain "$slow -q"
is_plain "$slow 2>&1 | cat"
