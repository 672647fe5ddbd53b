import QtQml

QtObject {
    enum Role { IsMaximized, IsFullScreen }
}
