; Reads objects' boxes and points, and tests boxes against each other. All of these keep IX, and
; answer yes by setting carry.

SPR_OBJECT_BANK  equ 0          ; the address of its first label
SPR_OBJECT_FRAME equ 2
SPR_OBJECT_X     equ 4
SPR_OBJECT_Y     equ 6
SPR_OBJECT_FLIP  equ 8          ; a byte
SPR_OBJECT_SIZE  equ 9

SPR_POINT_SIZE   equ 4          ; x, y
SPR_BOX_SIZE     equ 8          ; left, top, right, bottom
SPR_MARK_WIDTH   equ 6
SPR_MARK_SIZE    equ 10         ; name, left, top, width, height

spr_skip macro bytes
        rept bytes
        inc hl
        endm
        endm

; These three work on DE, BC and the two words at HL. They leave HL at the last byte.
spr_load_pair macro
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        endm

spr_store_pair macro
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        endm

spr_add_pair macro
        ld a,e
        add a,(hl)
        ld e,a
        inc hl
        ld a,d
        adc a,(hl)
        ld d,a
        inc hl
        ld a,c
        add a,(hl)
        ld c,a
        inc hl
        ld a,b
        adc a,(hl)
        ld b,a
        endm

; HL = object. Makes HL its bank and C its flip, and pushes its frame.
spr_read_object macro
        spr_load_pair
        push bc
        ld bc,SPR_OBJECT_FLIP-(SPR_OBJECT_FRAME+1)
        add hl,bc
        ld c,(hl)
        ex de,hl
        endm

; HL = object, BC = a name. Finds the first mark of that name, and returns HL = its second byte, with
; Z set if it is a point. Keeps BC.
spr_find_mark: proc
        local look, other, next, likely, missing
        push bc
        spr_read_object
        spr_skip 4
        ld a,(hl)               ; the bank's flip shift
        spr_skip 2
        ld e,(hl)
        inc hl
        ld d,(hl)               ; and its table of marks
        pop hl
        spr_view_offset missing
        pop bc
        ld a,d
        or e
        ret z
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld de,SPR_MARK_SIZE-1
look:   ld a,(hl)
        inc hl
        cp c
        jr z,likely
other:  and (hl)
        inc a
        ret z                   ; the list ends with SPR_NONE
next:   add hl,de
        jp look
likely: ld a,(hl)
        cp b
        ld a,c
        jr nz,other
        and b
        inc a
        ret z
        push hl
        ld e,SPR_MARK_WIDTH-1
        add hl,de
        ld a,(hl)
        inc hl
        or (hl)
        pop hl
        scf
        ret
missing:
        pop bc
        ret

; Goes on from there. A name has at most a box and a point, so this finds the other kind.
spr_find_other_mark:
        ld e,SPR_MARK_SIZE-1
        jr next
        endp

; HL = a mark's second byte, and the object is on the stack. Makes DE and BC the mark's left and top
; in the world, and puts the address of its width in the object's place.
spr_place_mark macro
        inc hl
        spr_load_pair
        inc hl
        ex (sp),hl
        spr_skip SPR_OBJECT_X
        spr_add_pair
        endm

; HL = object, BC = a name, DE = a point to set. If there is none of that name, it stays as it was.
spr_point: proc
        local none
        push de
        push hl
        call spr_find_mark
        jr nc,none
        call nz,spr_find_other_mark
        jr nc,none
        spr_place_mark
        pop hl
        pop hl
        spr_store_pair
        scf
        ret
none:   pop hl
        pop hl
        ret
        endp

; HL = object, BC = a name, DE = a box to set. If there is none of that name, it becomes all zeros.
spr_box: proc
        local none
        push de
        push hl
        call spr_find_mark
        jr nc,none
        call z,spr_find_other_mark
        jr nc,none
        spr_place_mark
        pop hl
        ex (sp),hl
        spr_store_pair
        inc hl
        ex (sp),hl
        spr_add_pair
        pop hl
        spr_store_pair
        scf
        ret
none:   pop hl
        pop hl
        xor a
        rept SPR_BOX_SIZE
        ld (hl),a
        inc hl
        endm
        ret
        endp

; HL = an object and BC = the name of its box; IX and DE = another's. Whether those boxes overlap.
spr_collide: proc
        local first, second
        push de
        ld de,first
        call spr_box
        pop bc
        ret nc
        push ix
        pop hl
        ld de,second
        call spr_box
        ret nc
        ld hl,first
        ld de,second
        jr spr_overlap
first:  ds SPR_BOX_SIZE
second: ds SPR_BOX_SIZE
        endp

; Sets carry if the signed word at DE is less than the one at HL, and steps both past them.
spr_compare macro
        local signed
        ld a,(de)
        sub (hl)
        inc de
        inc hl
        ld a,(de)
        sbc a,(hl)
        inc de
        inc hl
        jp po,signed
        cpl                     ; it overflowed, so the sign is the wrong one
signed: rla
        endm

; HL and DE = boxes. They share a pixel if each one's top left corner comes before both bottom right
; corners. Its own is tested last, as only an empty box fails that.
spr_overlap: proc
        local has_area, before
        ld bc,SPR_POINT_SIZE
        add hl,bc
        call before
        ret nc
        ld bc,-SPR_POINT_SIZE
        add hl,bc
        add hl,bc
        ex de,hl
        call before
        ret nc
        push de
        add hl,bc
        call has_area
        pop hl
        ret nc
has_area:                       ; HL = a box's bottom right corner
        ld d,h
        ld e,l
        add hl,bc
        ex de,hl
before: spr_compare             ; DE = a top left corner, HL = a bottom right one
        ret nc
        spr_compare
        ret
        endp
