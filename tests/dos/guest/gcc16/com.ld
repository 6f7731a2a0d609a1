/* A .COM program: everything in one segment, with the stack in its last 2 KB. */
OUTPUT_FORMAT(binary)
SECTIONS
{
    . = 0x100;
    .text : { *(.start) *(.text*) }
    .data : { *(.rodata*) *(.data*) }
    .bss : { bss_start = .; *(.bss*) *(COMMON) }
    heap_start = .;
    heap_end = 0xF800;
    ASSERT(heap_start <= heap_end, "the program does not fit in one segment")
    /DISCARD/ : { *(.note*) *(.comment) }
}
