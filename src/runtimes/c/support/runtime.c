/* Linked into every program. Its imports are in execute.ts. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define IMPORT(name) __attribute__((import_module("hanoi"), import_name(#name)))
/* A reader's own function of the same name takes the place of ours. */
#define WEAK __attribute__((weak))

IMPORT(heartbeat) int __hanoi_heartbeat(void);
IMPORT(exhausted) void __hanoi_exhausted(void);

/* Output starts unbuffered, so that a crash or a hang loses none of it. */
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

static int buffered;

/* In a flood, std::endl need not reach the host line by line. */
int __real_fflush(FILE *stream);
int __wrap_fflush(FILE *stream) { return buffered && stream == stdout ? 0 : __real_fflush(stream); }

__attribute__((export_name("flush"))) void __hanoi_flush(void) { __real_fflush(stdout); }

/* Clang calls this in every block of the reader's code, so even an endless loop hands over what
   it has printed. That makes it safe to buffer a flood, which the host asks for. */
void __sanitizer_cov_trace_pc(void) {
  static unsigned blocks;
  static char buffer[1 << 14];
  if (++blocks % 4096) return;
  __real_fflush(stdout);
  if (__hanoi_heartbeat() && !buffered) buffered = !setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

/* Writing through the NULL of a failed malloc would not trap in memset or strcpy. So the program
   ends when memory runs out, as it does on Linux. */
void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
  void *start = __real_sbrk(bytes);
  if (start == (void *)-1) __hanoi_exhausted();
  return start;
}

/* There is no shell, and "pause" and "cls" have nothing to do. */
WEAK int system(const char *command) { return 0; }

char *__hanoi_gets(char *line, size_t size) {
  if (!fgets(line, size, stdin)) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

/* As scanf, except that a size follows the pointer of each %c, %s and %[. */
WEAK int scanf_s(const char *format, ...) {
  void *to[16] = {0};
  va_list arguments;
  va_start(arguments, format);
  const char *at = format;
  for (int count = 0; count < 16 && (at = strchr(at, '%')); at += *at != '\0') {
    int skipped = at[1] == '*';
    at += 1 + strspn(at + 1, "*0123456789hljztL");
    if (skipped || *at == '%') continue;
    to[count++] = va_arg(arguments, void *);
    if (*at == 'c' || *at == 's' || *at == '[') va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11], to[12], to[13], to[14], to[15]);
}
