cp hero.png 'my $1.png' && cp hero.png 'no#2.png' && mkdir 'no#3' && cp hero.png 'no#3/a.png'
sprc build -q hero.png 'my $1.png' 'no#2.png' -o art.obj -o art.h --depfile art.mif && cat art.mif
sprc build -q 'no#3/a.png' -o art.obj --depfile art.mif && cat art.mif
echo 'all : art.obj' >>art.mif && sprc build -q hero.png -o art.obj --depfile art.mif
sprc build -q hero.png -o 'art#1.obj' --depfile other.mif
