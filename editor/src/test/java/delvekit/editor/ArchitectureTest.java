package delvekit.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports go one way, with no exemptions. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("delvekit");

    /** A package may use those before it, and none beside or after it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "model|core < grid schema < content < script < module < state merge < sheet < rules < ai creation save check < playtest < explore",
                "runtime|gl audio < draw < scene effects widget < hud < screen < game < window",
                "editor|document < form viewport importing packaging < asset creature spell map dialogue lab manual safekeeping problems playtest < shell < cli"
            })
    void packagesAreLayered(String part, String layers) {
        String prefix = "delvekit." + part + ".";
        List<String> names = new ArrayList<>();
        Map<String, Integer> ranks = new HashMap<>();
        for (String word : layers.split(" ")) {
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
                .resideInAnyPackage("delvekit.model.rules..", "delvekit.model.ai..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*|java\\.lang\\.System")
                .check(CLASSES);
    }
}
