package delvekit.build;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory} would make for one lambda or method reference. */
final class LambdaClass {
    /** The static method that takes the captured values, and gives the lambda. */
    static final String MAKER = "of";

    private static final String ONLY = "ONLY";
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode type = new ClassNode();
    private final InvokeDynamicInsnNode call;
    private final Type self;
    private final Type[] captured;
    private final Method constructor;

    private LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.call = call;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(call.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
        String[] interfaces = {Type.getReturnType(call.desc).getInternalName()};
        type.visit(Opcodes.V17, ACC_FINAL | ACC_SYNTHETIC, name, null, OBJECT.getInternalName(), interfaces);
    }

    /** A serializable lambda, or one that needs bridges, has another factory, and is left to it. */
    static boolean standsFor(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && call.bsm.getName().equals("metafactory");
    }

    static ClassNode of(String name, InvokeDynamicInsnNode call) {
        LambdaClass lambda = new LambdaClass(name, call);
        lambda.addConstructor();
        lambda.addMaker();
        lambda.addBody();
        return lambda.type;
    }

    private GeneratorAdapter begin(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, type);
    }

    private void addConstructor() {
        GeneratorAdapter code = begin(ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            type.visitField(ACC_PRIVATE | ACC_FINAL, "value" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, "value" + i, captured[i]);
        }
        code.returnValue();
    }

    private void addMaker() {
        GeneratorAdapter maker = begin(ACC_STATIC, new Method(MAKER, call.desc));
        if (captured.length == 0) {
            type.visitField(ACC_PRIVATE | ACC_STATIC | ACC_FINAL, ONLY, self.getDescriptor(), null, null);
            GeneratorAdapter start = begin(ACC_STATIC, Method.getMethod("void <clinit>()"));
            construct(start);
            start.putStatic(self, ONLY, self);
            start.returnValue();
            maker.getStatic(self, ONLY, self);
        } else {
            construct(maker);
        }
        maker.returnValue();
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    private void addBody() {
        Type erased = (Type) call.bsmArgs[0];
        Handle target = (Handle) call.bsmArgs[1];
        Type declared = (Type) call.bsmArgs[2];
        Type owner = Type.getObjectType(target.getOwner());
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        GeneratorAdapter code = begin(ACC_PUBLIC, new Method(call.name, erased.getDescriptor()));
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (!isStatic) {
            wanted.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, "value" + i, captured[i]);
        }
        for (int i = 0; i < erased.getArgumentCount(); i++) {
            code.loadArg(i);
            convert(code, erased.getArgumentTypes()[i], declared.getArgumentTypes()[i]);
            convert(code, declared.getArgumentTypes()[i], wanted.get(captured.length + i));
        }
        int onInstance = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        code.visitMethodInsn(
                constructs ? Opcodes.INVOKESPECIAL : isStatic ? Opcodes.INVOKESTATIC : onInstance,
                target.getOwner(),
                target.getName(),
                target.getDesc(),
                target.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            convert(code, constructs ? owner : Type.getReturnType(target.getDesc()), erased.getReturnType());
        }
        code.returnValue();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        boolean fromPrimitive = from.getSort() < Type.ARRAY;
        boolean toPrimitive = to.getSort() < Type.ARRAY;
        if (fromPrimitive && toPrimitive) {
            code.cast(from, to);
        } else if (fromPrimitive) {
            code.valueOf(from);
        } else if (toPrimitive) {
            // A character is the one box that widens to a number without being one.
            Type held = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
            code.unbox(held);
            code.cast(held, to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }
}
