; Times each call as a game in assembler makes it, from its variables. spectrum_c.c makes the same.
        include "begin.asm"
        include "sprzx.asm"

BACK    equ $E000

; Loads the arguments of the routines that draw.
view_of macro object
        ld hl,(object+SPR_OBJECT_FRAME)
        ld a,(object+SPR_OBJECT_FLIP)
        call spr_view
        ld de,(object+SPR_OBJECT_X)
        ld bc,(object+SPR_OBJECT_Y)
        endm

time_draw macro object
        order START
        view_of object
        call spr_draw
        order STOP
        endm

time_mark macro routine, name, result
        order START
        ld hl,knight
        ld bc,name
        ld de,result
        call routine
        order STOP
        endm

time_collision macro object
        order START
        ld hl,knight
        ld bc,ART_BOX_BLADE
        ld ix,object
        ld de,ART_BOX_BODY
        call spr_collide
        order STOP
        endm

main:   ld hl,art_bank
        call spr_open
        ld a,high BACK
        ld (spr_screen),a
        order START
        order STOP

        order START
        ld ix,player
        ld hl,ART_KNIGHT_ANIM_WALK
        call spr_play
        ld (knight+SPR_OBJECT_FRAME),hl
        order STOP

        order START
        ld ix,player
        call spr_tick
        ld (knight+SPR_OBJECT_FRAME),hl
        order STOP

        time_draw knight
        time_draw near

        order START
        view_of knight
        ld ix,saved
        call spr_save
        order STOP

        order START
        ld hl,saved
        call spr_restore
        order STOP

        time_mark spr_box, ART_BOX_BLADE, box
        time_mark spr_point, ART_POINT_TIP, point

        order START
        ld hl,box
        ld de,box
        call spr_overlap
        order STOP

        time_collision near
        time_collision far
        jp finish

knight: dw art_bank, 0, 100, 128, 0
near:   dw art_bank, ART_SLIME, 116, 128, 0
far:    dw art_bank, ART_SLIME, 200, 128, 0
player: ds SPR_PLAYER_SIZE
box:    ds SPR_BOX_SIZE
point:  ds SPR_POINT_SIZE
saved:  ds 256

        include "art.asm"
