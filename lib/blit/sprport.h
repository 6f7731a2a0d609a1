/* What differs between compilers: far pointers, and keywords that old ones lack. */
#ifndef SPRPORT_H
#define SPRPORT_H

#if defined(__BCC__) && !defined(const)
#define const
#endif

/* SPR_FAR_DATA is set where a bank can lie outside the program's own data segment. */
#if (defined(__WATCOMC__) && defined(__I86__)) || (defined(__ia16__) && defined(__FAR))
#define SPR_FAR __far
#define SPR_FAR_DATA
#elif defined(__TURBOC__) && defined(__MSDOS__)
#define SPR_FAR far
#define SPR_FAR_DATA
#else
#define SPR_FAR
#endif

typedef unsigned char SprByte;

/* Read-only bytes, anywhere in memory. */
typedef const SprByte SPR_FAR *SprData;

#endif
