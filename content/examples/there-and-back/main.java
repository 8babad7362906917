public class Main {
    static void dive(int n) {
        if (n == 0) return;
        System.out.println("down " + n);
        dive(n - 1);
        System.out.println("up " + n);
    }

    public static void main(String[] args) {
        dive(3);
    }
}
