package delvekit.editor.spell;

import delvekit.model.content.visual.Emitter;
import delvekit.model.core.Words;
import delvekit.model.schema.Schema;

/** What a new emitter can start as. */
enum EmitterStarter {
    BURST("Sparks fly from the middle to every square.", """
            {"from": "centre", "to": "affected-squares", "image": "particles/spark.svg", "count": 12, "each": 1, "first": 0.6, "stretch": 0.6}"""),
    SCATTER("Pieces appear all over the area.", """
            {"image": "particles/star.svg", "count": 4, "each": 1, "spread": 0.3, "life": 0.9, "first": 0.6, "last": 0.4, "rise": 0.5, "facing": "any-way"}"""),
    SMOKE("A cloud swells and thins.", """
            {"image": "particles/smoke.svg", "frames": 8, "count": 3, "each": 0.6, "spread": 0.3, "life": 1.2, "first": 1, "last": 2,
             "facing": "any-way", "glow": 0.2, "gradient": [{}, {"shade": "dark"}]}"""),
    RAIN("Drops fall from the sky.", """
            {"from": "sky", "to": "affected-squares", "image": "particles/droplet.svg", "count": 6, "each": 1.5, "spread": 0.8, "life": 0.4,
             "last": 0.4, "curve": "steady", "facing": "its-motion", "glow": 0.4}"""),
    RING("One ring spreads to the edge of the area.", """
            {"from": "centre", "image": "particles/shock-ring.svg", "wide": true, "count": 1, "first": 0.3, "last": 2.2}"""),
    SIGIL("A circle turns on the floor.", """
            {"from": "centre", "image": "particles/magic-circle.svg", "floor": true, "wide": true, "count": 1, "life": 1.4, "first": 2, "last": 2, "spin": 60}"""),
    GATHERING("Motes are drawn to the caster before the spell flies.", """
            {"stage": "cast", "from": "caster", "image": "particles/spark.svg", "count": 12, "life": 0.3, "gather": 1.2}"""),
    MISSILE("One thing flies to each target, with a trail.", """
            {"stage": "travel", "style": "missile", "image": "particles/comet.svg", "count": 1, "first": 0.9, "last": 0.9, "facing": "its-motion", "trail": 0.2}"""),
    BEAM("A ribbon runs from the caster to each target.", """
            {"style": "beam", "from": "path", "image": "particles/beam.svg", "count": 1, "first": 0.6}"""),
    LIGHTNING("A forked bolt runs from the caster to each target.", """
            {"style": "lightning", "from": "path", "count": 2, "life": 0.4, "first": 0.3, "last": 0.1, "forks": 4}"""),
    LOOP("Pieces rise for as long as a zone or a condition lasts.", """
            {"stage": "loop", "image": "particles/star.svg", "count": 3, "each": 1, "life": 1.4, "first": 0.6, "last": 0.5, "rise": 0.5,
             "facing": "any-way", "glow": 0.4}"""),
    ORBIT("A few things circle for as long as a zone or a condition lasts.", """
            {"stage": "loop", "from": "centre", "image": "particles/star.svg", "count": 4, "even": true, "wide": true, "life": 2, "first": 0.5,
             "last": 0.5, "gather": 1, "scatter": 1, "swirl": 360, "curve": "steady", "gradient": [{"shade": "hot"}], "fade": [{}]}""");

    private final String about;
    private final String json;

    EmitterStarter(String about, String json) {
        this.about = about;
        this.json = json;
    }

    String about() {
        return about;
    }

    Emitter emitter() {
        return Schema.read(Emitter.class, json).withName(Words.label(this));
    }
}
