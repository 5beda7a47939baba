  <url type="homepage">@REPOSITORY@</url>
  <screenshots>
    <screenshot type="default">
      <caption>A hole against two computer players</caption>
      <caption xml:lang="ja">コンピューター2人との1ホール</caption>
      <image>@REPOSITORY@/raw/v@VERSION@/docs/pictures/table.png</image>
    </screenshot>
    <screenshot>
      <caption>A few questions find your family's rules</caption>
      <caption xml:lang="ja">質問に答えて、わが家のルールに</caption>
      <image>@REPOSITORY@/raw/v@VERSION@/docs/pictures/questions.png</image>
    </screenshot>
    <screenshot>
      <caption>Looking back at a game with the coach</caption>
      <caption xml:lang="ja">コーチと振り返る</caption>
      <image>@REPOSITORY@/raw/v@VERSION@/docs/pictures/review.png</image>
    </screenshot>
  </screenshots>
