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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the party owns and has done, wherever it is. Only the rules change it. */
public final class Progress {
    static final int LARGEST_STACK = 9999;
    private final List<Ref<Encounter>> won;
    private final List<Cue> queued;
    private Story story;
    private Optional<Conversation> conversation;
    private Scene scene;
    private Saga saga;
    private Expedition expedition;
    private GameState.Ending ending;
    private int paces;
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

    GameState writtenInto(GameState state) {
        return state.withPaces(paces)
                .withGold(gold)
                .withPack(pack())
                .withWon(won())
                .withStory(story)
                .withConversation(conversation)
                .withScene(scene)
                .withQueued(List.copyOf(queued))
                .withSaga(saga)
                .withExpedition(expedition)
                .withEnding(ending);
    }

    Story story() {
        return story;
    }

    List<Cue> queued() {
        return Collections.unmodifiableList(queued);
    }

    /** Squares walked outside a fight since the last round passed. */
    int paces() {
        return paces;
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
    @Mutator
    int addGold(int amount) {
        int before = gold;
        gold = Math.max(0, Math.min(GameState.MOST_GOLD, gold + amount));
        return gold - before;
    }

    @Mutator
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

    @Mutator
    void addWon(Ref<Encounter> encounter) {
        won.add(encounter);
    }

    @Mutator
    void forgetWon(Ref<Encounter> encounter) {
        won.remove(encounter);
    }

    @Mutator
    void enqueue(Cue cue) {
        queued.add(cue);
    }

    @Mutator
    Cue dequeue() {
        return queued.remove(0);
    }

    @Mutator
    void setStory(Story now) {
        story = now;
    }

    @Mutator
    void setConversation(Optional<Conversation> now) {
        conversation = now;
    }

    @Mutator
    void setScene(Scene now) {
        scene = now;
    }

    @Mutator
    void setSaga(Saga now) {
        saga = now;
    }

    @Mutator
    void setExpedition(Expedition now) {
        expedition = now;
    }

    @Mutator
    void setEnding(GameState.Ending now) {
        ending = now;
    }

    @Mutator
    void setPaces(int now) {
        paces = now;
    }
}
