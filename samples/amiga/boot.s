* The boot block: asks the system for chip memory and one read from the disk, and nothing more.
* It is entered with a6 = exec.library and a1 = an IOStdReq for the boot drive.

ALLOC_MEM       equ     -198
DO_IO           equ     -456
CLEAR_CHIP      equ     $10002
IO_COMMAND      equ     28
IO_LENGTH       equ     36
IO_DATA         equ     40
IO_OFFSET       equ     44
CMD_READ        equ     2
TD_MOTOR        equ     9
BOOT_SIZE       equ     1024
SECTOR          equ     512
ROOT_BLOCK      equ     880

boot:
        dc.b    'DOS',0
        dc.l    CHECKSUM
        dc.l    ROOT_BLOCK
        move.l  a1,a2
        move.l  #(loaded-main)+WORK_SIZE,d0
        move.l  #CLEAR_CHIP,d1
        jsr     ALLOC_MEM(a6)
        move.l  d0,a3
        tst.l   d0
        beq.s   boot_failed
        move.w  #CMD_READ,IO_COMMAND(a2)
        move.l  #loaded-main,IO_LENGTH(a2)
        move.l  a3,IO_DATA(a2)
        move.l  #BOOT_SIZE,IO_OFFSET(a2)
        move.l  a2,a1
        jsr     DO_IO(a6)
        tst.b   d0
        bne.s   boot_failed
        move.w  #TD_MOTOR,IO_COMMAND(a2)
        clr.l   IO_LENGTH(a2)
        move.l  a2,a1
        jsr     DO_IO(a6)
        jmp     (a3)
boot_failed:
        moveq   #-1,d0
        rts
        dcb.b   BOOT_SIZE-(*-boot),0
