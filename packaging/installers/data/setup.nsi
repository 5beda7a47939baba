; The Windows installer. It writes only inside the user's own profile, so it needs no administrator.
Target @TARGET@
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
@SIGN_UNINSTALLER@

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\golfcards"
!define CLASSES "Software\Classes"
!define FILE_TYPE "GolfCards.Game"

Name "@TITLE@"
OutFile "@OUTPUT@"
BrandingText "@TITLE@ @VERSION@"
InstallDir "$LOCALAPPDATA\Programs\@TITLE@"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "@ICON@"
!define MUI_UNICON "@ICON@"
!define MUI_WELCOMEFINISHPAGE_BITMAP "@BANNER@"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\golfcards.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese

LangString Welcome ${LANG_ENGLISH} "This puts @TITLE@ in your Start menu. If an earlier version is there, it is replaced and your saved games are kept."
LangString Welcome ${LANG_JAPANESE} "@TITLE@ をスタートメニューに追加します。以前のバージョンは置き換えられますが、保存したゲームはそのまま残ります。"
LangString Farewell ${LANG_ENGLISH} "@TITLE@ will be removed. Your saved games and settings are kept."
LangString Farewell ${LANG_JAPANESE} "@TITLE@ を削除します。保存したゲームと設定は残ります。"
LangString StillOpen ${LANG_ENGLISH} "@TITLE@ is open. Close it, then choose Retry."
LangString StillOpen ${LANG_JAPANESE} "@TITLE@ が起動しています。終了してから「再試行」を選んでください。"
LangString TooOld ${LANG_ENGLISH} "@TITLE@ needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_JAPANESE} "@TITLE@ には 64 ビット版の Windows 10 以降が必要です。"

VIProductVersion "@NUMBERS@"
VIAddVersionKey /LANG=0 ProductName "@TITLE@"
VIAddVersionKey /LANG=0 ProductVersion "@VERSION@"
VIAddVersionKey /LANG=0 FileVersion "@VERSION@"
VIAddVersionKey /LANG=0 FileDescription "@TITLE@ Setup"
VIAddVersionKey /LANG=0 CompanyName "@AUTHORS@"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) @AUTHORS@"

; A running program cannot be opened for writing, and half of it must not be replaced.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileType
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed golfcards.exe
  !insertmacro WaitUntilClosed golfcards-cli.exe
  ; Only the earlier version's uninstaller knows that version's files. The name shows that it is ours.
  ${If} ${FileExists} "$INSTDIR\uninstall-golfcards.exe"
    ExecWait '"$INSTDIR\uninstall-golfcards.exe" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

@INSTALL@

  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall-golfcards.exe"
  CreateShortcut "$SMPROGRAMS\@TITLE@.lnk" "$INSTDIR\golfcards.exe"

  WriteRegStr HKCU "${CLASSES}\.golf" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.golf\OpenWithProgids" "${FILE_TYPE}" ""
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "@TITLE@ game"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\golfcards.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\golfcards.exe" "%1"'
  !insertmacro AnnounceFileType

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "@TITLE@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "@VERSION@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\golfcards.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "@AUTHORS@"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-golfcards.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-golfcards.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize @SIZE@
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed golfcards.exe
  !insertmacro WaitUntilClosed golfcards-cli.exe

@UNINSTALL@

  ; An upgrade keeps the shortcut, so that it stays pinned.
  ClearErrors
  ${GetOptions} $CMDLINE /UPGRADE $0
  ${IfNot} ${Errors}
    Return
  ${EndIf}

  Delete "$INSTDIR\uninstall-golfcards.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\@TITLE@.lnk"

  ; Another program may have taken .golf since.
  ReadRegStr $0 HKCU "${CLASSES}\.golf" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.golf" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.golf\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.golf\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.golf"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileType
SectionEnd
