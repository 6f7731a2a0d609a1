/* Text files that the program carries inside it. embed.cmake makes the lists. */
#ifndef SPRC_WRITE_EMBEDDED_H
#define SPRC_WRITE_EMBEDDED_H

typedef struct EmbeddedFile {
    const char *name;   /* null after the last */
    const char *folder; /* the name of the one that it lies in */
    const unsigned char *text;
} EmbeddedFile;

extern const EmbeddedFile runtime_files[], page_files[];

#endif
