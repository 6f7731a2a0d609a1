/* The probe's orders, for programs in C. */
#ifndef PROBE_H
#define PROBE_H

enum { START = 1, STOP = 2, SHOOT = 4, DUMP = 5 };

#define ORDER (*(volatile unsigned char *)MARK)

#endif
