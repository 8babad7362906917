package hanoi_notebook;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * One report from an instrumented program: a site, a call and some values, each ending a line. The
 * engine knows the site's line and the names of its values. Every method call is dear in an
 * interpreter, so the commonest values are written straight into bytes.
 */
public final class Trace {
    /** False once the trace is full. Instrumented code tests it before it gathers any value. */
    public static boolean on = true;

    private static final int SHORT_VALUE = 16;
    private static FileOutputStream engine;
    private static int calls;

    private byte[] bytes = new byte[64];
    private int length;

    public static int newCall() {
        return ++calls;
    }

    public static Trace at(int site, int call) {
        return new Trace().v(site).v(call);
    }

    public Trace v(int value) {
        if (value < 0) return text(Integer.toString(value));
        if (length + SHORT_VALUE > bytes.length) grow(SHORT_VALUE);
        for (int rest = value / 10; rest > 0; rest /= 10) length++;
        int at = length++;
        do bytes[at--] = (byte) ('0' + value % 10);
        while ((value /= 10) > 0);
        bytes[length++] = '\n';
        return this;
    }

    public Trace v(long value) {
        return value == (int) value ? v((int) value) : text(Long.toString(value));
    }

    public Trace v(float value) {
        return text(Float.toString(value));
    }

    public Trace v(double value) {
        return text(Double.toString(value));
    }

    public Trace v(boolean value) {
        return text(value ? "true" : "false");
    }

    public Trace v(char value) {
        return letter(value, '\'') ? this : text(ValueWriter.show(value));
    }

    public Trace v(Object value) {
        boolean done = value instanceof String string && string.length() == 1 && letter(string.charAt(0), '"');
        return done ? this : text(ValueWriter.show(value));
    }

    /** Returns true, so that it can stand in a loop's condition. */
    public boolean send() {
        try {
            if (engine == null) engine = new FileOutputStream("/notebook/trace.utf8");
            engine.write(bytes, 0, length);
        } catch (IOException full) {
            on = false;
        }
        return true;
    }

    /** Writes what is usually a peg's name, if it needs no escape. */
    private boolean letter(char c, char quote) {
        if (c < '0' || c > 'z' || c == '\\') return false;
        if (length + SHORT_VALUE > bytes.length) grow(SHORT_VALUE);
        bytes[length++] = (byte) quote;
        bytes[length++] = (byte) c;
        bytes[length++] = (byte) quote;
        bytes[length++] = '\n';
        return true;
    }

    private Trace text(String value) {
        byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
        if (length + encoded.length >= bytes.length) grow(encoded.length);
        System.arraycopy(encoded, 0, bytes, length, encoded.length);
        length += encoded.length;
        bytes[length++] = '\n';
        return this;
    }

    private void grow(int needed) {
        bytes = Arrays.copyOf(bytes, 2 * bytes.length + needed);
    }
}
