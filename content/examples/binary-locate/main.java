public class Main {
    static void locate(int n, long k, char from, char spare, char to) {
        if (n == 0) return;
        long half = 1L << (n - 1); // the move on which disk n goes
        if (k < half) {
            System.out.println("disk " + n + " is on " + from);
            locate(n - 1, k, from, to, spare); // still clearing the way
        } else {
            System.out.println("disk " + n + " is on " + to);
            locate(n - 1, k - half, spare, from, to); // piling back on top
        }
    }

    public static void main(String[] args) {
        locate(4, 11, 'A', 'B', 'C');
    }
}
