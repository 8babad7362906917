import java.util.*;

public class Main {
    static StringBuilder out = new StringBuilder();

    static void hanoi(int n, int from, int spare, int to) {
        if (n == 0) return;
        hanoi(n - 1, from, to, spare);
        out.append((char) ('0' + from)).append(' ').append((char) ('0' + to)).append('\n');
        hanoi(n - 1, spare, from, to);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        hanoi(n, 1, 2, 3);
        System.out.print(out);
    }
}
