package delvekit.model.world;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.script.Conversation;
import delvekit.model.script.Story;
import delvekit.model.state.CampaignState;
import delvekit.model.state.GameState;
import delvekit.model.state.PartyState;
import delvekit.model.state.ScriptCall;
import delvekit.model.state.ScriptScene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the party owns and has done, wherever it is. Only the rules change it. */
public final class GameProgress {
    public static final int LARGEST_STACK = 9999;
    private final List<Ref<Encounter>> won;
    private final List<ScriptCall> queued;
    private Story story;
    private Optional<Conversation> conversation;
    private ScriptScene scene;
    private CampaignState saga;
    private PartyState expedition;
    private GameState.Ending ending;
    private int paces;
    private final Map<Ref<Item>, Integer> pack = new LinkedHashMap<>();
    private int gold;

    GameProgress(GameState state) {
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

    public Story story() {
        return story;
    }

    public List<ScriptCall> queued() {
        return Collections.unmodifiableList(queued);
    }

    /** Squares walked outside a fight since the last round passed. */
    public int paces() {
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

    public ScriptScene scene() {
        return scene;
    }

    public CampaignState saga() {
        return saga;
    }

    public PartyState expedition() {
        return expedition;
    }

    public List<Ref<Encounter>> won() {
        return List.copyOf(won);
    }

    public boolean carries(Ref<Item> item) {
        return pack.containsKey(item);
    }

    public List<ItemStack> pack() {
        return pack.entrySet().stream()
                .map(each -> new ItemStack(each.getKey(), each.getValue()))
                .toList();
    }

    /** Both give the real change: the party cannot lose what it does not have. */
    @Mutator
    public int addGold(int amount) {
        int before = gold;
        gold = Math.max(0, Math.min(GameState.MOST_GOLD, gold + amount));
        return gold - before;
    }

    @Mutator
    public int add(Ref<Item> item, int count) {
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
    public void addWon(Ref<Encounter> encounter) {
        won.add(encounter);
    }

    @Mutator
    public void forgetWon(Ref<Encounter> encounter) {
        won.remove(encounter);
    }

    @Mutator
    public void enqueue(ScriptCall call) {
        queued.add(call);
    }

    @Mutator
    public ScriptCall dequeue() {
        return queued.remove(0);
    }

    @Mutator
    public void setStory(Story now) {
        story = now;
    }

    @Mutator
    public void setConversation(Optional<Conversation> now) {
        conversation = now;
    }

    @Mutator
    public void setScene(ScriptScene now) {
        scene = now;
    }

    @Mutator
    public void setSaga(CampaignState now) {
        saga = now;
    }

    @Mutator
    public void setExpedition(PartyState now) {
        expedition = now;
    }

    @Mutator
    public void setEnding(GameState.Ending now) {
        ending = now;
    }

    @Mutator
    public void setPaces(int now) {
        paces = now;
    }
}
