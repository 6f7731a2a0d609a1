; How C calls a routine. Every pointer argument comes before the first number.
;
;   FAR     a far cdecl call with far pointers: Open Watcom, Turbo C, gcc-ia16
;   NEAR16  near pointers, and DS = SS. gcc-ia16's tiny model, where CS = DS, makes a near call to
;           the first byte. So does bcc if the routine is in its code segment, and otherwise a far
;           call to the fourth.
;   NEAR32  a near call with 32-bit stack slots, and CS = DS = SS: gcc -m16
%assign FIRST_ARGUMENT 6
%ifdef FAR_CALL
    %assign POINTER_BYTES 4
    %assign INT_BYTES 2
    %define SAVED si, di, ds, es
    %assign SAVED_BYTES 8
%elifdef NEAR16_CALL
    %assign POINTER_BYTES 2
    %assign INT_BYTES 2
    %define SAVED si, di, es
    %assign SAVED_BYTES 6
%else
    %assign POINTER_BYTES 4
    %assign INT_BYTES 4
    %define SAVED esi, edi, ebx, ebp, es ; whole, since code for the 386 changes their upper halves
    %assign SAVED_BYTES 18
%endif

%macro push_each 1-*
    %rep %0
        push %1
        %rotate 1
    %endrep
%endmacro

%macro pop_each 1-*
    %rep %0
        %rotate -1
        pop %1
    %endrep
%endmacro

%macro save_registers 0
    push bp
    mov bp, sp
    %ifdef NEAR32_CALL
        cpu 386
    %endif
    push_each SAVED
    cpu 8086
%endmacro

%macro enter_from_c 0
    %ifdef NEAR16_CALL
        pop ax                          ; makes the return address far
        push cs
        push ax
    %endif
    save_registers
%endmacro

; Returns AX. It needs SP, not BP. With NEAR16, it does so by instruction %1.
%macro return_to_c 0-1 retf
    %ifdef NEAR32_CALL
        cpu 386
    %endif
    pop_each SAVED
    %ifndef FAR_CALL
        mov dx, ss
        mov ds, dx
    %endif
    pop bp
    %ifdef FAR_CALL
        retf
    %elifdef NEAR16_CALL
        %1
    %else
        movzx eax, ax
        o32 ret
    %endif
    cpu 8086
%endmacro

; An int that needs more than 16 bits becomes one that is as wrong, or as far off the surface.
%macro narrow 2
    mov ax, [%1]
    %if %2 == 0xFFFF
        xor dx, dx
    %else
        cwd
    %endif
    cmp dx, [%1 + 2]
    je %%fits
    mov word [%1], %2
%%fits:
%endmacro

; load_pointer ds, si, [argument]
%macro load_pointer 3
    %ifdef FAR_CALL
        l%1 %2, %3
    %else
        mov %2, ss
        mov %1, %2
        mov %2, %3
    %endif
%endmacro

; The same where segment register %1 still holds near data.
%macro load_offset 3
    %ifdef FAR_CALL
        l%1 %2, %3
    %else
        mov %2, %3
    %endif
%endmacro

; A structure that load_offset has put at ES:DI. Where pointers are near, DS must be at their data.
%ifdef FAR_CALL
    %define SURFACE_FIELD es:di
%else
    %define SURFACE_FIELD di
%endif
