package delvekit.runtime.input;

import delvekit.model.content.Skill;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.rules.command.Ambush;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.LookForLoot;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.command.Rest;
import delvekit.model.rules.command.Search;
import delvekit.model.rules.command.SetOpportunityAction;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.state.HeroSettings;
import delvekit.model.state.Marching;
import delvekit.model.state.PartyState;
import delvekit.model.text.HudLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.hud.HudModel;
import delvekit.runtime.hud.KeyAction;
import java.util.Optional;
import java.util.stream.Stream;

/** The buttons by which a hero or the party changes its ways. */
record StanceButtons(ActionButtons buttons, World world, GameModule module, Actor hero, ActionButtons.Hand hand) {
    Stream<HudModel.Choice> weapons() {
        return world.pack(hero).stream()
                .filter(stack -> Identification.knows(world, stack.item()))
                .flatMap(stack -> module
                        .find(Kind.ITEM, stack.item())
                        .filter(item -> item.slot() == Item.Slot.WEAPON || item.slot() == Item.Slot.AMMUNITION)
                        .stream()
                        .map(item -> buttons.command(
                                HudLabel.EQUIP.with(item.shownName()),
                                Text.of(item.description()),
                                item.icon().id(),
                                new Equip(hero.id(), stack.item(), true))));
    }

    Stream<HudModel.Choice> preferences() {
        return Stream.concat(Stream.of(Ref.<Action>none()), SetOpportunityAction.options(hero.sheet()).stream())
                .map(ref -> {
                    SetOpportunityAction setOpportunityAction = new SetOpportunityAction(hero.id(), ref);
                    Optional<Action> action = module.find(Kind.ACTION, ref);
                    return buttons.choice(
                                    action.map(Action::shownName).orElse(HudLabel.A_PLAIN_ATTACK),
                                    HudLabel.WHAT_DOES_WITH_ATTACK_OF_OPPORTUNITY.with(hero.name()),
                                    action.map(Action::icon).orElse(Ref.to("icons/opportunity.svg")),
                                    Text.NONE,
                                    setOpportunityAction.refusal(world),
                                    hero.onOpportunity().equals(ref),
                                    () -> hand.issue(setOpportunityAction))
                            .as("", action.map(Action::shownName).orElse(HudLabel.A_PLAIN_ATTACK));
                });
    }

    /** Only those that could matter to this hero. */
    Stream<HudModel.Choice> reactions() {
        HeroSettings now = hero.settings();
        HeroSettings.Defensive next = switch (now.defensive()) {
            case WHEN_LIKELY -> HeroSettings.Defensive.ALWAYS;
            case ALWAYS -> HeroSettings.Defensive.NEVER;
            case NEVER -> HeroSettings.Defensive.WHEN_LIKELY;
        };
        Text casting = switch (now.defensive()) {
            case WHEN_LIKELY -> HudLabel.CASTS_DEFENSIVELY_WHEN_LIKELY;
            case ALWAYS -> HudLabel.CASTS_DEFENSIVELY_ALWAYS;
            case NEVER -> HudLabel.CASTS_DEFENSIVELY_NEVER;
        };
        return !hero.isHero()
                ? Stream.empty()
                : Stream.concat(
                                Stream.of(buttons.command(
                                                casting,
                                                HudLabel.CASTS_DEFENSIVELY_HELP,
                                                "icons/defend.svg",
                                                new PlayerSetting.Reactions(hero.id(), next, now.tumbles())))
                                        .filter(unused -> !hero.sheet().spells().isEmpty()),
                                Stream.of(buttons.command(
                                                now.tumbles() ? HudLabel.TUMBLING_ON : HudLabel.TUMBLING_OFF,
                                                HudLabel.TUMBLING_HELP,
                                                "icons/step.svg",
                                                new PlayerSetting.Reactions(
                                                        hero.id(), now.defensive(), !now.tumbles())))
                                        .filter(unused -> DerivedStats.isTrained(
                                                hero.sheet().atRest(), Skill.Use.TUMBLING)))
                        .map(HudModel.Choice::asSetting);
    }

