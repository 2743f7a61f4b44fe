package delvekit.runtime.widget;

import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;

/** The HUD's colours and type. */
public final class Theme {
    public static final Ink PANEL = Ink.of(0x15171e).faded(0.9);
    public static final Ink RAISED = Ink.of(0x2b2f3b);
    public static final Ink BORDER = Ink.of(0x4a4f60);
    public static final Ink TEXT = Ink.of(0xece7dc);
    public static final Ink MUTED = Ink.of(0x9ba0ad);
    public static final Ink GOLD = Ink.of(0xf0c76a);
    public static final Ink HARM = Ink.of(0xff8f80);
    public static final Ink HELP = Ink.of(0x8fe09a);
    public static final Pen.Type SMALL = new Pen.Type(12, false);
    public static final Pen.Type BODY = new Pen.Type(13.5, false);
    public static final Pen.Type STRONG = new Pen.Type(13.5, true);
    public static final Pen.Type SPEECH = new Pen.Type(17, false);
    public static final Pen.Type HEADING = new Pen.Type(17, true);
    public static final Pen.Type BANNER = new Pen.Type(38, true);
    public static final double GAP = 12;

    private Theme() {}
}
