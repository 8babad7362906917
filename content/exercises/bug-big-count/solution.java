import java.util.*;
import java.math.BigInteger;

public class Main {
    static String moveCount(int n) {
        return BigInteger.TWO.pow(n).subtract(BigInteger.ONE).toString();
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(moveCount(n));
    }
}
