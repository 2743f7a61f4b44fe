package delvekit.model.rules;

import delvekit.model.content.Quest;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Story;
import delvekit.model.state.Saga;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a game still remembers and its module no longer has. It lies dormant rather than being dropped, so that undoing the edit brings it back. */
final class Losses {
    private final World world;
    private final GameModule module;
    private final List<String> notices = new ArrayList<>();

    private Losses(World world) {
        this.world = world;
        module = world.module();
    }

    /** Each is told of once. */
    static void tell(Play play) {
        Losses losses = new Losses(play.world());
        losses.ofTheStory();
        losses.ofTheCast();
        Progress progress = play.world().progress();
        List<String> all = losses.notices.stream().distinct().toList();
        Lists.minus(all, progress.expedition.told()).forEach(play::notice);
        progress.expedition = progress.expedition.withTold(all);
    }

    private boolean lacks(Kind<?> kind, Ref<?> ref) {
        return ref.isSet() && module.entry(kind, ref.id()).isEmpty();
    }

    private void ofTheStory() {
        for (Story.Variable variable : world.progress().story.variables()) {
            Optional<String> type = module.program().typing().typeOf(variable.name());
            if (type.isEmpty()
                    && !Variables.isOwn(variable.name())
                    && !Variables.of(module).contains(variable.name())) {
                notices.add("The variable " + variable.name() + " is no longer used. It was "
                        + Variables.written(variable.value()) + ".");
            } else if (type.filter(now -> !now.equals(variable.value().type())).isPresent()) {
                notices.add("The variable " + variable.name() + " is now of another type, so its value "
                        + Variables.written(variable.value()) + " gives way to the declared one.");
            }
        }
        Journal journal = new Journal(world);
        for (Saga.Begun begun : world.progress().saga.quests()) {
            if (lacks(Kind.QUEST, begun.quest())) {
                notices.add("The quest \"" + begun.quest() + "\" is gone, and has left the journal.");
            } else if (journal.stages(begun.quest()).size() < begun.stages().size()) {
                notices.add("A stage of " + module.of(Quest.class, begun.quest()) + " is gone, so the quest "
                        + journal.latest(begun.quest())
                                .map(stage -> "stands at \"" + stage.word() + "\".")
                                .orElse("has not begun."));
            }
        }
    }

    private void ofTheCast() {
        long absent = world.origin().heroes().stream()
                .filter(hero -> world.actor(hero.id()).isEmpty()
                        && !world.progress().saga.departed().contains(hero.id()))
                .count();
        if (absent > 0) {
            notices.add((absent == 1 ? "A hero is" : absent + " heroes are")
                    + " no longer in the module's party, and the rest go on.");
        }
        for (Actor hero : world.heroes()) {
            hero.equipment().stream()
                    .filter(item -> lacks(Kind.ITEM, item))
                    .forEach(item ->
                            notices.add("The item \"" + item + "\" is gone, so " + hero.name() + " does without it."));
            Stream.concat(hero.prepared.stream(), hero.advances.stream().flatMap(advance -> advance.spells().stream()))
                    .filter(spell -> lacks(Kind.SPELL, spell))
                    .forEach(spell ->
                            notices.add("The spell \"" + spell + "\" is gone, so " + hero.name() + " cannot cast it."));
        }
    }
}
