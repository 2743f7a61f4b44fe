package delvekit.runtime.widget;

import delvekit.model.content.Picture;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Pen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * Immediate-mode widgets. Drawing one records where it is, and a click goes to what the last frame showed there. Controls can
 * also be reached by the arrow keys, which move a focus to the nearest one that way.
 */
public final class Ui {

    private static final double DRAG_SLACK = 6;

    /** The id of a control that knows its own neighbours, some of which may be out of sight. */
    interface Linked {
        Optional<Object> next(Square direction);
    }

    /** What is being dragged. */
    public record Cargo(Object what, Optional<Picture> icon) {}

    /** @param id empty for what only the pointer can reach */
    private record Region(Box box, Optional<Object> id, Runnable action, Optional<Cargo> cargo) {}

    private record Dock(Box box, Consumer<Object> accept) {}

    private record Wheel(Box box, IntConsumer turn) {}

    private final List<Region> regions = new ArrayList<>();
    private final List<Dock> docks = new ArrayList<>();
    private final List<Wheel> wheels = new ArrayList<>();
    private double x = -1;
    private double y = -1;
    private Text tip = Text.NONE;
    private List<String> lit = List.of();
    private Optional<Address> subject = Optional.empty();
    private Object focus = "";
    private Optional<Box> anchor = Optional.empty();
    private boolean byKeys;
    private boolean refocused;
    private Optional<Region> gripped = Optional.empty();
    private Box slack = new Box(0, 0, 0, 0);
    private boolean dragging;

