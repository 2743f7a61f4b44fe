package delvekit.model.core;

/** Something wrong with a module, with the file and line to mend and the address to open. Only in a script has it a column; elsewhere that is 0. */
public record Problem(Severity severity, Address address, String file, int line, int column, String message) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return file + ":" + line + (column > 0 ? ":" + column : "") + ": " + Words.id(severity) + ": " + message;
    }
}
