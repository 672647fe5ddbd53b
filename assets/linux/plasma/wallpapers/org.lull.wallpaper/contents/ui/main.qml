// Lull as the wallpaper of one of Plasma's desktops, or of its lock screen on one monitor.
import QtQuick
import org.kde.plasma.plasmoid

WallpaperItem {
    id: wallpaper

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    // The rest is loaded apart, so that a missing Qt module only leaves the background black.
    Loader {
        anchors.fill: parent
        active: wallpaper.visible && wallpaper.width > 0 && wallpaper.Window.window !== null
        source: "live/Picture.qml"
    }
}
