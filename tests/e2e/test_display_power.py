"""A kiosk wakes a display that sleeps, and turns it off in its off hours."""

from common import ON_BLUE, as_plain_user, goes_on, save_settings, start_blue
from rig import wait_until

KIOSK = [*ON_BLUE, "--kiosk", "--fps", 10]


def test_it_ends_the_blanking_of_x11(x11):
    x11.output("xset", "s", "noblank", "s", "activate")
    assert goes_on(start_blue(x11, "--kiosk"), x11.picture)


def test_it_powers_the_monitors_of_gnome_on_and_off(rig):
    def power_save_mode(method, *value):
        name = "org.gnome.Mutter.DisplayConfig"
        return rig.run("gdbus", "call", "-e", "-d", name, "-o", "/org/gnome/Mutter/DisplayConfig",
                       "-m", f"org.freedesktop.DBus.Properties.{method}", name, "PowerSaveMode", *value).stdout.strip()

    lull = as_plain_user(rig)
    rig.start_bus()
    rig.start_compositor("mutter", "--headless", "--no-x11", "--sm-disable", "--virtual-monitor", "640x480")
    wait_until(lambda: power_save_mode("Set", "<3>") and power_save_mode("Get") == "(<3>,)")
    kiosk = rig.start(lull, *KIOSK)
    wait_until(lambda: power_save_mode("Get") == "(<0>,)")
    save_settings(rig, "[[schedule]]\noff = true")
    wait_until(lambda: power_save_mode("Get") == "(<3>,)")
    kiosk.terminate()
    wait_until(lambda: power_save_mode("Get") == "(<0>,)")
