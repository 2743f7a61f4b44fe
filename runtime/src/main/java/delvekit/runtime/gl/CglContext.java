package delvekit.runtime.gl;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;

/** macOS's own windowless context. */
final class CglContext implements OffscreenContext {
    @Override
    public void open() {
        PointerBuffer format = BufferUtils.createPointerBuffer(1);
        PointerBuffer context = BufferUtils.createPointerBuffer(1);
        // Asking for the 3.2 core profile gives the newest one that the system has.
        int[] attributes = {CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, 0};
        if (CGL.CGLChoosePixelFormat(attributes, format, new int[1]) != 0
                || format.get(0) == 0
                || CGL.CGLCreateContext(format.get(0), 0, context) != 0
                || CGL.CGLSetCurrentContext(context.get(0)) != 0) {
            throw new NoGraphics("CGL refused a core context");
        }
        GL.createCapabilities();
    }
}
