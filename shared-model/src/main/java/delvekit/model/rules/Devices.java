package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Effect;
import delvekit.model.content.Hook;
import delvekit.model.content.Skill;
import delvekit.model.content.Thing;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.List;

/** Springs and disarms traps. */
final class Devices {

    private final Play play;
    private final World world;

    Devices(Play play) {
        this.play = play;
        world = play.world();
    }

    void tread(Actor actor) {
        if (actor.isHero()) {
            world.site().armedTraps().stream()
                    .filter(trap -> trap.area().overlaps(actor.area()))
                    .forEach(trap -> spring(trap, actor));
        }
    }

    private void spring(Device.Trap trap, Actor victim) {
        world.site().markFound(trap.id());
        if (!trap.resets()) {
            world.site().markWorked(trap.id());
        }
        befall(Text.of(trap.name()), trap.effects(), victim);
        Cues.fire(play, Hook.Occasion.ENTERED, victim, trap);
    }

    private void befall(Text name, List<Effect> effects, Actor victim) {
        play.emit(new Incident.TrapSprung(victim.id(), name));
        Delivery.direct(play, Source.ofTrap(victim, name, play.fresh(victim, "trap")), victim, effects);
    }

    /** The party's best tries, and one who fails by five or more springs it. */
    void disarm(Device.Trap trap) {
        Actor expert = PartySkills.best(world, Skill.Use.DISARMING);
        Sum roll = play.d20(expert, "disarm", PartySkills.skill(world, expert, Skill.Use.DISARMING));
        boolean passed = roll.total() >= trap.disarm();
        play.emit(new Event.Checked(
                expert.id(),
                LogLine.CHECK.with(Checks.name(world, Skill.Use.DISARMING)),
                false,
                roll,
                Sum.of(Text.of(trap.name()), trap.disarm()),
                passed));
        if (passed) {
            world.site().markWorked(trap.id());
            play.emit(new Incident.TrapDisarmed(expert.id()));
        } else if (roll.total() <= trap.disarm() - 5) {
            spring(trap, expert);
        }
    }

    void openTrapped(Thing.Chest chest, Actor opener) {
        Actor expert = PartySkills.best(world, Skill.Use.DISARMING);
        if (Checks.skill(play, expert, Skill.Use.DISARMING, Sum.of(SumTerm.TRAP, chest.disarm()))) {
            play.emit(new Incident.ContainerDisarmed(expert.id(), chest.name()));
        } else {
            befall(Text.of(chest.name()).capitalised(), chest.trap(), opener);
        }
    }
}
