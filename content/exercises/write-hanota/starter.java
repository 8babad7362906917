import java.util.*;

class Solution {
    public void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        // Your code goes here.
    }
}

public class Main {
    public static void main(String[] args) {
        List<Integer> A = new ArrayList<>(List.of(2, 1, 0));
        List<Integer> B = new ArrayList<>(), C = new ArrayList<>();
        new Solution().hanota(A, B, C);
        System.out.println(A + " " + B + " " + C);
    }
}
