package hanoi_notebook;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** System.in. It is read whole on first use, since this JVM cannot say how much of a file is left. */
final class Stdin extends InputStream {
    private InputStream content;

    private InputStream content() throws IOException {
        if (content == null) {
            try (InputStream file = new DataInputStream(new FileInputStream("/notebook/stdin"))) {
                content = new ByteArrayInputStream(file.readAllBytes());
            }
        }
        return content;
    }

    @Override
    public int read() throws IOException {
        return content().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return content().read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
        return content().available();
    }
}
