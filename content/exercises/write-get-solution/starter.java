import java.util.*;

public class Main {
    static ArrayList<String> getSolution(int n) {
        ArrayList<String> moves = new ArrayList<>();
        // Your code goes here.
        return moves;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        for (String move : getSolution(n)) System.out.println(move);
    }
}
