// YOUR CODE

class WatchedPeg extends java.util.AbstractList<Integer> {
    static final StringBuilder changes = new StringBuilder();
    final java.util.ArrayList<Integer> disks = new java.util.ArrayList<>();
    final String name;

    WatchedPeg(String name) {
        this.name = name;
    }

    public int size() {
        return disks.size();
    }

    public Integer get(int at) {
        return disks.get(at);
    }

    public void add(int at, Integer disk) {
        report(" - ", at);
        disks.add(at, disk);
        report(" + ", at);
    }

    public Integer remove(int at) {
        report(" - ", at);
        Integer disk = disks.remove(at);
        report(" + ", at);
        return disk;
    }

    // A change below the top lifts every disk above it, and puts them back.
    void report(String sign, int from) {
        for (int at = from; at < disks.size(); at++)
            changes.append("@ ").append(name).append(sign).append(disks.get(at).intValue()).append('\n');
    }

    public static void main(String[] args) {
        WatchedPeg start = new WatchedPeg("A");
        for (int disk = new java.util.Scanner(System.in).nextInt(); disk > 0; disk--) start.disks.add(disk - 1);
        new Solution().hanota(start, new WatchedPeg("B"), new WatchedPeg("C"));
        System.out.print(changes);
    }
}
