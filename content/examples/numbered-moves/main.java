public class Main {
    static int moves = 0; // one counter, shared by every call

    static void hanoi(int n, char from, char spare, char to) {
        if (n == 0) return;
        hanoi(n - 1, from, to, spare);
        moves++;
        System.out.println(
            moves + ". Move disk " + n + " from " + from + " to " + to);
        hanoi(n - 1, spare, from, to);
    }

    public static void main(String[] args) {
        hanoi(3, 'X', 'Y', 'Z');
    }
}
