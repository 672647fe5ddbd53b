<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lull.Lull</id>
  <name>Lull</name>
  <summary>Screensaver and ambient display</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Lull shows your photos, code rain, a bouncing badge with an honest corner counter, a shooter that
      plays itself, a flip clock, snow, ribbons, a star field, or your own scenes in Lua. It runs in
      a window, as a screensaver on every monitor, as a kiosk, as a live wallpaper, or on the lock screen.
    </p>
  </description>
  <launchable type="desktop-id">org.lull.Lull.desktop</launchable>
  <provides>
    <binary>lull</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
