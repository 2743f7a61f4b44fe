package delvekit.model.module;

import delvekit.model.content.Asset;
import delvekit.model.content.Keyword;
import delvekit.model.content.Picture;
import delvekit.model.content.Skill;
import delvekit.model.content.Sound;
import delvekit.model.content.campaign.Difficulty;
import delvekit.model.content.campaign.ExampleFile;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.campaign.PlaytestPreset;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.creature.Trait;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.encounter.EncounterTable;
import delvekit.model.content.item.Enchantment;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.item.Shop;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.map.AuthorNote;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Stamp;
import delvekit.model.content.map.TrapDesign;
import delvekit.model.content.requirement.NamedTest;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.content.scenery.Wall;
import delvekit.model.content.story.Quest;
import delvekit.model.content.story.Storyline;
import delvekit.model.content.story.WorldRegion;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Address;
import delvekit.model.core.Words;
import delvekit.model.script.Script;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A kind of content, and where its files live.
 *
 * @param name singular, as commands and addresses spell it
 */
public record Kind<T>(String name, String plural, Class<T> type, String folder, String extension) {
    public static final Kind<Manifest> MODULE = new Kind<>("module", "Module", Manifest.class, "", ".json");
    public static final Kind<GameMap> MAP = json("map", "maps", GameMap.class);
    public static final Kind<Script> SCRIPT = new Kind<>("script", "Conversations", Script.class, "scripts/", ".yarn");
    public static final Kind<Creature> CREATURE = json("creature", "creatures", Creature.class);
    public static final Kind<Encounter> ENCOUNTER = json("encounter", "encounters", Encounter.class);
    public static final Kind<Quest> QUEST = json("quest", "quests", Quest.class);
    public static final Kind<Storyline> STORYLINE = json("storyline", "storylines", Storyline.class);
    public static final Kind<WorldRegion> REGION = json("region", "regions", WorldRegion.class);
    public static final Kind<Shop> SHOP = json("shop", "shops", Shop.class);
    public static final Kind<LootTable> LOOT_TABLE =
            new Kind<>("loot-table", "Loot tables", LootTable.class, "loot-tables/", ".json");
    public static final Kind<EncounterTable> ENCOUNTER_TABLE =
            new Kind<>("encounter-table", "Encounter tables", EncounterTable.class, "encounter-tables/", ".json");
    public static final Kind<PlaytestPreset> OUTSET =
            new Kind<>("playtest-preset", "Playtest presets", PlaytestPreset.class, "playtest-presets/", ".json");
    public static final Kind<ReplayFile> REPLAY = new Kind<>("replay", "Tests", ReplayFile.class, "tests/", ".json");
    public static final Kind<ExampleFile> EXAMPLE = json("example", "examples", ExampleFile.class);
    public static final Kind<AuthorNote> NOTE = json("note", "notes", AuthorNote.class);
    public static final Kind<Translation> TRANSLATION = json("translation", "translations", Translation.class);
    public static final Kind<Spell> SPELL = json("spell", "spells", Spell.class);
    public static final Kind<Item> ITEM = json("item", "items", Item.class);
    public static final Kind<Feat> FEAT = json("feat", "feats", Feat.class);
    public static final Kind<CharacterClass> CLASS = json("class", "classes", CharacterClass.class);
    public static final Kind<Race> RACE = json("race", "races", Race.class);
    public static final Kind<Condition> CONDITION = json("condition", "conditions", Condition.class);
    public static final Kind<Action> ACTION = json("action", "actions", Action.class);
    public static final Kind<VisualEffect> PRESET = json("preset", "presets", VisualEffect.class);
    public static final Kind<Zone> ZONE = json("zone", "zones", Zone.class);
    public static final Kind<Trait> TRAIT = json("trait", "traits", Trait.class);
    public static final Kind<Skill> SKILL = json("skill", "skills", Skill.class);
    public static final Kind<CreatureTemplate> TEMPLATE = json("template", "templates", CreatureTemplate.class);
    public static final Kind<Enchantment> ENCHANTMENT = json("enchantment", "enchantments", Enchantment.class);
    public static final Kind<Faction> FACTION = json("faction", "factions", Faction.class);
    public static final Kind<Behaviour> BEHAVIOUR = json("behaviour", "behaviours", Behaviour.class);
    public static final Kind<Difficulty> DIFFICULTY = json("difficulty", "difficulties", Difficulty.class);
    public static final Kind<Keyword> KEYWORD = json("keyword", "keywords", Keyword.class);
    public static final Kind<NamedTest> NAMED_TEST =
            new Kind<>("named-test", "Named tests", NamedTest.class, "named-tests/", ".json");
    public static final Kind<Terrain> TERRAIN = json("terrain", "terrains", Terrain.class);
    public static final Kind<Wall> WALL = json("wall", "walls", Wall.class);
    public static final Kind<Opening> OPENING = json("opening", "openings", Opening.class);
    public static final Kind<Prop> PROP = json("prop", "props", Prop.class);
    public static final Kind<Tileset> TILESET =
            new Kind<>("tileset", "Tile sheets", Tileset.class, "tilesets/", ".json");
    public static final Kind<TrapDesign> TRAP = json("trap", "traps", TrapDesign.class);
    public static final Kind<Stamp> STAMP = json("stamp", "stamps", Stamp.class);
    /** A picture's id is its path under the folder, extension and all. */
    public static final Kind<Picture> PICTURE = new Kind<>("picture", "Pictures", Picture.class, "assets/", "");

