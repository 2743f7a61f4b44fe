package delvekit.editor.cli;

import com.google.gson.JsonElement;
import delvekit.model.schema.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** Runs the command line in this process. */
final class Console {
    record Result(int status, String out, String err) {
        JsonElement json() {
            return Json.parse(out);
        }
    }

    private Console() {}

    static Result run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        return new Result(
                Main.run(
                        new PrintWriter(out, true),
                        new PrintWriter(err, true),
                        Arrays.stream(arguments).map(Object::toString).toArray(String[]::new)),
                out.toString(),
                err.toString());
    }
}
