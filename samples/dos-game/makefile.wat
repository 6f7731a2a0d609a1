# For Open Watcom on Linux. In an empty folder: wmake -f GAME/makefile.wat GAME=... MODE=vga|modex
GAME = .
MODE = vga
SPRC = sprc
PC = $(GAME)/ibmpc.c $(GAME)/keyboard.c
SOURCES = $(GAME)/main.c $(GAME)/rules.c $(GAME)/level.c $(GAME)/$(MODE).c $(PC) art.c
CC = wcl -q -bcl=dos -0 -ml -ox -s -wx -fr -i=. -i=blit -i=$(GAME)

# The bank is far data, so there is room for compiled sprites.
ART = --target $(MODE) --budget 200000 $(ART_$(MODE))
ART_modex = --pitch 82

game: .symbolic
	$(SPRC) build -q $(GAME)/art.json $(ART) -o art.h -o art.c
	$(SPRC) runtime blit
	$(CC) -c blit/*.c
	wlib -q -n blit.lib spr*.o
	$(CC) -k4096 -fe=GAME.EXE $(SOURCES) blit.lib
