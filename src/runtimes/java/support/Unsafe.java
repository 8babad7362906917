package hanoi_notebook;

import java.lang.reflect.Field;

/** For javac only, which may not see jdk.internal.misc.Unsafe. The build points every use at that. */
final class Unsafe {
    static native Unsafe getUnsafe();

    native long objectFieldOffset(Class<?> owner, String name);

    native long objectFieldOffset(Field field);

    native Object getReference(Object object, long offset);

    native byte getByte(Object object, long offset);

    native short getShort(Object object, long offset);

    native int getInt(Object object, long offset);

    native long getLong(Object object, long offset);
}
