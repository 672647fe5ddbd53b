import QtQml

QtObject {
    property string engine
    property var connectedSources
    signal sourceConnected
    signal newData
}
