import QtQml

QtObject {
    property var currentDesktop
}
