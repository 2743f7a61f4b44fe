package delvekit.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes out, at build time, the code that Java would otherwise make up at each launch for every lambda and record. Linking those
 * is much of a cold start, and the quick compiler allocates such a lambda through a native call. Classes behave the same without
 * this step, as they do when an IDE builds them.
 */
public final class Prelink {
    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Set<ClassNode> changed = new HashSet<>();

    private Prelink() {}

    /** @param arguments a folder of classes, which are rewritten in place. A second run changes nothing. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Prelink linker = new Prelink();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                linker.classes.put(type.name, type);
            }
        }
        linker.classes.values().forEach(linker::link);
        for (ClassNode type : linker.changed) {
            // Each call is replaced by one with the same stack, so the compiler's frames still hold.
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            Files.write(folder.resolve(type.name + ".class"), writer.toByteArray());
        }
    }

    private void link(ClassNode type) {
        int lambdas = 0;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode step : method.instructions.toArray()) {
                if (step instanceof InvokeDynamicInsnNode call && LambdaClass.standsFor(call)) {
                    renameBody(type, call);
                    ClassNode lambda = LambdaClass.of(type.name + "$$Lambda" + lambdas++, call);
                    nest(lambda, type);
                    method.instructions.set(
                            call, new MethodInsnNode(Opcodes.INVOKESTATIC, lambda.name, LambdaClass.MAKER, call.desc));
                    changed.addAll(List.of(type, lambda));
                } else if (step instanceof InvokeDynamicInsnNode call && RecordMethods.standsFor(call)) {
                    RecordMethods.write(type, method, call);
                    changed.add(type);
                }
            }
        }
    }

    /** ArchUnit overlooks what a method named for a lambda does, unless it finds the call that this step removes. */
    private static void renameBody(ClassNode type, InvokeDynamicInsnNode call) {
        Handle body = (Handle) call.bsmArgs[1];
        String name = body.getName().replaceFirst("^lambda\\$", "in\\$");
        type.methods.stream()
                .filter(method -> method.name.equals(body.getName()))
                .forEach(method -> method.name = name);
        call.bsmArgs[1] = new Handle(body.getTag(), body.getOwner(), name, body.getDesc(), body.isInterface());
    }

    /** A lambda calls its maker's private methods. */
    private void nest(ClassNode lambda, ClassNode maker) {
        lambda.nestHostClass = Objects.requireNonNullElse(maker.nestHostClass, maker.name);
        ClassNode host = Objects.requireNonNull(classes.get(lambda.nestHostClass));
        host.nestMembers = Objects.requireNonNullElseGet(host.nestMembers, ArrayList::new);
        host.nestMembers.add(lambda.name);
        changed.add(host);
    }
}
