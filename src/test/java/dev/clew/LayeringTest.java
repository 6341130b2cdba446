package dev.clew;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.clew.solve.Solver;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Arrows point one way, as docs/architecture.md draws them. A rule that matches nothing fails. */
class LayeringTest {
  private static final JavaClasses CLEW =
      new ClassFileImporter()
          .importUrl(Solver.class.getProtectionDomain().getCodeSource().getLocation());

  private static final List<String> CORE = List.of("solve", "puzzle", "search", "tables");

  /** Each layer, with those that it may use. */
  private static final Map<String, List<String>> LAYERS =
      Map.ofEntries(
          Map.entry("cli", coreAnd("client", "broker", "service", "kafka", "format")),
          Map.entry("api", coreAnd("format")),
          Map.entry("client", coreAnd("kafka", "format")),
          Map.entry("service", coreAnd("kafka", "format")),
          Map.entry("broker", coreAnd()),
          Map.entry("kafka", coreAnd()),
          Map.entry("format", coreAnd()),
          Map.entry("solve", CORE),
          Map.entry("puzzle", List.of("search", "tables")),
          Map.entry("search", List.of("search")),
          Map.entry("tables", List.of("tables")));

  private static List<String> coreAnd(String... layers) {
    return Stream.concat(CORE.stream(), Stream.of(layers)).toList();
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    var rule = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name : LAYERS.keySet()) {
      rule = rule.layer(name).definedBy("dev.clew." + name + "..");
    }
    for (var layer : LAYERS.entrySet()) {
      rule =
          rule.whereLayer(layer.getKey())
              .mayOnlyAccessLayers(layer.getValue().toArray(String[]::new));
    }
    rule.ensureAllClassesAreContainedInArchitecture().check(CLEW);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.clew.(**)").should().beFreeOfCycles().check(CLEW);
  }

  @Test
  void puzzleKindsDoNotKnowEachOther() {
    slices().matching("dev.clew.puzzle.(*)..").should().notDependOnEachOther().check(CLEW);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            CLEW.stream()
                .filter(type -> !type.isAnonymousClass() && !type.getSimpleName().isEmpty())
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void onlyTheServiceUsesQuarkus() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.clew.service..")
        .and()
        .haveNameNotMatching("dev\\.clew\\.cli\\.(Clew|remote\\.ServeCommand).*")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.quarkus..", "io.smallrye..", "jakarta..", "org.eclipse..")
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
