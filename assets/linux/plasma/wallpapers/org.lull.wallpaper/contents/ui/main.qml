// Lull as the wallpaper of one of Plasma's desktops, or of its lock screen on one monitor.
import QtQuick
import org.kde.plasma.plasmoid

WallpaperItem {
    id: wallpaper

    // After any crash, KDE starts its lock screen again with software rendering, and gives up at the
    // fourth. Lull stays out of those tries, so that it can never keep the user from unlocking.
    readonly property bool mayShow: Qt.application.name === "plasmashell"
        || (GraphicsInfo.api !== GraphicsInfo.Unknown && GraphicsInfo.api !== GraphicsInfo.Software)

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    // The rest is loaded apart, so that a missing Qt module only leaves the background black.
    Loader {
        anchors.fill: parent
        active: wallpaper.mayShow && wallpaper.visible && wallpaper.width > 0 && wallpaper.Window.window !== null
        source: "live/Picture.qml"
    }
}
