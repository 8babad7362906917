#include <stdio.h>

void permute(const char *chosen, const char *rest) {
    if (rest[0] == '\0') {
        puts(chosen); // smallest case
        return;
    }
    for (int i = 0; rest[i] != '\0'; i++) {
        char longer[16] = "", others[16] = "";
        snprintf(longer, sizeof longer, "%s%c", chosen, rest[i]);
        snprintf(others, sizeof others, "%.*s%s", i, rest, rest + i + 1);
        permute(longer, others); // smaller problem
    }
}

int main(void) {
    permute("", "TOP");
    return 0;
}
