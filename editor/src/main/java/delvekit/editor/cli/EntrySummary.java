package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.editor.form.ValueText;
import delvekit.model.balance.Roster;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.narration.RulesText;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Field;
import delvekit.model.schema.Json;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import delvekit.model.script.YarnNode;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What {@code show} says of an entry. */
final class EntrySummary {
    private EntrySummary() {}

    static List<Field> fields(Object value) {
        return value instanceof Record ? Schema.of(value.getClass()).fields() : List.of();
    }

    private static JsonObject roster(GameModule module, String id, Object value) {
        Roster roster = Roster.of(module, Ref.to(id));
        int level = Roster.expectedLevel(module, Ref.to(id));
        return Json.object(
                "creatures",
                roster.count(),
                "encounterLevel",
                roster.encounterLevel(),
                "experience",
                roster.experience(level),
                "partyLevel",
                level,
                "treasure",
                roster.treasure(),
                "roster",
                roster.lines().stream()
                        .map(line -> Json.object(
                                "creature",
                                line.creature().id(),
                                "name",
                                line.name(),
                                "challenge",
                                line.challenge(),
                                "count",
                                line.count()))
                        .toList(),
                "effects",
                RulesText.of(value, module));
    }

    static JsonObject json(GameModule module, String id, Object value) {
        if (value instanceof Encounter) {
            return roster(module, id, value);
        }
        if (value instanceof Creature creature) {
            JsonObject derived = new JsonObject();
            CreatureSheet plain = new CreatureSheet(module, creature.withAdjustments(List.of()));
            PublishedStat.OF_THE_CREATURE.forEach(figure -> derived.addProperty(
                    figure.key(), StatBlock.figure(plain, figure).total()));
            derived.addProperty("speed", DerivedStats.speed(plain.atRest()).total());
            return Json.object(
                    "derived",
                    derived,
                    "attacks",
                    attacks(new CreatureSheet(module, creature)),
                    "unmodelled",
                    creature.unmodelled(),
                    "adjustments",
                    creature.adjustments().stream()
                            .filter(each -> PublishedStat.OF_THE_CREATURE.contains(each.stat()))
                            .map(each -> Json.object("stat", each.stat().key(), "amount", each.amount()))
                            .toList(),
                    "attackAdjustments",
                    creature.adjustments().stream()
                            .filter(each -> !PublishedStat.OF_THE_CREATURE.contains(each.stat()))
                            .map(each -> Json.object(
                                    "attack", each.attack(), "stat", each.stat().key(), "amount", each.amount()))
                            .toList());
        }
        if (value instanceof GameMap map) {
            int doors = map.all(Door.class).size();
            int lights = map.all(MapLight.class).size();
            return Json.object(
                    "width",
                    map.width(),
                    "height",
                    map.height(),
                    "tiles",
                    map.tileLayers().stream()
                                    .mapToInt(layer -> layer.tiles().count())
                                    .sum()
                            + (map.unseenTerrain()
                                    ? 0
                                    : map.base().isSet()
                                            ? map.width() * map.height()
                                            : map.terrain().count()),
                    "objects",
                    map.things().size(),
                    "walls",
                    map.northWalls().count()
                            + map.westWalls().count()
                            + MapGround.floorplanOf(module, map)
                                    .walledEdges()
                                    .filter(edge -> map.wallOn(edge) == null)
                                    .count(),
                    "doors",
                    doors,
                    "lights",
                    lights);
        }
        return value instanceof Script script
                ? Json.object(
                        "nodes",
                        script.nodes().stream().map(YarnNode::title).toList(),
                        "lines",
                        script.lines().size())
                : Json.object("effects", RulesText.of(value, module));
    }

    private static List<JsonObject> attacks(CreatureSheet sheet) {
        return sheet.attacks().stream()
                .map(with -> {
                    AttackBonuses.Swing swing = AttackBonuses.Swing.single(with, Set.of());
                    Situation now = swing.in(sheet.atRest()).facing(sheet.atRest(), Integer.MAX_VALUE);
                    int added = AttackBonuses.damage(now, with).total();
                    return Json.object(
                            "name",
                            with.name(),
                            "bonus",
                            AttackBonuses.attack(now, swing).total(),
                            "damage",
                            with.weapon().damage()
                                    + (added == 0 || with.weapon().damage().isZero() ? "" : Words.signed(added)));
                })
                .toList();
    }

    static List<String> lines(GameModule module, String id, Object value) {
        if (value instanceof Script script) {
            return List.of(TaggedText.of(script).visible());
        }
        List<String> lines = new ArrayList<>();
        for (Field field : fields(value)) {
            String text = field.shown()
                            && !field.name().equals("name")
                            && !(field.style() == Doc.Style.FOLDED
                                    && field.of(value).equals(field.fallback()))
                    ? ValueText.of(field.form(), field.of(value), module)
                    : "";
            if (!text.isEmpty()) {
                lines.add((field.label() + ": " + text + " " + field.unit()).strip());
            }
        }
        if (value instanceof Creature creature) {
            CreatureSheet sheet = new CreatureSheet(module, creature);
            lines.add("");
            lines.add(StatBlock.title(sheet) + ", challenge " + StatBlock.rating(sheet.challenge()));
            StatBlock.sections(sheet)
                    .forEach(section -> section.rows()
                            .forEach(row -> lines.add(row.label() + ": " + row.value() + " (" + row.sum() + ")")));
            Text.english(StatBlock.fullAttacks(sheet)).forEach(routine -> lines.add("Full attack: " + routine));
            Text.english(StatBlock.defences(sheet)).forEach(line -> lines.add(Words.capital(line)));
        } else if (value instanceof Encounter) {
            Roster roster = Roster.of(module, Ref.to(id));
            int level = Roster.expectedLevel(module, Ref.to(id));
            lines.add("");
            roster.lines()
                    .forEach(line -> lines.add(
                            line.count() + " × " + line.name() + ", challenge " + StatBlock.rating(line.challenge())));
            lines.add("Encounter level " + StatBlock.rating(roster.encounterLevel()) + ": " + roster.experience(level)
                    + " experience for a party of level " + level + ", and treasure of about " + roster.treasure()
                    + " gp");
        } else if (value instanceof GameMap) {
            json(module, id, value).asMap().entrySet().stream()
                    .skip(2)
                    .forEach(count -> lines.add(Words.label(count.getKey()) + ": " + count.getValue()));
        }
        return lines;
    }
}
