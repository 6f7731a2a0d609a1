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
        lea     program(pc),a0
        lea     LOAD,a1
        move.w  #((program_end-program)/4),d0
load:
        move.l  (a0)+,(a1)+
        dbra    d0,load
        jmp     LOAD
program:
