# Turns the golden cases' transcripts into what Windows should print.

# Capitals don't matter there, so these files are found.
/^! HERO\.png: error: can't read/,+1d
/^! art\/knight\.png: error: can't read/,+1d
/: can't read Art\/knight\.png/,+1d
s/, and capitals matter$//

# Arguments are UTF-16 there, so bytes that are not UTF-8 never reach sprc.
s/\(\\ufffd\)\{6\}/����/
