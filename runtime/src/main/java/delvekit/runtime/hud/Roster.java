package delvekit.runtime.hud;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Condition;
import delvekit.model.content.Spell;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Description;
import delvekit.model.rules.Experience;
import delvekit.model.rules.Health;
import delvekit.model.rules.LevelUp;
import delvekit.model.rules.Preference;
import delvekit.model.rules.Situations;
import delvekit.model.rules.World;
import delvekit.model.sheet.Numbers;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.StatBlock;
import delvekit.model.state.ActorState;
import delvekit.model.state.Battle;
import delvekit.model.state.Tally;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Look;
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

    static void party(Pen pen, Ui ui, Table table) {
        double y = Look.GAP;
        for (Actor hero : table.world().heroes()) {
            Box card = new Box(Look.GAP, y, CARD_WIDTH, CARD_HEIGHT);
            Token token = table.token(hero);
            ui.panel(pen, card);
            ui.about(card, Kind.CREATURE.address(hero.figure().creature().id()));
            if (ui.region(card, "", () -> table.pick(hero))) {
                ui.tip(describe(table.world(), hero));
            }
            if (hero.equals(table.active())) {
                pen.box(card, 8).stroke(Look.GOLD, 1.5);
            }
            token.portrait(pen, card.x() + 29, card.centreY(), 23, 1);
            pen.text(
                    pen.shortened(
                            pen.width(hero.name(), Look.STRONG) > CARD_WIDTH - 104
                                    ? hero.name().split(" ", -1)[0]
                                    : hero.name(),
                            CARD_WIDTH - 104,
                            Look.STRONG),
                    card.x() + 59,
                    card.y() + 17,
                    Look.STRONG,
                    Pen.Align.LEFT,
                    Look.TEXT);
            Box bar = new Box(card.x() + 59, card.y() + 31, CARD_WIDTH - 69, 15);
            pen.box(bar, 4).fill(Ink.BLACK.faded(0.6));
            if (token.hitPoints() > 0) {
                pen.box(new Box(bar.x(), bar.y(), Math.max(4, bar.width() * token.share()), bar.height()), 4)
                        .fill(Token.healthInk(token.share()).mix(Ink.BLACK, 0.4));
            }
            pen.text(
                    token.health() == Health.STANDING
                            ? token.hitPoints() + " / " + hero.maxHitPoints()
                            : Words.label(token.health())
                                    + (token.health() == Health.DEAD ? "" : ", " + token.hitPoints()),
                    bar.centreX(),
                    bar.centreY() + 0.5,
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    Look.TEXT);
            conditions(pen, ui, table.world(), hero, card);
            switches(pen, ui, table, hero, card);
            y += CARD_HEIGHT + 6;
        }
    }

    /** Auto-play; and a level to gain, over the portrait. */
    private static void switches(Pen pen, Ui ui, Table table, Actor hero, Box card) {
        boolean auto = Preference.AutoPlay.isOn(hero);
        Box box = new Box(card.right() - 43, card.y() + 8, 35, 18);
        boolean hot = ui.region(
                box,
                "Auto-play (" + table.options().cap(Control.AUTO_PLAY) + ")\n"
                        + (auto
                                ? "The computer fights for " + hero.name() + ". Click to take over."
                                : "Let the computer fight for " + hero.name() + "."),
                () -> table.issue(new Preference.AutoPlay(hero.id(), !auto)));
        pen.box(box, 4).fill(auto ? Look.GOLD : Look.RAISED.faded(hot ? 1 : 0.5));
        pen.text("Auto", box.centreX(), box.centreY(), Look.SMALL, Pen.Align.CENTRE, auto ? Ink.BLACK : Look.MUTED);
        if (LevelUp.isDue(hero)) {
            Box badge = new Box(card.x() + 34, card.bottom() - 22, 20, 20);
            ui.region(badge, hero.name() + " can gain a level", () -> {
                table.pick(hero);
                table.perform(Control.SHEET);
            });
            pen.box(badge, 10).fill(Look.GOLD).stroke(Ink.BLACK, 1.5);
            pen.text("+", badge.centreX(), badge.centreY(), Look.HEADING, Pen.Align.CENTRE, Ink.BLACK);
        }
    }

    /** Named beside its card, since a badge on a token says only that there is one. */
    private static void conditions(Pen pen, Ui ui, World world, Actor hero, Box card) {
        List<Condition> held = world
                .module()
                .findAll(
                        Kind.CONDITION,
                        hero.conditions().stream()
                                .map(ActorState.Affliction::condition)
                                .distinct()
                                .toList())
                .stream()
                .sorted(Comparator.comparing(condition -> !condition.harmful()))
                .toList();
        for (int i = 0; i < Math.min(CHIPS, held.size()); i++) {
            Condition condition = held.get(i);
            String text =
                    condition.name() + (i == CHIPS - 1 && held.size() > CHIPS ? " +" + (held.size() - CHIPS) : "");
            Box chip = new Box(card.right() + 4, card.y() + i * 19, pen.width(text, Look.SMALL) + 12, 18);
            ui.region(
                    chip,
                    condition.name() + "\n" + condition.description() + "\n"
                            + String.join("\n", Description.of(condition, world.module())),
                    () -> {});
            pen.box(chip, 5).fill(Look.PANEL).stroke(Ink.of(condition.color()), 1);
            pen.text(
                    text,
                    chip.centreX(),
                    chip.centreY(),
                    Look.SMALL,
                    Pen.Align.CENTRE,
                    condition.harmful() ? Look.HARM : Look.TEXT);
        }
    }

    static void initiative(Pen pen, Ui ui, Frame frame, Table table, Battle battle) {
        List<Battle.Place> order = battle.cycle().stream()
                .filter(place -> table.world()
                        .actor(place.actor())
                        .filter(actor -> actor.isHero() || table.token(actor).health() != Health.DEAD)
                        .isPresent())
                .toList();
        double step = Math.min(46, (frame.width() - 2 * (CARD_WIDTH + 2 * Look.GAP) - 84) / Math.max(1, order.size()));
        Box bar = Box.around(frame.width() / 2, Look.GAP + 28, step * order.size() + 84, 56);
        ui.panel(pen, bar);
        pen.text(
                battle.round() == 0 ? "Surprise" : "Round",
                bar.x() + 36,
                bar.y() + 18,
                Look.SMALL,
                Pen.Align.CENTRE,
                Look.MUTED);
        pen.text(
                battle.round() == 0 ? "!" : Integer.toString(battle.round()),
                bar.x() + 36,
                bar.y() + 37,
                Look.HEADING,
                Pen.Align.CENTRE,
                Look.TEXT);
        for (int i = 0; i < order.size(); i++) {
            Actor actor = table.world().actor(order.get(i).actor()).orElseThrow();
            Box slot = new Box(bar.x() + 74 + i * step, bar.y() + 3, step, 50);
            boolean active = order.get(i).equals(battle.place());
            if (active) {
                pen.box(slot, 8).fill(Look.GOLD.faded(0.25)).stroke(Look.GOLD, 1.5);
            }
            table.token(actor).portrait(pen, slot.centreX(), slot.centreY(), Math.max(6, step / 2 - 3), 1);
            ui.about(slot, Kind.CREATURE.address(actor.figure().creature().id()));
            if (ui.region(slot, "", () -> table.pick(actor))) {
                ui.tip(describe(table.world(), actor));
            }
        }
    }

    /** A tooltip for a creature. */
    public static String describe(World world, Actor actor) {
        Situation now = Situations.of(world, actor);
        List<String> lines = new ArrayList<>(List.of(
                actor.name(),
                StatBlock.title(actor.sheet()),
                actor.hitPoints() + " of " + actor.maxHitPoints() + " hit points, armor class "
                        + Numbers.armorClass(now, false, now.in(Circumstance.OFF_GUARD))
                                .total()));
        if (actor.health() != Health.STANDING) {
            lines.add(Words.label(actor.health()));
        }
        actor.pending()
                .ifPresent(cast -> lines.add("Casting " + world.module().of(Spell.class, cast.spell()) + ", "
                        + Words.count(cast.rounds(), "round") + " to go"));
        if (actor.isHero()) {
            lines.add(actor.experience() + " of "
                    + Experience.needed(actor.sheet().level() + 1) + " experience");
        }
        if (Situations.isFlatFooted(world, actor)) {
            lines.add("Flat-footed");
        }
        Stream.of(
                        Circumstance.FLYING,
                        Circumstance.SWIMMING,
                        Circumstance.UNDERWATER,
                        Circumstance.IN_FOREST,
                        Circumstance.DISARMED)
                .filter(now::in)
                .forEach(fact -> lines.add(Words.capital(fact.phrase())));
        actor.conditions()
                .forEach(held -> lines.add(world.module().of(Condition.class, held.condition())
                        + (held.rounds() == 0 ? "" : ", " + Words.count(held.rounds(), "round"))));
        actor.tallies()
                .all(Tally.Sort.ABILITY_DAMAGE)
                .forEach(ability -> lines.add(actor.tallies().get(Tally.Sort.ABILITY_DAMAGE, ability) + " "
                        + Words.label(ability) + " damage"));
        return String.join("\n", lines);
    }

    /** The next hero who can act, going round. */
    public static Optional<String> after(World world, String hero) {
        List<String> able =
                world.heroes().stream().filter(Actor::canAct).map(Actor::id).toList();
        return able.isEmpty() ? Optional.empty() : Optional.of(able.get((able.indexOf(hero) + 1) % able.size()));
    }
}
