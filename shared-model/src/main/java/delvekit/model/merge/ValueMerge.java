package delvekit.model.merge;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonPrimitive;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Layer;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Textual;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Form;
import delvekit.model.schema.Json;
import delvekit.model.schema.LayerForm;
import delvekit.model.schema.ListForm;
import delvekit.model.schema.NumberForm;
import delvekit.model.schema.RecordForm;
import delvekit.model.schema.Schema;
import delvekit.model.schema.TextForm;
import delvekit.model.schema.UnionForm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Merges values by their form: a record by field, a list by id, and a layer by square. */
record ValueMerge(MergeChoices choices) {
    private static final int SQUARES_NAMED = 6;

    Object merge(String place, Form form, Object base, Object ours, Object theirs) {
        if (ours.equals(theirs)) {
            return ours;
        }
        if (base instanceof GameMap was && ours instanceof GameMap our && theirs instanceof GameMap their) {
            MapFrames.Aligned maps = MapFrames.align(choices, place, was, our, their);
            return fields(place, Schema.of(GameMap.class), maps.base(), maps.ours(), maps.theirs());
        }
        if ((form instanceof RecordForm || form instanceof UnionForm)
                && ours.getClass() == theirs.getClass()
                && ours.getClass() == base.getClass()) {
            return fields(place, Schema.of(ours.getClass()), base, ours, theirs);
        }
        if (form instanceof ListForm list) {
            return items(place, list, new Hunk<>(0, listed(base), listed(ours), listed(theirs)));
        }
        if (form instanceof LayerForm) {
            return squares(place, (Layer<?>) base, (Layer<?>) ours, (Layer<?>) theirs);
        }
        if (base instanceof String was && was.contains("\n")) {
            return new TextMerge(choices).lines(place, was, ours.toString(), theirs.toString(), true);
        }
        return choices.settle(place, base, ours, theirs, value -> words(form, value));
    }

    private static List<Object> listed(Object list) {
        return List.copyOf((List<?>) list);
    }

    private static String words(Form form, Object value) {
        return value instanceof Optional<?> maybe && maybe.isEmpty()
                ? ""
                : form.write(value) instanceof JsonPrimitive simple
                        ? simple.getAsString()
                        : Json.oneLine(form.write(value)).replaceAll("\"id\": \"[^\"]*\"(, )?|[\"{}\\[\\]]", "");
    }

    private Object fields(String place, RecordForm form, Object base, Object ours, Object theirs) {
        return form.build(field -> merge(
                MergeChoices.within(place, field.label()),
                field.form(),
                field.of(base),
                field.of(ours),
                field.of(theirs)));
    }

    private List<Object> items(String place, ListForm form, Hunk<Object> lists) {
        Form item = form.item();
        if (item instanceof NumberForm || (item instanceof TextForm text && text.type() == Square.class)) {
            // A table of numbers, or a patrol: an item means something only in its place.
            return lists.isOneForOne()
                    ? inPlace(place, item, lists)
                    : choices.settle(place, lists.base(), lists.ours(), lists.theirs(), all -> words(form, all));
        }
        KeyedMerge<Object> byId = keyed(item, value -> idOf(value).orElse(""));
        if (Stream.of(lists.base(), lists.ours(), lists.theirs())
                        .flatMap(List::stream)
                        .allMatch(value -> idOf(value).isPresent())
                && byId.suits(lists)) {
            List<Object> merged = byId.merge(place, lists, itemOf(item));
            return isInOrderOfIds(lists.ours()) && isInOrderOfIds(lists.theirs())
                    ? merged.stream()
                            .sorted(Comparator.comparing(thing -> ((MapObject) thing).id()))
                            .toList()
                    : List.copyOf(merged);
        }
        return (choices.isBaseKnown()
                        ? Hunk.of(lists.base(), lists.ours(), lists.theirs())
                        : Hunk.between(lists.ours(), lists.theirs()))
                .stream().flatMap(hunk -> stretch(place, form, hunk).stream()).toList();
    }

    private static boolean isInOrderOfIds(List<Object> things) {
        return things.stream().allMatch(MapObject.class::isInstance)
                && IntStream.range(1, things.size())
                        .allMatch(i ->
                                ((MapObject) things.get(i - 1)).id().compareTo(((MapObject) things.get(i)).id()) < 0);
    }

    /** Of a list whose items have no ids. */
    private List<Object> stretch(String place, ListForm form, Hunk<Object> hunk) {
        if (hunk.isChangedByBoth() && hunk.isOneForOne()) {
            return inPlace(place, form.item(), hunk);
        }
        if (hunk.isChangedByBoth() && choices.isBaseKnown()) {
            // What an item is of, such as a stack's item or a level's class, comes first in it.
            KeyedMerge<Object> bySubject = keyed(
                    form.item(), value -> hunk.base().isEmpty() ? value : List.of(value.getClass(), firstField(value)));
            if (bySubject.suits(hunk)) {
                return bySubject.merge(place, hunk, itemOf(form.item()));
            }
            if (hunk.base().isEmpty()) {
                return Lists.both(
                        stretch(place, form, new Hunk<>(hunk.start(), List.of(), hunk.ours(), List.of())),
                        stretch(place, form, new Hunk<>(hunk.start(), List.of(), List.of(), hunk.theirs())));
            }
        }
        return choices.settle(place, hunk.base(), hunk.ours(), hunk.theirs(), all -> words(form, all));
    }

