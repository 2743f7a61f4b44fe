package delvekit.model.rules;

import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.core.Dice;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Occasion;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Saving throws and other rolls against a number. */
public final class D20Checks {
    private D20Checks() {}

    public static boolean save(
            Resolution resolution, Actor actor, Situation now, Save save, Sum extra, Sum difficulty, String purpose) {
        if (rollSave(resolution, actor, DerivedStats.save(now, save).plus(extra), save, difficulty, purpose)) {
            return true;
        }
        return Interceptor.first(resolution, new Occasion(Moment.FAILED_SAVE, actor, Optional.empty(), () -> now))
                .filter(response -> response == InterceptRule.Response.CANCEL
                        || rollSave(
                                resolution, actor, DerivedStats.save(now, save).plus(extra), save, difficulty, purpose))
                .isPresent();
    }

    private static boolean rollSave(
            Resolution resolution, Actor actor, Sum bonus, Save save, Sum difficulty, String purpose) {
        Sum roll = resolution.d20(Dice.Purpose.SAVE, actor, purpose + "/save", bonus);
        boolean passed = AttackOdds.succeeds(roll, difficulty);
        resolution.emit(
                new Event.Checked(actor.id(), LogLine.SAVE.with(Words.label(save)), true, roll, difficulty, passed));
        return passed;
    }

    /** A check on which a natural 1 or 20 means nothing special. */
    public static boolean check(Resolution resolution, Actor actor, Text what, Sum bonus, Sum difficulty) {
        return check(Dice.Purpose.CHECK, resolution, actor, what, bonus, difficulty);
    }

    public static boolean casterLevel(Resolution resolution, Actor actor, Text what, Sum bonus, Sum difficulty) {
        return check(Dice.Purpose.RESISTANCE, resolution, actor, what, bonus, difficulty);
    }

    private static boolean check(
            Dice.Purpose kind, Resolution resolution, Actor actor, Text what, Sum bonus, Sum difficulty) {
        Sum roll = resolution.d20(kind, actor, what.toString().toLowerCase(Locale.ROOT), bonus);
        boolean passed = roll.total() >= difficulty.total();
        resolution.emit(new Event.Checked(actor.id(), LogLine.CHECK.with(what), false, roll, difficulty, passed));
        return passed;
    }

    /** A tie goes to the higher bonus, and then to the defender. */
    public static boolean opposed(
            Resolution resolution, Actor actor, Text what, Sum bonus, Actor defender, Sum defence) {
        Sum theirs = resolution.d20(defender, "resist", defence);
        Sum roll = resolution.d20(actor, "contest", bonus);
        boolean won =
                roll.total() > theirs.total() || (roll.total() == theirs.total() && bonus.total() > defence.total());
        resolution.emit(new Event.Checked(actor.id(), LogLine.CHECK.with(what), false, roll, theirs, won));
        return won;
    }

    public static boolean skill(Resolution resolution, Actor actor, Skill.Use use, Sum difficulty) {
        return check(
                resolution,
                actor,
                name(resolution.world(), use),
                DerivedStats.skill(CurrentSituation.of(resolution.world(), actor), use),
                difficulty);
    }

    /** The skill's own name, where only one serves. */
    public static Text name(World world, Skill.Use use) {
        List<Skill> skills = world.module().all(Kind.SKILL).values().stream()
                .filter(skill -> skill.use() == use)
                .toList();
        return skills.size() == 1 ? skills.get(0).shownName() : Text.label(use);
    }
}
