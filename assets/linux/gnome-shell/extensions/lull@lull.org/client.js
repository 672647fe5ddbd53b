// Runs Lull, and starts it again if it ends. Lull opens a window for each monitor, with the
// monitor's name as its title. Those windows stay minimised, so they never get the focus or any
// input, and only their clones are seen.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Meta from 'gi://Meta';

const LONGEST_STALL_SECONDS = 3;

export class Client {
    #command;
    #onChange;
    /** @type {Meta.WaylandClient | null} */ #client = null;
    /** @type {Gio.Subprocess | null} */ #process = null;
    /** @type {Set<Meta.Window>} */ #windows = new Set();
    #pauseSeconds = 1;
    #pause = 0;
    #watchdog = 0;
    #probe = 0;
    #isDestroyed = false;

    /**
     * @param {string} program
     * @param {string} mode - Lull's flag for it
     * @param {() => void} onChange - called when `actorOn` may give another answer
     */
    constructor(program, mode, onChange) {
        this.#command = ['nice', program, mode, '--plug-in', '-'];
        this.#onChange = onChange;
        global.display.connectObject('window-created', (_, window) => this.#adopt(window), this);
        this.#start();
        this.#watchForFlood();
    }

    /** The windows stay hidden until they have gone with the process. */
    destroy() {
        this.#isDestroyed = true;
        this.#onChange = () => {};
        [this.#pause, this.#watchdog, this.#probe].filter(Boolean).forEach(id => GLib.source_remove(id));
        this.#process?.force_exit();
        global.display.disconnectObject(this);
    }

    /** @param {number} monitor - its index */
    actorOn(monitor) {
        const monitors = global.backend.get_monitor_manager();
        const window = [...this.#windows]
            .find(({title}) => title && monitors.get_monitor_for_connector(title) === monitor);
        const actor = /** @type {Meta.WindowActor | undefined} */ (window?.get_compositor_private());
        const [, width] = actor?.get_texture()?.get_preferred_size() ?? [];
        return actor && width ? actor : null; // not before its first picture
    }

    #start() {
        const launcher = new Gio.SubprocessLauncher();
        if (Meta.WaylandClient.new_subprocess) { // GNOME 49 and later
            this.#client = Meta.WaylandClient.new_subprocess(global.context, launcher, this.#command);
            this.#process = this.#client.get_subprocess();
        } else {
            this.#client = Meta.WaylandClient.new(global.context, launcher);
            this.#process = this.#client.spawnv(global.display, this.#command);
        }
        launcher.close(); // it holds Lull's end of the connection, which would outlive a crash
        const startTime = Date.now();
        this.#process.wait_async(null, () => {
            this.#client = null;
            if (this.#isDestroyed)
                return;
            // The pause grows while Lull keeps failing at once.
            this.#pauseSeconds = Date.now() - startTime > 60000 ? 1 : Math.min(2 * this.#pauseSeconds, 600);
            this.#pause = GLib.timeout_add_seconds(GLib.PRIORITY_DEFAULT, this.#pauseSeconds, () => {
                this.#pause = 0;
                this.#start();
                return GLib.SOURCE_REMOVE;
            });
        });
    }

    /**
     * The shell serves its clients before it paints, so a flood of requests would freeze the lock screen.
     * A probe that waits behind the clients detects that, and Lull is then killed.
     */
    #watchForFlood() {
        this.#watchdog = GLib.timeout_add_seconds(GLib.PRIORITY_HIGH, LONGEST_STALL_SECONDS, () => {
            if (this.#probe)
                this.#process?.force_exit();
            this.#probe ||= GLib.idle_add(GLib.PRIORITY_HIGH_IDLE, () => {
                this.#probe = 0;
                return GLib.SOURCE_REMOVE;
            });
            return GLib.SOURCE_CONTINUE;
        });
    }

    /** @param {Meta.Window} window */
    #adopt(window) {
        if (!this.#client?.owns_window(window))
            return;
        window.minimize(); // first, since a window that is in no list can't be minimised
        if (window.hide_from_window_list) // GNOME 49 and later
            window.hide_from_window_list();
        else
            this.#client.hide_from_window_list(window);
        window.emit('shown'); // Mutter holds back the pictures of a window that it has never shown
        window.stick(); // or its workspace would never count as empty
        window.connect('size-changed', () => this.#onChange());
        window.connect('unmanaging', () => {
            this.#windows.delete(window);
            this.#onChange();
        });
        this.#windows.add(window);
        this.#onChange();
    }
}
