import QtQml

QtObject {
    property QtObject sourceModel
    property var filterRowCallback
    property int count
}
