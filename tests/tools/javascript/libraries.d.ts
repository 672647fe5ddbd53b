// The types of GNOME 48's libraries, with what the shell adds to them and what other releases have instead.
import '@girs/shell-16';
import '@girs/clutter-16';
import '@girs/cogl-16';
import '@girs/gio-2.0';
import '@girs/glib-2.0';
import '@girs/gobject-2.0';
import '@girs/meta-16';
import '@girs/st-16';

import type Cogl from 'gi://Cogl';
import type Gio from 'gi://Gio';
import type Shell from 'gi://Shell';

declare global {
    const global: Shell.Global;

    /** The shell gives these to every object that has signals. The last argument is the handlers' owner. */
    interface HasOwnedSignals {
        connectObject(...words: (string | ((...values: any[]) => unknown) | object)[]): void;
        disconnectObject(owner: object): void;
    }
}

declare module '@girs/gobject-2.0/gobject-2.0' {
    namespace GObject {
        interface Object extends HasOwnedSignals {}
    }
}

declare module '@girs/shell-16/shell-16' {
    namespace Shell {
        const SnippetHook: typeof Cogl.SnippetHook | undefined; // until 47
    }
}

declare module '@girs/meta-16/meta-16' {
    namespace Meta {
        interface Window {
            hide_from_window_list?(): void; // from 49
        }
        interface CursorTracker {
            inhibit_cursor_visibility?(): void; // from 49
            uninhibit_cursor_visibility(): void; // from 49
        }
        namespace Cursor {
            const BLANK: Cursor | undefined; // until 47
        }
        interface WaylandClient {
            get_subprocess(): Gio.Subprocess; // from 49
        }
        namespace WaylandClient {
            const new_subprocess: // from 49
                ((context: Context, launcher: Gio.SubprocessLauncher, command: string[]) => WaylandClient) | undefined;
        }
    }
}
