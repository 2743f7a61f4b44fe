package delvekit.model.balance;

import delvekit.model.core.Address;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Part;
import delvekit.model.schema.RefForm;
import delvekit.model.state.Battle;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The entries that can bear on how one fight goes. */
final class FightReach {
    private static final List<Kind<?>> BESIDE_THE_POINT =
            List.of(Kind.MAP, Kind.SCRIPT, Kind.LOOT_TABLE, Kind.PICTURE, Kind.SOUND, Kind.PRESET);

    private FightReach() {}

    /** @param world as the fight begins */
    static Set<Address> of(World world) {
        GameModule module = world.module();
        Deque<Address> open = new ArrayDeque<>();
        world.battle().map(Battle::encounter).ifPresent(ref -> open.add(Kind.ENCOUNTER.address(ref.id())));
        world.progress()
                .pack()
                .forEach(stack -> open.add(Kind.ITEM.address(stack.item().id())));
        for (Actor fighter : world.fighters()) {
            open.add(Kind.CREATURE.address(fighter.placed().creature().id()));
            fighter.sheet().spells().forEach(spell -> open.add(Kind.SPELL.address(spell.id())));
            fighter.equipment().forEach(item -> open.add(Kind.ITEM.address(item.id())));
            Part.root(fighter.creature()).forEach(part -> {
                if (part.form() instanceof RefForm form) {
                    Kind.of(form.target())
                            .ifPresent(
                                    kind -> open.add(kind.address(part.value().toString())));
                }
            });
        }
        Set<Address> reach = new HashSet<>();
        while (!open.isEmpty()) {
            module
                    .entry(open.remove())
                    .filter(entry -> !BESIDE_THE_POINT.contains(entry.kind()) && reach.add(entry.address()))
                    .stream()
                    .flatMap(entry -> entry.references().stream())
                    .filter(reference -> !reference.from().field().startsWith("advice")
                            && !reference.from().field().startsWith("classes"))
                    .flatMap(reference -> reference.resolve(module).stream())
                    .forEach(open::add);
        }
        reach.add(Kind.MAP.address(world.mapRef().id()));
        return reach;
    }
}
