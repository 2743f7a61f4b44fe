package delvekit.editor.spell;

import delvekit.model.content.Picture;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.function.UnaryOperator;

/** What a new spell can start as: one that works at once, with a condition or a zone of its own where it needs one. */
public enum SpellRecipe {
    BLAST("Damage in a burst, which a Reflex save halves.", """
            {"level": 3, "range": "100 + casterLevel * 10", "aim": {"type": "burst"}, "flight": "straight", "icon": "icons/fireball.svg",
             "visual": {"preset": "explosion", "mark": true},
             "effects": [{"type": "saving-throw", "half": true, "effects": [{"type": "damage", "amount": "min(casterLevel, 10)d6"}]}]}""", "", ""),
    RAY("A ranged touch attack that deals damage.", """
            {"aim": {"type": "one-creature"}, "icon": "icons/ray-of-frost.svg", "visual": {"preset": "frost-ray", "color": "#8fd8ff"},
             "effects": [{"type": "touch-attack", "effects": [{"type": "damage", "amount": "2d6", "damageType": "cold"}]}]}""", "", ""),
    BUFF("An ally gains a condition of the spell's own, which gives it a bonus.", """
            {"range": "0", "aim": {"type": "one-creature", "affects": "allies"}, "icon": "icons/bless.svg", "visual": {"preset": "blessing", "color": "#ffd760"},
             "effects": [{"type": "inflict", "condition": "<condition>", "rounds": "casterLevel * 10"}]}""", """
            {"rules": [{"type": "modifier", "stat": "attack", "amount": 2, "bonusType": "morale"}], "look": {"preset": "blessing"}}""", ""),
    CURSE("An enemy that fails a Will save gains a harmful condition of the spell's own.", """
            {"level": 2, "aim": {"type": "one-creature"}, "icon": "icons/cursed.svg", "visual": {"preset": "curse", "color": "#a060e0"},
             "effects": [{"type": "saving-throw", "save": "will", "effects": [{"type": "inflict", "condition": "<condition>", "rounds": "casterLevel"}]}]}""", """
            {"harmful": true, "rules": [{"type": "modifier", "stat": "attack", "amount": -2}], "look": {"preset": "curse"}}""", ""),
    SUMMONS("A creature appears, and fights for the caster.", """
            {"level": 2, "aim": {"type": "point"}, "icon": "icons/summon.svg", "irresistible": true, "visual": {"preset": "summoning", "color": "#70e0b0"},
             "effects": [{"type": "summon", "creature": "wolf"}]}""", "", ""),
    WALL("A zone of the spell's own, drawn as a line, which bars the way until it is broken.", """
            {"level": 4, "range": "100 + casterLevel * 10", "aim": {"type": "point"}, "icon": "icons/wall.svg", "irresistible": true,
             "visual": {"preset": "rising-stone", "color": "#b0a490"}, "effects": [{"type": "conjure", "zone": "<zone>"}]}""", "", """
            {"line": {"length": "casterLevel * 5"}, "blocks": ["movement", "blows", "missiles", "spells", "sight"], "hitPoints": "20", "look": "wall"}"""),
    AURA(
            "A zone follows the caster, and gives a condition to the allies in it. Both are the spell's own.",
            """
            {"level": 3, "range": "0", "aim": {"type": "self"}, "icon": "icons/aura.svg", "visual": {"preset": "magic-circle", "color": "#90d0ff"},
             "effects": [{"type": "conjure", "zone": "<zone>"}]}""",
            """
            {"rules": [{"type": "modifier", "stat": "all-saves", "amount": 2, "bonusType": "morale"}]}""",
            """
            {"shapes": [{"outline": {"type": "circle", "radius": 15}}], "anchor": "caster", "follows": true, "affects": "allies", "tall": true,
             "condition": "<condition>", "look": "outline", "preset": "magic-circle"}"""),
    WARD("An ally gains a condition of the spell's own, which absorbs damage until it is used up.", """
            {"level": 2, "range": "0", "aim": {"type": "one-creature", "affects": "allies"}, "icon": "icons/energy-ward.svg",
             "visual": {"preset": "ward-dome", "color": "#7fb8ff"},
             "effects": [{"type": "inflict", "condition": "<condition>", "rounds": "casterLevel * 10"}]}""", """
            {"pool": {"holds": "absorbed-damage", "size": "5 * min(casterLevel, 10)"}, "look": {"preset": "ward-dome"}}""", "");

    private final String about;
    private final String spell;
    private final String condition;
    private final String zone;

    SpellRecipe(String about, String spell, String condition, String zone) {
        this.about = about;
        this.spell = spell;
        this.condition = condition;
        this.zone = zone;
    }

    public String about() {
        return about;
    }

    public Ref<Picture> icon() {
        return Schema.read(Spell.class, spell.replaceAll("<\\w+>", "")).icon();
    }

    /** Its condition and its zone take the spell's name, icon and colour. */
    public GameModule addTo(GameModule module, String id, String name) {
        String conditionId = module.freeId(Kind.CONDITION, name);
        String zoneId = module.freeId(Kind.ZONE, name);
        UnaryOperator<String> filled =
                text -> text.replace("<condition>", conditionId).replace("<zone>", zoneId);
        Spell made = Schema.read(Spell.class, filled.apply(spell)).withName(name);
        Rgb color = made.visual().color();
        GameModule added = module.with(Kind.SPELL, id, made);
        if (!condition.isEmpty()) {
            added = added.with(
                    Kind.CONDITION,
                    conditionId,
                    Schema.read(Condition.class, condition)
                            // The log says that its bearer "is" whatever it is called.
                            .withName("Under " + name)
                            .withIcon(made.icon())
                            .withColor(color));
        }
        return zone.isEmpty()
                ? added
                : added.with(
                        Kind.ZONE,
                        zoneId,
                        Schema.read(Zone.class, filled.apply(zone))
                                .withName(name)
                                .withColor(color));
    }
}
