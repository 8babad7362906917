public class Main {
    public static void main(String[] args) {
        int int32 = 0;
        double real = 0;
        long int64 = 0;

        for (int n = 1; n <= 64; n++) {
            int32 = 2 * int32 + 1;
            real = 2 * real + 1;
            int64 = 2 * int64 + 1;
            if (n == 31 || n == 32)
                System.out.println("int    T(" + n + ") = " + int32);
            if (n == 53 || n == 54)
                System.out.println("double T(" + n + ") = " + (long) real);
            if (n == 63 || n == 64)
                System.out.println("long   T(" + n + ") = " + int64);
        }
    }
}
