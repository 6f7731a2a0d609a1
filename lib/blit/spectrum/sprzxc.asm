; The routines, and after them the calls that sprspectrum.h declares. `sprc runtime` prints this
; for the assemblers of SDCC and z88dk.
;
; A call with one argument gets it in HL (__z88dk_fastcall). Any other finds its arguments on the
; stack, the last on top, and removes them (__smallc __z88dk_callee). Results go in HL. All keep IX,
; which is the compilers' frame pointer.

        include "sprzx.asm"

; Other assemblers get only what comes before this label.
_spr_calls: proc
        local PLAYER, FRAME, FINISHED, EVENT
        local moved, set_event, set_frame, done, place, missing, placed, answer

; An SprObject is an object as sprbox.asm has it, then `finished`, `event` and a player.
PLAYER   equ SPR_OBJECT_SIZE+3
FRAME    equ PLAYER-SPR_OBJECT_FRAME    ; these three count back from the player
FINISHED equ 3
EVENT    equ 2

_spr_screen  equ spr_screen
_spr_refused equ spr_refused
_spr_restore equ spr_restore
_spr_show    equ spr_show

; Takes two arguments into HL and BC.
spr_two_arguments macro
        pop hl
        pop bc
        ex (sp),hl
        endm

; HL = object. Makes IX its player, and its bank the one whose animations play. Keeps BC.
spr_find_player macro
        ex de,hl
        ld ix,PLAYER
        add ix,de
        ex de,hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        spr_skip 2
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld (spr_animations),de
        endm

_spr_play:
        spr_two_arguments
        push ix
        spr_find_player
        ld h,b
        ld l,c
        call spr_play
        ld (ix-FINISHED),0
        jr set_event

_spr_tick:
        push ix
        spr_find_player
        ld a,(ix+SPR_PLAYER_STEP+1)
        or a
        jr z,done               ; it has played nothing yet
        call spr_tick
        jr nc,moved
        ld (ix-FINISHED),1
moved:  ld a,d
        and e
        inc a
        jr z,set_frame
set_event:
        ld (ix-EVENT),e
        ld (ix-(EVENT-1)),d
set_frame:
        ld (ix-FRAME),l
        ld (ix-(FRAME-1)),h
done:   pop ix
        ret

_spr_draw:
        push ix
        call place
        call spr_draw
        pop ix
        ret

_spr_or:
        push ix
        call place
        call spr_or
        pop ix
        ret

_spr_paint:
        spr_two_arguments
        push ix
        ld a,c
        push af
        call place
        pop af
        call spr_paint
        pop ix
        ret

_spr_save:
        spr_two_arguments
        push ix
        push bc
        pop ix
        call place
        call spr_save
        pop ix
        ret

; HL = object. Returns HL = its view or 0, DE = x and BC = y. Keeps IX.
place:  push hl
        spr_read_object
        ld e,(hl)
        inc hl
        ld d,(hl)               ; the bank's table of views
        spr_skip 3
        ld a,(hl)               ; and its flip shift
        pop hl
        spr_view_offset missing
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
placed: ex (sp),hl
        spr_skip SPR_OBJECT_X
        spr_load_pair
        pop hl
        ret
missing:
        ld hl,0
        jr placed

_spr_point:
        pop hl
        pop de
        pop bc
        ex (sp),hl
        call spr_point
        jr answer

_spr_overlap:
        pop hl
        pop de
        ex (sp),hl
        call spr_overlap
        jr answer

_spr_collide:
        pop af
        pop de
        pop hl
        pop bc
        ex (sp),hl
        ex (sp),ix              ; the second object, for the caller's IX
        push af
        call spr_collide
        pop hl
        pop ix
        push hl
        jr answer

_spr_box:
        pop hl
        pop de
        pop bc
        ex (sp),hl
        call spr_box
answer: ld hl,0
        rl l
        ret
        endp
