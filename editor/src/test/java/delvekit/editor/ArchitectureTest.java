package delvekit.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import delvekit.model.content.Named;
import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Spanning;
import delvekit.model.schema.Schema;
import delvekit.model.world.Mutator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Imports go one way, with no exemptions. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("delvekit");

    static Stream<Arguments> orders() {
        return Stream.of(Arguments.of("model", """
                        core < grid schema < text < content < content.visual content.area content.scripting
                        < content.requirement < content.effect < content.rule < content.magic < content.item
                        < content.creature < content.story content.encounter < content.scenery < content.map
                        < content.campaign floorplan < script < script.runner < module < storage translation state < merge sheet
                        < world < query < rules < rules.scripting < rules.placement < rules.loot < rules.combat
                        < rules.exploration < rules.encounter < rules.story < rules.command < engine < narration
                        < ai creation example save check < playtest < explore < balance"""), Arguments.of("runtime", """
                        gl audio < draw < scene effects widget < hud < screen < stage saves check < input preview
                        < game < window"""), Arguments.of("editor", """
                        document < form viewport importing packaging < map.generate < map.tool < map.view < map.panel
                        < asset creature item spell map dialogue lab manual safekeeping problems playtest < shell < cli"""));
    }

    /** A package may use those before it, and none beside or after it. */
    @ParameterizedTest
    @MethodSource("orders")
    void packagesAreLayered(String part, String layers) {
        String prefix = "delvekit." + part + ".";
        List<String> names = new ArrayList<>();
        Map<String, Integer> ranks = new HashMap<>();
        for (String word : layers.split("\\s+", -1)) {
            names.add(word);
            ranks.put(prefix + word, Collections.frequency(names, "<"));
        }
        List<JavaClass> own = CLASSES.stream()
                .filter(type -> type.getName().startsWith(prefix))
                .toList();
        assertThat(own)
                .isNotEmpty()
                .allMatch(type -> ranks.containsKey(type.getPackageName()), "is in a listed package");
        assertThat(own.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .noneMatch(use -> {
                    String from = use.getOriginClass().getPackageName();
                    String to = use.getTargetClass().getPackageName();
                    return !from.equals(to) && ranks.getOrDefault(to, -1) >= ranks.get(from);
                });
    }

    @Test
    void theModelKnowsNoToolkit() {
        noClasses()
                .that()
                .resideInAPackage("delvekit.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.lwjgl..", "java.awt..", "javax.swing..", "javax.imageio..")
                .check(CLASSES);
    }

    @Test
    void theRuntimeKnowsNoJavaFx() {
        noClasses()
                .that()
                .resideInAPackage("delvekit.runtime..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
    }

    @Test
    void theRulesHaveNoClockOrAmbientChance() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "delvekit.model.world",
                        "delvekit.model.query",
                        "delvekit.model.rules..",
                        "delvekit.model.engine",
                        "delvekit.model.ai..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*|java\\.lang\\.System")
                .check(CLASSES);
    }

    @Test
    void onlyTheRulesChangeAWorld() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isAnnotatedWith(Mutator.class))
                        .flatMap(method -> Stream.<JavaAccess<?>>concat(
                                method.getCallsOfSelf().stream(), method.getReferencesToSelf().stream())))
                .isNotEmpty()
                .allMatch(use ->
                        use.getOriginOwner().getPackageName().matches("delvekit\\.model\\.(world|engine|rules.*)"));
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(type -> !type.getName().contains("$"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    /** Everything else uses a record's generated withers. SharedFieldsTest tries those in the content. */
    @Test
    void onlyFormsAndSharedFieldsAreSetByName() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "delvekit.model.schema",
                        "delvekit.editor.form",
                        "delvekit.editor.item",
                        "delvekit.editor.spell")
                .and()
                .doNotBelongToAnyOf(
                        Named.class, MapObject.class, OnEdge.class, Outlined.class, Spanning.class, ArtLayer.class)
                .should()
                .callMethod(Schema.class, "with", Object.class, String.class, Object.class)
                .check(CLASSES);
    }
}
