/* Enough for programs that include this only to pause, or to print UTF-8. */
#pragma once
#include <stdlib.h>
#include <time.h>
#define CP_UTF8 65001
static inline int SetConsoleOutputCP(unsigned page) { return 1; }
static inline void Sleep(unsigned long ms) {
  struct timespec pause = {(time_t)(ms / 1000), (long)(ms % 1000) * 1000000};
  nanosleep(&pause, NULL);
}
