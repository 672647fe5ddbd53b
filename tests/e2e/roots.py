"""The files of a release, and fresh roots of Debian to try them in. A root needs root."""

from common import BUILD

DIST = BUILD.parent / "dist"


def released(pattern):
    file, = DIST.glob(pattern)
    return file


def mirror(rig):
    return rig.output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]


def make_root(rig, name, suite):
    rig.output("debootstrap", "--variant=minbase", suite, rig.home / name, mirror(rig))
    return rig.home / name


def install(rig, root, *packages):
    rig.output("chroot", root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y",
               "--no-install-recommends", "-o", "Dpkg::Options::=--force-unsafe-io", *packages)


def inside(root, *chroot_flags):
    """The start of a command that runs there, with a /proc that ends with it."""
    return ["unshare", "--mount", "sh", "-c", 'mount --rbind /proc "$0/proc" && exec chroot "$@"', root,
            *chroot_flags, root]
