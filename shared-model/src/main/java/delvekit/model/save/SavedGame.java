package delvekit.model.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.EntryRenaming;
import delvekit.model.module.GameModule;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.schema.Json;
import delvekit.model.schema.Part;
import delvekit.model.schema.Schema;
import delvekit.model.script.Conversation;
import delvekit.model.script.Parameter;
import delvekit.model.script.Story;
import delvekit.model.state.CampaignState;
import delvekit.model.state.GameState;
import delvekit.model.state.ScriptCall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** A save file: a state, and the module that it belongs to. */
public record SavedGame(int format, String module, String name, GameState state) {
    private static final Pattern TITLE = Pattern.compile("[\\p{L}\\p{N}_]+");

    private static final class Damaged extends IOException {
        Damaged(String message, BadInput cause) {
            super(message, cause);
        }
    }

    /** Of another module, or a newer format. */
    private static final class Foreign extends IOException {
        private final String why;

        Foreign(Path file, int line, String why) {
            super(file + ":" + line + ": " + why);
            this.why = why;
        }
    }

    /** Why a save could not be read, for a player, who has no use for a line of JSON. */
    public static String explain(IOException failure) {
        return failure instanceof Damaged
                ? "This save is damaged, and cannot be loaded."
                : failure instanceof Foreign foreign ? foreign.why : Disk.explain(failure);
    }

    /** A failure leaves the file as it was. */
    public static void write(Path file, GameModule module, String name, GameState state) throws IOException {
        Disk.write(
                file,
                Schema.write(new SavedGame(Manifest.FORMAT, module.id(), name, state))
                        .getBytes(UTF_8));
    }

    /** The state as it was saved; {@link #reconcile} makes it playable. */
    public static GameState read(Path file, GameModule module) throws IOException {
        return open(file, module).state();
    }

    static SavedGame open(Path file, GameModule module) throws IOException {
        try {
            String text = Disk.text(Disk.read(file));
            Optional<BadInput> newer = tooNew(text, "save");
            if (newer.isPresent()) {
                throw new Foreign(file, newer.get().line(), newer.get().getMessage());
            }
            SavedGame save = Schema.read(SavedGame.class, text);
            if (!save.module().equals(module.id())) {
                throw new Foreign(
                        file,
                        Json.lineOf(text, "module"),
                        "This is a save of the module \"" + save.module() + "\", not of \"" + module.id() + "\".");
            }
            return save;
        } catch (BadInput bad) {
            throw new Damaged(file + ":" + bad.line() + ": " + bad.getMessage(), bad);
        }
    }

    /** Every load goes through this: a valid state under the module as it is now, and what had to be adjusted. */
    public static Outcome.Done reconcile(GameModule module, GameState saved) {
        return Engine.fit(module, renamed(module, saved));
    }

    /** A record with everything in it that has been renamed under its present name. */
    @SuppressWarnings("unchecked")
    public static <T> T renamed(GameModule module, T saved) {
        return module.manifest().formerIds().isEmpty()
                ? saved
                : (T) Part.root(Part.root(saved).withRefs((type, id) -> EntryRenaming.currentId(module, type, id)))
                        .rewrite(part -> {
                            Object value = part.value();
                            if (value instanceof Story.Variable variable) {
                                return part.with(new Story.Variable(
                                        EntryRenaming.currentName(module, Parameter.VARIABLE, variable.name()),
                                        variable.value()));
                            }
                            if (value instanceof TesterCommand.SetVariable set) {
                                return part.with(new TesterCommand.SetVariable(
                                        EntryRenaming.currentName(module, Parameter.VARIABLE, set.name()),
                                        set.value()));
                            }
                            if (value instanceof CampaignState saga) {
                                return part.with(saga.withFired(saga.fired().stream()
                                        .map(key -> ScriptQueue.currentKey(module, key))
                                        .toList()));
                            }
                            if (value instanceof TesterCommand.SetTrigger set) {
                                return part.with(new TesterCommand.SetTrigger(
                                        ScriptQueue.currentKey(module, set.trigger()), set.spent()));
                            }
                            if (value instanceof Story.Visits visits) {
                                value = visits.withNode(retitled(module, visits.node()));
                            } else if (value instanceof ScriptCall call) {
                                value = call.withNode(retitled(module, call.node()));
                            } else if (value instanceof Conversation.Detour detour) {
                                value = detour.withNode(retitled(module, detour.node()));
                            }
                            if (value instanceof Conversation open) {
                                UnaryOperator<List<String>> entries = all -> all.stream()
                                        .map(entry -> retitled(module, entry))
                                        .toList();
                                value = open.withNode(retitled(module, open.node()))
                                        .withLedger(entries.apply(open.ledger()))
                                        .withSkipping(entries.apply(open.skipping()));
                            }
                            return part.with(value);
                        })
                        .value();
    }

    /** A node's title is the first word of its key in a group, and of an entry in a conversation's ledger. */
    private static String retitled(GameModule module, String text) {
        return TITLE.matcher(text)
                .replaceFirst(title -> EntryRenaming.currentName(module, Parameter.NODE, title.group()));
    }

    /** The refusal of a file that a later Delvekit wrote. */
    public static Optional<BadInput> tooNew(String text, String noun) {
        return Json.parse(text) instanceof JsonObject json
                        && json.get("format") instanceof JsonPrimitive format
                        && format.isNumber()
                        && format.getAsDouble() > Manifest.FORMAT
                ? Optional.of(new BadInput(
                        Json.lineOf(text, "format"),
                        "This " + noun + " is in format " + format
                                + ", which is newer than this Delvekit. Update Delvekit to open it."))
                : Optional.empty();
    }
}
