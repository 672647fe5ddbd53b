// Shows Lull's picture behind the lock screen's clock. It fades out as the password's field comes,
// which then has GNOME's own background. Nothing here takes input.
import Clutter from 'gi://Clutter';
import St from 'gi://St';

import * as Main from 'resource:///org/gnome/shell/ui/main.js';

import {Client} from './client.js';

// The clock is white, and must stay readable over a white photo.
const PICTURE_OPACITY = 200;
const CLOCK_STYLE = 'text-shadow: 0 1px 8px rgba(0, 0, 0, 0.7);';

export class LockScreen {
    /** @type {Clutter.Actor | null} null once it is destroyed, as it is with the lock screen */ #group;
    #client;

    /** @param {string} program */
    constructor(program) {
        const dialog = Main.screenShield._dialog;
        const prompt = dialog._adjustment;
        const group = this.#group = new Clutter.Actor();
        const fade = () => group.set({opacity: 255 * (1 - prompt.value), visible: prompt.value < 1});
        prompt.connectObject('notify::value', fade, group);
        fade();
        dialog.insert_child_above(group, dialog._backgroundGroup);
        dialog._clock.style = CLOCK_STYLE;
        Main.layoutManager.connectObject('monitors-changed', () => this.#addViews(group), group);
        this.#client = new Client(program, '--lock-screen', () => this.#addViews(group));
        group.connect('destroy', () => {
            this.#client.destroy();
            this.#group = null;
        });
    }

    destroy() {
        this.#group?.destroy();
    }

    /** @param {Clutter.Actor} group */
    #addViews(group) {
        group.destroy_all_children();
        for (const {index, x, y, width, height} of Main.layoutManager.monitors) {
            const source = this.#client.actorOn(index);
            if (!source)
                continue;
            const black = new St.Widget({x, y, width, height, style: 'background-color: black;'});
            black.add_child(new Clutter.Clone({source, width, height, opacity: PICTURE_OPACITY}));
            group.add_child(black);
        }
    }
}
