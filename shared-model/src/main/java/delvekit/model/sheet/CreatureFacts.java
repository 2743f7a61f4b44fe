package delvekit.model.sheet;

import delvekit.model.content.Keyword;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.rule.CountsAsRule;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What creatures are sorted and filtered by.
 *
 * @param type such as Undead
 * @param walks it can get about on land, or fly
 */
public record CreatureFacts(
        String id,
        String name,
        Creature.Role role,
        double challenge,
        String type,
        String environment,
        Set<Ref<Keyword>> keywords,
        boolean walks) {
    public static CreatureFacts of(GameModule module, String id, Creature creature) {
        CreatureSheet sheet = new CreatureSheet(module, creature);
        String type = sheet.classes().stream()
                .map(ClassLevels::in)
                .filter(CharacterClass::isMonsterType)
                .map(CharacterClass::name)
                .findFirst()
                .orElseGet(() -> module.all(Kind.KEYWORD).values().stream()
                        .filter(Keyword::usual)
                        .map(Keyword::name)
                        .findFirst()
                        .orElse(""));
        return new CreatureFacts(
                id,
                creature.name(),
                creature.role(),
                sheet.challenge(),
                type,
                creature.environment().strip(),
                sheet.rules(CountsAsRule.class).stream()
                        .map(grant -> grant.rule().keyword())
                        .collect(Collectors.toSet()),
                sheet.body().fly() > 0
                        || (sheet.body().speed() > 0
                                && sheet.body().speed() * 3 > sheet.body().swim()));
    }

    /** Of every creature, by id. The first call for a module reads them all. */
    @SuppressWarnings("unchecked")
    public static Map<String, CreatureFacts> all(GameModule module) {
        return module.derive(CreatureFacts.class, Map.class, () -> {
            Map<String, CreatureFacts> all = new LinkedHashMap<>();
            module.all(Kind.CREATURE).forEach((ref, creature) -> all.put(ref.id(), of(module, ref.id(), creature)));
            return Collections.unmodifiableMap(all);
        });
    }

    /** Whether it could be met by itself. Heroes are not, nor inherited creatures that live nowhere, which spells and items make. */
    public boolean isEncountered(GameModule module) {
        return role != Creature.Role.HERO
                && (!environment.isEmpty()
                        || module.own().find(Kind.CREATURE, id).isPresent());
    }

    /** How like another it is, by its type, its name, its keywords and where it lives. Below 2 they are not kindred. */
    public int kinship(CreatureFacts other) {
        if (!type.equals(other.type) || walks != other.walks) {
            return 0;
        }
        List<String> words = List.of(other.name.toLowerCase(Locale.ROOT).split("\\W+"));
        return (role == other.role ? 1 : 0)
                + (!environment.isEmpty() && environment.equals(other.environment) ? 1 : 0)
                + (keywords.equals(other.keywords) ? 1 : 0)
                + (keywords.stream().filter(other.keywords::contains).count() > 1 ? 3 : 0)
                + (Stream.of(name.toLowerCase(Locale.ROOT).split("\\W+")).anyMatch(words::contains) ? 3 : 0);
    }
}
