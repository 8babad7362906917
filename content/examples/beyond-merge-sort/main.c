#include <stdio.h>
#include <string.h>

void merge_sort(int cards[], int n) {
    if (n <= 1) return; // smallest case
    int middle = n / 2;
    merge_sort(cards, middle); // smaller problem
    merge_sort(cards + middle, n - middle); // smaller problem

    // combine: keep taking the smaller of the two front cards
    int merged[n];
    int i = 0, j = middle, k = 0;
    while (i < middle && j < n) {
        merged[k++] = cards[i] <= cards[j] ? cards[i++] : cards[j++];
    }
    while (i < middle) merged[k++] = cards[i++];
    while (j < n) merged[k++] = cards[j++];
    memcpy(cards, merged, sizeof merged);
}

int main(void) {
    int cards[] = {5, 2, 7, 4, 8, 1, 6, 3};
    int n = sizeof cards / sizeof cards[0];
    merge_sort(cards, n);
    for (int i = 0; i < n; i++) printf(i > 0 ? " %d" : "%d", cards[i]);
    printf("\n");
    return 0;
}
