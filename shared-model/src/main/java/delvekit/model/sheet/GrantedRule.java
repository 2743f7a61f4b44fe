package delvekit.model.sheet;

import delvekit.model.content.rule.Rule;
import delvekit.model.text.Text;

/**
 * A rule, with where it came from.
 *
 * @param level what its formulas mean by classLevel and casterLevel
 * @param scope the weapon that it is for; empty for a rule that holds whatever the weapon
 * @param origin the id of the condition or item that gives it, if one does
 */
public record GrantedRule<R extends Rule>(R rule, Text source, int level, String scope, String origin) {}
