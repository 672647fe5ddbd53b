// A Wayland compositor with one Lull as its client, which all monitors of this process share.
pragma ComponentBehavior: Bound
pragma Singleton
import QtQuick
import QtWayland.Compositor
import QtWayland.Compositor.XdgShell
import org.kde.plasma.plasma5support as Support

Item {
    id: host

    // Anything but the desktop counts as a lock screen, which must not show the wallpaper's look.
    readonly property bool isDesktop: Qt.application.name === "plasmashell"
    readonly property string socket: `lull-${Math.random().toString(36).slice(2)}`
    property WaylandCompositor compositor
    property XdgOutputManagerV1 outputManager
    property int pictureCount: 0
    property real startTime

    // Lull gives each window its monitor's name as the title.
    signal windowOpened(monitor: string, surface: WaylandSurface)

    // Plasma splits this into words by itself, and would call a shell only if the first were not a
    // program. So that is `nice`, and not a Lull that may have been removed.
    function command(): string {
        const link = decodeURIComponent(String(Qt.resolvedUrl("../../../lull")).replace("file://", ""));
        const quotedLink = `'${link.split("'").join("'\\''")}'`;
        // Pictures from the CPU need nothing of the graphics driver inside the lock screen's process.
        return `nice ${quotedLink} ${isDesktop ? "--wallpaper" : "--lock-screen"} --plug-in ${socket} --renderer cpu`;
    }

    // The first compositor in a process translates all of that process's keys by a US layout, so a
    // password in any other layout would be refused. A decoy takes that job, and ends it by going.
    Component.onCompleted: {
        const decoy = compositorType.createObject(host, {socketName: `${socket}-decoy`});
        compositor = compositorType.createObject(host, {socketName: socket}) as WaylandCompositor;
        decoy.destroy();
    }

    Component {
        id: compositorType

        WaylandCompositor {
            XdgShell {
                onToplevelCreated: (toplevel, window) => {
                    toplevel.titleChanged.connect(() => host.windowOpened(toplevel.title, window.surface));
                }
            }

            XdgOutputManagerV1 {
                id: manager
                Component.onCompleted: host.outputManager = manager
            }
        }
    }

    // Disconnecting from the source kills Lull.
    Support.DataSource {
        engine: "executable"
        connectedSources: host.pictureCount > 0 && !pause.running ? [host.command()] : []
        onSourceConnected: host.startTime = Date.now()
        onNewData: {
            // Lull has ended. The pause before its next start grows while it keeps failing at once.
            pause.interval = Date.now() - host.startTime > 60000 ? 1000 : Math.min(2 * pause.interval, 600000);
            pause.start();
        }
    }

    Timer {
        id: pause
        interval: 500
    }
}
