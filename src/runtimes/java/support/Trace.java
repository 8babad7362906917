package hanoi_notebook;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * One report from an instrumented program: a site, a call and some values, each ending a line. The
 * engine knows the site's line and the names of its values. A watched value follows its key and a
 * tab, and those of waiting calls that have changed come before the site. Every method call is dear
 * in an interpreter, so the commonest values are written straight into bytes.
 */
public final class Trace {
    /** False once the trace is full. Instrumented code tests it before it gathers any value. */
    public static boolean on = true;

    private static final int SHORT_VALUE = 16;
    private static FileOutputStream engine;
    private static int calls;

    private byte[] bytes = new byte[64];
    private int length;
    private int call;
    private boolean holds;

    public static int newCall() {
        return ++calls;
    }

    /** A step after which the call may wait for another, with these variables on its card. */
    public static Trace at(int site, int call) {
        Trace report = ending(site, call);
        if (Watch.top != null) Watch.release(call);
        report.holds = true;
        return report;
    }

    /** A call's card keeps the keys of its last step until the call has gone. */
    public static Trace ending(int site, int call) {
        Trace report = new Trace();
        report.call = call;
        if (Watch.top != null) Watch.look(call, report);
        return report.v(site).v(call);
    }

    /** The call's last report. */
    public Trace last() {
        if (Watch.top != null) Watch.release(call);
        return this;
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
        if (value instanceof String string) {
            return string.length() == 1 && letter(string.charAt(0), '"') ? this : text(ValueWriter.show(value));
        }
        Watch held = Watch.find(value, call);
        if (held == null && holds) held = Watch.hold(value, call);
        return held == null ? text(ValueWriter.show(value)) : keyed(held.key, held.text);
    }

    Trace keyed(int key, String value) {
        v(key);
        bytes[length - 1] = '\t';
        return text(value);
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
