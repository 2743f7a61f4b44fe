package delvekit.runtime.scene;

import delvekit.model.content.Picture;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.query.LootInReach;
import delvekit.model.state.LootPile;
import delvekit.model.state.MapTraces;
import delvekit.model.world.World;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.MissingPicture;
import delvekit.runtime.draw.Pen;
import java.util.Random;

/** What fights leave on the floor: blood, and things to pick up. */
public final class LootMarks {
    private static final Ink BLOOD = Ink.of(0x5c0a0c);
    private static final Ref<Picture> SACK = Ref.to("props/loot.svg");

    private LootMarks() {}

    public static void stains(Pen pen, Camera camera, World world) {
        Area view = camera.visible().grown(2);
        for (MapTraces.Stain stain : world.traces().stains()) {
            Area area = Area.of(stain.at(), stain.size());
            Random random = new Random(Ids.hash(0, stain.toString()));
            double spread = stain.size() * (stain.spattered() ? 1.25 : 0.55);
            for (int drop = view.overlaps(area) ? stain.spattered() ? 26 : 9 : 0; drop > 0; drop--) {
                double far = Math.pow(random.nextDouble(), 0.8);
                double angle = random.nextDouble() * 2 * Math.PI;
                pen.circle(
                                camera.screenX(area.centreX() + Math.cos(angle) * far * spread),
                                camera.screenY(area.centreY() + Math.sin(angle) * far * spread),
                                camera.zoom() * stain.size() * (0.03 + 0.36 * Math.pow(1 - far, 2)))
                        .fill(BLOOD.faded(0.72));
            }
        }
    }

    public static void sacks(Pen pen, Camera camera, World world, FogLayer fog) {
        MissingPicture.or(world.module(), SACK)
                .ifPresent(sack -> LootInReach.loose(world).stream()
                        .map(LootPile::at)
                        .distinct()
                        .filter(fog::knows)
                        .forEach(at -> pen.box(camera.around(at.x() + 0.72, at.y() + 0.72, 0.56, 0.56), 0)
                                .fill(sack, 1)));
    }
}
