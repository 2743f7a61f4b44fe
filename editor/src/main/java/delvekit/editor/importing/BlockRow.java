package delvekit.editor.importing;

import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of a stat block, with the ways that people write them. */
enum BlockRow {
    SIZE_AND_TYPE("size/type", "size and type", "type"),
    HIT_DICE("hit dice", "hit die", "hd"),
    HIT_POINTS("hit points", "hp"),
    CLASSES("classes", "class levels"),
    INITIATIVE("initiative", "init"),
    SPEED("speed", "spd"),
    ARMOR_CLASS("armor class", "armour class", "ac"),
    BASE_ATTACK("base attack/grapple", "base atk/grp", "base attack", "bab/grapple", "bab"),
    GRAPPLE("grapple", "grp"),
    ATTACK("attack", "attacks", "atk"),
    FULL_ATTACK("full attack", "full attacks", "full atk"),
    MELEE("melee attacks"),
    RANGED("ranged attacks"),
    DAMAGE("damage", "dmg"),
    SPACE("space/reach", "face/reach"),
    SPECIAL_ATTACKS("special attacks", "special attack", "sa"),
    SPECIAL_QUALITIES("special qualities", "special quality", "sq"),
    SAVES("saves", "saving throws", "sv"),
    ABILITIES("abilities", "ability scores"),
    SKILLS("skills"),
    FEATS("feats"),
    EPIC_FEATS("epic feats"),
    CHALLENGE("challenge rating", "cr"),
    ALIGNMENT("alignment", "al"),
    ENVIRONMENT("environment", "climate/terrain"),
    ORGANIZATION("organization", "organisation"),
    TREASURE("treasure"),
    ADVANCEMENT("advancement"),
    LEVEL_ADJUSTMENT("level adjustment", "la");
    /** A label at least this long may have a letter or two wrong. */
    private static final int FORGIVING = 6;

    private final String spellings;

    BlockRow(String... spellings) {
        this.spellings = String.join("|", spellings);
    }

    String title() {
        return Pattern.compile("\\b\\w")
                .matcher(spellings().findFirst().orElseThrow())
                .replaceAll(letter -> Words.capital(letter.group()));
    }

    Stream<String> spellings() {
        return Pattern.compile("\\|").splitAsStream(spellings);
    }

    static Optional<BlockRow> of(String text) {
        String written = letters(text);
        return IntStream.rangeClosed(0, written.length() > 2 * FORGIVING ? 2 : written.length() >= FORGIVING ? 1 : 0)
                .boxed()
                .flatMap(slips -> Arrays.stream(values())
                        .filter(label -> label.spellings()
                                .map(BlockRow::letters)
                                .anyMatch(right -> Math.abs(right.length() - written.length()) <= slips
                                        && Words.distance(written, right) <= slips)))
                .findFirst();
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
