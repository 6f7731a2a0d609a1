/* The compile benchmark's inputs: frames that all differ, as each kind of file that sprc reads. */
#ifndef SPRC_BENCH_WORKLOAD_H
#define SPRC_BENCH_WORKLOAD_H

typedef struct Workload {
    const char *name;
    unsigned side, cell, files; /* each file is a square of square cells */
} Workload;

/*
 * Fills the working folder, or exits. pixels.raw has every pixel's index. The specs indexed.json,
 * rgba.json, pcx.json, aseprite.json and export.json name the same art of 15 colours in each kind
 * of file; three.json and one.json name it in that many colours. The first sheet is 0.indexed.png.
 */
void workload_write(const Workload *workload);

#endif
