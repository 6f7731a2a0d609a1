; Shows video memory from address BX, moved left by CL half pixels, and returns once that holds.
;
; The CRTC takes up a start address as the retrace begins, so both halves are written while it is
; drawing a line. Panning takes effect at once, so it waits for that retrace.
%include "layout.inc"
%include "ports.inc"

    mov dx, INPUT_STATUS
    poll BLANKED, jnz
    mov dl, CRTC & 0xFF
    mov al, START_HIGH
    mov ah, bh
    out dx, ax
    mov al, START_LOW
    mov ah, bl
    out dx, ax
    wait_for_retrace                    ; reading the status also makes ATTRIBUTE expect an index
    mov dl, ATTRIBUTE & 0xFF
    mov al, PIXEL_PANNING
    out dx, al
    xchg ax, cx
    out dx, al
    retf
