package hanoi_notebook;

import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Sends strings to the engine through the pretend files of descriptors.ts. The JVM only interprets,
 * so a string goes as the bytes that it already holds and the browser does the decoding.
 */
final class Channel {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    private static final long VALUE = UNSAFE.objectFieldOffset(String.class, "value");
    private static final long CODER = UNSAFE.objectFieldOffset(String.class, "coder");

    private final FileOutputStream[] byCoder;

    Channel(String name) throws IOException {
        String path = "/notebook/".concat(name);
        byCoder = new FileOutputStream[] {
            new FileOutputStream(path.concat(".latin1")), new FileOutputStream(path.concat(".utf16")),
        };
    }

    void send(String text) {
        try {
            byCoder[UNSAFE.getByte(text, CODER)].write((byte[]) UNSAFE.getReference(text, VALUE));
        } catch (IOException afterExit) {
            // Another thread has called System.exit, so there is nobody to tell.
        }
    }
}
