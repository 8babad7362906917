import java.util.*;

public class Main {
    static String moveCount(int n) {
        return String.valueOf((1 << n) - 1);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(moveCount(n));
    }
}
