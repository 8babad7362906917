/* Programs wait for a key to keep their window open. That is no call for input here. */
#pragma once
static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline void clrscr(void) {}
