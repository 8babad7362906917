public class Main {
    static void permute(String chosen, String rest) {
        if (rest.isEmpty()) {
            System.out.println(chosen); // smallest case
            return;
        }
        for (int i = 0; i < rest.length(); i++) {
            String others = rest.substring(0, i) + rest.substring(i + 1);
            permute(chosen + rest.charAt(i), others); // smaller problem
        }
    }

    public static void main(String[] args) {
        permute("", "TOP");
    }
}
