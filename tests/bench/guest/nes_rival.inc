; The usual way to write a metasprite, which is neslib's: a loop adds the origin to each entry in 8 bits,
; with no clipping, no test for a full page and no turns. C gets neslib's two calls.
        .importzp sp
        .export _oam_meta_spr, _oam_hide_rest

RIVAL_PAGE = $0200
END_OF_VIEW = 128
OFF_SCREEN = 240
rival_view = ptr1
rival_x = tmp1
rival_line = tmp2

; X = the offset in the page. Y starts at 0. It ends with carry set.
.macro rival_loop
        .local next, done
next:   lda (rival_view),y
        cmp #END_OF_VIEW
        beq done
        clc
        adc rival_x
        sta RIVAL_PAGE+SprOamEntry::column,x
        iny
        clc
        lda (rival_view),y
        adc rival_line
        sta RIVAL_PAGE+SprOamEntry::line,x
        .repeat 2, field
        iny
        lda (rival_view),y
        sta RIVAL_PAGE+SprOamEntry::tile+field,x
        .endrepeat
        iny
        .repeat .sizeof(SprOamEntry)
        inx
        .endrepeat
        jmp next
done:
.endmacro

rival_write:
        ldy #0
        rival_loop
        rts

; It reads its three bytes on cc65's stack where they lie, and drops them at once.
_oam_meta_spr:
        sta rival_view
        stx rival_view+1
        ldy #2
        lda (sp),y
        sta rival_x
        dey
        lda (sp),y
        sta rival_line
        dey
        lda (sp),y
        tax
        rival_loop
        lda #3 - 1
        adc sp
        sta sp
        bcc :+
        inc sp+1
:       txa
        ldx #0
        rts

_oam_hide_rest:
        tax
        lda #OFF_SCREEN
:       sta RIVAL_PAGE+SprOamEntry::line,x
        .repeat .sizeof(SprOamEntry)
        inx
        .endrepeat
        bne :-
        rts
