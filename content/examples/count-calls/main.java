public class Main {
    // How many calls does the solver make, this one included?
    static int calls(int n, int base) {
        if (n == base) return 1;
        return 1 + calls(n - 1, base) + calls(n - 1, base);
    }

    public static void main(String[] args) {
        System.out.println("stopping at 0: " + calls(10, 0));
        System.out.println("stopping at 1: " + calls(10, 1));
    }
}
