package delvekit.model.script;

import delvekit.model.content.Keyword;
import delvekit.model.content.Picture;
import delvekit.model.content.Skill;
import delvekit.model.content.Sound;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Weather;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.content.story.Quest;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an argument of one of the game's commands or functions is. */
public enum Parameter {
    NUMBER("a number"),
    TEXT("any text, to the end of the command"),
    WORD("a word of your own"),
    WHO(
            "a creature: who, this, leader, party, band, enemies, a placed one's script name or group, a creature's id or name, encounter:ID or faction:ID"),
    PLACE("a square such as 3,12, a placed thing's script name, or a WHO"),
    DOOR("a door's script name, or this"),
    LEVER("a lever's or a plate's script name, or this"),
    LIGHT("a light's script name"),
    SCENERY("a placed prop's script name, or this"),
    POSITION("down or up"),
    SAVE("fortitude, reflex or will"),
    WEATHER("clear, overcast, rain, storm, snow or fog"),
    COLOUR("a colour such as ff8800"),
    STAGE("a stage of that quest"),
    ABILITY("an ability of that race"),
    VARIABLE("a variable"),
    NODE(ScriptNode.class),
    ITEM(Item.class),
    ENCOUNTER(Encounter.class),
    SKILL(Skill.class),
    CREATURE(Creature.class),
    FACTION(Faction.class),
    CONDITION(Condition.class),
    FEAT(Feat.class),
    RACE(Race.class),
    CLASS(CharacterClass.class),
    QUEST(Quest.class),
    SHOP(Shop.class),
    TERRAIN(Terrain.class),
    MAP(GameMap.class),
    PRESET(VisualEffect.class),
    SOUND(Sound.class),
    PICTURE(Picture.class),
    PROP(Prop.class),
    SPELL(Spell.class),
    ACTION(Action.class),
    KEYWORD(Keyword.class);

    /** The words that stand for creatures whatever the module calls its own. */
    public static final List<String> ROLES = List.of("who", "this", "leader", "party");

    private final String help;
    private final @Nullable Class<?> target;

    Parameter(String help) {
        this.help = help;
        target = null;
    }

    Parameter(Class<?> target) {
        help = "";
        this.target = target;
    }

    /** Empty for one that is simply an entry's id. */
    public String help() {
        return help;
    }

    /** The type of what it names, where that is an entry or a node. */
    public Optional<Class<?>> target() {
        return Optional.ofNullable(target);
    }

    /** Whether it is given by the name of something on the map. */
    public boolean isPlaced() {
        return List.of(WHO, PLACE, DOOR, LEVER, LIGHT, SCENERY).contains(this);
    }

    boolean accepts(String argument) {
        return switch (this) {
            case NUMBER -> argument.matches("[0-9]{1,7}(\\.[0-9]+)?");
            case POSITION -> argument.matches("down|up");
            case SAVE -> argument.matches("fortitude|reflex|will");
            case WEATHER -> Arrays.stream(Weather.values()).map(Words::id).anyMatch(argument::equals);
            case COLOUR -> argument.matches("#?\\p{XDigit}{6}");
            default -> true;
        };
    }
}
