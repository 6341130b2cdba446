package dev.clew;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Arrows point one way: cli, client, service, format, solve, puzzle, then search and tables. */
class LayeringTest {
  private static final JavaClasses CLEW = new ClassFileImporter().importPath("target/classes");

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    var layers =
        layeredArchitecture().consideringOnlyDependenciesInLayers().withOptionalLayers(true);
    for (String name :
        "cli broker client service format solve puzzle search tables".split(" ", -1)) {
      layers = layers.layer(name).definedBy("dev.clew." + name + "..");
    }
    layers
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("broker")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("client")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("service")
        .mayOnlyBeAccessedByLayers("cli", "client")
        .whereLayer("format")
        .mayOnlyBeAccessedByLayers("cli", "client", "service")
        .whereLayer("solve")
        .mayOnlyBeAccessedByLayers("cli", "client", "service", "format")
        .whereLayer("puzzle")
        .mayOnlyBeAccessedByLayers("cli", "client", "service", "format", "solve")
        .whereLayer("search")
        .mayNotAccessAnyLayer()
        .whereLayer("tables")
        .mayNotAccessAnyLayer()
        .ensureAllClassesAreContainedInArchitecture()
        .check(CLEW);
  }

  @Test
  void puzzleKindsDoNotKnowEachOther() {
    slices()
        .matching("dev.clew.puzzle.(*)..")
        .should()
        .notDependOnEachOther()
        .allowEmptyShould(true)
        .check(CLEW);
  }

  @Test
  void onlyTheServiceUsesQuarkus() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.clew.service..")
        .and()
        .haveNameNotMatching("dev\\.clew\\.cli\\.(Clew|ServeCommand).*")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.quarkus..", "io.smallrye..", "jakarta..", "org.eclipse..")
        .allowEmptyShould(true)
        .check(CLEW);
  }

  @Test
  void onlyTheBrokerUsesKafkasServer() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.clew.broker..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "kafka..", "scala..", "org.apache.kafka.server..", "org.apache.kafka.metadata..")
        .check(CLEW);
  }
}
