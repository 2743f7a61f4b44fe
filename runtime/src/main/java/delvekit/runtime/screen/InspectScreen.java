package delvekit.runtime.screen;

import delvekit.model.query.Letters;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Ui;

/** Any creature's numbers, attacks, defences and abilities, as far as the party knows them. */
public final class InspectScreen implements Screen {
    private final ScreenHost host;
    private final String id;
    private final ScrollList numbers = new ScrollList();
    private final ScrollList gifts = new ScrollList();
    private final TextPanel details = new TextPanel();

    public InspectScreen(ScreenHost host, String id) {
        this.host = host;
        this.id = id;
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = host.world();
        Actor actor = world.actor(id).orElse(null);
        if (actor == null) {
            host.close();
            return;
        }
        InspectionRows rows = new InspectionRows(world, actor);
        Box box = ScreenFrame.open(
                pen, ui, view, Text.concat(Letters.name(world, actor), "  ·  ", rows.title()), 1040, 620, host::close);
        numbers.leadingList(pen, ui, box.column(0, 3), rows.numbers());
        gifts.list(pen, ui, box.column(1, 3), rows.gifts());
        Box side = box.column(2, 3);
        host.model().token(actor).portrait(pen, side.centreX(), side.y() + 56, 52, 1);
        details.details(pen, ui, side.under(120), rows.about());
    }
}
