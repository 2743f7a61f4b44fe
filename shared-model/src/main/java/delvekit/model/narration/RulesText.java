package delvekit.model.narration;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Moment;
import delvekit.model.content.Published;
import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.item.Enchantment;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionTrigger;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.TrapDesign;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.MagicItems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an entry does, written from its mechanics so that the words cannot drift from the rules. */
public final class RulesText {
    private RulesText() {}

    /** Empty for a kind whose fields already say it all. */
    public static List<String> of(Object entry, EntryNames names) {
        List<String> lines = mechanics(entry, names);
        return entry instanceof Published published && !published.differences().isBlank()
                ? Lists.both(
                        lines,
                        List.of("Unlike the reference: "
                                + published.differences().strip()))
                : lines;
    }

    private static List<String> mechanics(Object entry, EntryNames names) {
        if (entry instanceof Spell spell) {
            List<String> zones = Effect.all(spell.effects())
                    .flatMap(effect -> effect instanceof ConjureZoneEffect conjure && names instanceof GameModule module
                            ? module.find(Kind.ZONE, conjure.zone()).stream()
                            : Stream.empty())
                    .map(zone -> zone.name() + ": " + String.join(" ", of(zone, names)))
                    .toList();
            return Lists.both(
                    List.of(
                            "Level " + spell.level() + ", "
                                    + (spell.rounds() > 0
                                            ? Words.count(spell.rounds(), "round") + " to cast"
                                            : spell.cost().describe())
                                    + ": " + reach(spell)
                                    + (spell.flight() == Usable.Flight.STRAIGHT
                                            ? "; it stops at the first obstacle."
                                            : "."),
                            "Effect: " + Effect.describe(spell.effects(), names) + "."),
                    Lists.both(zones, conditions(spell, names)));
        }
        if (entry instanceof Action action) {
            return action(action, names);
        }
        if (entry instanceof TrapDesign trap) {
            return List.of(
                    "Challenge " + trap.challenge() + ". Difficulty " + trap.search() + " to find, and " + trap.disarm()
                            + " to disarm.",
                    "Effect: " + Effect.describe(trap.effects(), names) + ".");
        }
        List<String> lines = new ArrayList<>();
        if (entry instanceof Zone zone) {
            zone(zone, names, lines);
        }
        if (entry instanceof Condition condition && condition.pool().exists()) {
            lines.add(condition.pool().describe());
        }
        if (entry instanceof Item item) {
            item(names instanceof GameModule module ? MagicItems.enchanted(module, item) : item, names, lines, true);
        }
        if (entry instanceof CharacterClass in) {
            lines.add("Hit Die d" + in.hitDie() + ", " + Words.plain(in.baseAttack()) + " attack"
                    + in.goodSaves().stream()
                            .map(save -> ", good " + Words.label(save))
                            .collect(Collectors.joining()) + ".");
            in.features()
                    .forEach(feature -> lines.add("• Level " + feature.level() + ", "
                            + new RuleGroup(feature.name(), feature.rules()).describe(names)));
        }
        if (entry instanceof Record) {
            for (Field field : Schema.of(entry.getClass()).fields()) {
                for (Object item : field.of(entry) instanceof List<?> list ? list : List.of()) {
                    if (item instanceof Rule rule) {
                        lines.add("• " + Words.capital(rule.describe(names)));
                    } else if (item instanceof Effect effect) {
                        lines.add(field.label() + ": " + effect.describe(names) + ".");
                    } else if (item instanceof Requirement requirement) {
                        lines.add(needing(requirement, names));
                    } else if (item instanceof ConditionTrigger trigger) {
                        lines.add(trigger.describe(names));
                    } else if (item instanceof Zone.Reaction reaction) {
                        lines.add(reaction.describe(names));
                    } else if (item instanceof Moment end && entry instanceof Condition) {
                        lines.add("Ends " + end.phrase() + ".");
                    }
                }
            }
        }
        return lines;
    }