    private static Object firstField(Object value) {
        return isCompound(value)
                ? Schema.of(value.getClass()).fields().stream()
                        .findFirst()
                        .map(field -> field.of(value))
                        .orElse("")
                : value;
    }

    private List<Object> inPlace(String place, Form item, Hunk<Object> hunk) {
        return IntStream.range(0, hunk.base().size())
                .mapToObj(i -> merge(
                        place + " " + (hunk.start() + i + 1),
                        item,
                        hunk.base().get(i),
                        hunk.ours().get(i),
                        hunk.theirs().get(i)))
                .toList();
    }

    private KeyedMerge<Object> keyed(Form item, Function<Object, Object> key) {
        return new KeyedMerge<>(choices, key, ValueMerge::nameOf, value -> words(item, value));
    }

    private KeyedMerge.Item<Object> itemOf(Form item) {
        return (place, base, ours, theirs) -> merge(
                place, item, base.orElseGet(() -> Schema.of(ours.getClass()).zero()), ours, theirs);
    }

    private static boolean isCompound(Object value) {
        return value instanceof Record && !(value instanceof Textual || value instanceof Ref<?>);
    }

    /** A reference or a word is its own id. */
    private static Optional<Object> idOf(Object value) {
        if (!isCompound(value)) {
            return Optional.of(value);
        }
        return value instanceof Translation.Phrase phrase
                ? Optional.of(phrase.key())
                : value instanceof Quest.Stage stage
                        ? Optional.of(stage.identity())
                        : Schema.of(value.getClass()).fields().stream()
                                .filter(field -> field.style() == Doc.Style.MINTED)
                                .map(field -> field.of(value))
                                .filter(id -> !id.toString().isEmpty())
                                .findFirst();
    }

    private static String nameOf(Object value) {
        if (value instanceof MapObject thing) {
            return (thing instanceof PlacedProp placed
                            ? placed.prop()
                            : thing instanceof PlacedCreature placed
                                    ? placed.creature()
                                    : Schema.of(thing.getClass()).tag())
                    + " at " + thing.at();
        }
        return value instanceof Quest.Stage stage
                ? stage.word()
                : value instanceof ArtLayer layer
                        ? layer.name()
                        : value instanceof Manifest.Hero hero
                                ? hero.creature().id()
                                : isCompound(firstField(value))
                                        ? Schema.of(value.getClass()).tag()
                                        : firstField(value).toString();
    }

    /** The squares of one layer that both sides painted differently are one clash, since a stroke covers many. */
    private Layer<Object> squares(String place, Layer<?> base, Layer<?> ours, Layer<?> theirs) {
        Layer.Draft<Object> merged = Layer.blank().draft();
        Map<Difference.ChangedBy, List<Square>> differing = new EnumMap<>(Difference.ChangedBy.class);
        BiConsumer<Integer, Integer> compare = (x, y) -> {
            if (!Objects.equals(ours.get(x, y), theirs.get(x, y))) {
                differing
                        .computeIfAbsent(
                                Objects.equals(ours.get(x, y), base.get(x, y))
                                        ? Difference.ChangedBy.THEM
                                        : Objects.equals(theirs.get(x, y), base.get(x, y))
                                                ? Difference.ChangedBy.US
                                                : Difference.ChangedBy.BOTH,
                                unused -> new ArrayList<>())
                        .add(new Square(x, y));
            }
        };
        ours.forEach((x, y, value) -> {
            merged.set(x, y, value);
            compare.accept(x, y);
        });
        theirs.forEach((x, y, value) -> {
            if (ours.get(x, y) == null) {
                compare.accept(x, y);
            }
        });
        differing.forEach((by, squares) -> {
            if (choices.note(
                    MergeChoices.within(place, Words.count(squares.size(), "square")),
                    by,
                    painted(ours, squares),
                    painted(theirs, squares))) {
                squares.forEach(square -> merged.set(square.x(), square.y(), theirs.get(square.x(), square.y())));
            }
        });
        return merged.build();
    }

    private static String painted(Layer<?> layer, List<Square> squares) {
        return squares.stream()
                        .limit(SQUARES_NAMED)
                        .map(square -> Objects.toString(layer.get(square.x(), square.y()), "nothing") + " at " + square)
                        .collect(joining("; "))
                + (squares.size() > SQUARES_NAMED ? "; …" : "");
    }
}
