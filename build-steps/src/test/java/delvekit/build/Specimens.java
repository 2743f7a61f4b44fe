package delvekit.build;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** One of each kind of lambda, conversion and record component. */
public final class Specimens implements Callable<List<Object>> {
    private record Parts(
            boolean on, byte small, char letter, int count, long big, float share, double size, String name) {
        static Parts of(double size, String name) {
            return new Parts(true, (byte) -3, 'x', 7, 1L << 40, 0.5f, size, name);
        }
    }

    private record Empty() {}

    private interface Named {
        default Supplier<String> greeter() {
            return () -> secret() + "!";
        }

        private String secret() {
            return "Hello";
        }
    }

    private final long wide = 1L << 35;

    private long widened(long number) {
        return number + wide;
    }

    @Override
    public List<Object> call() {
        List<Object> answers = new ArrayList<>();
        double half = 0.5;
        long big = widened(0);
        Consumer<Object> note = answers::add;
        note.accept(((LongSupplier) () -> big + answers.size()).getAsLong());
        note.accept(((IntToDoubleFunction) number -> number * half + big).applyAsDouble(3));
        note.accept(((IntToDoubleFunction) this::widened).applyAsDouble(3));
        note.accept(((Function<Integer, Object>) this::widened).apply(4));
        note.accept(((ToLongFunction<Character>) this::widened).applyAsLong('a'));
        note.accept(((ToLongFunction<String>) Integer::valueOf).applyAsLong("12"));
        note.accept(((Function<String, Integer>) CharSequence::length).apply("four"));
        note.accept(((Function<String, StringBuilder>) StringBuilder::new)
                .apply("made")
                .toString());
        note.accept(((IntFunction<String[]>) String[]::new).apply(2).length);
        note.accept(((IntFunction<List<Integer>>) List::of).apply(1));
        note.accept(new Named() {}.greeter().get());
        List<Object> records = List.of(
                Parts.of(0.0, "a"),
                Parts.of(0.0, "a"),
                Parts.of(-0.0, "a"),
                Parts.of(Double.NaN, null),
                Parts.of(Double.NaN, null),
                new Empty(),
                new Empty(),
                "other");
        for (Object one : records) {
            answers.add(one.hashCode());
            answers.add(one.toString());
            records.forEach(other -> answers.add(one.equals(other)));
        }
        return answers;
    }
}
