/* Adds what old textbooks and Visual C++ courses use. */
#include_next <stdio.h>

#ifndef __HANOI_STDIO_H
#define __HANOI_STDIO_H
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char *format, ...);
char *__hanoi_gets(char *line, size_t size);
#ifdef __cplusplus
}
#endif
#define printf_s printf
#define gets(line) __hanoi_gets(line, __INT_MAX__)
#define gets_s(line, ...) __hanoi_gets(line, __VA_OPT__(1 ? __VA_ARGS__ :) sizeof(line))
#endif
