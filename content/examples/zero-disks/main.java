public class Main {
    static void fragile(int n, char from, char spare, char to) {
        if (n == 1) {
            System.out.println(from + " --> " + to);
            return;
        }
        fragile(n - 1, from, to, spare);
        System.out.println(from + " --> " + to);
        fragile(n - 1, spare, from, to);
    }

    public static void main(String[] args) {
        fragile(0, 'A', 'B', 'C');
    }
}
