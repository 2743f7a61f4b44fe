package delvekit.model.ai;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.CureEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.ReplacesCostRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.state.CastingChoices;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A creature's actions, sorted once for as long as its sheet lasts.
 * @param full the action that makes a full attack
 * @param cheapest the quickest that using an item could be */
record ActionIndex(
        Optional<Ref<Action>> full,
        List<Tool> tools,
        List<Known> spells,
        List<Ref<Feat>> metamagic,
        ActionCost cheapest) {
    /** @param trained it has a rule that makes it better at this manoeuvre
     * @param special not every creature has it
     * @param quickest what it would cost if every rule that hastens anything held
     * @param stances the conditions that it gives, where that is all that it does */
    record Tool(
            Ref<Action> ref,
            Action action,
            EffectProfile profile,
            boolean trained,
            ActionCost quickest,
            boolean special,
            boolean charges,
            Optional<List<Ref<Condition>>> stances) {}

    record Known(Ref<Spell> ref, Spell spell, ActionCost quickest, EffectProfile profile) {}

    static ActionIndex of(CreatureSheet sheet) {
        return sheet.derive(ActionIndex.class, () -> read(sheet));
    }

    private static ActionIndex read(CreatureSheet sheet) {
        GameModule module = sheet.module();
        UnaryOperator<ActionCost> quickest = usual -> sheet.rules(ReplacesCostRule.class).stream()
                .map(grant -> grant.rule().cost())
                .reduce(usual, BinaryOperator.maxBy(Comparator.naturalOrder()));
        Map<Ref<Action>, Integer> common = module.derive(
                        ActionIndex.class,
                        CreatureSheet.class,
                        () -> new CreatureSheet(module, Schema.defaults(Creature.class)))
                .actions();
        List<Tool> all = sheet.actions().keySet().stream()
                .flatMap(ref -> module.find(Kind.ACTION, ref).stream().map(action -> {
                    Situation using = sheet.atRest()
                            .doing(new Situation.Deed(
                                    action.name(), ref, Ref.none(), action.keywords(), CastingChoices.PLAIN));
                    return new Tool(
                            ref,
                            action,
                            EffectProfile.of(module, action.effects()),
                            action.manoeuvre() && !edge(using).equals(edge(sheet.atRest())),
                            quickest.apply(action.cost()),
                            !common.containsKey(ref),
                            action.effects().contains(new AttackEffect(AttackEffect.Style.CHARGE)),
                            stances(module, action));
                }))
                .toList();
        List<Tool> tools = Lists.without(all, tool -> tool.action().isFullAttack() || dismisses(tool.action()));
        List<Known> spells = sheet.spells().stream()
                .distinct()
                .flatMap(ref -> module.find(Kind.SPELL, ref).stream()
                        .map(spell -> new Known(
                                ref, spell, quickest.apply(spell.cost()), EffectProfile.of(module, spell.effects()))))
                .toList();
        return new ActionIndex(
                all.stream()
                        .filter(tool -> tool.action().isFullAttack())
                        .map(Tool::ref)
                        .findFirst(),
                tools,
                spells,
                sheet.feats().stream()
                        .filter(ref -> module.find(Kind.FEAT, ref)
                                .filter(feat -> feat.metamagic() > 0)
                                .isPresent())
                        .toList(),
                quickest.apply(ActionCost.STANDARD));
    }

    /** It has no reason to end what it chose to cast. */
    private static boolean dismisses(Action action) {
        return action.effects().stream()
                .anyMatch(effect ->
                        effect instanceof DispelEffect dispel && dispel.which() == DispelEffect.Which.THE_USERS_OWN);
    }

    private static List<Object> edge(Situation now) {
        return List.of(
                now.bonus(Stat.MANOEUVRES).total(), now.flagged(Flag.NEVER_PROVOKES), now.cost(ActionCost.FULL_ROUND));
    }

    private static Optional<List<Ref<Condition>>> stances(GameModule module, Action action) {
        List<Effect> leaves = Lists.where(
                Effect.flattened(action.effects()),
                effect -> effect.effects().isEmpty() && !isToggledOff(action, effect));
        return EffectProfile.of(module, action.effects()).summons()
                        || !Lists.all(leaves, InflictEffect.class::isInstance)
                ? Optional.empty()
                : Optional.of(Lists.map(
                        leaves, effect -> ((InflictEffect) effect).condition().<Condition>narrow()));
    }

    private static boolean isToggledOff(Action action, Effect effect) {
        return effect instanceof CureEffect cure
                && Effect.all(action.effects())
                        .anyMatch(other -> other instanceof InflictEffect inflict
                                && inflict.condition().equals(cure.condition()));
    }
}
