package delvekit.runtime.screen;

import delvekit.model.content.item.Item;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.stream.Stream;

/** What is written in a book or on a letter. */
final class ReadingScreen implements Screen {
    private static final double WIDTH = 620;
    private static final double LINE = 23;

    private final ScreenHost host;
    private final Item item;
    private final Text title;
    private final Runnable afterwards;
    private final ScrollList lines = new ScrollList();

    ReadingScreen(ScreenHost host, Item item, Text title, Runnable afterwards) {
        this.host = host;
        this.item = item;
        this.title = title;
        this.afterwards = afterwards;
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        List<ListRow> rows = pen.translated(Text.of(item.story().text().strip()))
                .lines()
                .flatMap(paragraph -> paragraph.isBlank()
                        ? Stream.of(Text.NONE)
                        : pen
                                .wrapped(
                                        Text.verbatim(paragraph), Math.min(WIDTH, view.width() - 20) - 70, Theme.SPEECH)
                                .stream())
                .map(line -> ListRow.of(line, Text.NONE))
                .toList();
        Box box = ScreenFrame.open(pen, ui, view, title, WIDTH, 100 + LINE * Math.max(3, rows.size()), this::close);
        lines.page(
                pen,
                ui,
                box,
                LINE,
                rows,
                (line, place) -> pen.text(
                        line.text(), place.x() + 10, place.centreY() + 4, Theme.SPEECH, Pen.Align.LEFT, Theme.TEXT));
    }

    /** However it is closed, the item has been read. */
    @Override
    public boolean press(String key) {
        boolean closes = key.equals("ESCAPE") || key.equals("ENTER");
        if (closes) {
            close();
        }
        return closes;
    }

    @Override
    public boolean isOptional() {
        return false;
    }

    private void close() {
        host.close();
        afterwards.run();
    }
}
