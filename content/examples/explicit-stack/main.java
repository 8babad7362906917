import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    // A job is a tower to move: its size, then from, spare and to.
    record Job(int n, char from, char spare, char to) {}

    public static void main(String[] args) {
        Deque<Job> todo = new ArrayDeque<>();
        todo.push(new Job(3, 'A', 'B', 'C'));

        while (!todo.isEmpty()) {
            Job job = todo.pop();
            int n = job.n();
            char from = job.from(), spare = job.spare(), to = job.to();
            if (n == 1) {
                System.out.println(from + " --> " + to);
            } else if (n > 1) {
                todo.push(new Job(n - 1, spare, from, to)); // done last
                todo.push(new Job(1, from, spare, to));
                todo.push(new Job(n - 1, from, to, spare)); // done first
            }
        }
    }
}
