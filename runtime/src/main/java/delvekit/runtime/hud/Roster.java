package delvekit.runtime.hud;

import delvekit.model.content.Circumstance;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.narration.RulesText;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Levelling;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Battle;
import delvekit.model.state.Tally;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rows of faces: the party down the side, and the order of a fight along the top. */
public final class Roster {
    private static final double CARD_WIDTH = 188;
    private static final double CARD_HEIGHT = 56;
    private static final int CHIPS = 3;

    private Roster() {}

    static void party(Pen pen, Ui ui, HudModel model) {
        double y = Theme.GAP;
        for (Actor hero : model.world().heroes()) {
            Box card = new Box(Theme.GAP, y, CARD_WIDTH, CARD_HEIGHT);
            Token token = model.token(hero);
            ui.panel(pen, card);
            ui.about(card, Kind.CREATURE.address(hero.placed().creature().id()));
            if (ui.region(card, Text.NONE, () -> model.pick(hero))) {
                ui.tip(describe(model.world(), hero));
            }
            if (hero.equals(model.active())) {
                pen.box(card, 8).stroke(Theme.GOLD, 1.5);
            }
            Text name = Text.of(hero.name());
            token.portrait(pen, card.x() + 29, card.centreY(), 23, 1);
            pen.text(
                    pen.shortened(
                            pen.width(name, Theme.STRONG) > CARD_WIDTH - 104
                                    ? Text.verbatim(pen.translated(name).split(" ", -1)[0])
                                    : name,
                            CARD_WIDTH - 104,
                            Theme.STRONG),
                    card.x() + 59,
                    card.y() + 17,
                    Theme.STRONG,
                    Pen.Align.LEFT,
                    Theme.TEXT);
            Box bar = new Box(card.x() + 59, card.y() + 31, CARD_WIDTH - 69, 15);
            pen.box(bar, 4).fill(Ink.BLACK.faded(0.6));
            if (token.hitPoints() > 0) {
                pen.box(new Box(bar.x(), bar.y(), Math.max(4, bar.width() * token.share()), bar.height()), 4)
                        .fill(Token.healthInk(token.share()).mix(Ink.BLACK, 0.4));
            }
            pen.text(
                    token.health() == Health.STANDING
                            ? Text.concat(
                                    token.hitPoints(),
                                    " / ",
                                    hero.maxHitPoints(),
                                    ConditionPools.temporaryHitPoints(hero) > 0
                                            ? Text.concat(" +", ConditionPools.temporaryHitPoints(hero))
                                            : Text.NONE)
                            : Text.concat(
                                    Words.label(token.health()),
                                    token.health() == Health.DEAD ? Text.NONE : Text.concat(", ", token.hitPoints())),
                    bar.centreX(),
                    bar.centreY() + 0.5,
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    Theme.TEXT);
            conditions(pen, ui, model.world(), hero, card);
            switches(pen, ui, model, hero, card);
            y += CARD_HEIGHT + 6;
        }
    }

    /** Auto-play; and a level to gain, over the portrait. */
    private static void switches(Pen pen, Ui ui, HudModel model, Actor hero, Box card) {
        boolean auto = PlayerSetting.AutoPlay.isOn(hero);
        Box box = new Box(card.right() - 43, card.y() + 8, 35, 18);
        boolean hot = ui.region(
                box,
                Text.concat(
                        HudLabel.AUTO_PLAY.with(model.options().cap(KeyAction.AUTO_PLAY)),
                        "\n",
                        auto
                                ? HudLabel.COMPUTER_FIGHTS_FOR_CLICK_TO_TAKE_OVER.with(hero.name())
                                : HudLabel.LET_COMPUTER_FIGHT_FOR.with(hero.name())),
                () -> model.issue(new PlayerSetting.AutoPlay(hero.id(), !auto)));
        pen.box(box, 4).fill(auto ? Theme.GOLD : Theme.RAISED.faded(hot ? 1 : 0.5));
        pen.text(
                HudLabel.AUTO,
                box.centreX(),
                box.centreY(),
                Theme.SMALL,
                Pen.Align.CENTRE,
                auto ? Ink.BLACK : Theme.MUTED);
        if (Levelling.isDue(hero)) {
            Box badge = new Box(card.x() + 34, card.bottom() - 22, 20, 20);
            ui.region(badge, HudLabel.CAN_GAIN_LEVEL.with(hero.name()), () -> {
                model.pick(hero);
                model.perform(KeyAction.SHEET);
            });
            pen.box(badge, 10).fill(Theme.GOLD).stroke(Ink.BLACK, 1.5);
            pen.text(Text.of("+"), badge.centreX(), badge.centreY(), Theme.HEADING, Pen.Align.CENTRE, Ink.BLACK);
        }
    }

