package hanoi_notebook;

/** Collects the frames that a StackOverflowError or OutOfMemoryError leaves. See unwinding.ts. */
public final class Unwinding {
    private static final int[] SITES = new int[64];
    private static int count;
    private static Throwable latest;

    /** Has the class loaded while there is still room. */
    static void prepare() {}

    public static Throwable note(Throwable error, int site) {
        if (error != latest) count = 0;
        latest = error;
        if (count < SITES.length) SITES[count++] = site;
        return error;
    }

    static String sites() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(i == 0 ? "" : " ").append(SITES[i]);
        return text.toString();
    }
}
