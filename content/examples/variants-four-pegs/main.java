public class Main {
    public static void main(String[] args) {
        // best[n] is the count for n disks on four pegs
        int[] best = new int[11];

        for (int n = 1; n < best.length; n++) {
            best[n] = (1 << n) - 1; // park nothing
            for (int k = 1; k < n; k++) {
                // park k disks
                int moves = 2 * best[k] + (1 << (n - k)) - 1;
                best[n] = Math.min(best[n], moves);
            }
            int rise = best[n] - best[n - 1];
            System.out.printf("F(%d) = %d, up by %d%n", n, best[n], rise);
        }
    }
}
