* Stands in for the system: boots a disk, with the two calls that its boot block may make. Then
* it stops the sample twice, to shoot the scene with its actors and without. symbols.s has the
* sample's labels, and disk.s the start of the disk.

        include rom.s
        include symbols.s

ALLOC_MEM       equ     -198
DO_IO           equ     -456
IO_COMMAND      equ     28
IO_LENGTH       equ     36
IO_DATA         equ     40
IO_OFFSET       equ     44
CMD_READ        equ     2
GRANTED         equ     $30000
REQUEST         equ     $1100
TRAP_0_VECTOR   equ     $80
FIRST_STOP      equ     2               ; in frames
LAST_STOP       equ     200

        lea     breakpoint(pc),a0
        move.l  a0,TRAP_0_VECTOR
        lea     exec(pc),a6
        lea     REQUEST,a1
        bsr     disk+12
halt:
        bra.s   halt

do_io:
        cmp.w   #CMD_READ,IO_COMMAND(a1)
        bne.s   io_done
        lea     disk(pc),a0
        add.l   IO_OFFSET(a1),a0
        move.l  IO_LENGTH(a1),d0
        move.l  IO_DATA(a1),a1
read_long:
        move.l  (a0)+,(a1)+
        subq.l  #4,d0
        bne.s   read_long
        move.w  trap_0(pc),GRANTED+(next_frame-main)
io_done:
        moveq   #0,d0
        rts
trap_0:
        trap    #0
        dcb.b   (ALLOC_MEM-DO_IO)-(*-do_io),0
alloc_mem:
        move.l  #GRANTED,d0
        rts
        dcb.b   (0-ALLOC_MEM)-(*-alloc_mem),0
exec:

frames: dc.w    0

* Takes the place of the frame's call to erase_actors.
breakpoint:
        lea     frames(pc),a0
        addq.w  #1,(a0)
        cmp.w   #FIRST_STOP,(a0)
        beq.s   stopped
        cmp.w   #LAST_STOP,(a0)
        blo.s   resume
        beq.s   stopped
        move.w  #ORDER_DONE,MARK
        bra     halt
stopped:
        bsr.s   shoot
        jsr     GRANTED+(erase_actors-main)
        jsr     GRANTED+(swap_pages-main)
        bsr.s   shoot
resume:
        jsr     GRANTED+(erase_actors-main)
        rte

shoot:
        move.w  #ORDER_SHOOT,MARK
shooting:
        tst.w   MARK
        bne.s   shooting
        rts

disk:
        include disk.s
program_end:
