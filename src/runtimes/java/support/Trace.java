package hanoi_notebook;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * One report from an instrumented program: a site, a call and some values, a line apart. The engine
 * knows each site's line and the names of its values.
 */
public final class Trace {
    /** False once the trace is full. Instrumented code tests it before it gathers any value. */
    public static boolean on = true;

    private static final Channel CHANNEL;
    private static int calls;

    static {
        try {
            CHANNEL = new Channel("trace");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private final StringBuilder text = new StringBuilder(64);

    public static int newCall() {
        return ++calls;
    }

    public static Trace at(int site, int call) {
        Trace report = new Trace();
        report.text.append(site).append('\n').append(call);
        return report;
    }

    public Trace v(int value) {
        text.append('\n').append(value);
        return this;
    }

    public Trace v(long value) {
        text.append('\n').append(value);
        return this;
    }

    public Trace v(float value) {
        text.append('\n').append(value);
        return this;
    }

    public Trace v(double value) {
        text.append('\n').append(value);
        return this;
    }

    public Trace v(boolean value) {
        text.append('\n').append(value);
        return this;
    }

    public Trace v(char value) {
        ValueWriter.writeChar(text.append('\n'), value);
        return this;
    }

    public Trace v(Object value) {
        new ValueWriter(text.append('\n')).write(value, 0);
        return this;
    }

    /** Returns true, so that it can stand in a loop's condition. */
    public boolean send() {
        if (on) on = CHANNEL.send(text.toString());
        return true;
    }
}
