package delvekit.runtime.gl;

import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.JNI;

/** Mesa's surfaceless platform, for a machine with no display. */
final class EglContext implements OffscreenContext {
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    @Override
    public void open() {
        long getDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        // Called by address, since LWJGL's wrapper refuses the null display that this platform requires.
        long display = getDisplay == 0 ? 0 : JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay);
        if (display == 0 || !EGL10.eglInitialize(display, new int[1], new int[1])) {
            throw new NoGraphics("EGL has no surfaceless display");
        }
        EGL12.eglBindAPI(EGL14.EGL_OPENGL_API);
        int[] attributes = {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL10.EGL_NONE
        };
        long context = JNI.callPPPPP(display, 0L, 0L, attributes, EGL.getCapabilities().eglCreateContext);
        if (context == 0 || !EGL10.eglMakeCurrent(display, 0, 0, context)) {
            throw new NoGraphics("EGL refused an OpenGL 3.3 context");
        }
        GL.createCapabilities();
    }
}
