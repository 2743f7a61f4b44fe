package delvekit.runtime.hud;

import delvekit.model.content.Circumstance;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Words;
import delvekit.model.narration.PlayerText;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Letters;
import delvekit.model.query.Lore;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Tally;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.runtime.scene.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A creature in a few lines, for a tooltip. */
public final class CreatureTip {
    private static final int COUNTED_IN_ROUNDS = 100;

    private CreatureTip() {}

    public static Text of(World world, Actor actor) {
        Situation now = CurrentSituation.of(world, actor);
        List<Text> lines = new ArrayList<>(List.of(Letters.name(world, actor)));
        if (Lore.of(world, actor).has(Lore.Piece.DEFENCES)) {
            lines.add(HudLabel.OF_HIT_POINTS_ARMOR_CLASS.with(
                    actor.hitPoints(),
                    actor.maxHitPoints(),
                    DerivedStats.armorClass(now, false, now.in(Circumstance.OFF_GUARD))
                            .total()));
        } else {
            lines.add(
                    actor.wounds() == 0
                            ? HudLabel.UNHURT
                            : now.in(Circumstance.BADLY_HURT) ? HudLabel.BADLY_HURT : HudLabel.HURT);
        }
        if (actor.health() != Health.STANDING) {
            lines.add(Text.label(actor.health()));
        }
        actor.pending()
                .ifPresent(cast -> lines.add(HudLabel.CASTING_ROUNDS_TO_GO.with(
                        world.module().shownName(Spell.class, cast.spell()), cast.rounds())));
        if (actor.isHero()) {
            lines.add(HudLabel.OF_EXPERIENCE.with(
                    Math.max(0, actor.experience()),
                    ExperienceTable.needed(actor.sheet().level() + 1)));
        }
        if (CurrentSituation.isFlatFooted(world, actor)) {
            lines.add(HudLabel.FLAT_FOOTED);
        }
        Stream.of(
                        Circumstance.FLYING,
                        Circumstance.SWIMMING,
                        Circumstance.UNDERWATER,
                        Circumstance.IN_FOREST,
                        Circumstance.DISARMED)
                .filter(now::in)
                .forEach(fact -> lines.add(Text.of(fact.phrase()).capitalised()));
        shown(world, actor).forEach((held, condition) -> lines.add(lasting(held, condition)));
        actor.tallies()
                .all(Tally.Sort.ABILITY_DAMAGE)
                .forEach(ability -> lines.add(HudLabel.DAMAGE.with(
                        actor.tallies().get(Tally.Sort.ABILITY_DAMAGE, ability), Words.label(ability))));
        actor.tallies()
                .all(Tally.Sort.ABILITY_DRAIN)
                .forEach(ability -> lines.add(HudLabel.DRAIN.with(
                        actor.tallies().get(Tally.Sort.ABILITY_DRAIN, ability), Words.label(ability))));
        Stream.of(ConditionPool.Holds.values())
                .filter(holds -> holds != ConditionPool.Holds.NOTHING)
                .flatMap(holds -> ConditionPools.of(actor, holds).stream())
                .filter(pool -> !pool.condition().hidden())
                .forEach(pool ->
                        lines.add(HudLabel.LEFT_IN_POOL.with(pool.condition().shownName(), pool.left())));
        return Text.join("\n", lines);
    }

    /** The conditions that a player sees, the worst first. */
    public static Map<ActiveCondition, Condition> shown(World world, Actor actor) {
        Map<ActiveCondition, Condition> shown = new LinkedHashMap<>();
        actor.conditions().stream()
                .flatMap(held -> CurrentSituation.condition(world, held)
                        .filter(condition -> !condition.hidden())
                        .map(condition -> Map.entry(held, condition))
                        .stream())
                .sorted(Map.Entry.comparingByValue(Token.WORST_FIRST))
                .forEach(each -> shown.put(each.getKey(), each.getValue()));
        return shown;
    }

    private static Text lasting(ActiveCondition held, Condition condition) {
        return held.rounds() == 0
                ? condition.shownName()
                : held.rounds() < COUNTED_IN_ROUNDS
                        ? HudLabel.ROUNDS.with(condition.shownName(), held.rounds())
                        : HudLabel.LASTING_FOR.with(condition.shownName(), Words.duration(held.rounds()));
    }

    public static Text of(Actor bearer, ActiveCondition held, Condition condition) {
        return Text.deferred(() -> Text.concat(
                lasting(held, condition),
                "\n",
                Text.join(
                        "\n",
                        new PlayerText(bearer.sheet().module()).of(bearer.sheet(), condition, held.casterLevel()))));
    }
}
