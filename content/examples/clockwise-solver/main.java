import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    record Peg(char name, Deque<Integer> disks) {}

    // An empty peg counts as larger than any disk.
    static int top(Peg peg) {
        if (peg.disks().isEmpty()) return Integer.MAX_VALUE;
        return peg.disks().peek();
    }

    static void move(Peg from, Peg to) {
        to.disks().push(from.disks().pop());
        System.out.println(from.name() + " --> " + to.name());
    }

    static void clockwise(int n) {
        // The pegs, in clockwise order.
        String names = n % 2 == 1 ? "ACB" : "ABC";
        Peg[] pegs = new Peg[3];
        for (int i = 0; i < 3; i++)
            pegs[i] = new Peg(names.charAt(i), new ArrayDeque<>());
        for (int disk = n; disk >= 1; disk--) pegs[0].disks().push(disk);

        int i = 0; // the pointer
        while (n > 0) {
            Peg here = pegs[i];
            Peg next = pegs[(i + 1) % 3], other = pegs[(i + 2) % 3];
            move(here, next); // 1. disk 1 goes clockwise
            if (next.disks().size() == n) return; // 2. finished?
            // 3. the forced move
            if (top(here) < top(other)) move(here, other);
            else move(other, here);
            i = (i + 1) % 3; // 4. advance the pointer
        }
    }

    public static void main(String[] args) {
        clockwise(3);
    }
}
