package delvekit.model.module;

import delvekit.model.content.Keyword;
import delvekit.model.content.area.Aim;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every spell's scroll, and its potion and wand where the reference allows them. They are derived, and have no files. */
public final class SpellItems {
    private static final int WAND_CHARGES = 50;
    private static final int HIGHEST_POTION = 3;
    private static final int HIGHEST_WAND = 4;

    /** In rounds to cast: a minute. */
    private static final int SLOWEST_POTION = 10;

    private static final Pattern ID = Pattern.compile("(scroll|potion|wand)-of-(.+)");

    private SpellItems() {}

    static String id(Item.Form form, String spell) {
        return Words.id(form) + "-of-" + spell;
    }

    /** The ids of those that no stored item has taken. */
    public static List<String> ids(GameModule module) {
        Set<String> stored = module.ids(Kind.ITEM);
        return module.all(Kind.SPELL).entrySet().stream()
                .flatMap(each -> Stream.of(Item.Form.values())
                        .filter(form -> allows(each.getValue(), form))
                        .map(form -> id(form, each.getKey().id())))
                .filter(id -> !stored.contains(id))
                .toList();
    }

    /** The spell that an item with this id would be made from. */
    public static Optional<String> spellOf(String id) {
        return Optional.of(ID.matcher(id)).filter(Matcher::matches).map(match -> match.group(2));
    }

    static Optional<Item> named(GameModule module, String id) {
        Matcher match = ID.matcher(id);
        if (!match.matches()) {
            return Optional.empty();
        }
        Item.Form form = Item.Form.valueOf(match.group(1).toUpperCase(Locale.ROOT));
        return module.find(Kind.SPELL, match.group(2))
                .filter(spell -> allows(spell, form))
                .map(spell -> of(module, Ref.to(match.group(2)), spell, form));
    }

    /** A potion is of a spell that its drinker would want cast on it by another. Psionic powers have none of the three. */
    private static boolean allows(Spell spell, Item.Form form) {
        return !spell.augments()
                && !spell.keywords().contains(Ref.<Keyword>to("psionic"))
                && switch (form) {
                    case SCROLL -> true;
                    case WAND -> spell.level() <= HIGHEST_WAND;
                    case POTION ->
                        spell.level() <= HIGHEST_POTION
                                && spell.rounds() < SLOWEST_POTION
                                && spell.aim().needsCreature()
                                && (spell.aim().affects() == Aim.Affects.ALLIES || spell.heals());
                };
    }

    /** At the lowest caster level that could make it, and at the reference's price. */
    public static Item of(GameModule module, Ref<Spell> ref, Spell spell, Item.Form form) {
        int level = Spell.lowestCasterLevel(spell.level());
        int rate = switch (form) {
            case SCROLL -> 25;
            case POTION -> 50;
            case WAND -> 750;
        };
        return Schema.defaults(Item.class)
                .withName(Words.label(form) + " of " + spell.name())
                .withCasts(new Item.Casts(ref, form, level, form == Item.Form.WAND ? WAND_CHARGES : 1))
                .withKeywords(module.entry(Kind.KEYWORD, Words.id(form)).stream()
                        .map(found -> Ref.<Keyword>to(found.id()))
                        .toList())
                .withIcon(spell.icon())
                .withDescription(spell.description())
                .withPrice((int) (rate * level * Math.max(0.5, spell.level())));
    }
}
