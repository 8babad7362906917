package hanoi_notebook;

/** Keeps a divisor from being a constant. See compile.ts. */
public final class Opaque {
    public static int of(int value) {
        return value;
    }

    public static long of(long value) {
        return value;
    }

    public static float of(float value) {
        return value;
    }

    public static double of(double value) {
        return value;
    }
}
