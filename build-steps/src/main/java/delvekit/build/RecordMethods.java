package delvekit.build;

import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** A record's {@code equals} and {@code hashCode}, with the answers that {@link java.lang.runtime.ObjectMethods} gives. */
final class RecordMethods {
    private static final Type OBJECTS = Type.getType(Objects.class);

    private RecordMethods() {}

    static boolean standsFor(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !call.name.equals("toString");
    }

    static void write(ClassNode record, MethodNode method, InvokeDynamicInsnNode call) {
        method.instructions.clear();
        method.localVariables = null;
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        Type self = Type.getObjectType(record.name);
        List<RecordComponentNode> parts = Objects.requireNonNullElse(record.recordComponents, List.of());
        if (call.name.equals("equals")) {
            writeEquals(method, code, self, parts);
        } else {
            writeHash(code, self, parts);
        }
    }

    private static void writeEquals(
            MethodNode method, GeneratorAdapter code, Type self, List<RecordComponentNode> parts) {
        Label same = code.newLabel();
        Label different = code.newLabel();
        code.loadThis();
        code.loadArg(0);
        code.ifCmp(self, GeneratorAdapter.EQ, same);
        code.loadArg(0);
        code.instanceOf(self);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        for (RecordComponentNode part : parts) {
            Type type = Type.getType(part.descriptor);
            code.loadThis();
            code.getField(self, part.name, type);
            code.loadArg(0);
            code.checkCast(self);
            code.getField(self, part.name, type);
            switch (type.getSort()) {
                case Type.OBJECT, Type.ARRAY -> {
                    code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
                    code.ifZCmp(GeneratorAdapter.EQ, different);
                }
                case Type.FLOAT, Type.DOUBLE -> {
                    code.invokeStatic(box(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                    code.ifZCmp(GeneratorAdapter.NE, different);
                }
                default -> code.ifCmp(type, GeneratorAdapter.NE, different);
            }
        }
        for (Label answer : List.of(same, different)) {
            code.mark(answer);
            method.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
            code.push(answer.equals(same));
            code.returnValue();
        }
    }

    private static void writeHash(GeneratorAdapter code, Type self, List<RecordComponentNode> parts) {
        code.push(0);
        for (RecordComponentNode part : parts) {
            Type type = Type.getType(part.descriptor);
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(self, part.name, type);
            switch (type.getSort()) {
                case Type.OBJECT, Type.ARRAY -> code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
                case Type.BOOLEAN, Type.LONG, Type.FLOAT, Type.DOUBLE ->
                    code.invokeStatic(box(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
                default -> {}
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private static Type box(Type primitive) {
        return Type.getType(
                switch (primitive.getSort()) {
                    case Type.BOOLEAN -> Boolean.class;
                    case Type.LONG -> Long.class;
                    case Type.FLOAT -> Float.class;
                    default -> Double.class;
                });
    }
}
