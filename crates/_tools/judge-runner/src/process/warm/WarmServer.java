import java.io.*;
import java.lang.reflect.*;
import java.net.*;

/**
 * Runs one program many times in this JVM, each time with its classes loaded anew. See server.rs.
 * Arguments: the folder of its classes, and the name of the one to start.
 */
public class WarmServer {
    public static void main(String[] args) throws Exception {
        URL[] classes = {new File(args[0]).toURI().toURL()};
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        for (String request; (request = requests.readLine()) != null; ) {
            int code;
            try (InputStream in = new BufferedInputStream(new FileInputStream("../in"));
                    PrintStream out = new PrintStream(new FileOutputStream("../out", true));
                    PrintStream err = new PrintStream(new FileOutputStream("../err", true));
                    URLClassLoader loader = new URLClassLoader(classes)) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
                String[] words = request.isEmpty() ? new String[0] : request.split("\0");
                code = run(loader.loadClass(args[1]), words);
                waitForThreads();
            }
            replies.print((code << 8) + " 0\n");
            replies.flush();
        }
    }

    static int run(Class<?> program, String[] words) throws ReflectiveOperationException {
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) words);
            return 0;
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            System.err.print("Exception in thread \"main\" ");
            failure.getCause().printStackTrace();
            return 1;
        }
    }

    /** Many programs do their work in a thread of their own, to get a larger stack. */
    static void waitForThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int index = Thread.enumerate(threads); index-- > 0; ) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
                waitForThreads();
            }
        }
    }
}
