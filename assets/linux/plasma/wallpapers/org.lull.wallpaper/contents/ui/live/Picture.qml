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

    // Lull draws a frame only after it has had the answer to the one before.
    onIsCoveredChanged: {
        view.surface?.frameStarted();
        view.surface?.sendFrameCallbacks();
    }

    Component.onCompleted: {
        output = outputType.createObject(Host.outputManager, {compositor: Host.compositor, window: Window.window}) as WaylandOutput;
        ++Host.pictureCount;
    }

    Component.onDestruction: {
        --Host.pictureCount;
        output.destroy();
    }

    Component {
        id: outputType

        WaylandOutput {
            sizeFollowsWindow: true
            automaticFrameCallback: !picture.isCovered

            // Qt 6.4's linter does not know that these types convert.
            XdgOutputV1 {
                // qmllint disable type
                name: picture.monitor
                logicalPosition: Qt.point(picture.bounds.x, picture.bounds.y)
                logicalSize: Qt.size(picture.bounds.width, picture.bounds.height)
                // qmllint enable type
            }
        }
    }

    WaylandQuickItem {
        id: view
        anchors.fill: parent
        output: picture.output
        enabled: false
        inputEventsEnabled: false
        focusOnClick: false
    }

    Connections {
        target: Host

        function onWindowOpened(monitor: string, surface: WaylandSurface) {
            if (monitor === picture.monitor)
                view.surface = surface;
        }
    }

    Loader {
        id: covering
        active: Host.isDesktop
        sourceComponent: CoveringWindows { screenGeometry: picture.bounds }
    }
}
