// All that the extension uses of GNOME Shell's own code. Check each against a new release before adding
// that to metadata.json. Names that start with "_" are private to the shell.

declare module 'resource:///org/gnome/shell/extensions/extension.js' {
    export class Extension {
        readonly path: string;
    }
    export class InjectionManager {
        overrideMethod<T, K extends keyof T>(prototype: T, name: K, wrap: (original: T[K]) => T[K]): void;
        clear(): void;
    }
}

declare module 'resource:///org/gnome/shell/ui/background.js' {
    import Meta from 'gi://Meta';

    export class BackgroundManager {
        _createBackgroundActor(): Meta.BackgroundActor;
    }
}

declare module 'resource:///org/gnome/shell/ui/main.js' {
    import Clutter from 'gi://Clutter';
    import Shell from 'gi://Shell';
    import St from 'gi://St';

    type Area = {x: number, y: number, width: number, height: number};

    export const actionMode: Shell.ActionMode;
    export const layoutManager: HasOwnedSignals & {
        monitors: (Area & {index: number})[],
        screenShieldGroup: Clutter.Actor,
        getWorkAreaForMonitor(index: number): Area,
    };
    export const overview: HasOwnedSignals & {visible: boolean};
    export const screenShield: {
        _dialog: St.Widget & {_adjustment: St.Adjustment, _backgroundGroup: Clutter.Actor, _clock: St.Widget},
    };
    export const sessionMode: HasOwnedSignals & {isLocked: boolean};
    export const uiGroup: Clutter.Actor;
    export function pushModal(actor: Clutter.Actor): Clutter.Grab;
    export function popModal(grab: Clutter.Grab): void;
}
