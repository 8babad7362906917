import java.util.Arrays;

public class Main {
    static int[] mergeSort(int[] cards) {
        int n = cards.length;
        if (n <= 1) return cards; // smallest case
        // smaller problem
        int[] left = mergeSort(Arrays.copyOfRange(cards, 0, n / 2));
        // smaller problem
        int[] right = mergeSort(Arrays.copyOfRange(cards, n / 2, n));

        // combine: keep taking the smaller of the two front cards
        int[] merged = new int[n];
        int i = 0, j = 0, k = 0;
        while (i < left.length && j < right.length) {
            merged[k++] = left[i] <= right[j] ? left[i++] : right[j++];
        }
        while (i < left.length) merged[k++] = left[i++];
        while (j < right.length) merged[k++] = right[j++];
        return merged;
    }

    public static void main(String[] args) {
        int[] sorted = mergeSort(new int[] {5, 2, 7, 4, 8, 1, 6, 3});
        for (int i = 0; i < sorted.length; i++) {
            System.out.print((i > 0 ? " " : "") + sorted[i]);
        }
        System.out.println();
    }
}
