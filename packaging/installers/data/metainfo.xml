<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>@TITLE@</name>
  <summary>@SUMMARY@</summary>
  <summary xml:lang="ja">トランプの「ゴルフ」を、わが家のルールで</summary>
  <developer_name>@AUTHORS@</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Golf is a card game in which the lowest score wins. Play it with four, six, eight, nine or ten cards,
      under your own house rules, against computer players or with friends at one screen.
    </p>
  </description>
  <launchable type="desktop-id">golfcards.desktop</launchable>
  <provides>
    <binary>golfcards</binary>
    <mediatype>@MEDIA_TYPE@</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
  @LINK@
</component>
