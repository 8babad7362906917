package hanoi_notebook;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What can safely be read from the objects of one class. */
final class Shape {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final Map<Class<?>, Shape> KNOWN = new IdentityHashMap<>();

    /** Views and wrappers are left out, since they can lead to a class or comparator of the reader's. */
    private static final Set<String> CONTAINERS = Set.of(
            "ArrayList", "LinkedList", "ArrayDeque", "Stack", "Vector", "PriorityQueue", "Arrays$ArrayList",
            "HashSet", "LinkedHashSet", "TreeSet", "RegularEnumSet",
            "HashMap", "LinkedHashMap", "TreeMap", "EnumMap", "Hashtable", "concurrent.ConcurrentHashMap",
            "ImmutableCollections$List12", "ImmutableCollections$ListN", "ImmutableCollections$Set12",
            "ImmutableCollections$SetN", "ImmutableCollections$Map1", "ImmutableCollections$MapN",
            "Collections$EmptyList", "Collections$SingletonList");

    final String name;
    final boolean isNumber;
    /** A number that changes in place, such as an AtomicInteger. */
    final boolean isCounter;
    /** The instance fields that the reader declared. */
    final Field[] fields;
    final boolean isContainer;

    private Shape(Class<?> type) {
        String fullName = type.getName();
        name = type.isHidden() ? "lambda" : type.isAnonymousClass() ? fullName : type.getSimpleName();
        isNumber = type.getClassLoader() == null && Number.class.isAssignableFrom(type);
        isCounter = isNumber && fullName.startsWith("java.util.");
        isContainer = fullName.startsWith("java.util.") && CONTAINERS.contains(fullName.substring(10));
        List<Field> declared = new ArrayList<>();
        for (Class<?> c = type; c != null && c.getClassLoader() != null && !c.isHidden(); c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) declared.add(field);
            }
        }
        fields = declared.toArray(new Field[0]);
    }

    static Shape of(Class<?> type) {
        Shape shape = KNOWN.get(type);
        if (shape == null) KNOWN.put(type, shape = new Shape(type));
        return shape;
    }

    boolean canIterate(Object value) {
        if (!isContainer || !(value instanceof TreeSet)) return isContainer;
        return field(value, TreeSet.class, "m") instanceof TreeMap;
    }

    /** The reader may have overridden getMessage(). */
    static String describe(Throwable error) {
        String name = of(error.getClass()).name;
        String message = (String) field(error, Throwable.class, "detailMessage");
        if (message == null) return name;
        return name.concat(": ").concat(message.substring(0, Math.min(message.length(), 120)).replace('\n', ' '));
    }

    private static Object field(Object object, Class<?> owner, String name) {
        return UNSAFE.getReference(object, UNSAFE.objectFieldOffset(owner, name));
    }

    /** Field.get() would first build a method handle, which is slow in an interpreter. */
    Object read(Object object, int index) {
        Class<?> type = fields[index].getType();
        long at = UNSAFE.objectFieldOffset(fields[index]);
        if (!type.isPrimitive()) return UNSAFE.getReference(object, at);
        if (type == int.class) return UNSAFE.getInt(object, at);
        if (type == long.class) return UNSAFE.getLong(object, at);
        if (type == char.class) return (char) UNSAFE.getShort(object, at);
        if (type == short.class) return UNSAFE.getShort(object, at);
        if (type == byte.class) return UNSAFE.getByte(object, at);
        if (type == boolean.class) return UNSAFE.getByte(object, at) != 0;
        if (type == float.class) return Float.intBitsToFloat(UNSAFE.getInt(object, at));
        return Double.longBitsToDouble(UNSAFE.getLong(object, at));
    }

    /** This JVM takes a boolean[] for an Object[], so Array.get() goes wrong and the order matters. */
    static Object element(Object array, int index) {
        if (array instanceof int[] items) return items[index];
        if (array instanceof long[] items) return items[index];
        if (array instanceof char[] items) return items[index];
        if (array instanceof short[] items) return items[index];
        if (array instanceof byte[] items) return items[index];
        if (array instanceof boolean[] items) return items[index];
        if (array instanceof float[] items) return items[index];
        if (array instanceof double[] items) return items[index];
        return ((Object[]) array)[index];
    }
}
