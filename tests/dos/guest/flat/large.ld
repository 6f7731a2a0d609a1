/* As com.ld, but the code follows that first segment, which is all that DOS must reach. */
OUTPUT_FORMAT(binary)
SECTIONS
{
    . = 0x100;
    .data : { *(.start) *(.rodata*) *(.data*) }
    .bss : { bss_start = .; *(.bss*) *(COMMON) }
    heap_start = .;
    heap_end = 0xF800;
    ASSERT(heap_start <= heap_end, "the data does not fit in one segment")
    .text 0x10000 : { *(.text*) }
    ASSERT(. <= 0x30000, "the code reaches the heap of machine.c")
    /DISCARD/ : { *(.note*) *(.comment) }
}
