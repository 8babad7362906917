import java.util.*;

public class Main {
    static void cross(int n, char from, char middle, char to) {
        // Your code goes here.
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        cross(n, 'A', 'B', 'C');
    }
}
