package delvekit.model.core;

/** Something wrong with a module, with the file and line to mend and the address to open. */
public record Problem(Severity severity, Address address, String file, int line, String message) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return file + ":" + line + ": " + Words.id(severity) + ": " + message;
    }
}
