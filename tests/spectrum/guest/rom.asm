; Stands in for the system ROM: waits for the snapshot, and has an interrupt routine. That uses the
; stack, as any would, and calls the program's hook.
HOOK    equ $5B02

        org 0
        di
        jr $

        org $38
        push af
        push hl
        ld hl,(HOOK)
        call through_hl
        pop hl
        pop af
        ei
        ret
through_hl:
        jp (hl)

        org $3FFF
        db 0
