package delvekit.editor.safekeeping;

import delvekit.editor.document.Workspace;
import delvekit.model.core.Disk;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The editor's offer to have git merge a module as Delvekit does. */
public final class GitSetUp {
    private GitSetUp() {}

    public static void offer(Workspace workspace) {
        Optional<GitRepository> repository =
                GitRepository.around(workspace.document().location());
        try {
            if (repository.isEmpty()) {
                workspace.refuse("This module's folder is not in a git repository.");
            } else if (workspace.confirm(
                    "Let Delvekit merge this module?",
                    "Git merges by lines, so two authors who add things to one map get a conflict. Delvekit merges by thing, field and square."
                            + " This adds two lines to the module's .gitattributes and a setting to your clone. Each author does it once.",
                    List.of(),
                    "Set It Up")) {
                repository.get().setUp();
                workspace.say("Git now merges this module's files with Delvekit. Commit .gitattributes.");
            }
        } catch (IOException failure) {
            workspace.refuse(Disk.explain(failure));
        }
    }
}
