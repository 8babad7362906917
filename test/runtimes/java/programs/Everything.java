package course.week3;

import java.io.*;
import java.math.BigInteger;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Everything {
    sealed interface Tree permits Leaf, Fork {}
    record Leaf(int value) implements Tree {
        Leaf {
            if (value < 0) throw new IllegalArgumentException("negative");
        }
    }
    record Fork(Tree left, Tree right) implements Tree {}

    enum Peg {
        A("start") { @Override Peg next() { return B; } }, B("spare"), C("goal");
        final String role;
        Peg(String role) { this.role = role; }
        Peg next() { return A; }
    }

    static class Base {
        final int size;
        Base() { this(2); }
        Base(int size) { super(); this.size = size; }
    }

    static final List<String> LOG = new ArrayList<>();
    static { LOG.add(name(0)); }
    static IntUnaryOperator factorial;

    static int sum(Tree tree) {
        return switch (tree) {
            case Leaf leaf when leaf.value() > 100 -> 100;
            case Leaf(int value) -> value;
            case Fork(Tree left, Tree right) -> { int total = sum(left); yield total + sum(right); }
        };
    }

    static String name(int n) {
        String word;
        switch (n) {
            case 0: word = "none"; break;
            case 1:
            case 2: int twice = n * 2; word = "few" + twice; break;
            default: twice = 0; return "many" + twice;
        }
        return word;
    }

    static <T extends Comparable<T>> List<T> sorted(T... items) {
        List<T> list = new ArrayList<>(Arrays.asList(items));
        list.sort((a, b) -> { if (a == b) return 0; return a.compareTo(b); });
        return list.isEmpty() ? new ArrayList<>() : list;
    }

    static int firstSquareOver(int limit) {
        for (int i = 0; ; i++) if (i * i > limit) return i;
    }

    static byte guarded() {
        try (StringReader reader = new StringReader("x")) {
            try { return 1; } finally { LOG.add(name(1)); }
        } finally {
            System.out.println("finally");
        }
    }

    static void fail(int depth) {
        if (depth == 0) throw new IllegalStateException("bottom");
        else fail(depth - 1);
    }

    static void forever() {
        while (true) { if (LOG.size() > 4) return; LOG.add("more"); }
    }

    public static void main(String... args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String line; int count, unset, last;
        while ((line = in.readLine()) != null) System.out.println(line);
        System.out.println(line);
        if (LOG.isEmpty()) count = 0; else if (LOG.size() == 1) count = 1; else { count = 2; unset = 1; }
        do { last = count++; } while (last < 3);
        outer:
        for (int i = name(3).length(), j = 0; i > 0; i--, j++)
            for (var peg : Peg.values()) {
                if (peg == Peg.B) continue outer;
                if (j == 2) break outer; // a comment
                System.out.print(peg.next().role + /* another */ " ");
            }
        for (last = 0; last < 2; last++);
        Object tree = new Fork(new Leaf(1), new Fork(new Leaf(2), new Leaf(300)));
        if (tree instanceof Fork fork && fork.left() instanceof Leaf(int value)) System.out.println(value);
        if (!(tree instanceof Tree whole)) return;
        System.out.println(sum(whole) + name(2) + sorted(3, 1, 2) + firstSquareOver(10) + guarded());
        try { fail(2); } catch (IllegalStateException | IllegalArgumentException e) { System.out.println(e.getMessage()); }
        factorial = n -> n <= 1 ? 1 : n * factorial.applyAsInt(n - 1);
        Runnable greet = new Runnable() { public void run() { System.out.println(factorial.applyAsInt(4)); } };
        greet.run();
        class Local extends Base { int twice() { return size * 2; } }
        switch (new Local().twice()) {
            case 4 -> System.out.println("four");
            default -> throw new AssertionError();
        };
        synchronized (LOG) { forever(); }
        assert count > 0 : "counted";
        LOG.forEach(entry -> { System.out.print(entry.charAt(0)); });
        System.out.println(IntStream.rangeClosed(1, 4).mapToObj(i -> "#" + i).collect(Collectors.joining()));
        System.out.printf("%s %,d %5.2f %c%%%n", BigInteger.TWO.pow(64), 1234567, Math.PI, 'x');
        System.out.print("""
            the "end"
            """);
    }
}
