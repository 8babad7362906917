import java.util.*;

public class Main {
    static void extend(String prefix, int n) {
        // Your code goes here.
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        extend("", n);
    }
}