    Stream<HudModel.Choice> exploring() {
        PartyState now = world.progress().expedition();
        return Stream.concat(
                Stream.of(
                        buttons.command(
                                HudLabel.SEARCH,
                                HudLabel.GOES_OVER_EVERYTHING_WITHIN_TEN_FEET,
                                "icons/gaze.svg",
                                new Search(hero.id())),
                        buttons.choice(
                                HudLabel.REST,
                                HudLabel.EIGHT_HOURS_SLEEP_HEALS_PARTY,
                                Ref.to("icons/campfire.svg"),
                                Text.NONE,
                                new Rest(hero.id()).refusal(world),
                                false,
                                () -> hand.perform(KeyAction.REST)),
                        buttons.command(
                                HudLabel.PICK_UP_OR_PUT_DOWN,
                                HudLabel.LOOKS_OVER_BODIES_AND_GROUND_NEARBY,
                                "icons/coins.svg",
                                new LookForLoot(hero.id())),
                        buttons.choice(
                                HudLabel.AUTOWALK,
                                HudLabel.WALKS_ON_IN_DIRECTION,
                                Ref.to("icons/step.svg"),
                                Text.NONE,
                                Optional.empty(),
                                false,
                                () -> hand.perform(KeyAction.AUTOWALK)),
                        buttons.choice(
                                        now.autoSearch() ? HudLabel.AUTO_SEARCH_ON : HudLabel.AUTO_SEARCH_OFF,
                                        HudLabel.PARTY_SEARCHES_WITH_CARE_AT_EVERY_STEP,
                                        Ref.to("icons/gaze.svg"),
                                        Text.NONE,
                                        Optional.empty(),
                                        now.autoSearch(),
                                        () -> hand.issue(new PlayerSetting.Habits(!now.autoSearch(), now.autoPickup())))
                                .asSetting(),
                        buttons.choice(
                                        now.autoPickup() ? HudLabel.AUTO_PICKUP_ON : HudLabel.AUTO_PICKUP_OFF,
                                        HudLabel.PARTY_TAKES_WHATEVER_IT_WALKS_PAST,
                                        Ref.to("icons/coins.svg"),
                                        Text.NONE,
                                        Optional.empty(),
                                        now.autoPickup(),
                                        () -> hand.issue(new PlayerSetting.Habits(now.autoSearch(), !now.autoPickup())))
                                .asSetting()),
                prompts());
    }

    /** The ways into and out of an ambush, scouting and sneaking that are open now. */
    Stream<HudModel.Choice> prompts() {
        Marching now = world.progress().expedition().marching();
        Ambush ambush = new Ambush(hero.id());
        boolean apart = now.formation() != Marching.Formation.TOGETHER;
        return world.battle().isPresent()
                ? Stream.empty()
                : Stream.of(
                                Stream.of(
                                                apart
                                                        ? buttons.command(
                                                                HudLabel.BEGIN_THE_FIGHT,
                                                                HudLabel.BEGIN_THE_FIGHT_HELP,
                                                                "icons/sword.svg",
                                                                ambush)
                                                        : march(
                                                                HudLabel.DEPLOY,
                                                                HudLabel.DEPLOY_HELP,
                                                                now.withFormation(Marching.Formation.DEPLOYING)))
                                        .filter(unused -> ambush.refusal(world).isEmpty()),
                                Stream.of(march(
                                                HudLabel.REGROUP,
                                                HudLabel.REGROUP_HELP,
                                                now.withFormation(Marching.Formation.TOGETHER)))
                                        .filter(unused -> apart),
                                Stream.of(march(
                                                HudLabel.STOP_SNEAKING,
                                                HudLabel.SNEAKING_HELP,
                                                now.withSneaking(false)))
                                        .filter(unused -> now.sneaking()))
                        .flatMap(choices -> choices);
    }

    private HudModel.Choice march(Text name, Text help, Marching marching) {
        return buttons.command(name, help, "icons/step.svg", new PlayerSetting.March(marching));
    }
}
