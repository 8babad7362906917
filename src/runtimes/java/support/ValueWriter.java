package hanoi_notebook;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Map;

/** Writes a value on one line, at a bounded cost and without calling any of the reader's code. */
final class ValueWriter {
    /** A little over MAX_VALUE_LENGTH, so that the recorder marks the cut. */
    private static final int LENGTH = 124;
    private static final int DEPTH = 3;
    private static final int BITS = 400;

    private final StringBuilder text = new StringBuilder();

    static String show(Object value) {
        ValueWriter writer = new ValueWriter();
        try {
            writer.write(value, 0);
        } catch (RuntimeException changedByAnotherThread) {
            writer.text.append('…');
        }
        return writer.text.toString();
    }

    private void escape(char c, char quote) {
        if (c == quote || c == '\\') text.append('\\').append(c);
        else if (c >= ' ') text.append(c);
        else if (c == '\n') text.append("\\n");
        else if (c == '\t') text.append("\\t");
        else text.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
    }

    private void write(Object value, int depth) {
        if (value == null) text.append("null");
        else if (value instanceof String || value instanceof StringBuilder) quoted((CharSequence) value);
        else if (value instanceof Character c) quoted(c);
        else if (value instanceof Integer || value instanceof Boolean) text.append(value);
        else if (value instanceof Enum<?> constant) text.append(constant.name());
        else {
            Shape shape = Shape.of(value.getClass());
            if (shape.isNumber) number(value);
            else if (depth == DEPTH) text.append('…');
            else if (value.getClass().isArray()) array(value, depth + 1);
            else if (value instanceof Throwable error) text.append(Shape.describe(error));
            else if (shape.canIterate(value)) container(value, depth + 1);
            else object(value, shape, depth + 1);
        }
    }

    private void quoted(char value) {
        text.append('\'');
        escape(value, '\'');
        text.append('\'');
    }

    private void quoted(CharSequence value) {
        text.append('"');
        int length = Math.min(value.length(), LENGTH);
        for (int i = 0; i < length; i++) escape(value.charAt(i), '"');
        text.append('"');
    }

    private void number(Object value) {
        Object digits = value instanceof BigDecimal decimal ? decimal.unscaledValue() : value;
        if (digits instanceof BigInteger whole && whole.bitLength() > BITS) {
            text.append(value.getClass().getSimpleName()).append('…');
        } else text.append(value);
    }

    private void array(Object array, int depth) {
        text.append('[');
        for (int i = 0, length = Array.getLength(array); i < length && next(i); i++) {
            if (array instanceof int[] numbers) text.append(numbers[i]);
            else write(Shape.element(array, i), depth);
        }
        text.append(']');
    }

    private void container(Object container, int depth) {
        boolean isMap = container instanceof Map;
        text.append(isMap ? '{' : '[');
        int i = 0;
        for (Object item : isMap ? ((Map<?, ?>) container).entrySet() : (Collection<?>) container) {
            if (!next(i++)) break;
            if (isMap) {
                write(((Map.Entry<?, ?>) item).getKey(), depth);
                text.append('=');
                write(((Map.Entry<?, ?>) item).getValue(), depth);
            } else write(item, depth);
        }
        text.append(isMap ? '}' : ']');
    }

    private void object(Object value, Shape shape, int depth) {
        text.append(shape.name);
        if (shape.fields.length == 0) return;
        text.append('[');
        for (int i = 0; i < shape.fields.length && next(i); i++) {
            text.append(shape.fields[i].getName()).append('=');
            write(shape.read(value, i), depth);
        }
        text.append(']');
    }

    /** Starts item `i` if there is room for it. */
    private boolean next(int i) {
        if (text.length() >= LENGTH) return false;
        if (i > 0) text.append(", ");
        return true;
    }
}
