package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Locale;

/** Saving throws and other rolls against a number. */
final class Checks {
    private Checks() {}

    static boolean save(Play play, Actor actor, Situation now, Save save, Sum extra, Sum difficulty, String purpose) {
        boolean passed = false;
        for (int attempt = 0; !passed && attempt < (now.flagged(Flag.SECOND_SAVE) ? 2 : 1); attempt++) {
            Sum roll =
                    play.d20(actor, purpose + "/save", Numbers.save(now, save).plus(extra));
            passed = Odds.succeeds(roll, difficulty);
            play.emit(new Event.Checked(
                    actor.id(), LogLine.SAVE.with(Words.label(save)), true, roll, difficulty, passed));
        }
        return passed;
    }

    /** A check on which a natural 1 or 20 means nothing special. */
    static boolean check(Play play, Actor actor, Text what, Sum bonus, Sum difficulty) {
        Sum roll = play.d20(actor, what.toString().toLowerCase(Locale.ROOT), bonus);
        boolean passed = roll.total() >= difficulty.total();
        play.emit(new Event.Checked(actor.id(), LogLine.CHECK.with(what), false, roll, difficulty, passed));
        return passed;
    }

    /** A tie goes to the higher bonus, and then to the defender. */
    static boolean opposed(Play play, Actor actor, Text what, Sum bonus, Actor defender, Sum defence) {
        Sum theirs = play.d20(defender, "resist", defence);
        Sum roll = play.d20(actor, "contest", bonus);
        boolean won =
                roll.total() > theirs.total() || (roll.total() == theirs.total() && bonus.total() > defence.total());
        play.emit(new Event.Checked(actor.id(), LogLine.CHECK.with(what), false, roll, theirs, won));
        return won;
    }

    static boolean skill(Play play, Actor actor, Skill.Use use, Sum difficulty) {
        return check(
                play,
                actor,
                name(play.world(), use),
                Numbers.skill(Situations.of(play.world(), actor), use),
                difficulty);
    }

    /** The skill's own name, where only one serves. */
    static Text name(World world, Skill.Use use) {
        List<Skill> skills = world.module().all(Kind.SKILL).values().stream()
                .filter(skill -> skill.use() == use)
                .toList();
        return skills.size() == 1 ? skills.get(0).shownName() : Text.label(use);
    }
}
