package delvekit.editor.importing;

import delvekit.model.content.Picture;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.AbilityDamageEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionTrigger;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.module.EntryReference;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Adds one ability to a creature that is being read, along with any actions and conditions of its own. */
final class AbilityMaker {
    /** Letters enough to tell that "paralysis" and "Paralyzing Touch" are one thing. */
    private static final int STEM = 6;

    final CreatureDraft draft;
    final AbilityText text;

    AbilityMaker(CreatureDraft draft, AbilityText text) {
        this.draft = draft;
        this.text = text;
    }

    /**
     * Throws {@link BadInput} if the module lacks something that it names.
     *
     * @param json with single quotes, and none of the author's words in it
     */
    private <T> T read(Class<T> type, String json) {
        T value = Schema.read(type, json.replace('\'', '"'));
        Part.root(value).forEach(part -> {
            if (part.form() instanceof RefForm form
                    && part.value() instanceof Ref<?> ref
                    && ref.isSet()
                    && form.target() != Picture.class
                    && EntryReference.resolve(draft.module, form.target(), ref.id())
                            .isEmpty()) {
                throw new BadInput("There is no \"" + ref + "\".");
            }
        });
        return value;
    }

    private RuleGroup group(String rules) {
        return new RuleGroup(
                text.name, read(RuleGroup.class, "{'rules': [" + rules + "]}").rules());
    }

    /** Its dice are as printed, which those of a granted attack would not stay. */
    void attack(String fields) {
        draft.add(
                Creature::naturalAttacks, Creature::withNaturalAttacks, read(NaturalAttack.class, "{" + fields + "}"));
    }

    void rule(String rules) {
        draft.add(Creature::rules, Creature::withRules, group(rules));
    }

    /** The attacks whose damage says "plus" this ability, or else those that its paragraph names. */
    List<NaturalAttack> attacks() {
        List<NaturalAttack> all = draft.creature().naturalAttacks();
        List<NaturalAttack> marked = Lists.without(
                all, attack -> draft.riders(attack.name()).stream().noneMatch(rider -> isRider(rider)));
        return !marked.isEmpty()
                ? marked
                : Lists.without(all, attack -> !text.mentions("\\b" + Pattern.quote(stem(attack))));
    }

    boolean isRider(String rider) {
        String plain = BlockWording.plain(rider);
        return !plain.isEmpty()
                && (BlockWording.plain(text.name).contains(plain)
                        || plain.contains(BlockWording.plain(text.name))
                        || plain.regionMatches(0, BlockWording.plain(text.name), 0, STEM)
                        || (plain.matches("[\\p{L}]+")
                                && text.mentions("\\b" + plain + "\\b.*\\bsave|save\\b.*\\bor\\b.*\\b"
                                        + plain.substring(0, Math.min(STEM - 1, plain.length())))
                                && draft.block.unread().stream()
                                        .noneMatch(paragraph ->
                                                BlockWording.plain(paragraph).startsWith(plain))
                                && !plain.equals("poison"))
                        || (plain.equals("disease") && text.mentions("incubation")));
    }

    private static String stem(NaturalAttack attack) {
        return attack.name().replaceFirst(".* ", "").replaceFirst("e$", "");
    }

    /** @param when a test of the attacker */
    void onHit(String when, List<String> effects) {
        List<NaturalAttack> carriers = attacks();
        String trigger = "{'type': 'trigger', 'when': {'type': 'all', 'tests': [%s]}, 'effects': %s}";
        if (carriers.isEmpty()) {
            rule(trigger.formatted("{'type': 'while'}" + (when.isEmpty() ? "" : ", " + when), effects));
        } else {
            RuleGroup rule = group(trigger.formatted(when, effects));
            draft.set(
                    Creature::withNaturalAttacks,
                    draft.creature().naturalAttacks().stream()
                            .map(attack -> carriers.contains(attack)
                                    ? attack.withRules(Lists.plus(attack.rules(), rule))
                                    : attack)
                            .toList());
        }
    }

    /** The ability damage that its attacks' rows give is drain. */
    void drain() {
        draft.set(
                Creature::withNaturalAttacks,
                draft.creature().naturalAttacks().stream()
                        .map(attack -> (NaturalAttack) Part.root(attack)
                                .rewrite(part -> part.value() instanceof AbilityDamageEffect harm
                                        ? part.with(new AbilityDamageEffect(harm.ability(), harm.amount(), true))
                                        : part)
                                .value())
                        .toList());
    }

    /** Gives its id. It takes the look of a shipped entry that is like it. */
    String action(String fields, String icon, String preset, Rgb color) {
        Action action = read(Action.class, "{" + fields + "}")
                .withName(text.name)
                .withIcon(known(Kind.PICTURE, "icons/" + icon + ".svg"))
                .withVisual(new SpellLook(known(Kind.PRESET, preset), color, false));
        return draft.part(Kind.ACTION, text.name, action).id();
    }

    void grant(String action) {
        rule("{'type': 'grants-action', 'action': '" + action + "'}");
    }

    /** A condition like one that the module has, but with other triggers. Gives its id. */
    String condition(String name, String like, UnaryOperator<Condition> change, String triggers) {
        Condition base = draft.module
                .find(Kind.CONDITION, like)
                .orElseThrow(() -> new BadInput("There is no \"" + like + "\"."));
        String id = draft.part(
                        Kind.CONDITION, name, change.apply(base.withName(name).withDescription("")))
                .id();
        retrigger(id, triggers);
        return id;
    }

    /** A condition that looks like one which the module has, but with other rules and nothing that it sets off. Gives its id. */
    String state(String name, String like, List<String> rules) {
        List<Rule> read = group(String.join(", ", rules)).rules();
        return condition(
                name, like, own -> own.withRules(read).withKeywords(List.of()).withWorsensTo(Ref.none()), "");
    }

    void retrigger(String condition, String triggers) {
        List<ConditionTrigger> read =
                read(Condition.class, "{" + triggers + "}").triggers();
        draft.module = draft.module.update(Kind.CONDITION, condition, own -> own.withTriggers(read));
    }

    private <T> Ref<T> known(Kind<T> kind, String id) {
        return draft.module.entry(kind, id).isPresent() ? Ref.to(id) : Ref.none();
    }
}
