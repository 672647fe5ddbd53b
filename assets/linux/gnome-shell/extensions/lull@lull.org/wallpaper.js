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
    /** @type {Map<Clutter.Clone, number>} each with the index of its monitor */ #views = new Map();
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
        for (const view of this.#views.keys())
            view.destroy();
        if (this.#pendingUpdate)
            GLib.source_remove(this.#pendingUpdate);
    }

    /** @param {Clutter.Actor} actor - it, and every background within it, gets a view */
    #addViews(actor) {
        if (!(actor instanceof Meta.BackgroundActor)) {
            actor.get_children().forEach(child => this.#addViews(child));
            return;
        }
        const view = new Clutter.Clone({width: 0, height: 0}); // it must not ask its parent for room
        view.add_constraint(new Clutter.BindConstraint({source: actor, coordinate: Clutter.BindCoordinate.SIZE}));
        view.connect('destroy', () => this.#views.delete(view));
        followCorners(view, actor);
        this.#views.set(view, actor.monitor);
        actor.add_child(view);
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
        for (const [view, monitor] of this.#views) {
            // The lock screen has backgrounds too, and the wallpaper's photos are not for those who pass.
            const isOnDesktop = view.get_stage() && !Main.layoutManager.screenShieldGroup.contains(view);
            const actor = isOnDesktop ? this.#client.actorOn(monitor) : null;
            // The shell asks Lull for frames only while a clone shows. Without one, the last frame stays.
            const rests = isCovered(monitor);
            view.source = rests ? null : actor;
            view.content = rests ? actor?.get_texture() ?? null : null;
        }
    }
}
