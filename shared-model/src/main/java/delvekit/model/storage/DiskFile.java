package delvekit.model.storage;

import delvekit.model.core.Disk;
import delvekit.model.core.OperatingSystem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A file as it was when it was listed. A link is never followed. */
record DiskFile(Path path, BasicFileAttributes attributes) implements StoredFile {
    static DiskFile at(Path path) throws IOException {
        return new DiskFile(path, Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
    }

    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    @Override
    public Sort sort() {
        boolean reparsed = attributes.isOther() && OperatingSystem.HERE == OperatingSystem.WINDOWS;
        if (attributes.isSymbolicLink() || (reparsed && leadsElsewhere())) {
            return Sort.LINK;
        }
        return attributes.isOther() && !reparsed ? Sort.DEVICE : attributes.isDirectory() ? Sort.FOLDER : Sort.FILE;
    }

    /** A junction does. What is kept in the cloud, as in OneDrive, is a reparse point too, but is where it seems. */
    private boolean leadsElsewhere() {
        try {
            Path whole = path.toAbsolutePath();
            return whole.getParent() != null
                    && !whole.toRealPath().equals(whole.getParent().toRealPath().resolve(name()));
        } catch (IOException dangling) {
            return true;
        }
    }

    @Override
    public long size() {
        return attributes.size();
    }

    @Override
    public String stamp() {
        return size() + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.fileKey();
    }

    @Override
    public List<StoredFile> children() throws IOException {
        List<StoredFile> children = new ArrayList<>();
        for (Path child : Disk.children(path)) {
            try {
                children.add(at(child));
            } catch (NoSuchFileException gone) {
                // Another program's passing file, as when a text editor saves.
            }
        }
        return children;
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }

    @Override
    public void copyTo(Path target) throws IOException {
        Files.createDirectories(target.toAbsolutePath().getParent());
        Files.copy(path, target, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.REPLACE_EXISTING);
    }
}
