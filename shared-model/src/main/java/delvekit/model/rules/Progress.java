package delvekit.model.rules;

import delvekit.model.content.Encounter;
import delvekit.model.content.Item;
import delvekit.model.content.Stack;
import delvekit.model.core.Ref;
import delvekit.model.script.Conversation;
import delvekit.model.script.Story;
import delvekit.model.state.Cue;
import delvekit.model.state.Expedition;
import delvekit.model.state.GameState;
import delvekit.model.state.Saga;
import delvekit.model.state.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the party owns and has done, wherever it is. Only the rules change it. */
public final class Progress {
    static final int LARGEST_STACK = 9999;
    final List<Ref<Encounter>> won;
    final List<Cue> queued;
    Story story;
    Optional<Conversation> conversation;
    Scene scene;
    Saga saga;
    Expedition expedition;
    GameState.Ending ending;
    int paces;
    private final Map<Ref<Item>, Integer> pack = new LinkedHashMap<>();
    private int gold;

    Progress(GameState state) {
        won = new ArrayList<>(state.won());
        queued = new ArrayList<>(state.queued());
        story = state.story();
        conversation = state.conversation();
        scene = state.scene();
        saga = state.saga();
        expedition = state.expedition();
        ending = state.ending();
        paces = state.paces();
        gold = state.gold();
        state.pack().forEach(stack -> pack.merge(stack.item(), stack.count(), Integer::sum));
    }

    public int gold() {
        return gold;
    }

    public GameState.Ending ending() {
        return ending;
    }

    public Optional<Conversation> conversation() {
        return conversation;
    }

    public Scene scene() {
        return scene;
    }

    public Saga saga() {
        return saga;
    }

    public Expedition expedition() {
        return expedition;
    }

    public List<Ref<Encounter>> won() {
        return List.copyOf(won);
    }

    public boolean carries(Ref<Item> item) {
        return pack.containsKey(item);
    }

    public List<Stack> pack() {
        return pack.entrySet().stream()
                .map(each -> new Stack(each.getKey(), each.getValue()))
                .toList();
    }

    /** Both give the real change: the party cannot lose what it does not have. */
    int addGold(int amount) {
        int before = gold;
        gold = Math.max(0, Math.min(GameState.MOST_GOLD, gold + amount));
        return gold - before;
    }

    int add(Ref<Item> item, int count) {
        int before = pack.getOrDefault(item, 0);
        int after = Math.max(0, Math.min(LARGEST_STACK, before + count));
        if (after == 0) {
            pack.remove(item);
        } else {
            pack.put(item, after);
        }
        return after - before;
    }
}
