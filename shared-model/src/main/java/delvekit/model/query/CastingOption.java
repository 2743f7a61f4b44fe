package delvekit.model.query;

import delvekit.model.content.Picture;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One thing that the user of a spell, action or item may choose.
 *
 * @param aim in place of the usual one, if it has its own
 * @param copies the spell that is cast in place of the one that asks
 * @param effects all of the spell's, with the choice made
 */
public record CastingOption(
        String id,
        Text name,
        Ref<Picture> icon,
        Optional<Aim> aim,
        Ref<Spell> copies,
        Supplier<List<Effect>> effects) {}
