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
        local find_animations, step_ends, moved, set_frame, done, place, missing, placed, answer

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

; This is spr_play, but it writes straight into the object, without IX.
_spr_play:
        spr_two_arguments
        call find_animations
        add hl,bc
        add hl,bc
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        push hl
        ldi                     ; the frame
        ldi
        ld bc,PLAYER-FINISHED-SPR_OBJECT_X
        ex de,hl
        add hl,bc
        ld (hl),b
        inc hl
        ex de,hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        push bc
        ldi                     ; the event
        ldi
        ex de,hl
        pop bc
        pop de
        spr_store_pair
        ret

; HL = object. Returns HL = its bank's table of animations, and DE = the address of its frame.
find_animations:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ex de,hl
        spr_skip 2
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

; Most ticks stay within their step, and those need neither the bank nor IX.
_spr_tick:
        ex de,hl
        ld hl,PLAYER+SPR_PLAYER_LEFT
        add hl,de
        ld a,(hl)
        sub SPR_TICK_MS
        ld c,a
        inc hl
        ld a,(hl)
        sbc a,0
        jr c,step_ends
        ld b,a
        or c
        jr z,step_ends
        ld (hl),b
        dec hl
        ld (hl),c
        dec hl
        ld a,(hl)
        dec hl
        ld l,(hl)
        ld h,a
        inc de
        inc de
        ldi                     ; the frame
        ldi
        ret
step_ends:
        push ix
        ld ix,PLAYER
        add ix,de
        ex de,hl
        call find_animations
        ld (spr_animations),hl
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

spr_with_buffer macro routine
        spr_two_arguments
        push ix
        ld ixl,c
        ld ixh,b
        call place
        call routine
        pop ix
        ret
        endm

_spr_save:
        spr_with_buffer spr_save
_spr_save_draw:
        spr_with_buffer spr_save_draw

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
