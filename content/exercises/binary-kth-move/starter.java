import java.util.*;

public class Main {
    static void printMove(int n, long k, char from, char spare, char to) {
        // Your code goes here.
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long k = in.nextLong();
        printMove(n, k, 'A', 'B', 'C');
    }
}
