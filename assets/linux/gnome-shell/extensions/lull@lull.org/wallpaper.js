// Lays Lull's picture over each of the shell's backgrounds: on the desktop, in the overview, and
// while workspaces slide.
import Clutter from 'gi://Clutter';
import GLib from 'gi://GLib';
import Meta from 'gi://Meta';

import {InjectionManager} from 'resource:///org/gnome/shell/extensions/extension.js';
import {BackgroundManager} from 'resource:///org/gnome/shell/ui/background.js';
import * as Main from 'resource:///org/gnome/shell/ui/main.js';

import {Client} from './client.js';
import {followCorners} from './corners.js';

/** @param {number} monitor - its index */
function isCovered(monitor) {
    return !Main.overview.visible && global.workspace_manager.get_active_workspace().list_windows().some(window =>
        window.get_monitor() === monitor && !window.skip_taskbar && window.showing_on_its_workspace() &&
        (window.fullscreen || (window.maximized_horizontally && window.maximized_vertically)));
}

export class Wallpaper {
    #client;
    #injections = new InjectionManager();
    /** @type {Map<Clutter.Actor, {clone: Clutter.Clone, monitor: number}>} */ #views = new Map();
    #pendingUpdate = 0;

    /** @param {string} program */
    constructor(program) {
        const update = () => this.#updateSoon();
        this.#client = new Client(program, '--wallpaper', () => this.#update());

        const addViews = this.#addViews.bind(this);
        addViews(Main.uiGroup);
        this.#injections.overrideMethod(BackgroundManager.prototype, '_createBackgroundActor', original =>
            /** @this {BackgroundManager} */
            function () {
                const background = original.call(this);
                addViews(background);
                return background;
            });

        global.display.connectObject('restacked', update, 'window-entered-monitor', update, this);
        global.window_manager.connectObject('size-changed', update, 'switch-workspace', update,
            'minimize', update, 'unminimize', update, 'destroy', update, this);
        Main.overview.connectObject('showing', update, 'hidden', update, this);
    }

    destroy() {
        for (const source of [global.display, global.window_manager, Main.overview])
            source.disconnectObject(this);
        this.#injections.clear();
        this.#client.destroy();
        for (const frame of this.#views.keys())
            frame.destroy();
        if (this.#pendingUpdate)
            GLib.source_remove(this.#pendingUpdate);
    }

    /** @param {Clutter.Actor} actor - it, and every background within it, gets a view */
    #addViews(actor) {
        if (!(actor instanceof Meta.BackgroundActor)) {
            actor.get_children().forEach(child => this.#addViews(child));
            return;
        }
        // A clone counts as large as its source, so it needs a frame that asks for no room.
        const frame = new Clutter.Actor({width: 0, height: 0, clip_to_allocation: true});
        const clone = new Clutter.Clone();
        for (const part of [frame, clone])
            part.add_constraint(new Clutter.BindConstraint({source: actor, coordinate: Clutter.BindCoordinate.SIZE}));
        frame.add_child(clone);
        frame.connect('destroy', () => this.#views.delete(frame));
        followCorners(frame, actor);
        this.#views.set(frame, {clone, monitor: actor.monitor});
        actor.add_child(frame);
        this.#updateSoon();
    }

    /** It waits until a new background has its parent, and a window its new state. */
    #updateSoon() {
        this.#pendingUpdate ||= GLib.idle_add(GLib.PRIORITY_HIGH, () => {
            this.#pendingUpdate = 0;
            this.#update();
            return GLib.SOURCE_REMOVE;
        });
    }

    #update() {
        for (const [frame, {clone, monitor}] of this.#views) {
            // The lock screen has backgrounds too, and the wallpaper's photos are not for those who pass.
            const isOnDesktop = frame.get_stage() && !Main.layoutManager.screenShieldGroup.contains(frame);
            const actor = isOnDesktop ? this.#client.actorOn(monitor) : null;
            // The shell asks Lull for frames only while a clone shows. Without one, the last frame stays.
            const rests = isCovered(monitor);
            clone.set_source(rests ? null : actor);
            frame.set_content(rests ? actor?.get_texture() ?? null : null);
        }
    }
}
