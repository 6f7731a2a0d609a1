/*
 * The ROM stands in for fast memory: the CPU reads it, and DMA can't. So a bob draws only if its
 * bank has asked for chip memory. A byte makes odd what is not aligned.
 */
SECTIONS
{
    .text 0xfc0000 : { start.o(.text) *(.text*) BYTE(0) *(.rodata*) . = ALIGN(2); }
    ram_image = .;
    .data 0x10000 : AT(ram_image) {
        ram_start = .;
        BYTE(0)
        *(*.MEMF_CHIP) *(.data*) *(.bss*)
        . = ALIGN(2);
        ram_end = .;
    }
    /DISCARD/ : { *(*) }
}
