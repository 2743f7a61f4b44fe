package delvekit.model.content.creature;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.rule.GrantsActionRule;
import delvekit.model.content.rule.GrantsFeatRule;
import delvekit.model.content.rule.GrantsTraitRule;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.RuleGroup;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A people whom heroes and townsfolk can belong to. */
public record Race(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Picture> token,
        Body body,
        @Doc(label = "Traits") List<Rule> rules,

        @Doc(label = "Names begin", value = "Syllables, with spaces between, for random names.")
        String nameStarts,

        @Doc(label = "Names end") String nameEnds)
        implements ForwardDeclared.Race, Named {
    /** Those of its traits that have a name, by the words that a script teaches them by. */
    public Map<String, Rule> abilities() {
        Map<String, Rule> abilities = new LinkedHashMap<>();
        rules.forEach(rule -> abilities.putIfAbsent(
                rule instanceof GrantsActionRule action
                        ? action.action().id()
                        : rule instanceof GrantsTraitRule trait
                                ? trait.trait().id()
                                : rule instanceof GrantsFeatRule feat
                                        ? feat.feat().id()
                                        : rule instanceof RuleGroup group ? Ids.slug(group.name()) : "",
                rule));
        abilities.remove("");
        return abilities;
    }
}
