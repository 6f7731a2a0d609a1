; Steps animations. IX points at a player, which these routines keep.

SPR_PLAYER_STEP equ 0
SPR_PLAYER_LEFT equ 2           ; milliseconds of that step
SPR_PLAYER_SIZE equ 4
SPR_STEP_SIZE   equ 6           ; frame, milliseconds, event
SPR_TICK_MS     equ 20
SPR_NONE        equ $FFFF

; HL = animation. Returns HL = its first frame, and DE = that step's event or SPR_NONE.
spr_play:
        call spr_first_step
        call spr_enter_step
        jr spr_frame

; Moves on by a fiftieth of a second. Returns HL = the frame, DE = the last event that it came to or
; SPR_NONE, and carry set if the animation has stopped.
spr_tick: proc
        local spend, spent, enter, stopped
        ld de,SPR_NONE
        ld bc,SPR_TICK_MS
spend:  ld l,(ix+SPR_PLAYER_LEFT)
        ld h,(ix+SPR_PLAYER_LEFT+1)
        or a
        sbc hl,bc
        jr c,spent
        jr z,spent
        ld (ix+SPR_PLAYER_LEFT),l
        ld (ix+SPR_PLAYER_LEFT+1),h
        jr spr_frame
spent:  xor a
        sub l
        ld c,a                  ; what the next step owes
        push de
        ld l,(ix+SPR_PLAYER_STEP)
        ld h,(ix+SPR_PLAYER_STEP+1)
        ld de,SPR_STEP_SIZE
        add hl,de
        ld a,(hl)
        inc hl
        and (hl)
        dec hl
        inc a
        jr nz,enter
        inc hl
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        and h
        inc a
        jr z,stopped
        call spr_first_step
enter:  call spr_enter_step
        pop hl
        ld a,d
        and e
        inc a
        jr nz,spend
        ex de,hl                ; no event here: keep the one before
        jr spend
stopped:
        pop de
        scf
        endp

; Returns HL = the player's frame. Changes only A besides, and no flags.
spr_frame:
        ld l,(ix+SPR_PLAYER_STEP)
        ld h,(ix+SPR_PLAYER_STEP+1)
spr_follow:
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

; HL = animation. Returns HL = its first step.
spr_first_step:
        add hl,hl
        ld de,(spr_animations)
        add hl,de
        jr spr_follow

; HL = step. Returns DE = its event.
spr_enter_step:
        ld (ix+SPR_PLAYER_STEP),l
        ld (ix+SPR_PLAYER_STEP+1),h
        inc hl
        inc hl
        ld a,(hl)
        ld (ix+SPR_PLAYER_LEFT),a
        inc hl
        ld a,(hl)
        ld (ix+SPR_PLAYER_LEFT+1),a
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        ret
