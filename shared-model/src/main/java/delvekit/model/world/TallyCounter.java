package delvekit.model.world;

import delvekit.model.content.creature.Creature;
import delvekit.model.core.Lists;
import delvekit.model.sheet.ActiveState;
import delvekit.model.state.Tally;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A creature's counts, while a command changes them. */
public final class TallyCounter {

    /** A creature has few, and most are read far more often than they change. */
    private List<Tally> counts;

    private final Set<Tally.Sort> sorts = EnumSet.noneOf(Tally.Sort.class);
    private @Nullable String spent;

    TallyCounter(List<Tally> saved) {
        counts = saved;
        recount();
    }

    private void recount() {
        sorts.clear();
        spent = null;
        for (int i = 0; i < counts.size(); i++) {
            sorts.add(counts.get(i).sort());
        }
    }

    /** The same text for as long as the same slots, uses and charges have been spent. */
    public String spending() {
        if (spent == null) {
            StringBuilder text = new StringBuilder();
            for (Tally tally : counts) {
                if (tally.sort() == Tally.Sort.SLOTS
                        || tally.sort() == Tally.Sort.USES
                        || tally.sort() == Tally.Sort.CHARGES) {
                    text.append(tally.sort())
                            .append(tally.count())
                            .append(' ')
                            .append(tally.of())
                            .append('\n');
                }
            }
            spent = text.toString();
        }
        return spent;
    }

    private int indexOf(Tally.Sort sort, Object of) {
        if (!sorts.contains(sort)) {
            return -1;
        }
        for (int i = 0; i < counts.size(); i++) {
            if (counts.get(i).sort() == sort && counts.get(i).of().equals(of.toString())) {
                return i;
            }
        }
        return -1;
    }

    public int get(Tally.Sort sort, Object of) {
        int index = indexOf(sort, of);
        return index < 0 ? 0 : counts.get(index).count();
    }

    public int get(Tally.Sort sort) {
        return get(sort, "");
    }

    public boolean has(Tally.Sort sort, Object of) {
        return get(sort, of) > 0;
    }

    public boolean any(Tally.Sort sort) {
        return sorts.contains(sort);
    }

    /** Everything that has a count of one sort. */
    public List<String> all(Tally.Sort sort) {
        return !any(sort)
                ? List.of()
                : counts.stream()
                        .filter(tally -> tally.sort() == sort)
                        .map(Tally::of)
                        .toList();
    }

    /** The sum of the counts of one sort whose keys begin alike. */
    public int sum(Tally.Sort sort, String prefix) {
        int sum = 0;
        for (Tally tally : counts) {
            sum += tally.sort() == sort && tally.of().startsWith(prefix) ? tally.count() : 0;
        }
        return sum;
    }

    @Mutator
    public void set(Tally.Sort sort, Object of, int count) {
        int index = indexOf(sort, of);
        if (index >= 0 || count > 0) {
            counts = Lists.changed(counts, all -> {
                if (count <= 0) {
                    all.remove(index);
                } else if (index < 0) {
                    all.add(new Tally(sort, of.toString(), count));
                } else {
                    all.set(index, new Tally(sort, of.toString(), count));
                }
            });
            recount();
        }
    }

    @Mutator
    public void add(Tally.Sort sort, Object of, int amount) {
        if (amount != 0) {
            set(sort, of, (int) Math.min(Integer.MAX_VALUE, (long) get(sort, of) + amount));
        }
    }

    @Mutator
    public void clear(Tally.Sort sort) {
        counts = any(sort) ? List.copyOf(Lists.without(counts, tally -> tally.sort() == sort)) : counts;
        recount();
    }

    @Mutator
    public void clear(Tally.Until moment) {
        counts = List.copyOf(Lists.without(counts, tally -> tally.sort().isClearedBy(moment)));
        recount();
    }

    Creature.Abilities abilityDamage() {
        return any(Tally.Sort.ABILITY_DAMAGE) || any(Tally.Sort.ABILITY_DRAIN)
                ? Creature.Abilities.of(ability -> Math.min(99, get(Tally.Sort.ABILITY_DAMAGE, ability))
                        + Math.min(99, get(Tally.Sort.ABILITY_DRAIN, ability)))
                : ActiveState.UNHARMED;
    }

    public List<Tally> saved() {
        return counts;
    }
}
