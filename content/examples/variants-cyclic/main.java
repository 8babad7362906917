// A disk may only go A to B, B to C, or C to A.
public class Main {
    static void oneStep(int n, char from, char spare, char to) {
        if (n == 0) return;
        twoSteps(n - 1, from, to, spare);
        System.out.println(from + " --> " + to);
        twoSteps(n - 1, spare, from, to);
    }

    static void twoSteps(int n, char from, char spare, char to) {
        if (n == 0) return;
        twoSteps(n - 1, from, spare, to);
        System.out.println(from + " --> " + spare); // halfway there
        oneStep(n - 1, to, spare, from);
        System.out.println(spare + " --> " + to); // and the rest of the way
        twoSteps(n - 1, from, spare, to);
    }

    public static void main(String[] args) {
        twoSteps(2, 'A', 'B', 'C');
    }
}
