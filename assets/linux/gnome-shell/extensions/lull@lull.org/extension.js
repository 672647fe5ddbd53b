// Lull's extension for GNOME Shell. It only shows pictures that Lull draws in a process of its own.
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';

import {Extension} from 'resource:///org/gnome/shell/extensions/extension.js';
import * as Main from 'resource:///org/gnome/shell/ui/main.js';

import {Cover} from './cover.js';
import {LockScreen} from './lockScreen.js';
import {Wallpaper} from './wallpaper.js';

const INTERFACE = `<node><interface name="org.lull.Extension">
    <method name="Ping"/>
    <method name="Refresh"/>
    <method name="Cover"><arg type="u" direction="in"/><arg type="b" direction="out"/></method>
</interface></node>`;

/** @param {string} use - "wallpaper" or "lock-screen" */
function isSwitchedOn(use) {
    return GLib.file_test(`${GLib.get_user_config_dir()}/lull/gnome-${use}`, GLib.FileTest.EXISTS);
}

export default class LullExtension extends Extension {
    /** @type {Gio.DBusExportedObject | null} */ #service = null;
    /** @type {Wallpaper | null} */ #wallpaper = null;
    /** @type {LockScreen | null} */ #lockScreen = null;
    /** @type {Cover | null} */ #cover = null;

    enable() {
        this.#service = Gio.DBusExportedObject.wrapJSObject(INTERFACE, this);
        this.#service.export(Gio.DBus.session, '/org/lull/Extension');
        Main.sessionMode.connectObject('updated', () => this.Refresh(), this);
        // At logout the shell destroys its actors, and disables no extension.
        Main.layoutManager.screenShieldGroup.connectObject('destroy', () => this.disable(), this);
        this.Refresh();
    }

    // The extension also runs while the screen is locked, to show the picture there. It then takes
    // no input.
    disable() {
        Main.sessionMode.disconnectObject(this);
        Main.layoutManager.screenShieldGroup.disconnectObject(this);
        this.#service?.unexport();
        for (const part of [this.#cover, this.#lockScreen, this.#wallpaper])
            part?.destroy();
        this.#service = this.#cover = this.#lockScreen = this.#wallpaper = null;
    }

    Ping() {}

    /** Starts and ends Lull, to match its switches and the lock. */
    Refresh() {
        const {isLocked} = Main.sessionMode;
        if (isLocked)
            this.#cover?.destroy();

        const program = `${this.path}/lull`;
        if (isLocked && isSwitchedOn('lock-screen')) {
            this.#lockScreen ??= new LockScreen(program);
        } else {
            this.#lockScreen?.destroy();
            this.#lockScreen = null;
        }
        if (isSwitchedOn('wallpaper')) {
            this.#wallpaper ??= new Wallpaper(program);
        } else {
            this.#wallpaper?.destroy();
            this.#wallpaper = null;
        }
    }

    /**
     * The saver calls this as it opens its windows. The answer says whether it now has all input.
     *
     * @param {[number]} parameters - the saver's process id
     * @param {Gio.DBusMethodInvocation} call
     */
    CoverAsync([process], call) {
        const covers = !Main.sessionMode.isLocked && Main.actionMode !== Cover.LOCKING;
        this.#cover?.destroy();
        this.#cover = covers ? new Cover(process, call.get_sender() ?? '') : null;
        call.return_value(new GLib.Variant('(b)', [covers]));
    }
}