    /** What each condition does that a spell gives. */
    private static List<String> conditions(Spell spell, EntryNames names) {
        return Effect.all(spell.effects())
                .flatMap(effect -> effect instanceof InflictEffect inflict && names instanceof GameModule module
                        ? module.find(Kind.CONDITION, inflict.condition()).stream()
                        : Stream.empty())
                .distinct()
                .filter(condition ->
                        !condition.hidden() && !of(condition, names).isEmpty())
                .map(condition -> condition.name() + ": "
                        + of(condition, names).stream()
                                .map(line -> line.replaceFirst("^• (.*?)\\.?$", "$1."))
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    /** Those of an entry's lines that say who may take it. */
    public static List<String> prerequisites(Object entry, EntryNames names) {
        return Schema.of(entry.getClass()).fields().stream()
                .flatMap(field -> field.of(entry) instanceof List<?> list ? list.stream() : Stream.empty())
                .filter(Requirement.class::isInstance)
                .map(test -> needing((Requirement) test, names))
                .toList();
    }

    private static String needing(Requirement requirement, EntryNames names) {
        return "Needs: " + requirement.describe(names) + ".";
    }

    private static String reach(Usable what) {
        return reach(what.aim(), what.range(), what.effects());
    }

    static String reach(Aim aim, Formula range, List<Effect> effects) {
        boolean byWeapon = !range.isZero() && Effect.all(effects).anyMatch(AttackEffect.class::isInstance);
        return aim.describe()
                + (byWeapon || !aim.isAimed() || aim.anchor() == Aim.Anchor.CASTER
                        ? ""
                        : range.isZero() ? ", within reach" : ", within " + range.inWords() + " feet");
    }

    private static List<String> action(Action action, EntryNames names) {
        return Stream.of(
                        Words.capital(action.cost().describe()) + ": " + reach(action)
                                + action.eligible().clause(names) + ".",
                        "Effect: " + Effect.describe(action.effects(), names) + ".",
                        action.requires() instanceof Always
                                ? ""
                                : "Only" + action.requires().clause(names) + ".",
                        action.uses().isZero() ? "" : uses(action),
                        action.cooldown().isZero() ? "" : cooldown(action),
                        provoking(action))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    static String uses(Action action) {
        return (action.charged() ? "Charges: " : "Uses a day: ") + action.uses().inWords() + ".";
    }

    static String cooldown(Action action) {
        return "Rounds between uses: " + action.cooldown().inWords() + ".";
    }

    static String provoking(Action action) {
        return action.provokes() == Action.Provokes.NOBODY ? "" : "Provokes " + Words.plain(action.provokes()) + ".";
    }

    private static void zone(Zone zone, EntryNames names, List<String> lines) {
        Zone.Line line = zone.line();
        lines.add(Stream.of(
                        !line.exists()
                                ? Words.capital(Shape.describe(zone.shapes()))
                                : line.to() > 0
                                        ? "From " + line.from() + " to " + line.to() + " feet beyond its line"
                                        : "A line of up to " + line.length().inWords() + " feet",
                        zone.follows() ? "it follows a creature" : "",
                        zone.blocks().isEmpty()
                                ? ""
                                : zone.blocks().stream()
                                        .map(Words::plain)
                                        .collect(Collectors.joining(", ", "it blocks ", "")),
                        zone.cost() > 1 ? "movement costs " + zone.cost() + " times as much" : "",
                        zone.concealment() > 0 ? zone.concealment() + "% concealment" : "",
                        zone.condition().isSet()
                                ? "those in it are " + names.of(Condition.class, zone.condition())
                                : "",
                        zone.hitPoints().isZero()
                                ? ""
                                : "each square has " + zone.hitPoints().inWords() + " hit points and hardness "
                                        + zone.hardness(),
                        zone.once() ? "it strikes once" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; ", "", ".")));
    }

    /** @param forAuthor with how its enchantments differ from the reference, and what they cost */
    static void item(Item item, EntryNames names, List<String> lines, boolean forAuthor) {
        item.attacks()
                .forEach(weapon -> lines.add(weapon.damage() + " " + Words.plain(weapon.damageType()) + ", "
                        + (weapon.threat() < 20 ? weapon.threat() + "–20" : "20") + "/×" + weapon.multiplier() + ", "
                        + (weapon.ranged()
                                ? "range " + weapon.rangeIncrement() + " feet"
                                : Words.plain(weapon.grip()) + (weapon.reach() ? ", reach" : ""))
                        + "."));
        if (item.armor().bonus() > 0) {
            lines.add(Words.signed(item.armor().bonus() + item.enhancement()) + " to armor class"
                    + (item.armor().dexterity() < 99
                            ? ", with at most +" + item.armor().dexterity() + " from Dexterity"
                            : "")
                    + (item.armor().spellFailure() > 0
                            ? "; " + item.armor().spellFailure() + "% arcane spell failure"
                            : "")
                    + (item.armor().slows() ? "; slows its wearer." : "."));
        } else if (item.enhancement() > 0) {
            lines.add(Words.signed(item.enhancement()) + " to attack and damage.");
        }
        if (item.casts().spell().isSet()) {
            lines.add("Casts " + names.of(Spell.class, item.casts().spell()) + " at caster level "
                    + item.casts().casterLevel()
                    + (item.casts().charges() > 1 ? ", " + item.casts().charges() + " times." : "."));
        }
        item.qualities().forEach(quality -> lines.add("Counts as " + Words.plain(quality) + "."));
        item.enchantments()
                .forEach(magic -> lines.add("Enchanted: " + names.of(Enchantment.class, magic) + "."
                        + (names instanceof GameModule module
                                ? module.find(Kind.ENCHANTMENT, magic)
                                        .map(found -> (" " + found.description() + " "
                                                        + (forAuthor ? found.differences() : ""))
                                                .stripTrailing())
                                        .orElse("")
                                : "")));
        if (forAuthor && item.pricesMagic() && names instanceof GameModule module) {
            lines.add("With its magic, it costs " + MagicItems.price(module, item) + " gp.");
        }
    }
}
