package delvekit.model.rules.combat;

import delvekit.model.content.Skill;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.query.EffectSource;
import delvekit.model.query.PartySkills;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.sheet.Sum;
import delvekit.model.text.LogLine;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;

/** Springs and disarms traps. */
public final class TrapResolver {

    private final Resolution resolution;
    private final World world;

    public TrapResolver(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    void tread(Actor actor) {
        if (actor.isHero()) {
            world.site().armedTraps().stream()
                    .filter(trap -> trap.area().overlaps(actor.area()))
                    .forEach(trap -> spring(trap, actor));
        }
    }

    private void spring(Trap trap, Actor victim) {
        world.site().markFound(trap.id());
        if (!trap.resets()) {
            world.site().markWorked(trap.id());
        }
        if (trap.visual().preset().isSet()) {
            resolution.emit(new Event.Shown(trap.visual(), trap.area()));
        }
        befall(Text.of(trap.name()), trap.effects(), victim);
        ScriptQueue.fire(resolution, ScriptTrigger.ENTERED, victim, trap);
    }

    private void befall(Text name, List<Effect> effects, Actor victim) {
        resolution.emit(new Incident.TrapSprung(victim.id(), name));
        Activation.direct(
                resolution, EffectSource.ofTrap(victim, name, resolution.fresh(victim, "trap")), victim, effects);
    }

    /** The party's best tries, and one who fails by five or more springs it. */
    public void disarm(Trap trap) {
        Actor expert = PartySkills.best(world, Skill.Use.DISARMING);
        Sum roll = resolution.d20(expert, "disarm", PartySkills.skill(world, expert, Skill.Use.DISARMING));
        boolean passed = roll.total() >= trap.disarm();
        resolution.emit(new Event.Checked(
                expert.id(),
                LogLine.CHECK.with(D20Checks.name(world, Skill.Use.DISARMING)),
                false,
                roll,
                Sum.of(Text.of(trap.name()), trap.disarm()),
                passed));
        if (passed) {
            world.site().markWorked(trap.id());
            resolution.emit(new Incident.TrapDisarmed(expert.id()));
        } else if (roll.total() <= trap.disarm() - 5) {
            spring(trap, expert);
        }
    }

    public void openTrapped(Lockable shut, String name, Actor opener) {
        Actor expert = PartySkills.best(world, Skill.Use.DISARMING);
        if (D20Checks.skill(resolution, expert, Skill.Use.DISARMING, Sum.of(SumTerm.TRAP, shut.disarm()))) {
            resolution.emit(new Incident.ContainerDisarmed(expert.id(), name));
        } else {
            befall(Text.of(name).capitalised(), shut.trap(), opener);
        }
    }
}
