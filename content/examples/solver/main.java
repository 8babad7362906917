public class Main {
    static void hanoi(int n, char from, char spare, char to) {
        if (n == 0) return; // nothing to move
        hanoi(n - 1, from, to, spare); // 1. clear the way
        System.out.println(from + " --> " + to); // 2. move the largest
        hanoi(n - 1, spare, from, to); // 3. pile back on top
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'B', 'C');
    }
}
