sprc --help
sprc build --help
sprc check -h
sprc info --help
sprc unpack --help
sprc preview --help
sprc runtime --help
sprc --version | sed 's/[0-9][0-9]*/N/g'
sprc 2>/dev/null
