package delvekit.model.content.item;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.Keyword;
import delvekit.model.content.Picture;
import delvekit.model.content.Published;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Something to carry, wear, wield or use up. */
@RecordBuilder
public record Item(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(
                label = "Until identified",
                value =
                        "What it is called when found, such as Glowing sword. Leave it empty for an item that anyone knows.")
        String unidentified,

        Ref<Picture> icon,

        @Doc(
                label = "Worn as",
                value = "A creature wears one of each, but two rings, and any number of weapons and carried things.")
        Slot slot,

        @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
        int price,

        @Doc(
                label = "Add its magic to the price",
                value =
                        "The price above is then the plain item's. Masterwork, the enhancement and the enchantments are added.")
        boolean pricesMagic,

        @Doc(label = "Categories", value = "Training in any one of them is enough to use it well.") @Required
        List<Ref<Keyword>> keywords,

        @Doc("The ways to attack with it.") List<Weapon> attacks,

        @Doc(
                label = "Base item",
                value =
                        "Choosing one fills in its attacks, armor and price. Feats for that weapon work with this one, whatever it is called.")
        Ref<Item> base,

        @Doc(style = Doc.Style.FOLDED) Armor armor,

        @Doc("Added to attack and damage, or to the armor's bonus.") @Range(min = 0, max = 10)
        int enhancement,

        @Doc(label = "Counts as", value = "Against damage reduction.")
        List<DamageQuality> qualities,

        @Required List<Ref<Enchantment>> enchantments,

        @Doc(value = "For ammunition: how many are in the bundle.") @Range(min = 0, max = 999)
        int shots,

        @Doc("Once on, it stays on until the curse is lifted.")
        boolean cursed,

        @Doc(label = "While equipped") List<Rule> rules,

        @Doc(label = "Not magic", value = "Its rules hold even where magic does not.")
        boolean mundane,

        @Doc(label = "On equipping") List<Effect> onEquip,
        @Doc(label = "On removing") List<Effect> onUnequip,

        @Doc(label = "When used", value = "Using it spends it, takes a standard action and provokes.")
        List<Effect> effects,

        @Doc(label = "How it is used", style = Doc.Style.FOLDED)
        Use use,

        @Doc(label = "Holds a spell", style = Doc.Style.FOLDED)
        Casts casts,

        @Doc(label = "In the story", style = Doc.Style.FOLDED)
        InStory story,

        @Doc(value = Published.DIFFERENCES, style = Doc.Style.PROSE)
        String differences)
        implements Published, Usable, ItemBuilder.With {
    public enum Slot {
        NOTHING,
        WEAPON,
        AMMUNITION,
        ARMOR,
        SHIELD,
        HEAD,
        NECK,
        CLOAK,
        BELT,
        ARMS,
        HANDS,
        RING,
        FEET,
        EYES,
        ROBE,
        VEST,
        CARRIED;

        public int room() {
            return this == WEAPON || this == CARRIED ? Integer.MAX_VALUE : this == RING ? 2 : this == NOTHING ? 0 : 1;
        }
    }

    @RecordBuilder
    public record Armor(
            @Range(min = 0, max = 30) int bonus,

            @Doc(label = "Most Dexterity", value = "The most that Dexterity adds to armor class.")
            @Default("99")
            @Range(min = 0, max = 99)
            int dexterity,

            @Doc(
                    label = "Check penalty",
                    value = "Taken from skills that armor hinders, and from the attacks of the untrained.")
            @Range(min = 0, max = 20)
            int penalty,

            @Doc("Takes a third off the wearer's speed.") boolean slows,

            @Doc(label = "Spell failure", unit = "percent", value = "For arcane spells that need gestures.")
            @Range(min = 0, max = 100, step = 5)
            int spellFailure,

            @Doc(label = "Leaves the hand free", value = "A shield that still counts with a weapon in both hands.")
            boolean strapped,

            @Doc(label = "Counts in any form", value = "It does not meld away when its wearer takes a beast's form.")
            boolean wild)
            implements ItemArmorBuilder.With {}

    /** Anyone can drink a potion. A scroll or wand needs the spell on a class list, and a wand does not provoke. */
    public enum Form {
        POTION,
        SCROLL,
        WAND
    }

    public record Casts(
            @Doc("Using the item casts this, in place of any effects.")
            Ref<Spell> spell,

            Form form,
            @Default("1") @Range(min = 1, max = 60) int casterLevel,
            @Default("1") @Range(min = 1, max = 999) int charges) {}

    @RecordBuilder
    public record InStory(
            @Doc(label = "Bound to the story", value = "The party cannot sell it or put it down.")
            boolean bound,

            @Doc(label = "It reads", value = "What is written in it or on it.", style = Doc.Style.PROSE)
            String text,

            @Doc("Runs when a hero talks to it.") Ref<ScriptNode> conversation,

            @Doc("For when it is taken, used, read or equipped.")
            List<ScriptHook> triggers)
            implements ItemInStoryBuilder.With {
        public boolean canBeExamined() {
            return !text.isBlank() || conversation.isSet() || ScriptHook.any(triggers, ScriptTrigger.ITEM_USED);
        }
    }

    public record Use(
            @Doc(unit = "feet", value = "0 is within reach.") @Default("0")
            Formula range,

            @Default("{\"type\": \"one-creature\", \"affects\": \"allies\"}")
            Aim aim,

            @Default("{\"color\": \"#7fe0a0\"}") SpellLook visual) {}

    @Override
    public Formula range() {
        return use.range();
    }

    @Override
    public Aim aim() {
        return use.aim();
    }

    @Override
    public SpellLook visual() {
        return use.visual();
    }

    /** With what a plain item is, under its own name and magic. */
    public Item basedOn(Ref<Item> ref, Item plain) {
        return withBase(ref)
                .withIcon(icon.isSet() ? icon : plain.icon)
                .withSlot(plain.slot)
                .withKeywords(plain.keywords)
                .withAttacks(plain.attacks)
                .withArmor(plain.armor)
                .withQualities(plain.qualities)
                .withShots(plain.shots)
                .withPrice(plain.price)
                .withPricesMagic(enhancement > 0 || !enchantments.isEmpty() || pricesMagic);
    }

    /** After its base has been edited. What it had changed for itself stays. */
    public Item following(Item was, Item now) {
        return withKeywords(keywords.equals(was.keywords) ? now.keywords : keywords)
                .withAttacks(attacks.equals(was.attacks) ? now.attacks : attacks)
                .withArmor(armor.equals(was.armor) ? now.armor : armor)
                .withQualities(qualities.equals(was.qualities) ? now.qualities : qualities)
                .withPrice(price == was.price ? now.price : price);
    }
}
