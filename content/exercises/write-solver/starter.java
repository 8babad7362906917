import java.util.*;

public class Main {
    static void hanoi(int n, char from, char spare, char to) {
        // Your code goes here.
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        hanoi(n, 'A', 'B', 'C');
    }
}
