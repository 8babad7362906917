package hanoi_notebook;

import java.lang.reflect.Array;

/**
 * The objects that open calls hold, read again at each step in case a deeper call changed them.
 * Calls are numbered as they begin, so the objects of deeper and finished calls are on top.
 */
final class Watch {
    /** As in limits.ts. */
    private static final int WATCHED_AT_EACH_END = 12, MOST_HELD = 1000;

    /** Only the first thread to hold an object is followed, since no other's calls nest with its. */
    private static Thread thread;
    static Watch top;
    /** The last of the outermost few, from which a look goes on after the innermost few. */
    private static Watch outer;

    final int key;
    String text;
    private final Object value;
    private final int call;
    private final Watch below = top;

    private Watch(Object value, int call) {
        this.key = below == null ? 0 : below.key + 1;
        this.value = value;
        this.call = call;
        this.text = ValueWriter.show(value);
    }

    /** Writes what has changed for the calls that wait for this one, and forgets those after it. */
    static void look(int call, Trace report) {
        if (thread != Thread.currentThread()) return;
        release(call + 1);
        for (Watch first = waitingFor(call), held = first; held != null; held = held.next(first)) {
            String text = ValueWriter.show(held.value);
            if (!text.equals(held.text)) report.keyed(held.key, held.text = text);
        }
    }

    /** Forgets what this call and later ones hold. */
    static void release(int call) {
        if (thread != Thread.currentThread()) return;
        while (top != null && top.call >= call) top = top.below;
    }

    /** A waiting call's entry for the same object, or null. */
    static Watch find(Object value, int call) {
        if (top == null || thread != Thread.currentThread()) return null;
        for (Watch first = waitingFor(call), held = first; held != null; held = held.next(first)) {
            if (held.value == value) return held;
        }
        return null;
    }

    /** A new entry, or null if the value's text cannot change. */
    static Watch hold(Object value, int call) {
        if (value == null || !canChange(value)) return null;
        if (thread == null) thread = Thread.currentThread();
        if (thread != Thread.currentThread()) return null;
        top = new Watch(value, call);
        if (top.key == WATCHED_AT_EACH_END - 1) outer = top;
        return top;
    }

    private static boolean canChange(Object value) {
        if (value.getClass().isArray()) return Array.getLength(value) > 0;
        Shape shape = Shape.of(value.getClass());
        return shape.isContainer || shape.fields.length > 0 || shape.isCounter || value instanceof StringBuilder;
    }

    /** The innermost entry of the calls that wait for this one, unless they hold too many. */
    private static Watch waitingFor(int call) {
        Watch held = top;
        while (held != null && held.call >= call) held = held.below;
        return held != null && held.key < MOST_HELD ? held : null;
    }

    private Watch next(Watch first) {
        return key > WATCHED_AT_EACH_END && first.key - key == WATCHED_AT_EACH_END - 1 ? outer : below;
    }
}
