package delvekit.editor.spell;

import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import java.util.Comparator;
import java.util.List;

/** What a preview casts: a spell, or one that is made up to show off a preset or a zone. */
record PreviewSpell(Ref<Spell> ref, Spell spell) {
    static PreviewSpell of(GameModule module, Kind<?> kind, String id) {
        if (kind.equals(Kind.SPELL)) {
            return new PreviewSpell(Ref.to(id), module.find(Kind.SPELL, id).orElseThrow());
        }
        Spell plain = Schema.defaults(Spell.class).withRange(Formula.of(100));
        if (kind.equals(Kind.ZONE)) {
            return made(plain.withAim(new Aim.Point())
                    .withEffects(List.of(new ConjureZoneEffect(Ref.to(id), Formula.of(5), false)))
                    .withVisual(plain.visual()
                            .withColor(module.find(Kind.ZONE, id).orElseThrow().color())));
        }
        // A preset is best seen on a spell that was made for it.
        return made(module.all(Kind.SPELL).values().stream()
                .filter(spell -> spell.visual().preset().id().equals(id))
                .min(Comparator.comparing(Spell::choosesEnergy))
                .orElse(plain.withAim(new Aim.Burst(15, Aim.Affects.EVERYONE))
                        .withVisual(plain.visual().withPreset(Ref.to(id)))));
    }

    private static PreviewSpell made(Spell spell) {
        return new PreviewSpell(Ref.to("~sample"), spell);
    }
}
