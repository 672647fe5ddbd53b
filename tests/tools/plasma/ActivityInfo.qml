import QtQml

QtObject {
    property string currentActivity
}
