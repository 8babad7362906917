package hanoi_notebook;

import java.io.FileOutputStream;
import java.io.IOException;

/** The build puts this in place of java.lang.Shutdown, whose way of halting does nothing in this JVM. */
class Shutdown {
    static void add(int slot, boolean duringShutdown, Runnable hook) {}

    static void beforeHalt() {}

    static void exit(int status) {
        halt(status);
    }

    /** Tells the engine, and waits for it to throw the JVM away. No `finally` block may run. */
    static void halt(int status) {
        try {
            new FileOutputStream("/notebook/exit.utf8").write(Integer.toString(status).getBytes());
            while (true) Thread.sleep(1000);
        } catch (IOException | InterruptedException interrupted) {
            halt(status);
        }
    }
}
