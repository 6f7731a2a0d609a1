/* What the parts of the C program share. */
#ifndef GUEST_H
#define GUEST_H

#include "spramiga.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Ends the program if a condition is false. The dump then has its line, and a case's number. */
#define CHECK(condition, number) ((condition) ? (void)0 : finish(__LINE__, number))

void finish(unsigned line, unsigned number);
void check_marks(void);
void check_events(void);

#endif
