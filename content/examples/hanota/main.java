import java.util.ArrayList;
import java.util.List;

public class Main {
    static void move(int n, List<Integer> from, List<Integer> spare,
                     List<Integer> to) {
        if (n == 0) return;
        move(n - 1, from, to, spare);
        // the only line that touches a disk
        to.add(from.remove(from.size() - 1));
        move(n - 1, spare, from, to);
    }

    static void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        move(A.size(), A, B, C);
    }

    public static void main(String[] args) {
        for (var disks : List.of(List.of(2, 1, 0), List.of(1, 0))) {
            List<Integer> C = new ArrayList<>();
            hanota(new ArrayList<>(disks), new ArrayList<>(), C);
            System.out.println("C = " + C);
        }
    }
}
