package delvekit.model.content.creature;

import delvekit.model.content.Picture;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A later part of a boss's fight. */
public record BossPhase(
        @Doc("Announced as it begins.") String name,
        @Doc(label = "Begins") PhaseTrigger onset,
        @Doc(label = "On entry") Ref<ScriptNode> node,
        @Doc("In place of the one that it had.") Ref<Behaviour> behaviour,
        @Doc(label = "Another token") Ref<Picture> token,

        @Doc(
                label = "Loses its rules",
                value = "Its own rules end, and so do those of earlier phases. Its feats and traits stay.")
        boolean sheds,

        @Doc(label = "Gains rules") List<Rule> rules) {

    /** A boss as it is once some of its later phases have begun. */
    public static Creature after(int passed, Creature boss, List<Rule> own) {
        Creature now = boss;
        List<Rule> lasting = Lists.minus(boss.rules(), own);
        for (BossPhase phase :
                boss.phases().subList(0, Math.min(passed, boss.phases().size()))) {
            now = now.withRules(Lists.both(phase.sheds ? lasting : now.rules(), phase.rules))
                    .withToken(phase.token.isSet() ? phase.token : now.token());
        }
        return now;
    }

    /** Listed spells keep to their phases when those are moved or removed. One whose phase is gone waits beyond the last. */
    public static Creature followed(Creature before, Creature after) {
        List<BossPhase> was = before.phases();
        List<BossPhase> now = after.phases();
        if (was.equals(now) || now.size() > was.size() || !was.containsAll(now)) {
            return after;
        }
        IntUnaryOperator moved = number -> number < 2 || number > was.size() + 1
                ? number
                : now.contains(was.get(number - 2)) ? now.indexOf(was.get(number - 2)) + 2 : now.size() + 2;
        return after.withSpellList(after.spellList().stream()
                .map(spell -> spell.withPhases(spell.phases().stream()
                        .map(moved::applyAsInt)
                        .distinct()
                        .toList()))
                .toList());
    }
}
