; Installs Lull for one user, who needs no administrator. make_installer.cmake defines VERSION, FILES,
; DELETIONS and OUTPUT. With /S it asks nothing, and /D=FOLDER chooses the folder.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lull"
!define SHORTCUT "$SMPROGRAMS\Lull.lnk"
; Programs that were running during an upgrade wait here until they can be deleted.
!define REPLACED "$INSTDIR\replaced-by-upgrade"

Name Lull
OutFile "${OUTPUT}"
BrandingText "Lull ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Lull"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Lull
VIAddVersionKey FileDescription "Lull's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "../../assets/windows/lull.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "../../assets/windows/installer.bmp"
!define MUI_FINISHPAGE_TITLE "Lull is installed"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Lull will be installed for you alone, so it needs no administrator. \
  If you have it already, your settings and your choice of screensaver stay."
!define MUI_FINISHPAGE_TEXT "Lull is in your Start menu. Open it, choose a look, and turn on $\"Use as my screensaver$\"."
!define MUI_FINISHPAGE_RUN "$INSTDIR\lullw.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Lull now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "If Lull is your screensaver, the one that you had before comes back. \
  Your settings, presets and scenes stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets a running program be moved, but not overwritten. It keeps running from its new place.
; The new one is written first, so that a full disk leaves a screensaver that works.
!macro replace_program name source
  File "/oname=${name}.new" "${FILES}/${source}"
  GetTempFileName $0 "${REPLACED}"
  Delete $0
  Rename "$INSTDIR\${name}" "$0-${name}"
  ; A virus scanner may hold the new file for a moment.
  ${For} $1 1 20
    Rename "$INSTDIR\${name}.new" "$INSTDIR\${name}"
    ${IfNot} ${FileExists} "$INSTDIR\${name}.new"
      ${Break}
    ${EndIf}
    Sleep 500
  ${Next}
  ${If} ${FileExists} "$INSTDIR\${name}.new"
    Rename "$0-${name}" "$INSTDIR\${name}"
    Abort "Another program is using ${name}. Close it, and run this installer again."
  ${EndIf}
!macroend

Section
  SetOutPath $INSTDIR
  CreateDirectory "${REPLACED}"
  File /r /x lull.exe /x lull.scr "${FILES}/*"
  !insertmacro replace_program lull.exe lull.exe
  !insertmacro replace_program lull.scr lull.scr
  ; A shortcut to lull.exe would flash a console, and one to lull.scr would start the saver.
  !insertmacro replace_program lullw.exe lull.scr
  CreateShortcut "${SHORTCUT}" "$INSTDIR\lullw.exe"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  RMDir /r "${REPLACED}"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Lull
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\lullw.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Lull developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} $INSTDIR /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

  ; If another copy of Lull is the screensaver, such as one from the zip, this one takes over.
  nsExec::ExecToLog '"$INSTDIR\lull.exe" install'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_ICONEXCLAMATION "Lull is installed, but could not check which copy is your screensaver. \
      If you have another copy, keep it until you have turned the screensaver on in this one." /SD IDOK
    SetErrorLevel 1
  ${EndIf}
SectionEnd

; A running program can't be opened for writing.
!macro wait_until_closed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Lull is still running. Close it, and then choose Retry." \
      /SD IDCANCEL IDRETRY +2
    Abort "Lull is still running, so nothing was removed."
  ${Loop}
!macroend

Section Uninstall
  !insertmacro wait_until_closed lull.exe
  !insertmacro wait_until_closed lull.scr
  !insertmacro wait_until_closed lullw.exe

  ; Windows would start no saver at all if this one had gone, and so would not lock with it either.
  ${If} ${FileExists} "$INSTDIR\lull.exe"
    nsExec::ExecToLog '"$INSTDIR\lull.exe" uninstall'
    Pop $0
    ${If} $0 != 0
      MessageBox MB_YESNO|MB_ICONEXCLAMATION|MB_DEFBUTTON2 "Lull could not turn itself off as your screensaver. \
        If you remove it anyway, choose another screensaver in Windows' settings. Remove it?" /SD IDNO IDYES +2
      Abort "Nothing was removed."
    ${EndIf}
  ${EndIf}

  !include "${DELETIONS}"
  Delete "$INSTDIR\lullw.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "${REPLACED}"
  RMDir $INSTDIR
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