    public static final Kind<Sound> SOUND = new Kind<>("sound", "Sounds", Sound.class, "assets/", "");

    public static final List<Kind<?>> ALL = List.of(
            MODULE,
            MAP,
            SCRIPT,
            QUEST,
            STORYLINE,
            REGION,
            NOTE,
            CREATURE,
            ENCOUNTER,
            ENCOUNTER_TABLE,
            FACTION,
            SHOP,
            LOOT_TABLE,
            SPELL,
            ZONE,
            PRESET,
            ITEM,
            ENCHANTMENT,
            FEAT,
            TRAIT,
            ACTION,
            CLASS,
            RACE,
            TEMPLATE,
            SKILL,
            CONDITION,
            BEHAVIOUR,
            DIFFICULTY,
            KEYWORD,
            NAMED_TEST,
            TERRAIN,
            WALL,
            OPENING,
            PROP,
            TRAP,
            TILESET,
            STAMP,
            PICTURE,
            SOUND,
            TRANSLATION,
            OUTSET,
            REPLAY,
            EXAMPLE);

    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");
    private static final Pattern PICTURE_ID = Pattern.compile("(?i).+\\.(svg|png|jpe?g|jpe|jfif|webp|gif|bmp)");
    private static final Pattern SOUND_ID = Pattern.compile("(?i).+\\.(wav|ogg)");

    private static <T> Kind<T> json(String name, String folder, Class<T> type) {
        return new Kind<>(name, Words.capital(folder), type, folder + "/", ".json");
    }

    public static Optional<Kind<?>> named(String name) {
        return ALL.stream().filter(kind -> kind.name.equals(name)).findFirst();
    }

    /** The kind of the entry that a file of a module holds. */
    public static Optional<Kind<?>> holding(String file) {
        return ALL.stream().filter(kind -> kind.idOf(file).isPresent()).findFirst();
    }

    /** Whether a folder at the top of a module is one in which entries live. */
    public static boolean isFolder(String name) {
        return ALL.stream().anyMatch(kind -> kind.folder.equalsIgnoreCase(name + "/"));
    }

    /** @param type its record, or that record's stand-in in {@link ForwardDeclared} */
    public static Optional<Kind<?>> of(Class<?> type) {
        return ALL.stream().filter(kind -> type.isAssignableFrom(kind.type)).findFirst();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Kind<?> kind && kind.type == type;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Whether the schema describes its entries. */
    public boolean hasForm() {
        return type.isRecord();
    }

    public boolean isAsset() {
        return Asset.class.isAssignableFrom(type);
    }

    /** What authors call one. */
    public String noun() {
        return equals(SCRIPT) ? "conversation" : equals(TILESET) ? "tile sheet" : name.replace('-', ' ');
    }

    public String file(String id) {
        return folder + id + extension;
    }

    public Address address(String id) {
        return Address.of(name, id);
    }

    /** The id of the entry that a file holds, if the file is of this kind. */
    public Optional<String> idOf(String file) {
        int end = file.length() - extension.length();
        if (!file.regionMatches(true, 0, folder, 0, folder.length())
                || end < folder.length()
                || !file.regionMatches(true, end, extension, 0, extension.length())) {
            return Optional.empty();
        }
        String id = Normalizer.normalize(file.substring(folder.length(), end), Normalizer.Form.NFC);
        return equals(MODULE)
                ? Optional.of(name).filter(id::equalsIgnoreCase)
                : Optional.of(id)
                        .filter((equals(PICTURE) ? PICTURE_ID : equals(SOUND) ? SOUND_ID : ID).asMatchPredicate());
    }
}
