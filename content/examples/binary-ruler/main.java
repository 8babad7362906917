public class Main {
    static int diskOfMove(int k) {
        if (k % 2 == 1) return 1; // no zeros at the end
        return 1 + diskOfMove(k / 2); // drop one zero, and count it
    }

    public static void main(String[] args) {
        for (int k = 1; k <= 8; k++) {
            System.out.println("k = " + k + ": disk " + diskOfMove(k));
        }
    }
}
