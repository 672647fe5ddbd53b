// The maximised and fullscreen windows that are in sight on the monitor at `screenGeometry`.
import QtQml
import org.kde.kitemmodels
import org.kde.taskmanager

KSortFilterProxyModel {
    id: covering

    property alias screenGeometry: tasks.screenGeometry
    readonly property VirtualDesktopInfo desktops: VirtualDesktopInfo {}
    readonly property ActivityInfo activities: ActivityInfo {}

    sourceModel: TasksModel {
        id: tasks
        groupMode: TasksModel.GroupDisabled
        virtualDesktop: covering.desktops.currentDesktop
        activity: covering.activities.currentActivity
        filterByScreen: true
        filterByVirtualDesktop: true
        filterByActivity: true
        filterMinimized: true

        // From Plasma 6.7, each monitor has a current virtual desktop of its own.
        Component.onCompleted: {
            if ("filterByCurrentVirtualDesktop" in tasks)
                Object.assign(tasks, {filterByVirtualDesktop: false, filterByCurrentVirtualDesktop: true});
        }
    }

    filterRowCallback: row => {
        const index = tasks.index(row, 0);
        return tasks.data(index, AbstractTasksModel.IsMaximized) || tasks.data(index, AbstractTasksModel.IsFullScreen);
    }
}
