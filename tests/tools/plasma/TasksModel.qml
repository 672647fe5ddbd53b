import QtQml

QtObject {
    enum GroupMode { GroupDisabled }
    property int groupMode
    property var virtualDesktop
    property string activity
    property rect screenGeometry
    property bool filterByScreen
    property bool filterByVirtualDesktop
    property bool filterByActivity
    property bool filterMinimized
    function index(row: int, column: int): var {}
    function data(index: var, role: int): var {}
}