    /** Named beside its card, since a badge on a token says only that there is one. */
    private static void conditions(Pen pen, Ui ui, World world, Actor hero, Box card) {
        List<Condition> held = world
                .module()
                .findAll(
                        Kind.CONDITION,
                        hero.conditions().stream()
                                .map(ActiveCondition::condition)
                                .distinct()
                                .toList())
                .stream()
                .sorted(Comparator.comparing(condition -> !condition.harmful()))
                .toList();
        for (int i = 0; i < Math.min(CHIPS, held.size()); i++) {
            Condition condition = held.get(i);
            Text text = Text.concat(
                    condition.shownName(),
                    i == CHIPS - 1 && held.size() > CHIPS ? Text.concat(" +", (held.size() - CHIPS)) : Text.NONE);
            Box chip = new Box(card.right() + 4, card.y() + i * 19, pen.width(text, Theme.SMALL) + 12, 18);
            if (ui.isOver(chip)) {
                ui.region(
                        chip,
                        Text.concat(
                                condition.shownName(),
                                "\n",
                                condition.description(),
                                "\n",
                                Text.join("\n", Text.all(RulesText.of(condition, world.module())))),
                        () -> {});
            }
            pen.box(chip, 5).fill(Theme.PANEL).stroke(Ink.of(condition.color()), 1);
            pen.text(
                    text,
                    chip.centreX(),
                    chip.centreY(),
                    Theme.SMALL,
                    Pen.Align.CENTRE,
                    condition.harmful() ? Theme.HARM : Theme.TEXT);
        }
    }

    static void initiative(Pen pen, Ui ui, Frame frame, HudModel model, Battle battle) {
        List<Battle.Place> order = battle.cycle().stream()
                .filter(place -> model.world()
                        .actor(place.actor())
                        .filter(actor -> actor.isHero() || model.token(actor).health() != Health.DEAD)
                        .isPresent())
                .toList();
        double step = Math.min(46, (frame.width() - 2 * (CARD_WIDTH + 2 * Theme.GAP) - 84) / Math.max(1, order.size()));
        Box bar = Box.around(frame.width() / 2, Theme.GAP + 28, step * order.size() + 84, 56);
        ui.panel(pen, bar);
        pen.text(
                battle.round() == 0 ? HudLabel.SURPRISE : HudLabel.ROUND,
                bar.x() + 36,
                bar.y() + 18,
                Theme.SMALL,
                Pen.Align.CENTRE,
                Theme.MUTED);
        pen.text(
                Text.of(battle.round() == 0 ? "!" : Integer.toString(battle.round())),
                bar.x() + 36,
                bar.y() + 37,
                Theme.HEADING,
                Pen.Align.CENTRE,
                Theme.TEXT);
        for (int i = 0; i < order.size(); i++) {
            Actor actor = model.world().actor(order.get(i).actor()).orElseThrow();
            Box slot = new Box(bar.x() + 74 + i * step, bar.y() + 3, step, 50);
            boolean active = order.get(i).equals(battle.place());
            if (active) {
                pen.box(slot, 8).fill(Theme.GOLD.faded(0.25)).stroke(Theme.GOLD, 1.5);
            }
            model.token(actor).portrait(pen, slot.centreX(), slot.centreY(), Math.max(6, step / 2 - 3), 1);
            ui.about(slot, Kind.CREATURE.address(actor.placed().creature().id()));
            if (ui.region(slot, Text.NONE, () -> model.pick(actor))) {
                ui.tip(describe(model.world(), actor));
            }
        }
    }

    /** A tooltip for a creature. */
    public static Text describe(World world, Actor actor) {
        Situation now = CurrentSituation.of(world, actor);
        List<Text> lines = new ArrayList<>(List.of(
                Text.of(actor.name()),
                StatBlock.title(actor.sheet()),
                HudLabel.OF_HIT_POINTS_ARMOR_CLASS.with(
                        actor.hitPoints(),
                        actor.maxHitPoints(),
                        DerivedStats.armorClass(now, false, now.in(Circumstance.OFF_GUARD))
                                .total())));
        if (actor.health() != Health.STANDING) {
            lines.add(Text.label(actor.health()));
        }
        actor.pending()
                .ifPresent(cast -> lines.add(HudLabel.CASTING_ROUNDS_TO_GO.with(
                        world.module().shownName(Spell.class, cast.spell()), cast.rounds())));
        if (actor.isHero()) {
            lines.add(HudLabel.OF_EXPERIENCE.with(
                    actor.experience(), ExperienceTable.needed(actor.sheet().level() + 1)));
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
        actor.conditions()
                .forEach(held -> lines.add(
                        held.rounds() == 0
                                ? world.module().shownName(Condition.class, held.condition())
                                : HudLabel.ROUNDS.with(
                                        world.module().shownName(Condition.class, held.condition()), held.rounds())));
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
                .forEach(pool ->
                        lines.add(HudLabel.LEFT_IN_POOL.with(pool.condition().shownName(), pool.left())));
        return Text.join("\n", lines);
    }

    /** The next hero who can act, going round. */
    public static Optional<String> after(World world, String hero) {
        List<String> able =
                world.heroes().stream().filter(Actor::canAct).map(Actor::id).toList();
        return able.isEmpty() ? Optional.empty() : Optional.of(able.get((able.indexOf(hero) + 1) % able.size()));
    }
}
