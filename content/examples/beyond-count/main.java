public class Main {
    static long count(int n) {
        if (n == 0) return 0; // smallest case
        long before = count(n - 1); // smaller problem
        long after = count(n - 1); // smaller problem
        return before + 1 + after; // combine
    }

    public static void main(String[] args) {
        System.out.println(count(3));
    }
}
