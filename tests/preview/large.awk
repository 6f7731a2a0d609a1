# A map of 1,000 x 1,000 cells, in squares of 100 with a diagonal line, and one object far into it.
BEGIN {
    print "<map orientation='orthogonal' width='1000' height='1000' tilewidth='16' tileheight='16'>"
    print "<tileset firstgid='1' name='rock' tilewidth='16' tileheight='16' tilecount='16' columns='8'>"
    print "<image source='tiles.png' width='128' height='32'/></tileset>"
    print "<layer name='ground' width='1000' height='1000'><data encoding='csv'>"
    for (y = 0; y < 1000; y++)
        for (x = 0; x < 1000; x++)
            printf "%s%d", x || y ? "," : "", x == y ? 8 : 1 + (int(x / 100) + int(y / 100)) % 4
    print "</data></layer><objectgroup>"
    print "<object id='1' name='far' x='14400' y='14400' width='160' height='160'/></objectgroup></map>"
}
