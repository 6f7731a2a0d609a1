* Takes the system ROM's place: copies what follows `program` to chip memory, and runs it there.

MARK            equ     $1000
ORDER_START     equ     1
ORDER_STOP      equ     2
ORDER_DONE      equ     3
ORDER_SHOOT     equ     4
ORDER_DUMP      equ     5
CIAA_PRA        equ     $bfe001
CIAA_DDRA       equ     $bfe201
STACK           equ     $2000
LOAD            equ     $2000

        dc.w    $1111                   ; a ROM of 256 KB
        jmp     (reset).l
reset:
        move.b  #3,CIAA_DDRA
        move.b  #2,CIAA_PRA             ; RAM replaces the ROM at address 0
        lea     STACK,sp

* In some runs of MAME, the copper's first act is a stray write to a register. Let that pass now.
        move.l  #$fffffffe,STACK        ; an empty list
        move.l  #STACK,$dff080          ; COP1LC
        move.w  d0,$dff088              ; COPJMP1
        move.w  #$8280,$dff096          ; DMACON: the copper on
        moveq   #4,d0                   ; two frames, whatever the CPU's speed
settle:
        move.b  $dff005,d1              ; VPOSR: this bit changes twice in each
same_part:
        move.b  $dff005,d2
        eor.b   d1,d2
        btst    #0,d2
        beq.s   same_part
        dbra    d0,settle
        move.w  #$7fff,$dff096

        lea     program(pc),a0
        lea     LOAD,a1
        move.w  #((program_end-program)/4),d0
load:
        move.l  (a0)+,(a1)+
        dbra    d0,load
        jmp     LOAD
program:
