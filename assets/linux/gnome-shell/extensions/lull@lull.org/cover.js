// Keeps the saver above everything of the shell's, and takes all input for it. The saver is told
// what kind of input came, never which key, and decides whether that ends it. Its own windows stay
// beneath, so it still hides the desktop if this lets go.
import Clutter from 'gi://Clutter';
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Meta from 'gi://Meta';
import Shell from 'gi://Shell';

import * as Main from 'resource:///org/gnome/shell/ui/main.js';

// A saver that hangs must not keep the user's input, so it is called at least once a second.
const ANSWER_TIMEOUT_MS = 3000;

/** The saver's method for each kind of event. */
const METHODS = new Map([
    [Clutter.EventType.MOTION, 'PointerMoved'],
    [Clutter.EventType.BUTTON_PRESS, 'PointerPressed'],
    [Clutter.EventType.BUTTON_RELEASE, 'PointerReleased'],
    [Clutter.EventType.TOUCH_BEGIN, 'PointerPressed'],
    [Clutter.EventType.TOUCH_END, 'PointerReleased'],
    [Clutter.EventType.SCROLL, 'WheelTurned'],
    [Clutter.EventType.KEY_PRESS, 'KeyPressed'],
    [Clutter.EventType.KEY_RELEASE, 'KeyReleased'],
]);

/** @param {boolean} isShown */
function showPointer(isShown) {
    const tracker = global.backend.get_cursor_tracker?.();
    if (!tracker?.inhibit_cursor_visibility) // before GNOME 49
        global.display.set_cursor(isShown ? Meta.Cursor.DEFAULT : Meta.Cursor.BLANK ?? Meta.Cursor.NONE);
    else if (isShown)
        tracker.uninhibit_cursor_visibility();
    else
        tracker.inhibit_cursor_visibility();
}

export class Cover {
    /** The shell's mode from the start of its fade to the lock. The lock then has the input. */
    static LOCKING = Shell.ActionMode.LOCK_SCREEN;

    #process;
    #saver;
    #actor = new Clutter.Actor({reactive: true});
    #grab;
    #watch;
    #heartbeat;
    #pendingGrab = 0;
    #heldCount = 0;
    #isDestroyed = false;

    /**
     * @param {number} process - the saver's
     * @param {string} saver - its name on the session bus
     */
    constructor(process, saver) {
        this.#process = process;
        this.#saver = saver;
        this.#watch = Gio.DBus.session.watch_name(saver, Gio.BusNameWatcherFlags.NONE, null, () => this.destroy());

        this.#actor.add_constraint(
            new Clutter.BindConstraint({source: global.stage, coordinate: Clutter.BindCoordinate.ALL}));
        this.#actor.connect('event', (_, event) => this.#take(event));
        Main.uiGroup.add_child(this.#actor);
        global.get_window_actors().forEach(window => this.#addView(window));
        global.window_manager.connectObject('map', (_, window) => this.#addView(window), this.#actor);

        this.#grab = Main.pushModal(this.#actor);
        global.stage.connectObject('notify::key-focus', () => this.#grabAgainSoon(), this.#actor);
        showPointer(false);
        this.#tell('PointerMoved');
        this.#heartbeat = GLib.timeout_add_seconds(GLib.PRIORITY_DEFAULT, 1, () => {
            this.#tell('Ping');
            return GLib.SOURCE_CONTINUE;
        });
    }

    destroy() {
        if (this.#isDestroyed)
            return;
        this.#isDestroyed = true;
        Gio.DBus.session.unwatch_name(this.#watch);
        Main.popModal(this.#grab);
        this.#actor.destroy();
        [this.#heartbeat, this.#pendingGrab].filter(Boolean).forEach(id => GLib.source_remove(id));
        showPointer(true);
    }

    /** @param {Meta.WindowActor} source */
    #addView(source) {
        const window = source.meta_window;
        if (window?.get_pid() !== this.#process || !window.fullscreen)
            return;
        const {x, y, width, height} = global.display.get_monitor_geometry(window.get_monitor());
        const view = new Clutter.Clone({source, x, y, width, height});
        // The saver leaves fullscreen as it wakes, and only waits for the gesture's end.
        window.connectObject('notify::fullscreen', () => view.destroy(), 'unmanaging', () => view.destroy(), view);
        this.#actor.add_child(view);
    }

    /** A dialog of the shell's that opens meanwhile is hidden, so it must not get the waking key. */
    #grabAgainSoon() {
        this.#pendingGrab ||= GLib.idle_add(GLib.PRIORITY_HIGH, () => {
            this.#pendingGrab = 0;
            if (global.stage.get_grab_actor() !== this.#actor && Main.actionMode !== Cover.LOCKING) {
                Main.popModal(this.#grab);
                this.#grab = Main.pushModal(this.#actor);
                Main.uiGroup.set_child_above_sibling(this.#actor, null);
            }
            return GLib.SOURCE_REMOVE;
        });
    }

    /** @param {Clutter.Event} event */
    #take(event) {
        const method = METHODS.get(event.type());
        if (method && !(event.get_flags() & Clutter.EventFlags.FLAG_REPEATED)) {
            const change = method.endsWith('Pressed') ? 1 : method.endsWith('Released') ? -1 : 0;
            this.#heldCount = Math.max(0, this.#heldCount + change);
            this.#tell(method);
        }
        return Clutter.EVENT_STOP;
    }

    /** @param {string} method */
    #tell(method) {
        const [x, y] = global.get_pointer();
        Gio.DBus.session.call(this.#saver, '/org/lull/Saver', 'org.lull.Saver', method,
            new GLib.Variant('(iii)', [x, y, this.#heldCount]), null, Gio.DBusCallFlags.NO_AUTO_START,
            ANSWER_TIMEOUT_MS, null, (_, result) => {
                try {
                    Gio.DBus.session.call_finish(result);
                } catch {
                    this.destroy();
                }
            });
    }
}
