// The overview rounds the corners of its backgrounds. This rounds a picture over one in the same way.
import Cogl from 'gi://Cogl';
import GObject from 'gi://GObject';
import Shell from 'gi://Shell';

import * as Main from 'resource:///org/gnome/shell/ui/main.js';

// All lengths are in the monitor's pixels.
const DECLARATIONS = 'uniform vec4 texture_area; uniform vec4 work_area; uniform float radius;';
const CODE = `
    vec2 place = texture_area.xy + texture_area.zw * cogl_tex_coord_in[0].xy;
    vec2 outside = max(abs(place - work_area.xy - work_area.zw / 2.0) - work_area.zw / 2.0 + radius, 0.0);
    if (min(outside.x, outside.y) > 0.0)
        cogl_color_out *= clamp(radius - length(outside) + 0.5, 0.0, 1.0);`;

// GNOME 51 has no such effect, so there the corners stay square.
const CornerEffect = Shell.GLSLEffect && GObject.registerClass(class LullCornerEffect extends Shell.GLSLEffect {
    vfunc_build_pipeline() {
        this.add_glsl_snippet((Shell.SnippetHook ?? Cogl.SnippetHook).FRAGMENT, DECLARATIONS, CODE, false);
    }
});

/**
 * @param {import('gi://Clutter').default.Actor} view
 * @param {import('gi://Meta').default.BackgroundActor} background - the view fills it
 */
export function followCorners(view, background) {
    if (!CornerEffect)
        return;
    const effect = new CornerEffect();
    const content = /** @type {import('gi://Meta').default.BackgroundContent} */ (background.content);
    /** @type {(name: string, ...values: number[]) => void} */
    const set = (name, ...values) => effect.set_uniform_float(effect.get_uniform_location(name), values.length, values);
    const follow = () => {
        const monitor = Main.layoutManager.monitors[background.monitor];
        const width = view.allocation.get_width();
        effect.enabled = content.rounded_clip_radius > 0 && width > 0 && Boolean(monitor);
        if (!effect.enabled)
            return;
        const work = Main.layoutManager.getWorkAreaForMonitor(background.monitor);
        const pixel = monitor.width / width; // an effect's texture is larger than its actor by 2 + 1 of these
        set('texture_area', -2 * pixel, -2 * pixel, monitor.width + 3 * pixel, monitor.height + 3 * pixel);
        set('work_area', work.x - monitor.x, work.y - monitor.y, work.width, work.height);
        set('radius', content.rounded_clip_radius);
    };
    effect.enabled = false;
    view.add_effect(effect);
    view.connect('notify::allocation', follow);
    content.connectObject('notify::rounded-clip-radius', follow, view);
}
