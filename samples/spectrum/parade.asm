; A knight, two bats and a slime pass two beacons, until Space is pressed. They are drawn in a
; back buffer, and only the rectangles that changed are copied to the display, so nothing flickers.

        org $8000
entry:  jp parade
        include "sprzx.asm"

DISPLAY  equ $4000
BACK     equ $E000              ; a bitmap and its attributes
BITMAP   equ 6144
CELLS    equ 768
OBJECTS  equ 6
BUFFER   equ 194                ; the knight's 5 x 32 bytes and 5 x 5 attributes, and their records
MARGIN   equ 32                 ; how far an object goes past an edge before it wraps

; An object is a player, and then:
X        equ SPR_PLAYER_SIZE
Y        equ X+2
SPEED_X  equ Y+2
SPEED_Y  equ SPEED_X+2
FIRST    equ SPEED_Y+2          ; its first animation
SAVED    equ FIRST+2            ; the buffer for this picture
EARLIER  equ SAVED+2            ; and for the one before
SIZE     equ EARLIER+2

parade: ld hl,art_bank
        call spr_open
        ld a,high BACK
        ld (spr_screen),a
        call paint_yard
        ld hl,start
        call forwards
        ei

picture:
        halt                    ; one frame draws, with no interrupt to lose, and the next shows
        ld hl,move_and_draw
        call forwards
        halt
        call show_and_restore
        ld a,$7F                ; the half-row that ends with Space
        in a,($FE)
        rra
        jr c,picture
        ld hl,show_earlier      ; the empty yard
        jp forwards

show_and_restore:
        ld hl,show
        call forwards
        ld ix,objects+SIZE*(OBJECTS-1)
        ld de,-SIZE             ; in reverse order, as they overlap
        ld hl,restore
        jr each

; Calls HL for each object, back to front, with IX = the object.
forwards:
        ld ix,objects
        ld de,SIZE
each:   ld (visit+1),hl
        ld b,OBJECTS
next:   push bc
        push de
        push ix
visit:  call 0
        pop ix
        pop de
        pop bc
        add ix,de
        djnz next
        ret

field macro high_byte, low_byte, offset
        ld low_byte,(ix+offset)
        ld high_byte,(ix+offset+1)
        endm

store macro offset, high_byte, low_byte
        ld (ix+offset),low_byte
        ld (ix+offset+1),high_byte
        endm

start:  field h, l, FIRST
        jp spr_play

move_and_draw:
        call spr_tick           ; a picture lasts two ticks
        call spr_tick
        xor a
        call spr_view
        push hl
        field h, l, Y
        field d, e, SPEED_Y
        ld bc,192+2*MARGIN
        call wrap
        store Y, h, l
        push hl
        field h, l, X
        field d, e, SPEED_X
        ld bc,256+2*MARGIN
        call wrap
        store X, h, l
        ex de,hl
        field h, l, SAVED
        push hl
        pop ix
        pop bc
        pop hl
        jp spr_save_draw

; Returns HL + DE, wrapped into the BC places that start at -MARGIN.
wrap:   add hl,de
        ld de,MARGIN
        add hl,de
        add hl,bc
        or a
reduce: sbc hl,bc
        jr nc,reduce
        add hl,bc
        ld de,-MARGIN
        add hl,de
        ret

show:   field h, l, SAVED
        call spr_show
show_earlier:
        field h, l, EARLIER
        jp spr_show

restore:
        field h, l, SAVED
        field d, e, EARLIER
        store SAVED, d, e
        store EARLIER, h, l
        jp spr_restore

object macro left, top, across, down, animation, number
        ds SPR_PLAYER_SIZE
        dw left, top, across, down, animation
        dw buffers+BUFFER*2*number, buffers+BUFFER*(2*number+1)
        endm

objects:
        object 48, 88, 0, 0, ART_BEACON_ANIM_BURN, 0
        object 208, 88, 0, 0, ART_BEACON_ANIM_BURN, 1
        object 150, 172, -2, 0, ART_SLIME_ANIM_HOP, 2
        object 20, 176, 2, 0, ART_KNIGHT_ANIM_WALK, 3
        object 40, 30, 3, 2, ART_BAT_ANIM_FLY, 4
        object 200, 120, -1, -3, ART_BAT_ANIM_FLY, 5
buffers:
        ds BUFFER*2*OBJECTS

        include "yard.asm"
        include "art.asm"
        if $ > BACK
        .error The program runs into the back buffer
        endif
        end entry
