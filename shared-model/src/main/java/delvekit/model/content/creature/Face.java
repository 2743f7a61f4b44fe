package delvekit.model.content.creature;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.schema.ChoiceForm;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Field;
import delvekit.model.schema.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A person's token, put together from drawn parts. Its picture's id spells it out, so it needs no file.
 * Modules and saves hold those ids, so a choice may be added but never renamed.
 */
public record Face(
        Folk race,
        Sex sex,
        @Default("grown") Age age,
        @Default("average") Build build,
        @Default("tan") Skin skin,
        @Default("short") Hair hair,
        @Doc(label = "Hair colour") HairColour hairColour,
        Beard beard,
        Headgear headgear,
        Clothes clothes,
        @Doc(label = "Their colour") Dye dye,
        @Doc(label = "Background") @Default("grey") Dye ground) {
    private static final String FOLDER = "faces/";
    private static final String ENDING = ".svg";
    private static final Map<String, String> PARTS = new ConcurrentHashMap<>();

    public enum Folk {
        HUMAN,
        ELF,
        HALF_ELF,
        DWARF,
        GNOME,
        HALFLING,
        HALF_ORC
    }

    public enum Sex {
        WOMAN,
        MAN
    }

    public enum Age {
        CHILD,
        YOUNG,
        GROWN,
        OLD
    }

    public enum Build {
        SLIGHT,
        AVERAGE,
        HEAVY
    }

    public enum Hair {
        BALD,
        CROPPED,
        SHORT,
        CURLY,
        WILD,
        RECEDING,
        BOB,
        LONG,
        BRAIDS,
        BUN,
        PONYTAIL
    }

    public enum Beard {
        NONE,
        STUBBLE,
        MOUSTACHE,
        GOATEE,
        SHORT,
        FULL,
        BRAIDED
    }

    public enum Headgear {
        NONE,
        CAP,
        KERCHIEF,
        STRAW_HAT,
        HEADBAND,
        HOOD,
        HELMET,
        POINTED_HAT,
        CIRCLET,
        CROWN
    }

    public enum Clothes {
        TUNIC,
        APRON,
        RAGS,
        CLOAK,
        FINERY,
        ROBE,
        LEATHER,
        MAIL,
        PLATE
    }

    public enum Skin {
        PALE(0xf4d8c0),
        FAIR(0xe8b894),
        TAN(0xd09a68),
        OLIVE(0xb08850),
        BROWN(0x8c5a38),
        DARK(0x5c3a26),
        GREEN(0x86a066),
        ASHEN(0x9a98a4);

        private final int rgb;

        Skin(int rgb) {
            this.rgb = rgb;
        }
    }

    public enum HairColour {
        BROWN(0x6a4226),
        BLACK(0x2a2428),
        RED(0xb4502a),
        BLOND(0xdcb860),
        GREY(0x9a9a9c),
        WHITE(0xe8e6e0);

        private final int rgb;

        HairColour(int rgb) {
            this.rgb = rgb;
        }
    }

    public enum Dye {
        BROWN(0x86603c),
        RED(0xa83a32),
        OCHRE(0xc4963a),
        GREEN(0x568444),
        TEAL(0x368084),
        BLUE(0x3c62a8),
        PURPLE(0x74489a),
        GREY(0x767c88),
        BLACK(0x34323c),
        WHITE(0xdcd8cc);

        private final int rgb;

        Dye(int rgb) {
            this.rgb = rgb;
        }
    }

    private static List<Field> fields() {
        return Schema.of(Face.class).fields();
    }

    public Ref<Picture> picture() {
        return Ref.to(fields().stream()
                .map(field -> Words.id((Enum<?>) field.of(this)))
                .collect(Collectors.joining(".", FOLDER, ENDING)));
    }

    /** The face that a picture's id spells out, if it does. */
    public static Optional<Face> of(String id) {
        if (!id.startsWith(FOLDER) || !id.endsWith(ENDING)) {
            return Optional.empty();
        }
        List<String> words = List.of(
                id.substring(FOLDER.length(), id.length() - ENDING.length()).split("\\.", -1));
        Optional<Face> face =
                Optional.of(Schema.defaults(Face.class)).filter(unused -> words.size() == fields().size());
        for (int i = 0; i < words.size() && face.isPresent(); i++) {
            Field field = fields().get(i);
            String word = words.get(i);
            Face soFar = face.get();
            face = choices(field).stream()
                    .filter(choice -> Words.id(choice).equals(word))
                    .findFirst()
                    .map(choice -> soFar.having(field, choice));
        }
        return face;
    }

    public static List<Enum<?>> choices(Field field) {
        return ((ChoiceForm) field.form()).choices();
    }

    public Face having(Field field, Enum<?> choice) {
        return (Face) Schema.of(Face.class).with(this, field.name(), choice);
    }

    /** Empty for a race that has no parts. */
    public static Optional<Folk> folkOf(Ref<Race> race) {
        return Stream.of(Folk.values())
                .filter(folk -> Words.id(folk).equals(race.id()))
                .findFirst();
    }

    /** A likely stranger of a race: grey with age, bearded only if a man, and dressed as townsfolk are. */
    public static Face random(Folk race, long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        Sex sex = any(dice, Sex.values());
        Age age = any(dice, Age.YOUNG, Age.GROWN, Age.GROWN, Age.OLD);
        boolean shaven = sex == Sex.WOMAN || race == Folk.ELF || (race != Folk.DWARF && dice.nextBoolean());
        return new Face(
                race,
                sex,
                age,
                any(dice, Build.values()),
                race == Folk.HALF_ORC ? any(dice, Skin.GREEN, Skin.ASHEN) : any(dice, Arrays.copyOf(Skin.values(), 6)),
                sex == Sex.MAN
                        ? any(
                                dice,
                                Hair.BALD,
                                Hair.CROPPED,
                                Hair.SHORT,
                                Hair.CURLY,
                                Hair.WILD,
                                Hair.RECEDING,
                                Hair.PONYTAIL)
                        : any(dice, Hair.CURLY, Hair.BOB, Hair.LONG, Hair.BRAIDS, Hair.BUN, Hair.PONYTAIL),
                age == Age.OLD
                        ? any(dice, HairColour.GREY, HairColour.WHITE)
                        : any(dice, Arrays.copyOf(HairColour.values(), 4)),
                shaven
                        ? Beard.NONE
                        : race == Folk.DWARF
                                ? any(dice, Beard.FULL, Beard.BRAIDED)
                                : any(dice, Beard.STUBBLE, Beard.MOUSTACHE, Beard.GOATEE, Beard.SHORT, Beard.FULL),
                dice.nextBoolean() ? Headgear.NONE : any(dice, Arrays.copyOf(Headgear.values(), 6)),
                any(dice, Arrays.copyOf(Clothes.values(), 6)),
                any(dice, Dye.values()),
                any(dice, Dye.values()));
    }

    @SafeVarargs
    private static <T> T any(SplittableRandom dice, T... among) {
        return among[dice.nextInt(among.length)];
    }

    /** From back to front. A covered head shows only the hair that hangs below its cover. */
    public Picture draw() {
        boolean covered = List.of(Headgear.HOOD, Headgear.HELMET).contains(headgear);
        String svg = Stream.of(
                        "ground",
                        headgear == Headgear.HOOD ? "" : "back-" + Words.id(hair),
                        "behind-" + Words.id(headgear),
                        "clothes-" + Words.id(clothes),
                        headgear == Headgear.HOOD ? "" : "ears-" + Words.id(race),
                        "head-" + Words.id(build),
                        "features-" + Words.id(sex) + "-" + Words.id(age),
                        "beard-" + Words.id(beard),
                        "race-" + Words.id(race),
                        covered ? "" : "hair-" + Words.id(hair),
                        "headgear-" + Words.id(headgear))
                .filter(part -> !part.isEmpty())
                .map(part -> PARTS.computeIfAbsent(part, Face::part))
                .collect(Collectors.joining(
                        "", "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 128 128\">\n", "</svg>\n"));
        for (Map.Entry<String, Integer> paint : Map.of(
                        "skin", skin.rgb, "hair", hairColour.rgb, "cloth", dye.rgb, "ground", ground.rgb)
                .entrySet()) {
            Rgb color = new Rgb(paint.getValue());
            svg = svg.replace("{" + paint.getKey() + "}", color.toString())
                    .replace(
                            "{" + paint.getKey() + "-dark}",
                            color.mix(Rgb.BLACK, 0.35).toString())
                    .replace(
                            "{" + paint.getKey() + "-light}",
                            color.mix(Rgb.WHITE, 0.25).toString());
        }
        return new Picture(svg.getBytes(UTF_8));
    }

    /** Some choices, such as a bald head, have nothing to draw in some layers. */
    private static String part(String name) {
        try (InputStream in = Face.class.getResourceAsStream("/delvekit/model/faces/" + name + ".svgpart")) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
