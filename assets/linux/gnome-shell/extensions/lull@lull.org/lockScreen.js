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
    #dialog = Main.screenShield._dialog;
    #group = new Clutter.Actor();
    #client;

    /** @param {string} program */
    constructor(program) {
        const {_adjustment: prompt, _backgroundGroup: backgrounds, _clock: clock} = this.#dialog;
        const fade = () => this.#group.set({opacity: 255 * (1 - prompt.value), visible: prompt.value < 1});
        prompt.connectObject('notify::value', fade, this.#group);
        fade();
        this.#dialog.insert_child_above(this.#group, backgrounds);
        clock.style = CLOCK_STYLE;
        Main.layoutManager.connectObject('monitors-changed', () => this.#addViews(), this.#group);
        this.#client = new Client(program, '--lock-screen', () => this.#addViews());
    }

    destroy() {
        this.#client.destroy();
        this.#dialog._clock.style = null;
        this.#group.destroy();
    }

    #addViews() {
        this.#group.destroy_all_children();
        for (const {index, x, y, width, height} of Main.layoutManager.monitors) {
            const source = this.#client.actorOn(index);
            if (!source)
                continue;
            const black = new St.Widget({x, y, width, height, style: 'background-color: black;'});
            black.add_child(new Clutter.Clone({source, width, height, opacity: PICTURE_OPACITY}));
            this.#group.add_child(black);
        }
    }
}
