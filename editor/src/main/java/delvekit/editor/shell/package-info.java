/** The editor's window: menus, module tree, tabs, and what can be done to an entry. */
@NullMarked
package delvekit.editor.shell;

import org.jspecify.annotations.NullMarked;
