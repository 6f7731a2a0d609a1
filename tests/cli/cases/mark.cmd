sprc build hero.png --mark marks -q -o a.h && test ! -e marks
mkdir sub && cp soft.png sub/ && sprc build game.json --mark marks/new -o b.h
ls marks/new && test ! -e b.h
cp hero.png soft.marked.png && sprc build soft.png soft.marked.png --mark . -o b.h
cmp hero.png soft.marked.png
