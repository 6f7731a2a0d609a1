; Writes the CX 6-bit colours at DS:SI to the DAC, from entry AL on. Many cards show snow if that is
; done while they draw, so it stops when the blank is over. Returns in AX how many are left.
%include "layout.inc"
%include "ports.inc"

    mov dx, DAC_WRITE_INDEX
    out dx, al
    mov dl, INPUT_STATUS & 0xFF
    mov ah, BLANKED
%rep SPR_READS_PAST_GAP
    in al, dx
    and ah, al
%endrep
    jz done
batch:
    mov dl, INPUT_STATUS & 0xFF
    in al, dx
    test al, BLANKED
    jz done
    mov dl, DAC_DATA & 0xFF
%rep SPR_COLOURS_A_POLL
    %rep 3
        lodsb
        out dx, al
    %endrep
    dec cx
    jz done
%endrep
    jmp batch
done:
    xchg ax, cx
    retf
