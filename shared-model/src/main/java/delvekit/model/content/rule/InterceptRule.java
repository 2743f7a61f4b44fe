package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import java.util.List;
import java.util.stream.Collectors;

@Tag("intercept")
@Doc("Steps in before something happens, to stop it or change it.")
public record InterceptRule(
        @Among(Moment.BEFORE) @Override Moment on,
        Response response,

        @Doc("For damage or healing that is reduced, shared or turned. In it, damage is the whole amount.")
        @Default("damage")
        Formula amount,

        @Override Requirement when,

        @Doc(unit = "percent") @Default("100") @Range(min = 1, max = 100) @Override
        int chance,

        @Doc(unit = "rounds", value = "1 is once a round.") @Range(min = 0, max = 999) @Override
        int cooldown,

        @Doc(label = "Uses a day", value = "0 for no limit.") @Default("0") @Override
        Formula uses,

        @Doc(label = "Costs", unit = "charges", value = "From the pool of the condition that gives this rule.")
        @Default("0")
        Formula charges,

        @Doc(
                label = "Unless the other saves",
                value = "It rolls once in a fight, against the difficulty of the condition that gives this rule.")
        List<Save> unless)
        implements Rule, Hook {

    public enum Response {
        CANCEL("it is stopped"),
        REROLL("the die is rolled again"),
        REFLECT("it falls on the other party instead"),
        REDUCE("it is lessened"),
        SHARE("it falls on the source of this condition instead"),
        HEAL("it heals instead");

        private final String phrase;

        Response(String phrase) {
            this.phrase = phrase;
        }
    }

    /** The responses that mean anything at its moment. */
    public List<Response> possible() {
        return switch (on) {
            case TAKING_DAMAGE ->
                List.of(Response.CANCEL, Response.REFLECT, Response.REDUCE, Response.SHARE, Response.HEAL);
            case BEING_HEALED -> List.of(Response.CANCEL, Response.REDUCE);
            case TARGETED -> List.of(Response.CANCEL, Response.REFLECT);
            case BEING_HIT -> List.of(Response.CANCEL, Response.REROLL, Response.REFLECT);
            case FAILED_SAVE -> List.of(Response.CANCEL, Response.REROLL);
            case MISS -> List.of(Response.REROLL);
            default -> List.of(Response.CANCEL);
        };
    }

    @Override
    public String describe(EntryNames names) {
        boolean measured = (on == Moment.TAKING_DAMAGE || on == Moment.BEING_HEALED) && response != Response.CANCEL;
        return Rule.odds(this) + when.clause(names) + ": " + response.phrase
                + (measured ? " (" + amount.inWords() + ")" : "")
                + unless.stream()
                        .limit(1)
                        .map(save -> ", unless the other makes a " + Words.label(save) + " save")
                        .collect(Collectors.joining())
                + (charges.isZero() ? "" : "; that uses up " + charges.inWords()) + Rule.limits(this);
    }
}
