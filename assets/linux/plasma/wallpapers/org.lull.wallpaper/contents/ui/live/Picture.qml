// Tells Lull of this item's monitor, and shows what Lull draws for it. No input is passed on.
pragma ComponentBehavior: Bound
import QtQuick
import QtWayland.Compositor
import QtWayland.Compositor.XdgShell
import org.kde.kwindowsystem

Item {
    id: picture

    readonly property string monitor: Screen.name
    readonly property rect bounds: Qt.rect(Screen.virtualX, Screen.virtualY, Screen.width, Screen.height)
    readonly property bool isCovered: (covering.item as CoveringWindows)?.count > 0 && !KWindowSystem.showingDesktop
    property WaylandOutput output

    // With a new surface, Qt takes the window's oldest output, which may be about to go. The view
    // would then crash on it, so it is given its own again.
    function show(surface: WaylandSurface) {
        view.surface = surface;
        view.output = output;
        scaleCheck.restart();
    }

    function openOutput() {
        const old = output;
        const properties = {compositor: Host.compositor, window: Window.window, monitor: monitor};
        output = outputType.createObject(Host.outputManager, properties) as WaylandOutput;
        show(null);
        old?.destroy();
    }

    // Plasma moves a desktop to another monitor, as on docking, and an output can't be renamed.
    onMonitorChanged: if (output) openOutput()

    // Lull draws a frame only after it has had the answer to the one before.
    onIsCoveredChanged: {
        view.surface?.frameStarted();
        view.surface?.sendFrameCallbacks();
    }

    Component.onCompleted: {
        openOutput();
        ++Host.pictureCount;
    }

    Component.onDestruction: {
        show(null);
        output.destroy();
        --Host.pictureCount;
    }

    Component {
        id: outputType

        WaylandOutput {
            id: own

            required property string monitor

            sizeFollowsWindow: true
            automaticFrameCallback: !picture.isCovered

            // Qt 6.4's linter does not know that these types convert.
            XdgOutputV1 {
                // qmllint disable type
                name: own.monitor
                logicalPosition: Qt.point(picture.bounds.x, picture.bounds.y)
                logicalSize: Qt.size(picture.bounds.width, picture.bounds.height)
                // qmllint enable type
            }
        }
    }

    // A window gets its fractional scale late, and the output looks again only at a change of size.
    Timer {
        id: scaleCheck
        interval: 300
        onTriggered: picture.Window.window?.widthChanged(picture.Window.width)
    }

    WaylandQuickItem {
        id: view
        anchors.fill: parent
        enabled: false
        inputEventsEnabled: false
        focusOnClick: false
    }

    Connections {
        target: Host

        function onWindowOpened(monitor: string, surface: WaylandSurface) {
            if (monitor === picture.monitor)
                picture.show(surface);
        }
    }

    Loader {
        id: covering
        active: Host.isDesktop
        sourceComponent: CoveringWindows { screenGeometry: picture.bounds }
    }
}
