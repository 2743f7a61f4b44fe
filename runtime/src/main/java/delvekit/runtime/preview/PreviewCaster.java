package delvekit.runtime.preview;

import delvekit.model.content.Ability;
import delvekit.model.content.Picture;
import delvekit.model.content.area.Aim;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.SpellChoiceEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.CreatureSheet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The one who acts in a preview. Whoever is chosen keeps its feats and abilities, and casts with a class of ours, so that the level can be set. */
final class PreviewCaster {
    private static final String ID = PreviewFixture.ID;

    private PreviewCaster() {}

    /** The module, with the caster as its whole party, and able to do the thing. */
    static GameModule added(GameModule module, PreviewSubject subject, PreviewSettings set) {
        Spell spell = subject.what() instanceof Spell cast ? cast : Schema.defaults(Spell.class);
        int level = set.level() > 0 ? set.level() : Math.max(5, spell.level() * 2 - 1);
        Creature chosen = module.find(Kind.CREATURE, set.caster()).orElseGet(() -> standIn(module, subject, spell));
        Ability best = Stream.of(Ability.INTELLIGENCE, Ability.WISDOM, Ability.CHARISMA)
                .max(Comparator.comparingInt(chosen.abilities()::score))
                .orElseThrow();
        int lacking = Math.max(
                0,
                10
                        + spell.level()
                        - new CreatureSheet(module, chosen).score(best).total());
        List<Ref<Spell>> companions = companions(module, subject.what());
        Creature caster = chosen.withLevels(List.of(new Creature.Levels(Ref.to(ID), level)))
                .withTemplates(List.of())
                .withSpells(Lists.both(
                        subject.kind().equals(Kind.SPELL) ? List.of(Ref.<Spell>to(subject.id())) : List.of(),
                        companions))
                .withEquipment(Lists.both(subject.gear(), chosen.equipment()))
                .withAbilities(Creature.Abilities.of(
                        ability -> chosen.abilities().score(ability) + (ability == best ? lacking : 0)));
        GameModule staged = module.with(Kind.CLASS, ID, castingAnything(best))
                .with(Entry.of(
                        Kind.MODULE,
                        Kind.MODULE.name(),
                        ID,
                        module.manifest().withParty(List.of(new Manifest.Hero(ID, Ref.to(ID))))));
        for (Ref<Spell> companion : companions) {
            staged = staged.update(Kind.SPELL, companion.id(), PreviewCaster::listed);
        }
        if (subject.what() instanceof Action action) {
            // Who may take it, and on whom, is not what is being shown.
            Action free = action.withRequires(new Always())
                    .withEligible(new Always())
                    .withUses(Formula.of(0))
                    .withProvokes(Action.Provokes.NOBODY);
            return staged.with(Entry.of(Kind.ACTION, subject.id(), ID, free))
                    .with(
                            Kind.CREATURE,
                            ID,
                            caster.withRules(Lists.plus(
                                    caster.rules(), new GrantsActionRule(Ref.to(subject.id()), new Always()))));
        }

        String spellId = subject.kind().equals(Kind.SPELL)
                ? subject.id()
                : module.find(Kind.ITEM, subject.id())
                        .orElseThrow()
                        .casts()
                        .spell()
                        .id();
        return (spellId.isEmpty() ? staged : staged.with(Entry.of(Kind.SPELL, spellId, ID, listed(spell))))
                .with(Kind.CREATURE, ID, caster);
    }

    private static Spell listed(Spell spell) {
        return spell.withClasses(List.of(new Spell.Listing(Ref.to(ID), 0)));
    }

    /** What stores another of its user's spells needs some to choose from. */
    private static List<Ref<Spell>> companions(GameModule module, Usable what) {
        if (Effect.all(what.effects())
                .noneMatch(effect -> effect instanceof SpellChoiceEffect choice
                        && choice.from() == SpellChoiceEffect.From.THOSE_IT_COULD_CAST_NOW)) {
            return List.of();
        }
        return module.all(Kind.SPELL).entrySet().stream()
                .filter(each -> each.getValue().level() == 1 && each.getValue().aim() instanceof Aim.Self)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static CharacterClass castingAnything(Ability ability) {
        CharacterClass blank = Schema.defaults(CharacterClass.class);
        return blank.withCasting(blank.casting()
                .withStyle(CharacterClass.Style.SPONTANEOUS)
                .withAbility(ability)
                .withLowest(0)
                .withSlots(List.of(new CharacterClass.Slots(Collections.nCopies(10, 1)))));
    }

    private static Creature standIn(GameModule module, PreviewSubject subject, Spell spell) {
        Usable what = subject.what();
        boolean needsWeapon = subject.gear().isEmpty()
                && (enchants(module, what) || Effect.all(what.effects()).anyMatch(AttackEffect.class::isInstance));
        Ref<Picture> face = Stream.concat(
                        module
                                .findAll(
                                        Kind.CLASS,
                                        spell.classes().stream()
                                                .map(Spell.Listing::in)
                                                .toList())
                                .stream()
                                .map(CharacterClass::token)
                                .reduce((first, last) -> last)
                                .stream(),
                        module.manifest().party().stream()
                                .flatMap(hero -> module.find(Kind.CREATURE, hero.creature()).stream())
                                .map(Creature::token))
                .findFirst()
                .orElse(Ref.to("tokens/wizard.svg"));
        return Schema.defaults(Creature.class)
                .withName("Caster")
                .withLevels(List.of())
                .withAbilities(new Creature.Abilities(10, 14, 10, 16, 10, 10))
                .withToken(face)
                .withEquipment(
                        needsWeapon ? Dummies.weapon(module, !what.range().isZero()) : List.of())
                .withAdjustments(List.of(new Creature.Adjustment(PublishedStat.HIT_POINTS, 100, "")));
    }

    /** Whether it lays a condition on a weapon, and so needs one to be held. */
    static boolean enchants(GameModule module, Usable what) {
        return Effect.all(what.effects())
                .anyMatch(effect -> effect instanceof InflictEffect inflict
                        && module.find(Kind.CONDITION, inflict.condition())
                                .filter(condition -> condition.anchor() == Condition.Anchor.ITS_WEAPON)
                                .isPresent());
    }
}