    public void point(double atX, double atY) {
        byKeys &= Math.hypot(atX - x, atY - y) < 1;
        x = atX;
        y = atY;
        dragging |= gripped.isPresent() && !isOver(slack);
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public boolean isOver(Box box) {
        return box.contains(x, y);
    }

    /** Whether the pointer is on a widget rather than the map. */
    public boolean hasPointer() {
        return regions.stream().anyMatch(region -> isOver(region.box()));
    }

    /** What can be dragged acts when the button is let go, if it was not dragged. */
    public void click() {
        byKeys = false;
        regions.stream()
                .filter(region -> isOver(region.box()))
                .reduce((under, over) -> over)
                .ifPresent(region -> {
                    focus = region.id().orElse(focus);
                    if (region.cargo().isPresent()) {
                        gripped = Optional.of(region);
                        slack = Box.around(x, y, 2 * DRAG_SLACK, 2 * DRAG_SLACK);
                    } else {
                        region.action().run();
                    }
                });
    }

    public void drop() {
        Optional<Region> held = gripped;
        boolean moved = dragging;
        gripped = Optional.empty();
        dragging = false;
        if (moved) {
            held.flatMap(Region::cargo)
                    .ifPresent(cargo -> docks.stream()
                            .filter(dock -> isOver(dock.box()))
                            .findFirst()
                            .ifPresent(dock -> dock.accept().accept(cargo.what())));
        } else {
            held.ifPresent(region -> region.action().run());
        }
    }

    /** Says whether the pointer was on something that scrolls. */
    public boolean scroll(int notches) {
        Optional<Wheel> wheel =
                wheels.stream().filter(each -> isOver(each.box())).findFirst();
        wheel.ifPresent(found -> found.turn().accept(-notches));
        return wheel.isPresent();
    }

    private List<Region> controls() {
        return regions.stream().filter(region -> region.id().isPresent()).toList();
    }

    private Optional<Region> focused() {
        return regions.stream()
                .filter(region -> region.id().equals(Optional.of(focus)))
                .findFirst();
    }

    Optional<Object> keyFocus() {
        return Optional.of(focus).filter(unused -> byKeys);
    }

    void focus(Object id) {
        focus = id;
    }

    /** A new screen starts with the first control that asks for the focus. */
    public void forgetFocus() {
        focus = "";
    }

    /** Whether the last frame gave the focus to something that it had already drawn, and so needs another. */
    public boolean takeRefocused() {
        boolean was = refocused;
        refocused = false;
        return was;
    }

    /** The focus is what is lit, until the pointer moves. */
    public void useKeys() {
        byKeys = true;
    }

    /** Gives the control drawn last the focus, if nothing has it yet. */
    public void preferLast() {
        if (focus.equals("")) {
            focus = regions.get(regions.size() - 1).id().orElse("");
            refocused = !focus.equals("");
        }
    }

    public void navigate(Square direction) {
        byKeys = true;
        Optional<Box> from = focused().map(Region::box);
        focus = (focus instanceof Linked linked && from.isPresent() ? linked.next(direction) : Optional.empty())
                .or(() -> controls().stream()
                        .filter(region -> from.map(box -> distance(box, region.box(), direction))
                                        .orElse(0.0)
                                < Double.MAX_VALUE)
                        .min(Comparator.comparingDouble(
                                region -> from.map(box -> distance(box, region.box(), direction))
                                        .orElse(0.0)))
                        .flatMap(Region::id))
                .orElse(focus);
    }

    /** What is in line counts as nearer than what is off to one side. */
    private static double distance(Box from, Box to, Square way) {
        double across = Math.max(to.x() - from.right(), from.x() - to.right());
        double down = Math.max(to.y() - from.bottom(), from.y() - to.bottom());
        double ahead = (to.centreX() - from.centreX()) * way.x() + (to.centreY() - from.centreY()) * way.y();
        double gap = way.x() != 0 ? across : down;
        return ahead <= 0 || gap < -1
                ? Double.MAX_VALUE
                : gap
                        + 2 * Math.max(0, way.x() != 0 ? down : across)
                        + Math.hypot(to.x() - from.x(), to.y() - from.y()) / 100;
    }

    /** To the next control in the order of drawing, with a list counting as one. */
    public void tab(boolean back) {
        byKeys = true;
        List<Object> stops = controls().stream()
                .map(region -> region.id().orElseThrow())
                .filter(id -> !(id instanceof ScrollList.Place place)
                        || ((focus instanceof ScrollList.Place own && own.rows().equals(place.rows()))
                                ? id.equals(focus)
                                : place.isFirstShown()))
                .toList();
        focus = stops.isEmpty()
                ? focus
                : stops.get(Math.floorMod(stops.indexOf(focus) + (back ? -1 : 1), stops.size()));
    }

    public void activate() {
        byKeys = true;
        focused().ifPresent(region -> region.action().run());
    }

    /** Also for a window that covers what was drawn before it. */
    public void beginFrame() {
        regions.clear();
        docks.clear();
        wheels.clear();
        subject = Optional.empty();
        tip(Text.NONE);
        lit = List.of();
    }

    /** Says which entry a box stands for, should the pointer be on it. */
    public void about(Box box, Address entry) {
        subject = isOver(box) ? Optional.of(entry) : subject;
    }

    /** Says which creatures the pointer is on the name or the picture of. */
    public void light(List<String> ids) {
        lit = ids;
    }

    public List<String> lit() {
        return lit;
    }

    public Optional<Address> subject() {
        return subject;
    }

    /** Makes a box clickable, and says whether the pointer is on it. */
    public boolean region(Box box, Text tooltip, Runnable action) {
        return region(box, tooltip, Optional.empty(), action);
    }

    public boolean region(Box box, Text tooltip, Optional<Cargo> cargo, Runnable action) {
        regions.add(new Region(box, Optional.empty(), action, cargo));
        if (isOver(box) && !byKeys && anchor.isEmpty()) {
            tip = tooltip;
        }
        return isOver(box);
    }

    /** A region that the keys can reach too. Says whether it is lit, by the pointer or the focus. */
    public boolean control(Object id, Box box, Optional<Cargo> cargo, Runnable action) {
        regions.add(new Region(box, Optional.of(id), action, cargo));
        return byKeys ? id.equals(focus) : isOver(box) && !dragging;
    }

    /** Somewhere to drop things of one type, outlined while one is being dragged. */
    public <T> void dock(Pen pen, Box box, Class<T> type, Consumer<T> accept) {
        if (gripped.flatMap(Region::cargo)
                .filter(cargo -> dragging && type.isInstance(cargo.what()))
                .isPresent()) {
            docks.add(new Dock(box, what -> accept.accept(type.cast(what))));
            pen.box(box, 6).stroke(Theme.HELP.faded(isOver(box) ? 1 : 0.35), 2);
        }
    }

    void wheel(Box box, IntConsumer turn) {
        wheels.add(new Wheel(box, turn));
    }

    /** Shows text at the pointer, unless more is given later in the frame. Its first line is its title, and a line that begins with – is a warning. */
    public void tip(Text text) {
        tip = text;
        anchor = Optional.empty();
    }

    /** The same for a place, beside which it goes if the pointer is elsewhere. */
    public void tip(Text text, Box place) {
        tip = text;
        anchor = Optional.of(place).filter(box -> !isOver(box.inset(-2)));
    }

    /** For a screen that has a place of its own for it. */
    Text takeTip() {
        Text taken = tip;
        tip = Text.NONE;
        return taken;
    }

    public void panel(Pen pen, Box box) {
        region(box, Text.NONE, () -> {});
        pen.box(box, 8).fill(Theme.PANEL).stroke(Theme.BORDER.faded(0.7), 1);
    }

    public void button(Pen pen, Box box, Text label, boolean enabled, Runnable action) {
        boolean hot = control(box, box, Optional.empty(), action);
        pen.box(box, 6)
                .fill(Theme.RAISED.mix(Theme.GOLD, hot && enabled ? 0.25 : 0))
                .stroke(hot ? Theme.TEXT : enabled ? Theme.GOLD.faded(0.7) : Theme.BORDER, hot ? 2 : 1);
        pen.text(
                pen.shortened(label, box.width() - 8, Theme.STRONG),
                box.centreX(),
                box.centreY(),
                Theme.STRONG,
                Pen.Align.CENTRE,
                enabled ? Theme.TEXT : Theme.MUTED);
    }

    /** A tab or a switch. */
    public void toggle(Pen pen, Box box, Text label, boolean on, Runnable action) {
        boolean hot = control(box, box, Optional.empty(), action);
        pen.box(box, 6)
                .fill(on ? Theme.RAISED.mix(Theme.GOLD, 0.15) : Theme.PANEL)
                .stroke(hot ? Theme.TEXT : on ? Theme.GOLD : Theme.BORDER, hot ? 2 : 1);
        pen.text(
                pen.shortened(label, box.width() - 6, Theme.BODY),
                box.centreX(),
                box.centreY(),
                on ? Theme.STRONG : Theme.BODY,
                Pen.Align.CENTRE,
                on ? Theme.GOLD : Theme.TEXT);
    }

    /** Draws what is being dragged, or else the tooltip, over everything else. The tooltip keeps off the creatures where it can. */
    public void endFrame(Pen pen, Frame frame, List<Box> creatures) {
        if (dragging) {
            pen.box(Box.around(x, y, 40, 40), 6).fill(Theme.RAISED).stroke(Theme.GOLD, 2);
            gripped.flatMap(Region::cargo)
                    .flatMap(Cargo::icon)
                    .ifPresent(icon -> pen.box(Box.around(x, y, 38, 38), 6).fill(icon, 1));
        }
        if (!tip.isEmpty() && !dragging) {
            Optional<Box> under = regions.stream()
                    .map(Region::box)
                    .filter(box -> anchor.isEmpty() && isOver(box) && box.height() < 120)
                    .reduce((low, high) -> high);
            List<Box> taken = hasPointer()
                    ? creatures
                    : Lists.both(creatures, regions.stream().map(Region::box).toList());
            Tooltip.draw(
                    pen,
                    tip,
                    under.orElse(anchor.orElse(Box.around(x, y, 40, 40))),
                    new Box(4, 4, frame.width() - 8, frame.height() - 30),
                    taken);
        }
    }
}
