import java.util.ArrayList;
import java.util.List;

public class Main {
    static void rebind(List<Integer> peg) {
        peg = new ArrayList<>(peg); // the name now means another list
        peg.add(7);
    }

    static void mutate(List<Integer> peg) {
        peg.add(7); // the caller's own list changes
    }

    public static void main(String[] args) {
        List<Integer> goal = new ArrayList<>();
        rebind(goal);
        System.out.println("disks after rebind: " + goal.size());
        mutate(goal);
        System.out.println("disks after mutate: " + goal.size());
    }
}
