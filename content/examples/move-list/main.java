import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static void hanoi(int n, String from, String spare, String to,
                      List<String> moves) {
        if (n == 0) return;
        hanoi(n - 1, from, to, spare, moves);
        moves.add("move from " + from + " to " + to); // add at the end
        hanoi(n - 1, spare, from, to, moves);
    }

    static List<String> getSolution(int n) {
        List<String> moves = new ArrayList<>();
        hanoi(n, "left", "mid", "right", moves);
        return moves;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        for (String move : getSolution(n)) System.out.println(move);
    }
}
