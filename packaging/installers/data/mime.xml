<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MEDIA_TYPE@">
    <comment>@TITLE@ game</comment>
    <comment xml:lang="ja">@TITLE@ のゲーム記録</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.golf"/>
  </mime-type>
</mime-info>
