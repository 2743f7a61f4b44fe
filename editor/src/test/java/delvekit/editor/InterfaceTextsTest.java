package delvekit.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import delvekit.model.core.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Translators are given the game's own phrases from a list, which must keep up with the code that words them. */
class InterfaceTextsTest {
    private static final Path LIST = Path.of("../shared-model/src/main/resources/delvekit/model/check/interface.txt");
    private static final List<String> FOLDERS = List.of(
            "../shared-model/src/main/java/delvekit/model/rules",
            "../shared-model/src/main/java/delvekit/model/sheet",
            "../runtime/src/main/java/delvekit/runtime/hud",
            "../runtime/src/main/java/delvekit/runtime/screen",
            "../runtime/src/main/java/delvekit/runtime/game");
    /** What only authors read. */
    private static final Pattern BACKSTAGE = Pattern.compile(
            "Description|MediaCheck|Loops|Refit|Audition|Rehearsal|Troupe|SpellPreview|Cues|Build|Training");

    private static final Pattern NOT_SHOWN = Pattern.compile(
            "fresh|die|matches|equals|endsWith|startsWith|contains|with|compile|replace.*|to|notice|background|hear|derive");
    private static final String BLANK = "\u0001";

    @Test
    void theListHasEveryPhrase() throws IOException {
        Set<String> phrases = new TreeSet<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            File[] sources = FOLDERS.stream()
                    .flatMap(folder -> Stream.of(new File(folder).listFiles()))
                    .filter(file -> !BACKSTAGE
                            .matcher(file.getName().replace(".java", ""))
                            .matches())
                    .toArray(File[]::new);
            ((JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(sources)))
                    .parse()
                    .forEach(unit -> new Gatherer(phrases).scan(unit, null));
        }
        Path fresh = Files.writeString(Path.of("target/interface.txt"), String.join("\n", phrases) + "\n");
        assertThat(phrases).contains("{0} hits {1}", "End turn", "Quest done: {0}");
        assertThat(LIST).as("Copy " + fresh.toAbsolutePath() + " over it").hasSameTextualContentAs(fresh, UTF_8);
    }

    private static final class Gatherer extends TreeScanner<Void, Void> {
        private final Set<String> phrases;
        private final Map<String, Tree> locals = new HashMap<>();

        Gatherer(Set<String> phrases) {
            this.phrases = phrases;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree instanceof ThrowTree || tree instanceof AnnotationTree) {
                return null;
            }
            if (tree instanceof MethodTree) {
                locals.clear();
            }
            if (tree instanceof VariableTree local && local.getInitializer() != null) {
                locals.put(local.getName().toString(), local.getInitializer());
            }
            if (tree instanceof MethodInvocationTree call
                    && NOT_SHOWN.matcher(name(call)).matches()) {
                return scan(call.getMethodSelect(), null);
            }
            if (tree instanceof LiteralTree
                    || (tree != null && tree.getKind() == Tree.Kind.PLUS)
                    || (tree instanceof MethodInvocationTree call
                            && name(call).equals("count")
                            && call.getArguments().size() == 2)) {
                add(tree);
                return null;
            }
            return super.scan(tree, null);
        }

        private void add(Tree tree) {
            for (String line : wordings(tree).stream()
                    .flatMap(Pattern.compile("\n| +· +")::splitAsStream)
                    .toList()) {
                int[] slot = {0};
                String phrase =
                        Pattern.compile(BLANK + "+").matcher(line.strip()).replaceAll(blank -> "{" + slot[0]++ + "}");
                if (phrase.matches(".*\\p{L}{2}.*")
                        && !phrase.matches(
                                ".*([a-z}]/[a-z{]|\\.(svg|json)|\\\\).*|[a-z]+([-A-Z][a-z]+)+|[-A-Z_0-9]{4,}")
                        && slot[0] <= 6) {
                    phrases.add(phrase);
                }
            }
        }

        private static String name(MethodInvocationTree call) {
            return call.getMethodSelect().toString().replaceFirst("(?s).*\\.", "");
        }

        /** Each text that an expression can give, with a blank for what is only known in play. */
        private List<String> wordings(Tree tree) {
            if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                return List.of(text);
            }
            if (tree instanceof ParenthesizedTree inner) {
                return wordings(inner.getExpression());
            }
            if (tree instanceof ConditionalExpressionTree either) {
                return Lists.both(wordings(either.getTrueExpression()), wordings(either.getFalseExpression()));
            }
            if (tree instanceof SwitchExpressionTree any) {
                return any.getCases().stream()
                        .flatMap(each -> wordings(each.getBody()).stream())
                        .toList();
            }
            if (tree instanceof IdentifierTree name
                    && locals.get(name.toString()) instanceof SwitchExpressionTree any) {
                return wordings(any);
            }
            if (tree instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
                List<String> rights = wordings(sum.getRightOperand());
                return wordings(sum.getLeftOperand()).stream()
                        .flatMap(left -> rights.stream().map(right -> left + right))
                        .distinct()
                        .toList();
            }
            if (tree instanceof MethodInvocationTree call
                    && name(call).equals("count")
                    && call.getArguments().size() == 2) {
                return wordings(call.getArguments().get(1)).stream()
                        .flatMap(noun -> Stream.of("1 " + noun, BLANK + " " + noun + "s"))
                        .toList();
            }
            super.scan(tree, null);
            return List.of(BLANK);
        }
    }
}
