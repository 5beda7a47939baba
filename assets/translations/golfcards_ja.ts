<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name></name>
    <message>
        <source>Golf Cards is already running: start a new game from its Game menu, or close it first.</source>
        <translation>Golf Cardsはすでに起動しています。その「ゲーム」メニューから新しいゲームを始めるか、先に終了してください。</translation>
    </message>
    <message>
        <source>About Golf Cards</source>
        <translation>Golf Cardsについて</translation>
    </message>
    <message>
        <source>Licence to show</source>
        <translation>表示するライセンス</translation>
    </message>
    <message>
        <source>Licence text</source>
        <translation>ライセンスの本文</translation>
    </message>
    <message>
        <source>&amp;Licence of:</source>
        <translation>ライセンス(&amp;L)：</translation>
    </message>
    <message>
        <source>Golf Cards is free software under the MIT licence. It uses Qt and PySide6, © The Qt Company Ltd. and other contributors, under the GNU LGPL version 3.</source>
        <translation>Golf CardsはMITライセンスのフリーソフトウェアです。QtとPySide6（© The Qt Company Ltd. およびその他の貢献者）をGNU LGPLバージョン3のもとで使用しています。</translation>
    </message>
    <message>
        <source>Golf Cards</source>
        <translation>Golf Cards</translation>
    </message>
    <message>
        <source>The card game Golf, played your family&apos;s way.</source>
        <translation>トランプの「ゴルフ」を、わが家のルールで。</translation>
    </message>
    <message>
        <source>This licence could not be read. Install Golf Cards again to restore it.</source>
        <translation>このライセンスを読み込めませんでした。Golf Cardsをインストールし直すと元に戻ります。</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} and Python {python}</source>
        <translation>バージョン {version}（Qt {qt}、Python {python}）</translation>
    </message>
    <message>
        <source>{date}: not played</source>
        <translation>{date}：遊んでいません</translation>
    </message>
    <message>
        <source>{date}: still to come</source>
        <translation>{date}：まだ先の日です</translation>
    </message>
    <message>
        <source>{date}: {award}, with help</source>
        <translation>{date}：{award}（手助けあり）</translation>
    </message>
    <message>
        <source>{date}: {award}</source>
        <translation>{date}：{award}</translation>
    </message>
    <message>
        <source>Calendar of rounds</source>
        <translation>ラウンドのカレンダー</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>スコアカード</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>あなたの得点</translation>
    </message>
    <message>
        <source>Par (the Expert)</source>
        <translation>パー（達人）</translation>
    </message>
    <message>
        <source>{row}, {hole}: {value}</source>
        <translation>{row}、{hole}：{value}</translation>
    </message>
    <message>
        <source>{row}, {hole}: none yet</source>
        <translation>{row}、{hole}：まだありません</translation>
    </message>
    <message>
        <source>{hole}: {value}</source>
        <translation>{hole}：{value}</translation>
    </message>
    <message>
        <source>{row}. {holes}.</source>
        <translation>{row}。{holes}。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Choose someone else to deal</source>
        <translation>親をほかの人に変える</translation>
    </message>
    <message>
        <source>Count the cards…</source>
        <translation>カードを数える…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Type a score for {name} first. For no points, type 0.</source>
        <translation>先に{name}の得点を入力してください。0点なら0と入力します。</translation>
    </message>
    <message>
        <source>{n} was written here, and then adjusted. {changes}</source>
        <translation>ここには{n}点と書いたあと、調整しました。{changes}</translation>
    </message>
    <message>
        <source>To correct this score, type the right one and press Enter.</source>
        <translation>この得点を直すには、正しい得点を入力してEnterを押します。</translation>
    </message>
    <message>
        <source>Press Enter to finish the hole.</source>
        <translation>Enterを押すと、このホールを終えます。</translation>
    </message>
    <message>
        <source>To correct a score, click on it.</source>
        <translation>得点を直すには、その得点をクリックします。</translation>
    </message>
    <message>
        <source>After each hole, type everyone&apos;s score, with Enter after each one.</source>
        <translation>ホールが終わるたびに、全員の得点を入力します。1人ごとにEnterを押してください。</translation>
    </message>
    <message>
        <source>Type what each player&apos;s cards add up to, then Enter. Penalties are added for you.</source>
        <translation>カードの合計を1人ずつ入力して、Enterを押します。ペナルティは自動で足されます。</translation>
    </message>
    <message>
        <source>Type each score with any bonus or penalty in it, then Enter.</source>
        <translation>ボーナスやペナルティを含めた得点を入力して、Enterを押します。</translation>
    </message>
    <message>
        <source>Hole {n}, {changes}</source>
        <translation>ホール{n}、{changes}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>あなたが親です</translation>
    </message>
    <message>
        <source>{name} deals</source>
        <translation>{name}が親です</translation>
    </message>
    <message>
        <source>Hole {n}</source>
        <translation>ホール{n}</translation>
    </message>
    <message>
        <source>Today&apos;s round</source>
        <translation>今日のラウンド</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金メダル</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>銀メダル</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>銅メダル</translation>
    </message>
    <message>
        <source>Round finished</source>
        <translation>ラウンド完走</translation>
    </message>
    <message>
        <source>Par or better</source>
        <translation>パー以下</translation>
    </message>
    <message>
        <source>Hardly a move could have been better.</source>
        <translation>ほとんど文句なしのプレイでした。</translation>
    </message>
    <message>
        <source>Gold takes an accuracy of {n}.</source>
        <translation>正確さが{n}以上なら金メダルです。</translation>
    </message>
    <message>
        <source>Silver takes an accuracy of {n}.</source>
        <translation>正確さが{n}以上なら銀メダルです。</translation>
    </message>
    <message>
        <source>Bronze takes an accuracy of {n}.</source>
        <translation>正確さが{n}以上なら銅メダルです。</translation>
    </message>
    <message>
        <source>{award}, with help</source>
        <translation>{award}（手助けあり）</translation>
    </message>
    <message>
        <source>Points (fewer is better): me {score}, the Expert {par}</source>
        <translation>得点（少ないほど良い）：わたし{score}、達人{par}</translation>
    </message>
    <message>
        <source>Points: {score}</source>
        <translation>得点：{score}</translation>
    </message>
    <message>
        <source>{n} days in a row</source>
        <translation>{n}日連続</translation>
    </message>
    <message>
        <source>A new streak: {n} day</source>
        <translation>連続記録：{n}日目</translation>
    </message>
    <message>
        <source>You scored {score} on this hole. Par, the Expert&apos;s score, is {par}.</source>
        <translation>このホールは{score}点でした。パー（達人の得点）は{par}点です。</translation>
    </message>
    <message>
        <source>You scored {score} in the round. Par, the Expert&apos;s score, is {par}.</source>
        <translation>このラウンドは{score}点でした。パー（達人の得点）は{par}点です。</translation>
    </message>
    <message>
        <source>This is where your play and the Expert&apos;s first parted. You chose: {move}</source>
        <translation>ここで初めて、達人と違う手を選びました。あなたの手：{move}</translation>
    </message>
    <message>
        <source>Make it {n} days in a row</source>
        <translation>今日遊べば{n}日連続</translation>
    </message>
    <message>
        <source>Three new holes</source>
        <translation>新しい3ホール</translation>
    </message>
    <message>
        <source>{result}, day {n}</source>
        <translation>{result}（{n}日連続）</translation>
    </message>
    <message>
        <source>Golf Cards, {date}</source>
        <translation>Golf Cards&#x3000;{date}</translation>
    </message>
    <message>
        <source>This day has not come yet.</source>
        <translation>この日はまだ来ていません。</translation>
    </message>
    <message>
        <source>The coach is going over the round…</source>
        <translation>コーチがラウンドを振り返っています…</translation>
    </message>
    <message>
        <source>The medal is for how well you play, whatever cards you get.</source>
        <translation>メダルは、カードの運ではなくプレイの良さで決まります。</translation>
    </message>
    <message>
        <source>The Expert is playing the round…</source>
        <translation>達人がこのラウンドをプレイしています…</translation>
    </message>
    <message>
        <source>The Expert&apos;s play of this day was not kept.</source>
        <translation>この日の達人のプレイは残っていません。</translation>
    </message>
    <message>
        <source>Watch the Expert</source>
        <translation>達人のプレイを見る</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>A new round every day</source>
        <translation>毎日、新しいラウンド</translation>
    </message>
    <message>
        <source>Pick any earlier day to play it. It counts too.</source>
        <translation>過去の日も遊べて、記録に入ります。</translation>
    </message>
    <message>
        <source>Par, the Expert&apos;s score, is {par}.</source>
        <translation>パー（達人の得点）は{par}点です。</translation>
    </message>
    <message>
        <source>Opponent: {name}</source>
        <translation>相手：{name}</translation>
    </message>
    <message>
        <source>Picture of {name}</source>
        <translation>{name}の絵</translation>
    </message>
    <message>
        <source>You play against {names}.</source>
        <translation>相手は{names}です。</translation>
    </message>
    <message>
        <source>Carry on playing</source>
        <translation>続きを遊ぶ</translation>
    </message>
    <message>
        <source>You had help, such as a hint. The round still counts.</source>
        <translation>ヒントなどの手助けを使いました。このラウンドも記録に残ります。</translation>
    </message>
    <message>
        <source>Three holes, dealt the same on every computer. Your first finished try counts.</source>
        <translation>どのコンピューターでも同じカードの3ホールです。最初に最後まで遊んだ回が記録になります。</translation>
    </message>
    <message>
        <source>Hints are allowed, but the result then says “with help”.</source>
        <translation>ヒントも使えますが、結果に「手助けあり」と付きます。</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message: it gives no card away.</source>
        <translation>コピーしました。メッセージに貼り付けて送れます。カードの中身は伝わりません。</translation>
    </message>
    <message>
        <source>Your longest run is {n} days.</source>
        <translation>最長は{n}日連続です。</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Today, {date}</source>
        <translation>今日&#x3000;{date}</translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name}（{level}）</translation>
    </message>
    <message>
        <source>Play today&apos;s round</source>
        <translation>今日のラウンドを遊ぶ</translation>
    </message>
    <message>
        <source>Play this round</source>
        <translation>このラウンドを遊ぶ</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>What do you call this way of playing?</source>
        <translation>この遊び方に名前を付けてください。</translation>
    </message>
    <message>
        <source>Grandma&apos;s rules</source>
        <translation>おばあちゃんのルール</translation>
    </message>
    <message>
        <source>This will replace your preset of that name.</source>
        <translation>同じ名前のプリセットは上書きされます。</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>ゲームの記録</translation>
    </message>
    <message>
        <source>Unfinished or finished games</source>
        <translation>途中のゲームと終了したゲームの切り替え</translation>
    </message>
    <message>
        <source>Stored games</source>
        <translation>保存されているゲーム</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>同じカードでもう一度</translation>
    </message>
    <message>
        <source>Export scores…</source>
        <translation>スコアを書き出す…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>途中のゲームはありません</translation>
    </message>
    <message>
        <source>A game that you leave waits here until you come back.</source>
        <translation>途中でやめたゲームは、ここから再開できます。</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>スコアの書き出し</translation>
    </message>
    <message>
        <source>Search by player, rules or deal</source>
        <translation>プレイヤー、ルール、ディール番号で検索</translation>
    </message>
    <message>
        <source>See the score card</source>
        <translation>スコアカードを見る</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>No game matches the search</source>
        <translation>検索に合うゲームがありません</translation>
    </message>
    <message>
        <source>Try a player&apos;s name, the rules or a deal number.</source>
        <translation>プレイヤー名、ルール名、ディール番号で探せます。</translation>
    </message>
    <message>
        <source>Your games cannot be read</source>
        <translation>ゲームを読み込めません</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>終了したゲームはまだありません</translation>
    </message>
    <message>
        <source>Every game that you finish is kept here.</source>
        <translation>最後まで遊んだゲームは、すべてここに残ります。</translation>
    </message>
    <message>
        <source>This game is on the table now.</source>
        <translation>このゲームはプレイ中です。</translation>
    </message>
    <message>
        <source>Delete this game? It cannot be brought back.</source>
        <translation>このゲームを削除しますか？元には戻せません。</translation>
    </message>
    <message>
        <source>Delete the game</source>
        <translation>ゲームを削除</translation>
    </message>
    <message>
        <source>Unfinished ({n})</source>
        <translation>途中（{n}）</translation>
    </message>
    <message>
        <source>Finished ({n})</source>
        <translation>終了（{n}）</translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <translation>{path} に保存しました。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move from card to card</source>
        <translation>カードからカードへ移動する</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter／スペース</translation>
    </message>
    <message>
        <source>Choose the card or button, or hurry an animation</source>
        <translation>カードやボタンを選ぶ、アニメーションを飛ばす</translation>
    </message>
    <message>
        <source>Move between the table and the buttons</source>
        <translation>テーブルとボタンの間を移動する</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>テーブルで</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>メニューで</translation>
    </message>
    <message>
        <source>For a screen reader to say</source>
        <translation>スクリーンリーダーで読み上げる</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>ゲームを読み込んでいます…</translation>
    </message>
    <message>
        <source>{n} stored game is damaged or from a newer version, and is left out.</source>
        <translation>{n}件のゲームは、壊れているか新しいバージョンのものなので表示していません。</translation>
    </message>
    <message>
        <source>{n} stored games are damaged or from a newer version, and are left out.</source>
        <translation>{n}件のゲームは、壊れているか新しいバージョンのものなので表示していません。</translation>
    </message>
    <message>
        <source>Pre&amp;sets</source>
        <translation>プリセット(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>プレイヤー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <translation>バリエーション(&amp;V)</translation>
    </message>
    <message>
        <source>All &amp;Options</source>
        <translation>すべての設定(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;how Me</source>
        <translation>場所を表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Update It</source>
        <translation>上書きする(&amp;U)</translation>
    </message>
    <message>
        <source>Update the saved rules</source>
        <translation>保存したルールを上書きする</translation>
    </message>
    <message>
        <source>R&amp;eset to Standard Rules</source>
        <translation>標準ルールに戻す(&amp;E)</translation>
    </message>
    <message>
        <source>How Does Your &amp;Family Play?…</source>
        <translation>わが家の遊び方は？(&amp;F)…</translation>
    </message>
    <message>
        <source>These rules now differ from your saved “{name}”.</source>
        <translation>保存してある「{name}」とは違うルールになりました。</translation>
    </message>
    <message>
        <source>Change Players or Rules</source>
        <translation>プレイヤーやルールの変更</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Keep Score</source>
        <translation>得点をつける</translation>
    </message>
    <message>
        <source>Carr&amp;y On</source>
        <translation>続ける(&amp;Y)</translation>
    </message>
    <message>
        <source>Start &amp;Game</source>
        <translation>ゲーム開始(&amp;G)</translation>
    </message>
    <message>
        <source>The rules you will play</source>
        <translation>これから遊ぶルール</translation>
    </message>
    <message>
        <source>A quick game of memory and nerve, also called Turtle.</source>
        <translation>記憶力と度胸の短期決戦。タートルとも呼ばれます。</translation>
    </message>
    <message>
        <source>The best-known game, with pairs in columns, also called Hara Kiri.</source>
        <translation>縦にペアをそろえる、いちばんの定番。ハラキリとも呼ばれます。</translation>
    </message>
    <message>
        <source>Like the six-card game, with four columns.</source>
        <translation>6枚ゴルフと同じ遊び方で、4列に並べます。</translation>
    </message>
    <message>
        <source>Three of a kind in a line score nothing. Also called Crazy Nines.</source>
        <translation>同じ数字が一直線に3枚並ぶと0点。クレージー・ナインとも呼ばれます。</translation>
    </message>
    <message>
        <source>Like the six-card game, with five columns.</source>
        <translation>6枚ゴルフと同じ遊び方で、5列に並べます。</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>ゲームの種類</translation>
    </message>
    <message>
        <source>{n} cards</source>
        <translation>{n}枚</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>カードの点数</translation>
    </message>
    <message>
        <source>{option} (standard: {value})</source>
        <translation>{option}（標準：{value}）</translation>
    </message>
    <message>
        <source>This many:</source>
        <translation>数を指定：</translation>
    </message>
    <message>
        <source>These points:</source>
        <translation>点数を指定：</translation>
    </message>
    <message>
        <source>Points for a card: {rank}</source>
        <translation>カードの点数：{rank}</translation>
    </message>
    <message>
        <source>Search the options</source>
        <translation>設定を検索</translation>
    </message>
    <message>
        <source>No option has those words.</source>
        <translation>その言葉を含む設定はありません。</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>たたむ</translation>
    </message>
    <message>
        <source>More ({n})</source>
        <translation>もっと見る（{n}）</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rson</source>
        <translation>人を追加(&amp;R)</translation>
    </message>
    <message>
        <source>Add a Co&amp;mputer</source>
        <translation>コンピューターを追加(&amp;M)</translation>
    </message>
    <message>
        <source>Play &amp;deal number</source>
        <translation>ディール番号を指定(&amp;D)</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>ディール番号</translation>
    </message>
    <message>
        <source>The same number, rules and seats give the same cards on any computer.</source>
        <translation>番号、ルール、席数が同じなら、どのパソコンでも同じカードが配られます。</translation>
    </message>
    <message>
        <source>Holes left</source>
        <translation>残りのホール数</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>ホール数</translation>
    </message>
    <message>
        <source>Our Last &amp;Table</source>
        <translation>前回のメンバー(&amp;T)</translation>
    </message>
    <message>
        <source>A head start is points taken off that player&apos;s total.</source>
        <translation>ハンデの点数は、その人の合計から引かれます。</translation>
    </message>
    <message>
        <source>The memory aid keeps showing them the cards that they have seen.</source>
        <translation>記憶サポートを使うと、一度見たカードがずっと見えます。</translation>
    </message>
    <message>
        <source>Choose a face to seat that person, and again to take them out.</source>
        <translation>顔を選ぶとその人が席に着き、もう一度選ぶと外れます。</translation>
    </message>
    <message>
        <source>Everyone keeps their total. Whoever joins starts on the average.</source>
        <translation>合計点は引き継ぎます。途中から入る人は平均点から始めます。</translation>
    </message>
    <message>
        <source>Players take turns in this order.</source>
        <translation>この順に番が回ります。</translation>
    </message>
    <message>
        <source>A hole is one deal of the cards.</source>
        <translation>1回配って遊ぶのが1ホールです。</translation>
    </message>
    <message>
        <source>No seat is a person&apos;s, so you will watch the computer play.</source>
        <translation>人の席がないので、コンピューターどうしの対戦を観戦します。</translation>
    </message>
    <message>
        <source>These rules play until someone passes {n}.</source>
        <translation>このルールでは、誰かが{n}点を超えるまで続けます。</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>絵を選ぶ</translation>
    </message>
    <message>
        <source>Save as a Preset</source>
        <translation>プリセットとして保存</translation>
    </message>
    <message>
        <source>Delete a Preset</source>
        <translation>プリセットを削除</translation>
    </message>
    <message>
        <source>Import Rules from a File…</source>
        <translation>ファイルからルールを読み込む…</translation>
    </message>
    <message>
        <source>“{name}” is saved under Presets.</source>
        <translation>「{name}」をプリセットに保存しました。</translation>
    </message>
    <message>
        <source>Import Rules</source>
        <translation>ルールの読み込み</translation>
    </message>
    <message>
        <source>Export Rules</source>
        <translation>ルールの書き出し</translation>
    </message>
    <message>
        <source>House rules (*.json)</source>
        <translation>ハウスルール (*.json)</translation>
    </message>
    <message>
        <source>Delete the preset “{name}”?</source>
        <translation>プリセット「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save These Rules as a Preset…</source>
        <translation>このルールをプリセットとして保存…</translation>
    </message>
    <message>
        <source>Export These Rules to a File…</source>
        <translation>このルールをファイルに書き出す…</translation>
    </message>
    <message>
        <source>The preset “{name}” was deleted.</source>
        <translation>プリセット「{name}」を削除しました。</translation>
    </message>
    <message>
        <source>These are the rules from {file}.</source>
        <translation>{file}のルールを読み込みました。</translation>
    </message>
    <message>
        <source>The rules were saved as {file}.</source>
        <translation>ルールを{file}に保存しました。</translation>
    </message>
    <message>
        <source>This switched off “{variant}”.</source>
        <translation>「{variant}」はオフになりました。</translation>
    </message>
    <message>
        <source>Total so far of player {n}</source>
        <translation>プレイヤー{n}のここまでの合計</translation>
    </message>
    <message>
        <source>Head start of player {n}</source>
        <translation>プレイヤー{n}のハンデ</translation>
    </message>
    <message>
        <source>Memory aid</source>
        <translation>記憶サポート</translation>
    </message>
    <message>
        <source>Picture of player {n}: {picture}</source>
        <translation>プレイヤー{n}の絵：{picture}</translation>
    </message>
    <message>
        <source>Name of player {n}</source>
        <translation>プレイヤー{n}の名前</translation>
    </message>
    <message>
        <source>Who plays seat {n}</source>
        <translation>{n}番の席の担当</translation>
    </message>
    <message>
        <source>Give Help</source>
        <translation>手助け</translation>
    </message>
    <message>
        <source>Give help to player {n}</source>
        <translation>プレイヤー{n}に手助けを付ける</translation>
    </message>
    <message>
        <source>A head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>A head start, or the memory aid</source>
        <translation>ハンデや記憶サポート</translation>
    </message>
    <message>
        <source>Move player {n} up</source>
        <translation>プレイヤー{n}を上へ</translation>
    </message>
    <message>
        <source>Move player {n} down</source>
        <translation>プレイヤー{n}を下へ</translation>
    </message>
    <message>
        <source>Remove player {n}</source>
        <translation>プレイヤー{n}を外す</translation>
    </message>
    <message>
        <source>Memory aid for player {n}</source>
        <translation>プレイヤー{n}の記憶サポート</translation>
    </message>
    <message>
        <source>The same person as “{name}”, with a new name</source>
        <translation>「{name}」と同じ人（名前を変える）</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>ここまでの合計</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Search the variants</source>
        <translation>バリエーションを検索</translation>
    </message>
    <message>
        <source>From the other games</source>
        <translation>ほかのゲームから</translation>
    </message>
    <message>
        <source>No variant has those words.</source>
        <translation>その言葉を含むバリエーションはありません。</translation>
    </message>
    <message>
        <source>Show the Other Games&apos; Variants Too</source>
        <translation>ほかのゲームのバリエーションも表示</translation>
    </message>
    <message>
        <source>There are more changes under All Options.</source>
        <translation>「すべての設定」にも変更があります。</translation>
    </message>
    <message>
        <source>Found under All Options: {n}</source>
        <translation>「すべての設定」に{n}件あります</translation>
    </message>
    <message>
        <source>How to play “{variant}”</source>
        <translation>「{variant}」の遊び方</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}：{value}</translation>
    </message>
    <message>
        <source>Also changed, under All Options: {changes}</source>
        <translation>「すべての設定」での変更：{changes}</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>わが家のルール</translation>
    </message>
    <message>
        <source>How Does Your Family Play?</source>
        <translation>わが家の遊び方は？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>That&apos;s All</source>
        <translation>これで全部</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>このルールを保存</translation>
    </message>
    <message>
        <source>Not quite right? Go back. You can also change any rule after saving.</source>
        <translation>違う所があれば、戻って選び直せます。保存した後でも、ルールは変えられます。</translation>
    </message>
    <message>
        <source>Check the points under each card, and tick any rule that is yours.</source>
        <translation>カードの下の点数を確かめて、わが家にあるルールに印を付けてください。</translation>
    </message>
    <message>
        <source>Anything else?</source>
        <translation>ほかにもありますか？</translation>
    </message>
    <message>
        <source>Different from the usual game:</source>
        <translation>ふつうのルールと違う所：</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>わからない</translation>
    </message>
    <message>
        <source>Question {n} of about {total}</source>
        <translation>質問{n}（全部で{total}問くらい）</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>質問は終わりです</translation>
    </message>
    <message>
        <source>Is this how your family plays?</source>
        <translation>この遊び方で合っていますか？</translation>
    </message>
    <message>
        <source>The usual answer: {answer}</source>
        <translation>ふつうの答え：{answer}</translation>
    </message>
    <message>
        <source>Two players are called {name}: give one of them another name.</source>
        <translation>「{name}」というプレイヤーが2人います。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>Rename the players</source>
        <translation>プレイヤーの名前の変更</translation>
    </message>
    <message>
        <source>A person&apos;s earlier games will show their new name too.</source>
        <translation>人の名前を変えると、これまでのゲームも新しい名前になります。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変える(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Picture…</source>
        <translation>絵を選ぶ(&amp;P)…</translation>
    </message>
    <message>
        <source>Is the &amp;Same Person As</source>
        <translation>同じ人とまとめる(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>外す(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>人を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>メンバーに戻す(&amp;B)</translation>
    </message>
    <message>
        <source>Points taken off their total in each match.</source>
        <translation>試合のたびに、合計から引く点数です。</translation>
    </message>
    <message>
        <source>It keeps showing the cards that they have seen.</source>
        <translation>一度見たカードがずっと見えます。</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>人を追加</translation>
    </message>
    <message>
        <source>What is their name?</source>
        <translation>その人の名前は？</translation>
    </message>
    <message>
        <source>What is the new name? Their games will show it too.</source>
        <translation>新しい名前は？これまでのゲームも新しい名前になります。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変える</translation>
    </message>
    <message>
        <source>To join the two, use “Is the Same Person As”.</source>
        <translation>2人をひとつにするには、「同じ人とまとめる」を使います。</translation>
    </message>
    <message>
        <source>Are “{name}” and “{other}” the same person?</source>
        <translation>「{name}」と「{other}」は同じ人ですか？</translation>
    </message>
    <message>
        <source>Only “{other}” will be left, with the games and rounds of both. This cannot be undone.</source>
        <translation>2人のゲームとラウンドをまとめて、「{other}」だけを残します。元には戻せません。</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>まとめる</translation>
    </message>
    <message>
        <source>Merge two people</source>
        <translation>2人を1人にまとめる</translation>
    </message>
    <message>
        <source>Remove “{name}” from the people and the statistics?</source>
        <translation>「{name}」をメンバーと成績から外しますか？</translation>
    </message>
    <message>
        <source>The games stay under Your games, and you can bring them back.</source>
        <translation>ゲームは「ゲームの記録」に残ります。あとでメンバーに戻すこともできます。</translation>
    </message>
    <message>
        <source>Remove a person</source>
        <translation>メンバーから外す</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Player {n}</source>
        <translation>プレイヤー{n}</translation>
    </message>
    <message>
        <source>{mark} marks what differs from the standard game.</source>
        <translation>{mark} は標準ルールと違う所です。</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>印刷(&amp;T)…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDFとして保存…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFとして保存</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDFファイル (*.pdf)</translation>
    </message>
    <message>
        <source>Rules of This Game</source>
        <translation>このゲームのルール</translation>
    </message>
    <message>
        <source>The stock, the discard pile, and your cards in {rows} rows of {columns}.</source>
        <translation>山札、捨て札と、縦{rows}枚・横{columns}枚に並べた自分のカード。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>紺</translation>
    </message>
    <message>
        <source>Crimson</source>
        <translation>えんじ</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>アーガイル</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕焼け</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>アニメーションなし</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>待ち時間なし</translation>
    </message>
    <message>
        <source>The same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Table colour</source>
        <translation>テーブルの色</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Cards move</source>
        <translation>カードの動き</translation>
    </message>
    <message>
        <source>Computer players&apos; pace</source>
        <translation>コンピューターのテンポ</translation>
    </message>
    <message>
        <source>Let the rivals make remarks</source>
        <translation>ライバルのひとことを表示する</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Four-colour deck: green clubs and blue diamonds</source>
        <translation>4色のカード（クラブは緑、ダイヤは青）</translation>
    </message>
    <message>
        <source>Large print: bigger words, and big numbers on the cards</source>
        <translation>大きな文字：文字もカードの数字も大きくする</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>音を消す</translation>
    </message>
    <message>
        <source>Wins against each level</source>
        <translation>レベル別の勝ち数</translation>
    </message>
    <message>
        <source>Games in which you finished lower than every computer player of that level.</source>
        <translation>そのレベルのコンピューター全員より低い点で終えたゲームの数です。</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Lowest hole</source>
        <translation>1ホールの最少点</translation>
    </message>
    <message>
        <source>Lowest nine holes</source>
        <translation>9ホールの最少点</translation>
    </message>
    <message>
        <source>Highest accuracy</source>
        <translation>最高の正確さ</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>これからの課題</translation>
    </message>
    <message>
        <source>Your commonest mistake: {some} of the {all} in your last game.</source>
        <translation>いちばん多いミスです（前回のゲームで{all}回中{some}回）。</translation>
    </message>
    <message>
        <source>Your commonest mistake: {some} of the {all} in your last {n} games.</source>
        <translation>いちばん多いミスです（最近{n}ゲームで{all}回中{some}回）。</translation>
    </message>
    <message>
        <source>The coach is looking at your games…</source>
        <translation>コーチがゲームを調べています…</translation>
    </message>
    <message>
        <source>The coach found no mistakes in your latest games.</source>
        <translation>最近のゲームにミスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Play another game, and the coach will look at your moves.</source>
        <translation>もう1ゲーム遊ぶと、コーチがあなたの手を調べます。</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{games}戦{wins}勝</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Pages of the statistics</source>
        <translation>成績のページ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達</translation>
    </message>
    <message>
        <source>Who leads whom</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Rules to count</source>
        <translation>集計するルール</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>Games to count</source>
        <translation>集計するゲーム</translation>
    </message>
    <message>
        <source>Figures for each player</source>
        <translation>プレイヤーごとの成績</translation>
    </message>
    <message>
        <source>Help means undo, hints or the memory aid.</source>
        <translation>手助けとは、「待った」、ヒント、記憶サポートのことです。</translation>
    </message>
    <message>
        <source>Finish a game, and you can watch yourself get better here.</source>
        <translation>ゲームを最後まで遊ぶと、上達のようすをここで見られます。</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Games without help</source>
        <translation>手助けなしのゲーム</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>手助けありのゲーム</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>メンバー…</translation>
    </message>
    <message>
        <source>When two people finish a game together, you will see here who leads.</source>
        <translation>2人以上でゲームを最後まで遊ぶと、誰が勝ち越しているかがここに出ます。</translation>
    </message>
    <message>
        <source>No finished game fits these choices</source>
        <translation>条件に合うゲームがありません</translation>
    </message>
    <message>
        <source>Choose other rules or games at the top.</source>
        <translation>上の欄で、ほかのルールやゲームを選んでください。</translation>
    </message>
    <message>
        <source>No shared games yet</source>
        <translation>一緒に遊んだゲームはまだありません</translation>
    </message>
    <message>
        <source>Whose progress</source>
        <translation>表示する人</translation>
    </message>
    <message>
        <source>{n} game</source>
        <translation>{n}ゲーム</translation>
    </message>
    <message>
        <source>{n} games</source>
        <translation>{n}ゲーム</translation>
    </message>
    <message>
        <source>{n} win</source>
        <translation>{n}勝</translation>
    </message>
    <message>
        <source>{n} wins</source>
        <translation>{n}勝</translation>
    </message>
    <message>
        <source>{points} points a hole on average</source>
        <translation>1ホール平均{points}点</translation>
    </message>
    <message>
        <source>Accuracy is how near your moves came to the best ones, from 0 to 100.</source>
        <translation>正確さは、最善の手にどれだけ近かったかを0〜100で表します。</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>グラフの内容</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>Average hole</source>
        <translation>1ホール平均</translation>
    </message>
    <message>
        <source>Chart of progress, game by game</source>
        <translation>ゲームごとの上達のグラフ</translation>
    </message>
    <message>
        <source>The coach has {n} game still to look at.</source>
        <translation>コーチがあと{n}ゲームを調べています。</translation>
    </message>
    <message>
        <source>The coach has {n} games still to look at.</source>
        <translation>コーチがあと{n}ゲームを調べています。</translation>
    </message>
    <message>
        <source>{late} in your last {n} games, {early} in your first {n}</source>
        <translation>最近{n}ゲームは{late}、最初の{n}ゲームは{early}</translation>
    </message>
    <message>
        <source>Points for each hole, on average. Lower is better.</source>
        <translation>1ホールあたりの平均点です。低いほど好成績です。</translation>
    </message>
    <message>
        <source>{date}: {value}</source>
        <translation>{date}：{value}</translation>
    </message>
    <message>
        <source>{n} games up to {date}: {value}</source>
        <translation>{date}までの{n}ゲーム：{value}</translation>
    </message>
    <message>
        <source>{value} in your last game</source>
        <translation>前回のゲームは{value}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>山札から引く</translation>
    </message>
    <message>
        <source>Take the top discard</source>
        <translation>捨て札のいちばん上を取る</translation>
    </message>
    <message>
        <source>Choose one of your cards, counting from the top left</source>
        <translation>自分のカードを選ぶ（左上から数えます）</translation>
    </message>
    <message>
        <source>Discard the drawn card</source>
        <translation>引いたカードを捨てる</translation>
    </message>
    <message>
        <source>Pass, or say no to turning a card up or knocking</source>
        <translation>パスする、表にしない、ノックしない</translation>
    </message>
    <message>
        <source>Turn all up</source>
        <translation>全部表にする</translation>
    </message>
    <message>
        <source>Pay to look at a card</source>
        <translation>点数を払ってカードを見る</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Cover your cards, in a shared game</source>
        <translation>自分のカードを隠す（みんなで遊ぶとき）</translation>
    </message>
    <message>
        <source>Put back, or change your mind</source>
        <translation>元に戻す、やめる</translation>
    </message>
    <message>
        <source>The card in hand</source>
        <translation>手元のカード</translation>
    </message>
    <message>
        <source>The top discard</source>
        <translation>捨て札のいちばん上</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>自分のカード</translation>
    </message>
    <message>
        <source>The others&apos; cards, in turn</source>
        <translation>ほかの人のカード（1人ずつ）</translation>
    </message>
    <message>
        <source>The last moves</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>What to do now</source>
        <translation>今できること</translation>
    </message>
    <message>
        <source>F1 reads the rules, and F10 opens the menus.</source>
        <translation>F1でルールを読み上げ、F10でメニューを開きます。</translation>
    </message>
    <message>
        <source>Opening a game</source>
        <translation>ゲームを開いています</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>それはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>Checking every move of {name}…</source>
        <translation>{name}のすべての手を確認しています…</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最後に遊んだ日時</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>プレイヤーと得点</translation>
    </message>
    <message>
        <source>Got as far as</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Help used</source>
        <translation>手助け</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>遊んだ日時</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>{name} ({score})</source>
        <translation>{name}（{score}）</translation>
    </message>
    <message>
        <source>Hole {n} of {holes}</source>
        <translation>ホール{n}／{holes}</translation>
    </message>
    <message>
        <source>Daily round: {rules}</source>
        <translation>日替わり：{rules}</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name}（途中まで）</translation>
    </message>
    <message>
        <source>The Tour: {course}</source>
        <translation>ツアー：{course}</translation>
    </message>
    <message>
        <source>Real cards: {rules}</source>
        <translation>本物のトランプ：{rules}</translation>
    </message>
    <message>
        <source>Practice: {rules}</source>
        <translation>練習：{rules}</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>参加していません</translation>
    </message>
    <message>
        <source>A head start, or the points given to someone when the table changed</source>
        <translation>ハンデ、またはメンバーが変わったときに付けた点数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>The cards came to {n}, before penalties and bonuses.</source>
        <translation>ペナルティとボーナスの前の、カードの合計は{n}点です。</translation>
    </message>
    <message>
        <source>Changed by {points}: {why}</source>
        <translation>{points}の調整：{why}</translation>
    </message>
    <message>
        <source>Changed by {points}</source>
        <translation>{points}の調整</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>チップ</translation>
    </message>
    <message>
        <source>{n}, the lowest</source>
        <translation>{n}、最少得点</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>コンピューター：{level}</translation>
    </message>
    <message>
        <source>Change when the match ends?</source>
        <translation>試合の終わりが変わります</translation>
    </message>
    <message>
        <source>Make the change</source>
        <translation>変更する</translation>
    </message>
    <message>
        <source>Adjust a score</source>
        <translation>得点の調整</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Take points off</source>
        <translation>点を引く</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>点を足す</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Such as a house rule; you can leave it out</source>
        <translation>ハウスルールなど（空欄でもかまいません）</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Adjust the score</source>
        <translation>得点を調整する</translation>
    </message>
    <message>
        <source>Changes so far</source>
        <translation>これまでの調整</translation>
    </message>
    <message>
        <source>Take back: {change}</source>
        <translation>取り消す：{change}</translation>
    </message>
    <message>
        <source>{name} has {score} for this hole, and a total of {total}.</source>
        <translation>{name}は、このホールが{score}点、合計が{total}点です。</translation>
    </message>
    <message>
        <source>You have {score} for this hole, and a total of {total}.</source>
        <translation>あなたは、このホールが{score}点、合計が{total}点です。</translation>
    </message>
    <message>
        <source>{name} will have {score} for this hole, and a total of {total}.</source>
        <translation>{name}は、このホールが{score}点、合計が{total}点になります。</translation>
    </message>
    <message>
        <source>Everyone who has finished a game here.</source>
        <translation>ゲームを最後まで遊んだことのある全員です。</translation>
    </message>
    <message>
        <source>Each set of house rules is counted apart.</source>
        <translation>ハウスルールごとに分けて集計します。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Only finished games count.</source>
        <translation>終了したゲームだけを数えます。</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>A shared win counts for everyone who shares it.</source>
        <translation>同点優勝は、その全員の勝ちとして数えます。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>The share of these games that were won.</source>
        <translation>これらのゲームのうち、勝ったものの割合です。</translation>
    </message>
    <message>
        <source>Best hole</source>
        <translation>ベストホール</translation>
    </message>
    <message>
        <source>The lowest score on any one hole.</source>
        <translation>1ホールでの最も低い得点です。</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>手助けあり</translation>
    </message>
    <message>
        <source>Games in which they used undo, hints or the memory aid.</source>
        <translation>「待った」、ヒント、記憶サポートのどれかを使ったゲームの数です。</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>勝ち越している人</translation>
    </message>
    <message>
        <source>Whoever finished lower more often, of each two people.</source>
        <translation>2人のうち、相手より低い点で終えた回数が多い人です。</translation>
    </message>
    <message>
        <source>Share of the wins</source>
        <translation>勝ちの割合</translation>
    </message>
    <message>
        <source>The leader&apos;s share, leaving out ties.</source>
        <translation>勝ち越している人の割合です。同点は除きます。</translation>
    </message>
    <message>
        <source>Games together</source>
        <translation>対戦数</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>同点</translation>
    </message>
    <message>
        <source>Games in which the two had the same total.</source>
        <translation>2人の合計が同じだったゲームの数です。</translation>
    </message>
    <message>
        <source>{name} leads {other}, {ahead} to {behind}</source>
        <translation>{name}が{other}に{ahead}勝{behind}敗</translation>
    </message>
    <message>
        <source>You lead {other}, {ahead} to {behind}</source>
        <translation>あなたが{other}に{ahead}勝{behind}敗</translation>
    </message>
    <message>
        <source>{name} and {other} are level, {ahead} to {behind}</source>
        <translation>{name}と{other}は{ahead}勝{behind}敗で互角</translation>
    </message>
    <message>
        <source>See that move</source>
        <translation>その手を見る</translation>
    </message>
    <message>
        <source>The coach is going over the match…</source>
        <translation>コーチが試合を振り返っています…</translation>
    </message>
    <message>
        <source>The coach could not go over this match.</source>
        <translation>コーチはこの試合を振り返れませんでした。</translation>
    </message>
    <message>
        <source>No choice made any difference in this match.</source>
        <translation>この試合では、どの手を選んでも差がありませんでした。</translation>
    </message>
    <message>
        <source>The coach found no mistakes.</source>
        <translation>ミスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Accuracy: {n} out of 100</source>
        <translation>正確さ：{n}／100</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>キー：{key}</translation>
    </message>
    <message>
        <source>What the cards count</source>
        <translation>カードの点数</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>前の番からの動き</translation>
    </message>
    <message>
        <source>So far in this hole</source>
        <translation>このホールのここまでの動き</translation>
    </message>
    <message>
        <source>{since}, newest first</source>
        <translation>{since}（新しい順）</translation>
    </message>
    <message>
        <source>Everyone else, please look away.</source>
        <translation>ほかの人は画面を見ないでください。</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>{name}に交代</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>{name}です</translation>
    </message>
    <message>
        <source>Everyone, look!</source>
        <translation>みんなで見ましょう！</translation>
    </message>
    <message>
        <source>Turn the cards up</source>
        <translation>カードを表にする</translation>
    </message>
    <message>
        <source>Hide the other moves</source>
        <translation>ほかの手を隠す</translation>
    </message>
    <message>
        <source>Show the other moves</source>
        <translation>ほかの手を見る</translation>
    </message>
    <message>
        <source>Put the card back, and draw from the stock</source>
        <translation>カードを戻して、山札から引く</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>ここに捨てる</translation>
    </message>
    <message>
        <source>Or put it here</source>
        <translation>ここに捨てても可</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>A number with + is about how many points that move loses you against the others. It counts their scores and any penalty too.</source>
        <translation>＋の付いた数は、その手がほかの人と比べておよそ何点損かを表します。ほかの人の得点やペナルティも含みます。</translation>
    </message>
    <message>
        <source>Put the card back. Then: {move}</source>
        <translation>カードを戻す。そのあと：{move}</translation>
    </message>
    <message>
        <source>As good: {moves}.</source>
        <translation>同じくらい良い手：{moves}。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>ヒント：{move}。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考えています…</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>The hole ends as soon as someone has all six cards face up.</source>
        <translation>誰かの6枚がすべて表になると、そこでホールが終わります。</translation>
    </message>
    <message>
        <source>Pick up one card, then put one down. The stock is the face-down pile.</source>
        <translation>1枚取って、1枚捨てます。裏向きに積んであるのが山札です。</translation>
    </message>
    <message>
        <source>They play just as you do. What they throw away, you may take.</source>
        <translation>相手も同じようにプレイします。相手が捨てたカードは取ることができます。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>The labels on your cards say how a swap there would change your points.</source>
        <translation>カードの上の表示は、そこで交換すると点数がどう変わるかを示しています。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>As in real golf, the lowest score wins. Your six cards are your score, so you want low ones.</source>
        <translation>本物のゴルフと同じで、得点が低い人の勝ちです。自分の6枚の合計が得点なので、低いカードを集めましょう。</translation>
    </message>
    <message>
        <source>Welcome to Golf</source>
        <translation>ゴルフへようこそ</translation>
    </message>
    <message>
        <source>The {card} on the discard pile is not much help, so try your luck with the stock.</source>
        <translation>捨て札の{card}はあまり役に立ちません。山札で運を試しましょう。</translation>
    </message>
    <message>
        <source>The {card} on the discard pile lets you end the hole while you are ahead, so take it.</source>
        <translation>捨て札の{card}を使えば、リードしたままホールを終えられます。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} on the discard pile counts {points}, less than most hidden cards, so take it.</source>
        <translation>捨て札の{card}は{points}です。裏向きのカードはたいていもっと高いので、これを取りましょう。</translation>
    </message>
    <message>
        <source>Go out now: swap the {card} for your last hidden card. Your score will be {after}, and your opponent will probably have more.</source>
        <translation>ここで上がりましょう。{card}を最後の裏向きのカードと交換します。あなたの点数は{after}になり、相手はたぶんそれより多くなります。</translation>
    </message>
    <message>
        <source>The {card} is not low, but there is time to pair it or replace it. Swap it for the marked card, which brings you nearer to ending the hole.</source>
        <translation>{card}は低いカードではありませんが、ペアにしたり替えたりする時間があります。印のカードと交換すれば、上がりに近づきます。</translation>
    </message>
    <message>
        <source>The {card} counts {points}, so it is not worth keeping. Discard it.</source>
        <translation>{card}は{points}なので、残しても得になりません。捨てましょう。</translation>
    </message>
    <message>
        <source>The {card} improves none of your face-up cards, and you are not far enough ahead to end the hole. Discard it.</source>
        <translation>{card}では表のカードの点数を下げられず、ホールを終えるにはリードが足りません。捨てましょう。</translation>
    </message>
    <message>
        <source>The {card} counts only {points}, and a hidden card counts about {average}. Swap it for the marked one.</source>
        <translation>{card}はわずか{points}です。裏向きのカードは平均で約{average}点なので、印のカードと交換しましょう。</translation>
    </message>
    <message>
        <source>Watch your opponent</source>
        <translation>相手の番を見てみましょう</translation>
    </message>
    <message>
        <source>Keep it or not?</source>
        <translation>使う？捨てる？</translation>
    </message>
    <message>
        <source>The {card} on the discard pile makes a pair with one of yours, so take it.</source>
        <translation>捨て札の{card}は、あなたのカードとペアになります。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} counts {points}, which is not much help. Put it back on the pile.</source>
        <translation>{card}は{points}で、あまり役に立ちません。捨て札に戻しましょう。</translation>
    </message>
    <message>
        <source>One deal of the cards is called a hole. {ending}</source>
        <translation>カードを配ってから点を数えるまでの1回を「ホール」と呼びます。{ending}</translation>
    </message>
    <message>
        <source>Everyone starts by turning any two cards face up. Those that you can choose have a bright edge.</source>
        <translation>まず、好きな2枚を表にします。選べるカードは、ふちが光っています。</translation>
    </message>
    <message>
        <source>The {card} on the discard pile would lower your score, so take it.</source>
        <translation>捨て札の{card}で得点を下げられます。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} makes a pair! Put it in the marked place, and that column counts 0.</source>
        <translation>{card}でペアができます！印の位置に置くと、その列は0点になります。</translation>
    </message>
    <message>
        <source>Swap the {card} for your {old}. Your face-up cards drop from {before} to {after}.</source>
        <translation>{card}を{old}と交換しましょう。見えている点が{before}から{after}に下がります。</translation>
    </message>
    <message>
        <source>The hole is over.</source>
        <translation>このホールは終わりました。</translation>
    </message>
    <message>
        <source>The computer players are paused.</source>
        <translation>コンピューターは一時停止中です。</translation>
    </message>
    <message>
        <source>Put back what you are looking at first.</source>
        <translation>先に、見ているカードを裏向きに戻してください。</translation>
    </message>
    <message>
        <source>Put the discard back first, if you would rather draw.</source>
        <translation>山札から引くなら、先に捨て札を戻してください。</translation>
    </message>
    <message>
        <source>{name}: {prompt}</source>
        <translation>{name}：{prompt}</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Playing now: {name}</source>
        <translation>{name}の番です</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>まだあなたの番ではありません。</translation>
    </message>
    <message>
        <source>Swap the discard in, or put it back, first.</source>
        <translation>先に、取った捨て札を交換するか、戻してください。</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>{name}を待っています。</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>先に質問に答えてください。</translation>
    </message>
    <message>
        <source>Cover my cards</source>
        <translation>カードを隠す</translation>
    </message>
    <message>
        <source>There is no card that you may look at again.</source>
        <translation>もう一度見られるカードはありません。</translation>
    </message>
    <message>
        <source>That card is not yours; it belongs to {name}.</source>
        <translation>それは{name}のカードです。自分のカードを選んでください。</translation>
    </message>
    <message>
        <source>Knock? You keep these cards, and the others get one last turn.</source>
        <translation>ノックしますか？カードはこれで決まり、ほかの人はあと1回ずつです。</translation>
    </message>
    <message>
        <source>Welcome back. These are the cards that you had seen.</source>
        <translation>おかえりなさい。これまでに見たカードです。</translation>
    </message>
    <message>
        <source>Knock? You keep these cards, and the hole ends at once.</source>
        <translation>ノックしますか？カードはこれで決まり、すぐにホールが終わります。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Choose a face-down card to look at. It costs {points}.</source>
        <translation>見たい裏向きのカードを選んでください。{points}かかります。</translation>
    </message>
    <message>
        <source>Remember it, then put it back.</source>
        <translation>覚えたら、裏向きに戻してください。</translation>
    </message>
    <message>
        <source>Remember them, then put them back.</source>
        <translation>覚えたら、裏向きに戻してください。</translation>
    </message>
    <message>
        <source>This is your only look. {prompt}</source>
        <translation>見られるのは今だけです。{prompt}</translation>
    </message>
    <message>
        <source>Done looking</source>
        <translation>見終わった</translation>
    </message>
    <message>
        <source>Choose a card to turn face up.</source>
        <translation>表にするカードを1枚選んでください。</translation>
    </message>
    <message>
        <source>Choose {n} of your cards to turn face up.</source>
        <translation>表にするカードを{n}枚選んでください。</translation>
    </message>
    <message>
        <source>Choose a card to look at.</source>
        <translation>見るカードを1枚選んでください。</translation>
    </message>
    <message>
        <source>Choose {n} of your cards to look at.</source>
        <translation>見るカードを{n}枚選んでください。</translation>
    </message>
    <message>
        <source>Choose two of your cards to exchange them, or press Ready.</source>
        <translation>入れ替える2枚を選ぶか、「準備完了」を押してください。</translation>
    </message>
    <message>
        <source>Choose the card to exchange it with.</source>
        <translation>入れ替えるもう1枚を選んでください。</translation>
    </message>
    <message>
        <source>Draw from the stock, or take the top discard.</source>
        <translation>山札から引くか、捨て札を取ってください。</translation>
    </message>
    <message>
        <source>Draw from the stock, take the top discard, or turn up a card.</source>
        <translation>山札から引くか、捨て札を取るか、カードを1枚表にしてください。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>山札から引いてください。</translation>
    </message>
    <message>
        <source>Draw from the stock, or turn up a card.</source>
        <translation>山札から引くか、カードを1枚表にしてください。</translation>
    </message>
    <message>
        <source>Or knock, to end the hole.</source>
        <translation>ノックしてホールを終えることもできます。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Choose one of your cards to swap, or put the discard back.</source>
        <translation>交換するカードを選ぶか、捨て札を戻してください。</translation>
    </message>
    <message>
        <source>Choose one of your cards to swap, or discard the new card.</source>
        <translation>交換するカードを選ぶか、引いたカードを捨ててください。</translation>
    </message>
    <message>
        <source>Choose one of your cards to swap.</source>
        <translation>交換するカードを選んでください。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Now turn up one of your face-down cards.</source>
        <translation>続けて、裏向きのカードを1枚表にしてください。</translation>
    </message>
    <message>
        <source>Turn up one of your face-down cards, if you like.</source>
        <translation>裏向きのカードを1枚、表にできます。しなくてもかまいません。</translation>
    </message>
    <message>
        <source>Leave them down</source>
        <translation>どれも表にしない</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Yes, knock</source>
        <translation>ノックする</translation>
    </message>
    <message>
        <source>Turn all your cards up? You get no more turns in this hole.</source>
        <translation>カードを全部表にしますか？このホールでは、もうあなたの番は来ません。</translation>
    </message>
    <message>
        <source>Yes, turn all up</source>
        <translation>全部表にする</translation>
    </message>
    <message>
        <source>Keep to one column.</source>
        <translation>同じ列から選びます。</translation>
    </message>
    <message>
        <source>Use a different column for each.</source>
        <translation>それぞれ別の列から選びます。</translation>
    </message>
    <message>
        <source>Use a different row for each.</source>
        <translation>それぞれ別の段から選びます。</translation>
    </message>
    <message>
        <source>Use the bottom row.</source>
        <translation>いちばん下の段から選びます。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>None of your cards can be swapped, so discard the new card.</source>
        <translation>交換できるカードがないので、引いたカードを捨ててください。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>Turn up your last card to end the hole, or leave it down.</source>
        <translation>最後の1枚を表にするとホールが終わります。裏のままでもかまいません。</translation>
    </message>
    <message>
        <source>Leave it down</source>
        <translation>表にしない</translation>
    </message>
    <message>
        <source>Turn up your last card to go out, or leave it down.</source>
        <translation>最後の1枚を表にすると上がりです。裏のままでもかまいません。</translation>
    </message>
    <message>
        <source>Pay {n} to look</source>
        <translation>{n}点払って見る</translation>
    </message>
    <message>
        <source>Last turn! {prompt}</source>
        <translation>最後の番です！{prompt}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Adjust a score…</source>
        <translation>得点を調整…</translation>
    </message>
    <message>
        <source>Show the sums</source>
        <translation>計算を見る</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>You have won {n} matches in a row.</source>
        <translation>{n}試合続けて勝っています。</translation>
    </message>
    <message>
        <source>The last {n} matches have been hard ones.</source>
        <translation>この{n}試合は苦戦が続いています。</translation>
    </message>
    <message>
        <source>Hide the sums</source>
        <translation>計算を隠す</translation>
    </message>
    <message>
        <source>Next hole</source>
        <translation>次のホール</translation>
    </message>
    <message>
        <source>Extra hole</source>
        <translation>延長ホール</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>First screen</source>
        <translation>最初の画面</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>試合をする</translation>
    </message>
    <message>
        <source>Compare and share</source>
        <translation>結果を比べる・送る</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>地図へ</translation>
    </message>
    <message>
        <source>Practise another hole</source>
        <translation>次のホールも練習する</translation>
    </message>
    <message>
        <source>The match was ended early.</source>
        <translation>試合は途中で終了しました。</translation>
    </message>
    <message>
        <source>Try stronger opponents</source>
        <translation>もっと強い相手と遊ぶ</translation>
    </message>
    <message>
        <source>Try easier opponents</source>
        <translation>もっとやさしい相手と遊ぶ</translation>
    </message>
    <message>
        <source>{names} are tied, so everyone plays an extra hole.</source>
        <translation>{names}が同点なので、全員で延長ホールを行います。</translation>
    </message>
    <message>
        <source>Change or end the match…</source>
        <translation>試合の変更・終了…</translation>
    </message>
    <message>
        <source>The round is over. {names} had the lowest total.</source>
        <translation>ラウンドが終わりました。合計がいちばん低かったのは{names}です。</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じカードで</translation>
    </message>
    <message>
        <source>Scores by hole</source>
        <translation>ホールごとの得点</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>数えています…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>配っています…</translation>
    </message>
    <message>
        <source>It cannot go there. {prompt}</source>
        <translation>そこには置けません。{prompt}</translation>
    </message>
    <message>
        <source>No secret card is on show.</source>
        <translation>今は、隠すカードがありません。</translation>
    </message>
    <message>
        <source>Rules and earlier discards</source>
        <translation>ルールとこれまでの捨て札</translation>
    </message>
    <message>
        <source>All the rules…</source>
        <translation>すべてのルール…</translation>
    </message>
    <message>
        <source>What the coach says</source>
        <translation>コーチの意見</translation>
    </message>
    <message>
        <source>Show me the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>いちばん良い手はどれでしょう？</translation>
    </message>
    <message>
        <source>That is the move that was played in the game.</source>
        <translation>ゲームで実際に選んだのと同じ手です。</translation>
    </message>
    <message>
        <source>{principle}.</source>
        <translation>{principle}。</translation>
    </message>
    <message>
        <source>In the game: {move}</source>
        <translation>ゲームでの手：{move}</translation>
    </message>
    <message>
        <source>{move}.</source>
        <translation>{move}。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>You play this move for {name}.</source>
        <translation>{name}の代わりに、この手を選びます。</translation>
    </message>
    <message>
        <source>Have a guess</source>
        <translation>考えてみる</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>振り返りに戻る</translation>
    </message>
    <message>
        <source>Previous decision</source>
        <translation>前の判断</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Next decision</source>
        <translation>次の判断</translation>
    </message>
    <message>
        <source>Holes graded</source>
        <translation>評価済みのホール</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stop grading</source>
        <translation>評価を中止</translation>
    </message>
    <message>
        <source>Grade the rest</source>
        <translation>残りを評価</translation>
    </message>
    <message>
        <source>{action} (key: {key})</source>
        <translation>{action}（キー：{key}）</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>コーチと振り返る</translation>
    </message>
    <message>
        <source>Finish a hole on this table, and the coach will go through it with you.</source>
        <translation>このテーブルでホールを終えると、コーチと一緒に振り返れます。</translation>
    </message>
    <message>
        <source>Practise your mistakes</source>
        <translation>ミスした場面を練習する</translation>
    </message>
    <message>
        <source>Whose play to review</source>
        <translation>振り返るプレイヤー</translation>
    </message>
    <message>
        <source>Hole to review</source>
        <translation>振り返るホール</translation>
    </message>
    <message>
        <source>Pages of the review</source>
        <translation>振り返りのページ</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>試合の流れ(&amp;S)</translation>
    </message>
    <message>
        <source>Every &amp;move</source>
        <translation>すべての手(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Luck and skill</source>
        <translation>運と実力(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>プレイヤー(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>履歴(&amp;M)</translation>
    </message>
    <message>
        <source>There is nothing to review yet</source>
        <translation>振り返るホールはまだありません</translation>
    </message>
    <message>
        <source>Hole {n} ({points})</source>
        <translation>ホール{n}（{points}）</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>捨てた</translation>
    </message>
    <message>
        <source>Best: {move}</source>
        <translation>最善：{move}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>実際：{move}</translation>
    </message>
    <message>
        <source>Moves of this hole</source>
        <translation>このホールの手順</translation>
    </message>
    <message>
        <source>Step through the moves with the buttons or the arrow keys, or press Watch.</source>
        <translation>ボタンか矢印キーで1手ずつ進めるか、「再生」を押してください。</translation>
    </message>
    <message>
        <source>The coach is thinking about this hole…</source>
        <translation>コーチがこのホールについて考えています…</translation>
    </message>
    <message>
        <source>This hole is not graded yet. Press “Grade the rest” to go on.</source>
        <translation>このホールは未評価です。「残りを評価」を押すと続けます。</translation>
    </message>
    <message>
        <source>The table shows only what you had seen.</source>
        <translation>テーブルには、あなたが見たカードだけを表示しています。</translation>
    </message>
    <message>
        <source>The table shows only what {name} had seen.</source>
        <translation>テーブルには、{name}が見たカードだけを表示しています。</translation>
    </message>
    <message>
        <source>The match is over. {result}</source>
        <translation>試合は終わりました。{result}</translation>
    </message>
    <message>
        <source>Expected + luck + decisions = score, and lower is better. Expected is what an expert would make of the deal. Decisions count any help given to the others too, and luck is whatever is left. Accuracy is 100 when every move is as good as the coach&apos;s.</source>
        <translation>見込み＋運＋判断＝得点で、低いほど良い結果です。見込みは、同じカードを配られた達人が取る点数です。判断には相手を助けた分も含み、運はその残りです。すべての手がコーチと同じくらい良ければ、正確さは100です。</translation>
    </message>
    <message>
        <source>Each player&apos;s accuracy</source>
        <translation>プレイヤーごとの正確さ</translation>
    </message>
    <message>
        <source>Luck and decisions, hole by hole</source>
        <translation>ホールごとの運と判断</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>No hole is graded yet.</source>
        <translation>評価済みのホールはまだありません。</translation>
    </message>
    <message>
        <source>Most worth working on: {principle}.</source>
        <translation>いちばんの課題：{principle}。</translation>
    </message>
    <message>
        <source>Scores that were written or changed by hand are left out.</source>
        <translation>手で書いた得点と、調整した点数は含みません。</translation>
    </message>
    <message>
        <source>In the holes graded so far: {summary}</source>
        <translation>評価済みのホールのまとめ：{summary}</translation>
    </message>
    <message>
        <source>How the hole swung</source>
        <translation>ホールの形勢</translation>
    </message>
    <message>
        <source>Expected lead.</source>
        <translation>リードの見込みです。</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>いちばんの好プレイ</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>見てみる</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>もう一度考えよう</translation>
    </message>
    <message>
        <source>✓ Found</source>
        <translation>✓ 正解</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>{title}: hole {n}</source>
        <translation>{title}：ホール{n}</translation>
    </message>
    <message>
        <source>{action}. {title}</source>
        <translation>{action}。{title}</translation>
    </message>
    <message>
        <source>How the game swung</source>
        <translation>試合の形勢</translation>
    </message>
    <message>
        <source>The story of the game</source>
        <translation>試合の流れ</translation>
    </message>
    <message>
        <source>{name} finished the round with {points}</source>
        <translation>{name}はラウンドを{points}で終えました</translation>
    </message>
    <message>
        <source>The end of the hole</source>
        <translation>ホールの終わり</translation>
    </message>
    <message>
        <source>The first turn</source>
        <translation>最初の番</translation>
    </message>
    <message>
        <source>A large dot is a mistake.</source>
        <translation>大きな丸はミスです。</translation>
    </message>
    <message>
        <source>Above 0 is ahead, and below 0 is behind.</source>
        <translation>0より上なら優勢、下なら劣勢です。</translation>
    </message>
    <message>
        <source>Some holes are not graded yet. Press “Grade the rest” to go on.</source>
        <translation>未評価のホールがあります。「残りを評価」を押すと続けます。</translation>
    </message>
    <message>
        <source>{moment}: {lead}.</source>
        <translation>{moment}：{lead}。</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>カードを配る</translation>
    </message>
    <message>
        <source>{move} ({grade})</source>
        <translation>{move}（{grade}）</translation>
    </message>
    <message>
        <source>That is as good as the coach&apos;s choice: {move}.</source>
        <translation>コーチの手（{move}）と同じくらい良い手です。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Go back to this move, and play on as a practice game.</source>
        <translation>この手に戻り、練習として続きを遊びます。</translation>
    </message>
    <message>
        <source>{grade}.</source>
        <translation>{grade}。</translation>
    </message>
    <message>
        <source>There was a better move. Can you find it?</source>
        <translation>もっと良い手がありました。見つけられますか？</translation>
    </message>
    <message>
        <source>Any move would have done as well here.</source>
        <translation>ここでは、どの手でも同じでした。</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>より良い手：{move}</translation>
    </message>
    <message>
        <source>Something went wrong inside Golf Cards. It was not your doing, and you can play on.</source>
        <translation>Golf Cardsの内部で問題が起きました。操作のせいではありません。このまま続けられます。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>問題が起きました</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>詳しい内容は {path} にあります。</translation>
    </message>
    <message>
        <source>Can be chosen.</source>
        <translation>選べます。</translation>
    </message>
    <message>
        <source>Enter chooses card {n}.</source>
        <translation>Enterで{n}番を選びます。</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>ワイルド</translation>
    </message>
    <message>
        <source>Look at this card again</source>
        <translation>このカードをもう一度見る</translation>
    </message>
    <message>
        <source>Knock!</source>
        <translation>ノック！</translation>
    </message>
    <message>
        <source>All face up!</source>
        <translation>上がり！</translation>
    </message>
    <message>
        <source>Turn skipped!</source>
        <translation>1回休み！</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Fairway green</source>
        <translation>フェアウェイの緑</translation>
    </message>
    <message>
        <source>Lake blue</source>
        <translation>湖の青</translation>
    </message>
    <message>
        <source>Clubhouse red</source>
        <translation>クラブハウスの赤</translation>
    </message>
    <message>
        <source>Slate grey</source>
        <translation>スレートの灰色</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>片づけ済み</translation>
    </message>
    <message>
        <source>Last one</source>
        <translation>あと1枚</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>{group}: {n}</source>
        <translation>{group}：{n}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>カードテーブル</translation>
    </message>
    <message>
        <source>Girl with short black hair</source>
        <translation>おかっぱの女の子</translation>
    </message>
    <message>
        <source>Boy with spiky hair</source>
        <translation>ツンツン頭の男の子</translation>
    </message>
    <message>
        <source>Girl with bunches</source>
        <translation>おだんご頭の女の子</translation>
    </message>
    <message>
        <source>Boy with freckles</source>
        <translation>そばかすの男の子</translation>
    </message>
    <message>
        <source>Woman with long hair</source>
        <translation>長い髪の女の人</translation>
    </message>
    <message>
        <source>Man with short hair</source>
        <translation>短い髪の男の人</translation>
    </message>
    <message>
        <source>Woman with a ponytail</source>
        <translation>ポニーテールの女の人</translation>
    </message>
    <message>
        <source>Man with a beard</source>
        <translation>ひげの男の人</translation>
    </message>
    <message>
        <source>Woman with glasses</source>
        <translation>めがねの女の人</translation>
    </message>
    <message>
        <source>Man with curly hair</source>
        <translation>巻き毛の男の人</translation>
    </message>
    <message>
        <source>Grandmother</source>
        <translation>おばあさん</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <translation>おじいさん</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>コアラ</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>トラ</translation>
    </message>
    <message>
        <source>Duckling</source>
        <translation>アヒルの子</translation>
    </message>
    <message>
        <source>Pirate parrot</source>
        <translation>海賊オウム</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>ドラゴン</translation>
    </message>
    <message>
        <source>The latest moves of this game are not saved. If you leave now, they are lost.</source>
        <translation>このゲームの最近の手が保存されていません。このまま離れると失われます。</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>保存せずに離れる</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>このゲームを離れますか？</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>まだ誰もプレイしていません</translation>
    </message>
    <message>
        <source>Every move is listed here, so you can see what you missed.</source>
        <translation>すべての手がここに並びます。見のがした手も確かめられます。</translation>
    </message>
    <message>
        <source>Golf games (*.golf)</source>
        <translation>ゴルフのゲーム (*.golf)</translation>
    </message>
    <message>
        <source>Print this card…</source>
        <translation>このスコアカードを印刷…</translation>
    </message>
    <message>
        <source>Print a blank card…</source>
        <translation>空のスコアカードを印刷…</translation>
    </message>
    <message>
        <source>Save this card as PDF…</source>
        <translation>このスコアカードをPDFで保存…</translation>
    </message>
    <message>
        <source>Save a blank card as PDF…</source>
        <translation>空のスコアカードをPDFで保存…</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>ゴルフ</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日付：</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームの保存</translation>
    </message>
    <message>
        <source>Export the score card</source>
        <translation>スコアカードの書き出し</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <translation>{name}は開けません。</translation>
    </message>
    <message>
        <source>Saved as {name} in {folder}.</source>
        <translation>{name} という名前で {folder} に保存しました。</translation>
    </message>
    <message>
        <source>Different from your last game</source>
        <translation>前回のゲームとの違い</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>You can add or remove a player, or change a rule. Everyone keeps their total.</source>
        <translation>プレイヤーを増やしたり減らしたり、ルールを変えたりできます。みんなの合計点は引き継がれます。</translation>
    </message>
    <message>
        <source>If it ends now, the win goes to {names}, with {points}.</source>
        <translation>今終えると、{names}が{points}で優勝です。</translation>
    </message>
    <message>
        <source>Does everyone agree?</source>
        <translation>みなさん、戻してもいいですか？</translation>
    </message>
    <message>
        <source>You want to take a move back, but somebody has seen a new card since then.</source>
        <translation>あなたは一手戻そうとしていますが、その手から今までに新しいカードを見た人がいます。</translation>
    </message>
    <message>
        <source>Take the move back?</source>
        <translation>待ったをしますか？</translation>
    </message>
    <message>
        <source>Change players or rules…</source>
        <translation>プレイヤーやルールを変える…</translation>
    </message>
    <message>
        <source>End the match now</source>
        <translation>ここで試合を終える</translation>
    </message>
    <message>
        <source>Or you can end the match here.</source>
        <translation>ここで試合を終えることもできます。</translation>
    </message>
    <message>
        <source>Change this match</source>
        <translation>試合の変更</translation>
    </message>
    <message>
        <source>End the match early</source>
        <translation>試合を途中で終える</translation>
    </message>
    <message>
        <source>Players and rules can change between holes. Finish this hole first.</source>
        <translation>プレイヤーとルールは、ホールとホールの間に変えられます。まずこのホールを終えてください。</translation>
    </message>
    <message>
        <source>If it ends now, you win, with {points}.</source>
        <translation>今終えると、あなたが{points}で優勝です。</translation>
    </message>
    <message>
        <source>If it ends now, {names} share the win, with {points}.</source>
        <translation>今終えると、{names}が{points}の同点で優勝です。</translation>
    </message>
    <message>
        <source>Yes, we all agree</source>
        <translation>はい、全員賛成です</translation>
    </message>
    <message>
        <source>Finish this hole first, so that there is a winner.</source>
        <translation>優勝者を決めるため、まずこのホールを終えてください。</translation>
    </message>
    <message>
        <source>Change players or rules</source>
        <translation>プレイヤーやルールの変更</translation>
    </message>
    <message>
        <source>{name} wants to take a move back, but somebody has seen a new card since then.</source>
        <translation>{name}が一手戻したいそうですが、その手から今までに新しいカードを見た人がいます。</translation>
    </message>
    <message>
        <source>The hole that you are playing will not count.</source>
        <translation>今遊んでいるホールは点数に入りません。</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>Play this &amp;deal again</source>
        <translation>同じカードでもう一度(&amp;D)</translation>
    </message>
    <message>
        <source>Today&apos;s ro&amp;und…</source>
        <translation>今日のラウンド(&amp;U)…</translation>
    </message>
    <message>
        <source>The Tour…</source>
        <translation>ツアー…</translation>
    </message>
    <message>
        <source>&amp;Practise…</source>
        <translation>練習する(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keep score for real cards…</source>
        <translation>本物のトランプの得点をつける(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;How does your family play?</source>
        <translation>わが家の遊び方は？(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Back to your match</source>
        <translation>試合に戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;First screen</source>
        <translation>最初の画面(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近のファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Print the score &amp;card…</source>
        <translation>スコアカードを印刷(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the score card…</source>
        <translation>スコアカードを書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Your games…</source>
        <translation>ゲームの記録(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>成績(&amp;S)…</translation>
    </message>
    <message>
        <source>Peop&amp;le…</source>
        <translation>メンバー(&amp;L)…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>待った(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>待ったを取り消す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;view with the coach…</source>
        <translation>コーチと振り返る(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Pause the computer players</source>
        <translation>コンピューターを一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Who plays each seat</source>
        <translation>各席の担当(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;name the players…</source>
        <translation>プレイヤーの名前を変える(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Adjust a score…</source>
        <translation>得点を調整(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Change players or rules…</source>
        <translation>プレイヤーやルールを変える(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;End the match early…</source>
        <translation>試合を途中で終える(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Score card in a panel</source>
        <translation>スコアカードをパネルに表示(&amp;S)</translation>
    </message>
    <message>
        <source>Memory &amp;aid</source>
        <translation>記憶サポート(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Large print</source>
        <translation>大きな文字(&amp;L)</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>音を消す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Have the screen &amp;reader say</source>
        <translation>スクリーンリーダーで読み上げる(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;rules you are playing</source>
        <translation>今遊んでいるルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation>遊び方を覚える(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Golf Cards</source>
        <translation>Golf Cardsについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take back the last move</source>
        <translation>待った：直前の手を戻す(&amp;T)</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>良い手を探す</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>How does your family play?</source>
        <translation>わが家の遊び方は？</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊び方を覚える</translation>
    </message>
    <message>
        <source>Continue an unfinished game</source>
        <translation>途中のゲームの続きを遊ぶ</translation>
    </message>
    <message>
        <source>New to Golf? Learn in one hole</source>
        <translation>はじめての方へ：1ホールで覚える</translation>
    </message>
    <message>
        <source>Your games and their score cards</source>
        <translation>ゲームの記録とスコアカード</translation>
    </message>
    <message>
        <source>Choose the game and players</source>
        <translation>ゲームとプレイヤーを選ぶ</translation>
    </message>
    <message>
        <source>Keep score</source>
        <translation>得点をつける</translation>
    </message>
    <message>
        <source>For real cards</source>
        <translation>本物のトランプで</translation>
    </message>
    <message>
        <source>The card game in which the lowest score wins</source>
        <translation>得点が低い人が勝つトランプゲーム</translation>
    </message>
    <message>
        <source>Tab reaches the other choices.</source>
        <translation>Tabでほかの項目に移ります。</translation>
    </message>
    <message>
        <source>Play Six-card Golf</source>
        <translation>6枚ゴルフで遊ぶ</translation>
    </message>
    <message>
        <source>Play “{name}”</source>
        <translation>「{name}」で遊ぶ</translation>
    </message>
    <message>
        <source>Play {rules}</source>
        <translation>{rules}で遊ぶ</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}：{words}</translation>
    </message>
    <message>
        <source>Courses and rivals</source>
        <translation>コースとライバル</translation>
    </message>
    <message>
        <source>Course {n} is next</source>
        <translation>次はコース{n}</translation>
    </message>
    <message>
        <source>Finished: {n} marks</source>
        <translation>完走：バッジ{n}個</translation>
    </message>
    <message>
        <source>{trouble} You can play on: Golf Cards keeps trying.</source>
        <translation>{trouble}このまま遊べます。保存は自動でやり直します。</translation>
    </message>
    <message>
        <source>The round of {date}: {rules}</source>
        <translation>{date}のラウンド：{rules}</translation>
    </message>
    <message>
        <source>{grade}: cost {cost} points</source>
        <translation>{grade}：{cost}点の損</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同じくらい</translation>
    </message>
    <message>
        <source>The move to look at first is in hole {n}.</source>
        <translation>まず見直したい手はホール{n}にあります。</translation>
    </message>
    <message>
        <source>Level with the others</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>{n} points ahead of the others&apos; average</source>
        <translation>ほかの人の平均より{n}点リード</translation>
    </message>
    <message>
        <source>{n} points behind the others&apos; average</source>
        <translation>ほかの人が平均で{n}点リード</translation>
    </message>
    <message>
        <source>Above 0 is ahead of the others&apos; average.</source>
        <translation>0より上なら、ほかの人の平均より優勢です。</translation>
    </message>
    <message>
        <source>{n} (lucky)</source>
        <translation>{n}（幸運）</translation>
    </message>
    <message>
        <source>{n} (unlucky)</source>
        <translation>{n}（不運）</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>見込み</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>{name} scored {score} where an expert would expect {expected}.</source>
        <translation>達人の見込み{expected}点に対して、{name}は{score}点でした。</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>運の影響はほとんどありません。</translation>
    </message>
    <message>
        <source>Luck and everything else saved {n} points.</source>
        <translation>運やそのほかの理由で、{n}点の得でした。</translation>
    </message>
    <message>
        <source>Luck and everything else cost {n} points.</source>
        <translation>運やそのほかの理由で、{n}点の損でした。</translation>
    </message>
    <message>
        <source>Decisions cost {n} points.</source>
        <translation>判断による損は{n}点です。</translation>
    </message>
    <message>
        <source>Decisions cost nothing.</source>
        <translation>判断による損はありません。</translation>
    </message>
    <message>
        <source>{n} points ahead</source>
        <translation>{n}点リード</translation>
    </message>
    <message>
        <source>Best moves found: {n} of {all}</source>
        <translation>最善手：{all}手のうち{n}手</translation>
    </message>
    <message>
        <source>Accuracy: {n} out of 100.</source>
        <translation>正確さは{n}／100です。</translation>
    </message>
    <message>
        <source>One costly move can cancel out two good ones.</source>
        <translation>大きなミス1つで、良い手2つ分が消えることもあります。</translation>
    </message>
    <message>
        <source>{n} points behind</source>
        <translation>相手が{n}点リード</translation>
    </message>
    <message>
        <source>Birdie</source>
        <translation>バーディー</translation>
    </message>
    <message>
        <source>Bogey</source>
        <translation>ボギー</translation>
    </message>
    <message>
        <source>Judging your round…</source>
        <translation>ラウンドを評価しています…</translation>
    </message>
    <message>
        <source>Your first try is the one that counts.</source>
        <translation>記録に残るのは1回目の結果です。</translation>
    </message>
    <message>
        <source>{n} point</source>
        <translation>{n}点</translation>
    </message>
    <message>
        <source>{n} points</source>
        <translation>{n}点</translation>
    </message>
    <message>
        <source>The hole ended as soon as one player&apos;s cards were all face up.</source>
        <translation>1人のカードがすべて表になり、ホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended after the last round of turns.</source>
        <translation>最後の1周が済み、ホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended when everyone&apos;s cards were face up.</source>
        <translation>全員のカードが表になり、ホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended at the knock.</source>
        <translation>ノックでホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended because the stock ran out.</source>
        <translation>山札がなくなり、ホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended because it reached the limit of 2,000 moves.</source>
        <translation>上限の2000手に達し、ホールが終わりました。</translation>
    </message>
    <message>
        <source>{name} dealt, and turned up the {upcard}.</source>
        <translation>{name}が配り、{upcard}をめくりました。</translation>
    </message>
    <message>
        <source>{name} paid to look at card {place}.</source>
        <translation>{name}が点数を払って{place}番を見ました。</translation>
    </message>
    <message>
        <source>{name} looked at card {place}.</source>
        <translation>{name}が{place}番を見ました。</translation>
    </message>
    <message>
        <source>{name} turned up card {place}, the {card}.</source>
        <translation>{name}が{place}番の{card}を表にしました。</translation>
    </message>
    <message>
        <source>{name} exchanged cards {first} and {second}.</source>
        <translation>{name}が{first}番と{second}番を入れ替えました。</translation>
    </message>
    <message>
        <source>{name} finished rearranging.</source>
        <translation>{name}が並べ替えを終えました。</translation>
    </message>
    <message>
        <source>{name} drew from the stock.</source>
        <translation>{name}が山札から引きました。</translation>
    </message>
    <message>
        <source>{name} took the {card} from the discards.</source>
        <translation>{name}が捨て札の{card}を取りました。</translation>
    </message>
    <message>
        <source>Everyone else turned all their cards up for the last turns.</source>
        <translation>最後の1周の前に、ほかの人はカードを全部表にしました。</translation>
    </message>
    <message>
        <source>{name} looked at cards {places}.</source>
        <translation>{name}が{places}番を見ました。</translation>
    </message>
    <message>
        <source>{name} discarded the {card}.</source>
        <translation>{name}が{card}を捨てました。</translation>
    </message>
    <message>
        <source>{name} kept a new card in place of card {place}, the {old}.</source>
        <translation>{name}が山札から引き、{place}番の{old}と交換しました。</translation>
    </message>
    <message>
        <source>{name} took the {card} and kept it in place of card {place}, the {old}.</source>
        <translation>{name}が{card}を取り、{place}番の{old}と交換しました。</translation>
    </message>
    <message>
        <source>{name} kept the {card} in place of card {place}, the {old}.</source>
        <translation>{name}が{card}を引き、{place}番の{old}と交換しました。</translation>
    </message>
    <message>
        <source>{name} knocked.</source>
        <translation>{name}がノックしました。</translation>
    </message>
    <message>
        <source>{name} chose not to turn a card up.</source>
        <translation>{name}はカードを表にしませんでした。</translation>
    </message>
    <message>
        <source>{name} did not knock.</source>
        <translation>{name}はノックしませんでした。</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name}はパスしました。</translation>
    </message>
    <message>
        <source>{name} matched column {column}, and it was cleared away.</source>
        <translation>{name}の{column}列目がそろい、片づけられました。</translation>
    </message>
    <message>
        <source>{name} can no longer swap in column {column}: it is all face up.</source>
        <translation>{name}の{column}列目はすべて表になり、もう交換できません。</translation>
    </message>
    <message>
        <source>{name} turned everything up.</source>
        <translation>{name}がカードを全部表にしました。</translation>
    </message>
    <message>
        <source>{name} went out, with every card face up.</source>
        <translation>{name}がカードをすべて表にして上がりました。</translation>
    </message>
    <message>
        <source>{name} lost a turn to the jack.</source>
        <translation>{name}はジャックで1回休みです。</translation>
    </message>
    <message>
        <source>The discards were shuffled into a new stock.</source>
        <translation>捨て札を切り直して、新しい山札にしました。</translation>
    </message>
    <message>
        <source>{name} knocked: last turns!</source>
        <translation>{name}がノック！最後の1周です</translation>
    </message>
    <message>
        <source>{name} went out: last turns!</source>
        <translation>{name}が上がり！最後の1周です</translation>
    </message>
    <message>
        <source>Only one card face down: {n} players</source>
        <translation>裏向きがあと1枚：{n}人</translation>
    </message>
    <message>
        <source>Only one card face down: {names}</source>
        <translation>裏向きがあと1枚：{names}</translation>
    </message>
    <message>
        <source>Last hole: {news}</source>
        <translation>最後のホール：{news}</translation>
    </message>
    <message>
        <source>{name}: {move}.</source>
        <translation>{name}：{move}。</translation>
    </message>
    <message>
        <source>To “go out” is to have all your cards face up.</source>
        <translation>「上がる」とは、自分のカードがすべて表向きになることです。</translation>
    </message>
    <message>
        <source>{name} was first to have every card face up.</source>
        <translation>{name}が最初にカードをすべて表向きにしました。</translation>
    </message>
    <message>
        <source>You were first to have every card face up.</source>
        <translation>あなたが最初にカードをすべて表向きにしました。</translation>
    </message>
    <message>
        <source>their score went up by {n}</source>
        <translation>得点が{n}点増えました</translation>
    </message>
    <message>
        <source>your score went up by {n}</source>
        <translation>得点が{n}点増えました</translation>
    </message>
    <message>
        <source>their score went down by {n}</source>
        <translation>得点が{n}点減りました</translation>
    </message>
    <message>
        <source>your score went down by {n}</source>
        <translation>得点が{n}点減りました</translation>
    </message>
    <message>
        <source>{name} knocked and was lowest, so {effect}.</source>
        <translation>{name}はノックして最少得点だったので、{effect}。</translation>
    </message>
    <message>
        <source>You knocked and were lowest, so {effect}.</source>
        <translation>あなたはノックして最少得点だったので、{effect}。</translation>
    </message>
    <message>
        <source>{name} had every card face up first and was lowest, so {effect}.</source>
        <translation>{name}は最初に上がって最少得点だったので、{effect}。</translation>
    </message>
    <message>
        <source>You had every card face up first and were lowest, so {effect}.</source>
        <translation>あなたは最初に上がって最少得点だったので、{effect}。</translation>
    </message>
    <message>
        <source>{name} knocked but was not the lowest, so {effect}.</source>
        <translation>{name}はノックしましたが最少得点ではなかったので、{effect}。</translation>
    </message>
    <message>
        <source>You knocked but were not the lowest, so {effect}.</source>
        <translation>あなたはノックしましたが最少得点ではなかったので、{effect}。</translation>
    </message>
    <message>
        <source>{name} had every card face up first but was not the lowest, so {effect}.</source>
        <translation>{name}は最初に上がりましたが最少得点ではなかったので、{effect}。</translation>
    </message>
    <message>
        <source>You had every card face up first but were not the lowest, so {effect}.</source>
        <translation>あなたは最初に上がりましたが最少得点ではなかったので、{effect}。</translation>
    </message>
    <message>
        <source>their score was doubled</source>
        <translation>得点が2倍になりました</translation>
    </message>
    <message>
        <source>your score was doubled</source>
        <translation>得点が2倍になりました</translation>
    </message>
    <message>
        <source>their score was doubled, plus 5</source>
        <translation>得点が2倍になり、さらに5点増えました</translation>
    </message>
    <message>
        <source>your score was doubled, plus 5</source>
        <translation>得点が2倍になり、さらに5点増えました</translation>
    </message>
    <message>
        <source>Knocked</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>1 hidden card</source>
        <translation>裏はあと1枚</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>{n} point showing</source>
        <translation>見えている点 {n}</translation>
    </message>
    <message>
        <source>{n} points showing</source>
        <translation>見えている点 {n}</translation>
    </message>
    <message>
        <source>{reason}: {change}</source>
        <translation>{reason}：{change}</translation>
    </message>
    <message>
        <source>Went out</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>Discarded {card}</source>
        <translation>{card}を捨てた</translation>
    </message>
    <message>
        <source>Took {card}</source>
        <translation>{card}を取った</translation>
    </message>
    <message>
        <source>Took {card} in place of {old}</source>
        <translation>{card}を取り、{old}と交換</translation>
    </message>
    <message>
        <source>Took the discard</source>
        <translation>捨て札を取った</translation>
    </message>
    <message>
        <source>Discarded {old}, turned up {card}</source>
        <translation>{old}を捨て、{card}をめくった</translation>
    </message>
    <message>
        <source>Drew {card} and discarded it</source>
        <translation>{card}を引いて捨てた</translation>
    </message>
    <message>
        <source>Exchanged two cards</source>
        <translation>2枚を入れ替えた</translation>
    </message>
    <message>
        <source>Rearranged</source>
        <translation>並べ替えた</translation>
    </message>
    <message>
        <source>Paid to look</source>
        <translation>のぞき見した</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>パスした</translation>
    </message>
    <message>
        <source>Lost a turn to the jack</source>
        <translation>ジャックで1回休み</translation>
    </message>
    <message>
        <source>Lost a turn</source>
        <translation>1回休み</translation>
    </message>
    <message>
        <source>Turned all up</source>
        <translation>全部表にした</translation>
    </message>
    <message>
        <source>Took the discard in place of {old}</source>
        <translation>捨て札を取り、{old}と交換</translation>
    </message>
    <message>
        <source>Kept {card} in place of {old}</source>
        <translation>{card}を引き、{old}と交換</translation>
    </message>
    <message>
        <source>Kept {card}</source>
        <translation>{card}を引いて交換</translation>
    </message>
    <message>
        <source>Kept a new card in place of {old}</source>
        <translation>山札から引き、{old}と交換</translation>
    </message>
    <message>
        <source>Kept a new card</source>
        <translation>引いて交換</translation>
    </message>
    <message>
        <source>{n} in all</source>
        <translation>合計{n}</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <translation>{card}をめくった</translation>
    </message>
    <message>
        <source>{change} adjustment</source>
        <translation>調整 {change}</translation>
    </message>
    <message>
        <source>{before}, {effect}: {after}</source>
        <translation>{before}、{effect} → {after}</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>自己ベスト！</translation>
    </message>
    <message>
        <source>Below zero!</source>
        <translation>0点より下！</translation>
    </message>
    <message>
        <source>Zero!</source>
        <translation>0点！</translation>
    </message>
    <message>
        <source>Not the lowest</source>
        <translation>最少得点ならず</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>最少得点</translation>
    </message>
    <message>
        <source>doubled</source>
        <translation>2倍</translation>
    </message>
    <message>
        <source>doubled +5</source>
        <translation>2倍して+5点</translation>
    </message>
    <message>
        <source>{n} for looking</source>
        <translation>のぞき見{n}点</translation>
    </message>
    <message>
        <source>{change} penalty</source>
        <translation>ペナルティ{change}点</translation>
    </message>
    <message>
        <source>{change} bonus</source>
        <translation>ボーナス{change}点</translation>
    </message>
    <message>
        <source>Here is the answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <translation>あなたの手：{move}</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>That is the best place for it!</source>
        <translation>置くなら、そこがいちばんです！</translation>
    </message>
    <message>
        <source>Good, and very nearly the best</source>
        <translation>最善にとても近い、良い手です</translation>
    </message>
    <message>
        <source>Right card, wrong place</source>
        <translation>カードは正解、場所が違います</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>もっと良い手があります</translation>
    </message>
    <message>
        <source>The {card} had already been taken from the discards.</source>
        <translation>「{card}」は、もう捨て札から取ってあります。</translation>
    </message>
    <message>
        <source>The face-down cards that you had seen are shown, so you need not remember them.</source>
        <translation>一度見た裏向きのカードは表示しているので、覚えていなくても大丈夫です。</translation>
    </message>
    <message>
        <source>Totals before this hole: {totals}.</source>
        <translation>前のホールまでの合計：{totals}。</translation>
    </message>
    <message>
        <source>This is the last hole.</source>
        <translation>これが最後のホールです。</translation>
    </message>
    <message>
        <source>You won this hole both times.</source>
        <translation>前回も今回も、このホールに勝ちました。</translation>
    </message>
    <message>
        <source>This time you won the hole!</source>
        <translation>今回はこのホールに勝ちました！</translation>
    </message>
    <message>
        <source>The same result as the first time.</source>
        <translation>前回と同じ結果です。</translation>
    </message>
    <message>
        <source>This time you lost the hole.</source>
        <translation>今回はこのホールに負けました。</translation>
    </message>
    <message>
        <source>This time you shared the hole.</source>
        <translation>今回は同点でトップでした。</translation>
    </message>
    <message>
        <source>You came closer this time!</source>
        <translation>前回より差が縮まりました！</translation>
    </message>
    <message>
        <source>You were further behind this time.</source>
        <translation>前回より差が開きました。</translation>
    </message>
    <message>
        <source>Level with the best</source>
        <translation>トップと同点</translation>
    </message>
    <message>
        <source>Won by {points}</source>
        <translation>{points}差で勝ち</translation>
    </message>
    <message>
        <source>Lost by {points}</source>
        <translation>{points}差で負け</translation>
    </message>
    <message>
        <source>This hole has the same cards as the first time.</source>
        <translation>このホールのカードは、前と同じです。</translation>
    </message>
    <message>
        <source>When the hole ends, you can compare it with how it ended before.</source>
        <translation>ホールが終わると、前回の結果と見比べられます。</translation>
    </message>
    <message>
        <source>One of your moves: {move}</source>
        <translation>自分の番にできること：{move}</translation>
    </message>
    <message>
        <source>Counting your cards</source>
        <translation>点数の数え方</translation>
    </message>
    <message>
        <source>You get only one look at your face-down cards, so remember what you see.</source>
        <translation>裏向きのカードを見られるのは一度だけなので、覚えておきましょう。</translation>
    </message>
    <message>
        <source>Your cards stay face down, and you get only one look, so remember what you see.</source>
        <translation>カードは裏向きのままです。見られるのは一度だけなので、覚えておきましょう。</translation>
    </message>
    <message>
        <source>Instead of taking a card, you may knock to call the end of the hole.</source>
        <translation>カードを取る代わりに、ノックしてホールの終わりを宣言できます。</translation>
    </message>
    <message>
        <source>There is no penalty for ending the hole without the lowest score.</source>
        <translation>ホールを終わらせた人が最少得点でなくても、ペナルティはありません。</translation>
    </message>
    <message>
        <source>{cards}: worth {n}.</source>
        <translation>{cards}は{n}点です。</translation>
    </message>
    <message>
        <source>{cards}: no special value.</source>
        <translation>{cards}に特別な点数はありません。</translation>
    </message>
    <message>
        <source>Cards under the top discard: {cards}.</source>
        <translation>捨て札のいちばん上より下のカード：{cards}。</translation>
    </message>
    <message>
        <source>The end of a hole</source>
        <translation>ホールの終わり</translation>
    </message>
    <message>
        <source>Closing the hole</source>
        <translation>ノックした人・上がった人</translation>
    </message>
    <message>
        <source>You got every one right!</source>
        <translation>全問正解です！</translation>
    </message>
    <message>
        <source>The one that you missed will come back.</source>
        <translation>間違えた問題は、また出題されます。</translation>
    </message>
    <message>
        <source>Those that you missed will come back.</source>
        <translation>間違えた問題は、また出題されます。</translation>
    </message>
    <message>
        <source>You will get more practice at what you missed.</source>
        <translation>間違えたところは、似た問題でまた練習できます。</translation>
    </message>
    <message>
        <source>Practice game</source>
        <translation>練習ゲーム</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>{group}!</source>
        <translation>{group}！</translation>
    </message>
    <message>
        <source>This ends the hole and the match.</source>
        <translation>これでホールも試合も終わります。</translation>
    </message>
    <message>
        <source>This ends the hole, and perhaps the match.</source>
        <translation>これでホールが終わり、試合も終わるかもしれません。</translation>
    </message>
    <message>
        <source>This ends the hole.</source>
        <translation>これでホールが終わります。</translation>
    </message>
    <message>
        <source>You go out: this is your last turn.</source>
        <translation>上がりです。これが最後の番になります。</translation>
    </message>
    <message>
        <source>The new card goes in face down.</source>
        <translation>新しいカードは裏向きで置きます。</translation>
    </message>
    <message>
        <source>Points showing: {before} → {after}.</source>
        <translation>見えている点 {before} → {after}。</translation>
    </message>
    <message>
        <source>The hidden card is discarded.</source>
        <translation>裏向きのカードは捨て札になります。</translation>
    </message>
    <message>
        <source>{names} won!</source>
        <translation>{names}の勝ちです！</translation>
    </message>
    <message>
        <source>{names} shared the win!</source>
        <translation>{names}が同点で優勝です！</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}と{last}</translation>
    </message>
    <message>
        <source>{names} won the hole.</source>
        <translation>このホールは{names}の勝ちです。</translation>
    </message>
    <message>
        <source>{names} shared the hole.</source>
        <translation>このホールは{names}が同点でトップです。</translation>
    </message>
    <message>
        <source>{names} won the match!</source>
        <translation>試合は{names}の勝ちです！</translation>
    </message>
    <message>
        <source>{names} shared the match!</source>
        <translation>試合は{names}が同点で優勝です！</translation>
    </message>
    <message>
        <source>{names} won it.</source>
        <translation>{names}の勝ちです。</translation>
    </message>
    <message>
        <source>{names} shared it.</source>
        <translation>{names}が同点でトップです。</translation>
    </message>
    <message>
        <source>Changed by hand</source>
        <translation>得点の調整</translation>
    </message>
    <message>
        <source>{n} chip</source>
        <translation>チップ{n}枚</translation>
    </message>
    <message>
        <source>{n} chips</source>
        <translation>チップ{n}枚</translation>
    </message>
    <message>
        <source>Took the pot: {chips}</source>
        <translation>ポットの{chips}をもらった</translation>
    </message>
    <message>
        <source>Paid into the pot: {chips}</source>
        <translation>ポットに{chips}を出した</translation>
    </message>
    <message>
        <source>{n}th</source>
        <translation>{n}位</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>{name} finished {points} behind.</source>
        <translation>{name}はトップと{points}差でした。</translation>
    </message>
    <message>
        <source>Won by {points}.</source>
        <translation>{points}差の勝ちです。</translation>
    </message>
    <message>
        <source>Everyone finished on {points}.</source>
        <translation>全員が{points}で並びました。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>{some}, {next}</source>
        <translation>{some}、{next}</translation>
    </message>
    <message>
        <source>{rules} (set {n})</source>
        <translation>{rules}（その{n}）</translation>
    </message>
    <message>
        <source>{n} chip in the pot</source>
        <translation>ポットにチップ{n}枚</translation>
    </message>
    <message>
        <source>{n} chips in the pot</source>
        <translation>ポットにチップ{n}枚</translation>
    </message>
    <message>
        <source>{name} knocked: last turns</source>
        <translation>{name}がノック！あと1周</translation>
    </message>
    <message>
        <source>{name} went out: last turns</source>
        <translation>{name}が上がり！あと1周</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>手元</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>{name}, card {n} (row {row}, column {column})</source>
        <translation>{name}の{n}番（上から{row}段目、左から{column}列目）</translation>
    </message>
    <message>
        <source>{card}: {points}</source>
        <translation>{card}：{points}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>裏向き</translation>
    </message>
    <message>
        <source>{rules}, until a total passes {n}</source>
        <translation>{rules}、誰かが{n}点を超えるまで</translation>
    </message>
    <message>
        <source>Hole {n}, to break the tie</source>
        <translation>ホール{n}（延長戦）</translation>
    </message>
    <message>
        <source>Hole {n}, until a total passes {target}</source>
        <translation>ホール{n}（誰かが{target}点を超えるまで）</translation>
    </message>
    <message>
        <source>A ring marks the lowest score of a hole.</source>
        <translation>丸印は、そのホールでいちばん低い得点です。</translation>
    </message>
    <message>
        <source>With a penalty or bonus from your rules.</source>
        <translation>ルールによるペナルティかボーナスを含みます。</translation>
    </message>
    <message>
        <source>Who ended hole {n}?</source>
        <translation>ホール{n}を終わらせた人は？</translation>
    </message>
    <message>
        <source>Who went out in hole {n}?</source>
        <translation>ホール{n}で上がった人は？</translation>
    </message>
    <message>
        <source>{name} ended the hole</source>
        <translation>{name}がホールを終わらせた</translation>
    </message>
    <message>
        <source>{name} went out</source>
        <translation>{name}が上がり</translation>
    </message>
    <message>
        <source>Stock ({n})</source>
        <translation>山札 {n}枚</translation>
    </message>
    <message>
        <source>{card}, wild</source>
        <translation>{card}、ワイルド</translation>
    </message>
    <message>
        <source>{card}; discarding it skips the next player</source>
        <translation>{card}。捨てると次の人は1回休み</translation>
    </message>
    <message>
        <source>{n} card left</source>
        <translation>残り{n}枚</translation>
    </message>
    <message>
        <source>{n} cards left</source>
        <translation>残り{n}枚</translation>
    </message>
    <message>
        <source>Hidden from the others</source>
        <translation>ほかの人には見えません</translation>
    </message>
    <message>
        <source>Face down, remembered</source>
        <translation>裏向き（一度見たカード）</translation>
    </message>
    <message>
        <source>Cleared away: its column matched</source>
        <translation>列がそろったので片づけました</translation>
    </message>
    <message>
        <source>You may look at it again</source>
        <translation>もう一度見られます</translation>
    </message>
    <message>
        <source>Hole {n}, playing to {target}</source>
        <translation>ホール{n}（{target}点まで）</translation>
    </message>
    <message>
        <source>Frozen: its column is all face up, so it cannot be swapped</source>
        <translation>固定：列がすべて表向きなので交換できません</translation>
    </message>
    <message>
        <source>Locked: it cannot be swapped</source>
        <translation>固定：交換できません</translation>
    </message>
    <message>
        <source>It can be swapped only once</source>
        <translation>交換は1回だけです</translation>
    </message>
    <message>
        <source>That card is already face up.</source>
        <translation>そのカードはすでに表向きです。</translation>
    </message>
    <message>
        <source>This hole has gone on too long for that.</source>
        <translation>このホールは長く続きすぎたため、その手は使えません。</translation>
    </message>
    <message>
        <source>The opening cards must be chosen first.</source>
        <translation>先に最初のカードを選んでください。</translation>
    </message>
    <message>
        <source>Rearranging must be finished first.</source>
        <translation>先に並べ替えを終えてください。</translation>
    </message>
    <message>
        <source>A card must be drawn or taken first.</source>
        <translation>先に山札から引くか、捨て札を取ってください。</translation>
    </message>
    <message>
        <source>The drawn card must be swapped in or discarded first.</source>
        <translation>先に、引いたカードを交換するか捨ててください。</translation>
    </message>
    <message>
        <source>A card taken from the discard pile must be swapped in.</source>
        <translation>捨て札から取ったカードは、必ず交換します。</translation>
    </message>
    <message>
        <source>A face-down card must be turned up first.</source>
        <translation>先に裏向きのカードを1枚表にしてください。</translation>
    </message>
    <message>
        <source>The turn has been played: all that is left is to knock or not.</source>
        <translation>この番のプレイは済みました。あとはノックするかどうかを選ぶだけです。</translation>
    </message>
    <message>
        <source>The stock is empty, so the discards must be reshuffled first.</source>
        <translation>山札がないので、先に捨て札を切り直す必要があります。</translation>
    </message>
    <message>
        <source>That place is locked: it has had its one swap.</source>
        <translation>その位置は固定されています。1回だけの交換はもう使いました。</translation>
    </message>
    <message>
        <source>That place is locked: face-up cards stay.</source>
        <translation>その位置は固定されています。表向きのカードは交換できません。</translation>
    </message>
    <message>
        <source>That column is frozen: all its cards are face up.</source>
        <translation>その列はすべて表向きなので、固定されています。</translation>
    </message>
    <message>
        <source>That column has matched, and has been cleared away.</source>
        <translation>その列はそろったので、片づけられました。</translation>
    </message>
    <message>
        <source>The opening cards are turned face up, not looked at.</source>
        <translation>最初のカードは、こっそり見るのではなく表にします。</translation>
    </message>
    <message>
        <source>That card has already been looked at.</source>
        <translation>そのカードはもう見ました。</translation>
    </message>
    <message>
        <source>The opening cards are looked at, not turned face up.</source>
        <translation>最初のカードは、表にするのではなく自分だけで見ます。</translation>
    </message>
    <message>
        <source>These rules do not allow turning a card up as a turn.</source>
        <translation>このルールでは、引く代わりにカードを表にすることはできません。</translation>
    </message>
    <message>
        <source>The opening cards must all be in one column.</source>
        <translation>最初のカードは、すべて同じ列から選びます。</translation>
    </message>
    <message>
        <source>The opening cards must be in different columns.</source>
        <translation>最初のカードは、別々の列から選びます。</translation>
    </message>
    <message>
        <source>The opening cards must be in different rows.</source>
        <translation>最初のカードは、別々の段から選びます。</translation>
    </message>
    <message>
        <source>Rearranging names two different places, the lower first.</source>
        <translation>並べ替えでは、異なる2つの位置を小さい番号から指定します。</translation>
    </message>
    <message>
        <source>Every place is locked, so the discard cannot be taken.</source>
        <translation>交換できる位置がないので、捨て札は取れません。</translation>
    </message>
    <message>
        <source>Under these rules a card that is drawn must be swapped in.</source>
        <translation>このルールでは、引いたカードは必ず交換します。</translation>
    </message>
    <message>
        <source>These rules do not allow knocking.</source>
        <translation>このルールではノックできません。</translation>
    </message>
    <message>
        <source>Someone has already closed this hole.</source>
        <translation>このホールでは、すでに誰かがノックしたか上がっています。</translation>
    </message>
    <message>
        <source>Under these rules a knock comes after the turn has been played.</source>
        <translation>このルールでは、プレイした後にノックします。</translation>
    </message>
    <message>
        <source>These rules do not allow turning everything up.</source>
        <translation>このルールでは、カードを一度に全部表にすることはできません。</translation>
    </message>
    <message>
        <source>Every card is already face up.</source>
        <translation>カードはもう全部表向きです。</translation>
    </message>
    <message>
        <source>Too many cards are still face down to turn them all up at once.</source>
        <translation>裏向きのカードがまだ多いので、一度に全部は表にできません。</translation>
    </message>
    <message>
        <source>Cards cannot be rearranged now.</source>
        <translation>今はカードを並べ替えられません。</translation>
    </message>
    <message>
        <source>All that is left of this turn is to turn a card up or not.</source>
        <translation>この番は、あとは1枚表にするかどうかを選ぶだけです。</translation>
    </message>
    <message>
        <source>These rules do not allow looking at a face-down card.</source>
        <translation>このルールでは、裏向きのカードを見ることはできません。</translation>
    </message>
    <message>
        <source>Only cards in the bottom row may be looked at.</source>
        <translation>見られるのは下の段のカードだけです。</translation>
    </message>
    <message>
        <source>The opening cards must be in the bottom row.</source>
        <translation>最初のカードは、下の段から選びます。</translation>
    </message>
    <message>
        <source>These rules do not allow passing a turn.</source>
        <translation>このルールでは、パスできません。</translation>
    </message>
    <message>
        <source>The places are numbered from 1 to {n}.</source>
        <translation>位置の番号は1から{n}までです。</translation>
    </message>
    <message>
        <source>Hole {n} was played with real cards, so only its scores are known.</source>
        <translation>ホール{n}は本物のトランプで遊んだので、得点しか残っていません。</translation>
    </message>
    <message>
        <source>A match cannot be ended before one hole is finished.</source>
        <translation>1ホール終わるまでは、試合を終了できません。</translation>
    </message>
    <message>
        <source>Only the scores of a finished hole can be adjusted.</source>
        <translation>得点を調整できるのは、終わったホールだけです。</translation>
    </message>
    <message>
        <source>Only a written hole can be given other scores.</source>
        <translation>得点を書き直せるのは、手で書いたホールだけです。</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>試合はすでに終わっています。</translation>
    </message>
    <message>
        <source>The hole before is not finished.</source>
        <translation>前のホールが終わっていません。</translation>
    </message>
    <message>
        <source>There must be one score for each of the {players} players, not {n}.</source>
        <translation>得点は{players}人分が必要ですが、{n}人分になっています。</translation>
    </message>
    <message>
        <source>A score must be from -9999 to 9999.</source>
        <translation>得点は-9999から9999までにしてください。</translation>
    </message>
    <message>
        <source>An adjustment must be for a seat from 0 to {n}.</source>
        <translation>調整する席は、0から{n}までにしてください。</translation>
    </message>
    <message>
        <source>An adjustment must be from -9999 to 9999 points.</source>
        <translation>調整する点数は、-9999から9999までにしてください。</translation>
    </message>
    <message>
        <source>The reason for an adjustment is longer than the limit of 80 characters.</source>
        <translation>調整の理由が、上限の80文字を超えています。</translation>
    </message>
    <message>
        <source>No cards have been dealt.</source>
        <translation>カードがまだ配られていません。</translation>
    </message>
    <message>
        <source>The first dealer must be a seat from 0 to {n}.</source>
        <translation>最初の親は、0から{n}までの席にしてください。</translation>
    </message>
    <message>
        <source>{text} is not a move; moves are written like draw, swap 3 or move 1 2.</source>
        <translation>{text}は手として読めません。手は draw、swap 3、move 1 2 のように書きます。</translation>
    </message>
    <message>
        <source>The new stock is not the discards without the top one: {difference}.</source>
        <translation>新しい山札が、いちばん上を除いた捨て札と合いません（{difference}）。</translation>
    </message>
    <message>
        <source>The discards are not due to be reshuffled.</source>
        <translation>今は捨て札を切り直す場面ではありません。</translation>
    </message>
    <message>
        <source>The deck is not the {n} cards that these rules use: {difference}.</source>
        <translation>カードの組が、このルールで使う{n}枚と合いません（{difference}）。</translation>
    </message>
    <message>
        <source>Turn nothing up</source>
        <translation>何も表にしない</translation>
    </message>
    <message>
        <source>Do not knock</source>
        <translation>ノックしない</translation>
    </message>
    <message>
        <source>Discard, then turn up your last card</source>
        <translation>捨ててから、最後の1枚を表にする</translation>
    </message>
    <message>
        <source>Take the {card} and swap it for card {n}</source>
        <translation>{card}を取って{n}番と交換</translation>
    </message>
    <message>
        <source>Turn up any card</source>
        <translation>どれか1枚を表にする</translation>
    </message>
    <message>
        <source>Look at any card</source>
        <translation>どれか1枚を見る</translation>
    </message>
    <message>
        <source>Swap for any card</source>
        <translation>どのカードと交換してもよい</translation>
    </message>
    <message>
        <source>Swap for any face-down card</source>
        <translation>裏向きのどのカードと交換してもよい</translation>
    </message>
    <message>
        <source>Turn up any face-down card</source>
        <translation>裏向きのどのカードを表にしてもよい</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first}番か{last}</translation>
    </message>
    <message>
        <source>Swap for card {0} ({card})</source>
        <translation>{0}番（{card}）と交換</translation>
    </message>
    <message>
        <source>Take the {card}</source>
        <translation>{card}を取る</translation>
    </message>
    <message>
        <source>Look at card {0}</source>
        <translation>{0}番を見る</translation>
    </message>
    <message>
        <source>Turn up card {0}</source>
        <translation>{0}番を表にする</translation>
    </message>
    <message>
        <source>Exchange cards {0} and {1}</source>
        <translation>{0}番と{1}番を入れ替える</translation>
    </message>
    <message>
        <source>Swap for card {0}</source>
        <translation>{0}番と交換</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>評価なし</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>良い手</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>小さなミス</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大きなミス</translation>
    </message>
    <message>
        <source>Make matches</source>
        <translation>カードをそろえる</translation>
    </message>
    <message>
        <source>Get rid of high cards</source>
        <translation>高いカードを手放す</translation>
    </message>
    <message>
        <source>A hidden card is an average card</source>
        <translation>見ていないカードは平均と考える</translation>
    </message>
    <message>
        <source>Even high cards are good once they match, so make matches and keep them.</source>
        <translation>高いカードも、そろえば良いカードです。そろえて、そのまま残しましょう。</translation>
    </message>
    <message>
        <source>Look first for the place where a new card would save you the most points.</source>
        <translation>まず、新しいカードでいちばん点が下がる場所を探しましょう。</translation>
    </message>
    <message>
        <source>Count a card that you have not seen as a middling one, and compare the new card with that.</source>
        <translation>見ていないカードは中くらいの点と考えて、新しいカードと比べましょう。</translation>
    </message>
    <message>
        <source>Choose the better pile</source>
        <translation>良いほうの山を選ぶ</translation>
    </message>
    <message>
        <source>Take the discard only if it helps more than a new card usually would.</source>
        <translation>捨て札を取るのは、山札から引くより得になりそうなときだけにしましょう。</translation>
    </message>
    <message>
        <source>Plan for matches</source>
        <translation>そろえる準備をする</translation>
    </message>
    <message>
        <source>Leave yourself places where the cards still to come can make a match.</source>
        <translation>これから来るカードでそろえられる場所を残しておきましょう。</translation>
    </message>
    <message>
        <source>Get to know your hidden cards</source>
        <translation>裏向きのカードを早めに知る</translation>
    </message>
    <message>
        <source>You have only a few turns, and you cannot fix a bad card that you do not know about.</source>
        <translation>番が回ってくる回数は限られています。知らないままでは、悪いカードも直せません。</translation>
    </message>
    <message>
        <source>End the hole in time</source>
        <translation>ちょうどよいときに終える</translation>
    </message>
    <message>
        <source>Stop playing on once more turns would help the others more than they would help you.</source>
        <translation>続けても自分より相手のほうが得をするなら、そこで終えましょう。</translation>
    </message>
    <message>
        <source>Do not end the hole too soon</source>
        <translation>ホールを早く終えすぎない</translation>
    </message>
    <message>
        <source>Keep the hole going while you are behind, or can still lower your score a lot.</source>
        <translation>負けているときや、まだ大きく点を下げられるときは、ホールを続けましょう。</translation>
    </message>
    <message>
        <source>Watch the next player</source>
        <translation>次の人に気をつける</translation>
    </message>
    <message>
        <source>The next player may take what you throw away, so look at their cards first.</source>
        <translation>捨てたカードは次の人が取れます。先にその人のカードを見ましょう。</translation>
    </message>
    <message>
        <source>Play to win the match</source>
        <translation>試合の勝ちを目指す</translation>
    </message>
    <message>
        <source>In the last holes, play safe if you lead, and take chances if you are behind.</source>
        <translation>終盤のホールでは、勝っているなら安全に、負けているなら思い切って勝負しましょう。</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>ジャック</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>jokers</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>That pairs your {ranks}: together they score {n}.</source>
        <translation>「{ranks}」がペアになり、2枚で{n}点になります。</translation>
    </message>
    <message>
        <source>That puts three {ranks} in a line: together they score {n}.</source>
        <translation>「{ranks}」が一直線に3枚そろい、合わせて{n}点になります。</translation>
    </message>
    <message>
        <source>The wild card makes that a match, which scores {n}.</source>
        <translation>ワイルドのカードでそろい、{n}点になります。</translation>
    </message>
    <message>
        <source>That earns the bonus for a set of {ranks}: together they score {n}.</source>
        <translation>「{ranks}」がそろってボーナスになり、合わせて{n}点になります。</translation>
    </message>
    <message>
        <source>Your cards then add up to exactly {n}, which counts as 0.</source>
        <translation>合計がちょうど{n}点になるので、0点と数えます。</translation>
    </message>
    <message>
        <source>That breaks up your matched {ranks}.</source>
        <translation>そろっている「{ranks}」が崩れます。</translation>
    </message>
    <message>
        <source>That keeps your {ranks} matched.</source>
        <translation>そろっている「{ranks}」を崩さずにすみます。</translation>
    </message>
    <message>
        <source>Matching your {ranks} would break up a match that you have.</source>
        <translation>「{ranks}」をそろえると、すでにそろっているカードがくずれます。</translation>
    </message>
    <message>
        <source>A bonus would take yet another {card} after this one, which is a long shot.</source>
        <translation>ボーナスには、このほかにもう1枚「{card}」が必要で、望みは薄いです。</translation>
    </message>
    <message>
        <source>Matching the {card} now would mean giving up your {rank}.</source>
        <translation>今「{card}」をそろえると、「{rank}」を手放すことになります。</translation>
    </message>
    <message>
        <source>The {card} would match your wild card, but so would the hidden card that it replaces.</source>
        <translation>「{card}」はワイルドカードとそろいますが、交換される裏向きのカードも同じようにそろいます。</translation>
    </message>
    <message>
        <source>Matching your {ranks} would lose their minus points.</source>
        <translation>「{ranks}」をそろえると、マイナスの点がなくなります。</translation>
    </message>
    <message>
        <source>Matched {ranks} lose their minus points, but the swap still lowers your score.</source>
        <translation>「{ranks}」はそろうとマイナスの点がなくなりますが、それでも交換すれば点は下がります。</translation>
    </message>
    <message>
        <source>Even matching your {ranks} would save nothing.</source>
        <translation>「{ranks}」をそろえても、点は下がりません。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} saves you {points}.</source>
        <translation>「{rank}」を「{card}」に替えると、{points}下がります。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} breaks up a match, but still saves you {points}.</source>
        <translation>「{rank}」を「{card}」に替えるとそろいは崩れますが、それでも{points}下がります。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} adds {points} to your score.</source>
        <translation>「{rank}」を「{card}」に替えると、{points}上がります。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} leaves your score the same.</source>
        <translation>「{rank}」を「{card}」に替えても、点数は変わりません。</translation>
    </message>
    <message>
        <source>That is the highest of the cards that you know, and the {card} is lower.</source>
        <translation>それはわかっている中でいちばん高いカードで、「{card}」のほうが低い点です。</translation>
    </message>
    <message>
        <source>The {card} is lower than the card that you saw there.</source>
        <translation>「{card}」は、そこで見たカードより低い点です。</translation>
    </message>
    <message>
        <source>You would save less by {move}.</source>
        <translation>{move}と、これほどは点が下がりません。</translation>
    </message>
    <message>
        <source>The {card} would not lower your score in any place.</source>
        <translation>「{card}」は、どこに置いても点が下がりません。</translation>
    </message>
    <message>
        <source>All your cards are locked, so none can be swapped.</source>
        <translation>カードがすべて固定されているので、交換できません。</translation>
    </message>
    <message>
        <source>You must keep the {card}, and it does the least harm there.</source>
        <translation>「{card}」は捨てられないので、いちばん損の少ないそこに置きます。</translation>
    </message>
    <message>
        <source>You must keep the new card.</source>
        <translation>新しいカードは捨てられません。</translation>
    </message>
    <message>
        <source>This {card} counts {n}, and a card that you have not seen counts about {other}.</source>
        <translation>この「{card}」は{n}点で、見ていないカードは平均で約{other}点です。</translation>
    </message>
    <message>
        <source>The {card} counts about the same as a card that you have not seen.</source>
        <translation>「{card}」の点は、まだ見ていないカードとだいたい同じです。</translation>
    </message>
    <message>
        <source>{name} may go out soon, so you might have no time to replace a high card.</source>
        <translation>{name}がもうすぐ上がりそうなので、高いカードを替える時間がないかもしれません。</translation>
    </message>
    <message>
        <source>A new card may be better or worse than the one on the pile.</source>
        <translation>山札のカードは、捨て札より良いことも悪いこともあります。</translation>
    </message>
    <message>
        <source>About {n} in 10 new cards would lower your score.</source>
        <translation>山札から引けば、約{n}割の確率で点が下がります。</translation>
    </message>
    <message>
        <source>The {card} would not lower your score, but about {n} in 10 new cards would.</source>
        <translation>「{card}」では点が下がりませんが、山札から引けば約{n}割の確率で下がります。</translation>
    </message>
    <message>
        <source>The {card} saves you nothing, but a new card may be low, or may match your {rank}.</source>
        <translation>「{card}」では点が下がりませんが、山札からは低いカードや、「{rank}」とそろうカードが来るかもしれません。</translation>
    </message>
    <message>
        <source>A new card gives you a chance of something better.</source>
        <translation>山札から引けば、もっと良いカードが来るかもしれません。</translation>
    </message>
    <message>
        <source>You would have to keep the {card}, which saves nothing. A new card can be thrown away.</source>
        <translation>「{card}」を取ると、点が下がらなくても交換しなければなりません。山札のカードなら捨てられます。</translation>
    </message>
    <message>
        <source>You must keep whichever card you pick up, and a new one is likely to suit you better.</source>
        <translation>どちらを取っても必ず交換するので、良いカードが来そうな山札を選びます。</translation>
    </message>
    <message>
        <source>The {card} would save only about {points}. On average a new card saves about {other}.</source>
        <translation>「{card}」では約{points}しか下がりません。山札から引けば、平均で約{other}点下がります。</translation>
    </message>
    <message>
        <source>The {card} would help a little, but on average a new card helps more.</source>
        <translation>「{card}」も少しは役に立ちますが、平均すると山札から引くほうが得です。</translation>
    </message>
    <message>
        <source>The {card} would save about {points}. So would an average new card, and after a poor one you can still turn a card up.</source>
        <translation>「{card}」では約{points}下がります。山札から引いても平均で同じくらい下がり、はずれでも1枚表にできます。</translation>
    </message>
    <message>
        <source>The {card} would save about {points}, and so would an average new card.</source>
        <translation>「{card}」では約{points}下がり、山札から引いても平均で同じくらい下がります。</translation>
    </message>
    <message>
        <source>The {card} would save very little.</source>
        <translation>「{card}」では、点はほとんど下がりません。</translation>
    </message>
    <message>
        <source>Anywhere else the {card} would save only about {points}.</source>
        <translation>「{card}」をほかの場所に置いても、約{points}しか下がりません。</translation>
    </message>
    <message>
        <source>A new card would save less, on average.</source>
        <translation>山札から引いても、平均ではこれほど下がりません。</translation>
    </message>
    <message>
        <source>You would have to keep a new card too, and it could do more harm.</source>
        <translation>山札のカードも捨てられないので、もっと損をするかもしれません。</translation>
    </message>
    <message>
        <source>The {card} is low enough to keep for good: only about {n} in 10 new cards are lower.</source>
        <translation>「{card}」は最後まで残せる低いカードです。山札からもっと低いカードが来る確率は、約{n}割しかありません。</translation>
    </message>
    <message>
        <source>You would have to keep any card that you picked up, and most would raise your score.</source>
        <translation>取ったカードは必ず交換しなければならず、たいていは点が上がってしまいます。</translation>
    </message>
    <message>
        <source>Drawing gives you a chance of a good card, and if it is poor you still turn one up.</source>
        <translation>山札から引けば良いカードが来るかもしれず、はずれでも1枚表にできます。</translation>
    </message>
    <message>
        <source>A new card might lower your score, and {move} cannot.</source>
        <translation>山札から引けば点が下がるかもしれませんが、{move}だけでは下がりません。</translation>
    </message>
    <message>
        <source>Keep your {rank} for now: you may yet match it, which would save more than the {card} does.</source>
        <translation>「{rank}」はまだ残しておきましょう。あとでそろえば、「{card}」に替えるより点が下がります。</translation>
    </message>
    <message>
        <source>The {card} would help, but so would most new cards, and one that matches your {rank} would save more.</source>
        <translation>「{card}」も役に立ちますが、新しいカードもたいてい役に立ちます。「{rank}」とそろえば、もっと点が下がります。</translation>
    </message>
    <message>
        <source>In its new place the {card} has room to be matched later.</source>
        <translation>その位置なら、「{card}」を後でそろえる余地があります。</translation>
    </message>
    <message>
        <source>The {card} is easier to match than your {rank}, because more of its kind are still to come.</source>
        <translation>「{card}」は「{rank}」より残りの枚数が多いので、そろえやすいカードです。</translation>
    </message>
    <message>
        <source>You then have two {ranks} in a line, and a third would make a match.</source>
        <translation>「{ranks}」が一直線に2枚並び、3枚目が来ればそろいます。</translation>
    </message>
    <message>
        <source>Card {place} might already match your {rank}, so keep them both.</source>
        <translation>{place}番はもう「{rank}」とそろっているかもしれないので、どちらも残しましょう。</translation>
    </message>
    <message>
        <source>At card {place} the {card} would be locked in, and there is time to find a better card.</source>
        <translation>「{card}」を{place}番に置くと、もう交換できません。もっと良いカードを待つ時間があります。</translation>
    </message>
    <message>
        <source>You can then turn up a card that you saw and want to keep, which leaves card {place} open for a better one.</source>
        <translation>そのあと、前に見て残したいカードを表にすれば、{place}番はもっと良いカードのために取っておけます。</translation>
    </message>
    <message>
        <source>Discarding would make you turn up a card, and lock it as it is.</source>
        <translation>捨てると1枚表にしなければならず、そのカードは固定されてしまいます。</translation>
    </message>
    <message>
        <source>A card is locked once it is face up, so pick the one that is likely to count least.</source>
        <translation>表にしたカードは固定されるので、いちばん低そうなカードを選びましょう。</translation>
    </message>
    <message>
        <source>Turning up card {place} would lock it, even if it is high.</source>
        <translation>{place}番を表にすると、高いカードでも固定されてしまいます。</translation>
    </message>
    <message>
        <source>Turning up card {place} would freeze its whole column, however high those cards are.</source>
        <translation>{place}番を表にすると、高いカードでもその列がすべて固定されてしまいます。</translation>
    </message>
    <message>
        <source>Pick a new column: each column that you start gives you another card to match.</source>
        <translation>新しい列を選びましょう。見えている列が増えるほど、そろえるチャンスも増えます。</translation>
    </message>
    <message>
        <source>A card in that place has more ways to be part of a match.</source>
        <translation>その場所のカードは、そろえ方がほかより多くあります。</translation>
    </message>
    <message>
        <source>No exchange would make a match, or make one much easier.</source>
        <translation>どう入れ替えてもそろわず、そろえやすさもあまり変わりません。</translation>
    </message>
    <message>
        <source>That makes it easier to match your {rank} later.</source>
        <translation>こうすると、あとで「{rank}」をそろえやすくなります。</translation>
    </message>
    <message>
        <source>That puts your cards in different columns, so that each can be matched without losing the other.</source>
        <translation>別々の列に置けば、どちらのカードも手放さずにそろえられます。</translation>
    </message>
    <message>
        <source>That puts your low cards together, and leaves the other places free for matches.</source>
        <translation>低いカードをまとめておけば、ほかの場所をそろえるために使えます。</translation>
    </message>
    <message>
        <source>There is little to choose this time.</source>
        <translation>今回は、どれを選んでもあまり変わりません。</translation>
    </message>
    <message>
        <source>It is close: {move} is fine too.</source>
        <translation>差はわずかです。{move}のも良い手です。</translation>
    </message>
    <message>
        <source>Still, {move} is only a little worse.</source>
        <translation>ただし、{move}のも少し劣るだけです。</translation>
    </message>
    <message>
        <source>It is close, and no one thing decides it: {move} is only a little worse.</source>
        <translation>差はわずかで、決め手はありません。{move}のが少し劣るだけです。</translation>
    </message>
    <message>
        <source>No one thing decides it, but the coach expects {move} to do about {points} worse.</source>
        <translation>決め手は1つではありませんが、コーチの見込みでは、{move}と約{points}の損です。</translation>
    </message>
    <message>
        <source>It hardly matters which, since you know nothing about these cards yet.</source>
        <translation>どのカードもまだわからないので、どれを選んでもほとんど同じです。</translation>
    </message>
    <message>
        <source>The rules leave you no other card to choose.</source>
        <translation>ルールで、ほかのカードは選べません。</translation>
    </message>
    <message>
        <source>That card might match your {rank}. Once you see it, you know whether to keep the {rank}.</source>
        <translation>そのカードは「{rank}」とそろうかもしれません。見れば、「{rank}」を残すかどうか決められます。</translation>
    </message>
    <message>
        <source>Card {place} is the place for another {rank} anyway, so this one tells you more.</source>
        <translation>{place}番はどのみち次の「{rank}」を置く場所なので、こちらのほうが参考になります。</translation>
    </message>
    <message>
        <source>Use the {card} on a card that you have not seen, while you have the chance.</source>
        <translation>今のうちに、「{card}」を見ていないカードと交換しましょう。</translation>
    </message>
    <message>
        <source>Your {rank} can wait: about {n} in 10 new cards would improve on it later.</source>
        <translation>「{rank}」はあとでも間に合います。山札の約{n}割は、それより良いカードです。</translation>
    </message>
    <message>
        <source>Your {rank} can wait: you may yet match it, and about {n} in 10 new cards would improve on it.</source>
        <translation>「{rank}」はあとでも間に合います。まだそろうかもしれず、山札の約{n}割はそれより良いカードです。</translation>
    </message>
    <message>
        <source>Card {place} can wait: plenty of new cards would improve on it later.</source>
        <translation>{place}番はあとでも間に合います。それより良いカードは、山札にたくさんあります。</translation>
    </message>
    <message>
        <source>That shows you a card and brings you nearer to going out. If you drew, you would have to keep even a poor card.</source>
        <translation>こうすればカードが1枚わかり、上がりにも近づきます。山札から引くと、はずれでも捨てられません。</translation>
    </message>
    <message>
        <source>The {card} will be locked in, but it starts a new column, which you may yet match.</source>
        <translation>「{card}」は固定されますが、新しい列が始まり、あとでそろうかもしれません。</translation>
    </message>
    <message>
        <source>Your cards have a good chance of being the lowest.</source>
        <translation>あなたのカードがいちばん低い見込みは十分あります。</translation>
    </message>
    <message>
        <source>If you are lowest, you also get the reward for ending the hole.</source>
        <translation>いちばん低ければ、ホールを終わらせたごほうびももらえます。</translation>
    </message>
    <message>
        <source>You would have about {n} and {name} about {other}. Finish now: more turns would help the others more than you.</source>
        <translation>あなたは約{n}点、{name}は約{other}点です。ここで終えましょう。続けるとほかの人のほうが得をします。</translation>
    </message>
    <message>
        <source>You may not be the lowest with about {n}, but {name} would be caught with about {other}.</source>
        <translation>約{n}点ではいちばん低くないかもしれませんが、今終えれば{name}は約{other}点のままです。</translation>
    </message>
    <message>
        <source>{name} may go out before your next turn, so waiting would mostly help the others.</source>
        <translation>次の番が来る前に{name}が上がりそうなので、待ってもほかの人が得をするだけです。</translation>
    </message>
    <message>
        <source>The {card} would help, but taking it would give everyone else another turn too.</source>
        <translation>「{card}」は役に立ちますが、取るとほかの人の番も1回ずつ増えます。</translation>
    </message>
    <message>
        <source>Your score is about as low as you can hope for, so there is no need to wait.</source>
        <translation>これ以上はあまり下げられないので、待つ必要はありません。</translation>
    </message>
    <message>
        <source>If you finished now you would have about {n}, and {name} has about {other}.</source>
        <translation>今終えるとあなたは約{n}点で、{name}は約{other}点です。</translation>
    </message>
    <message>
        <source>This is the last hole, and finishing now will probably win you the match.</source>
        <translation>これが最後のホールです。今終わらせれば、たぶん試合に勝てます。</translation>
    </message>
    <message>
        <source>{name} will probably win the match. Your best chance is to finish before {name} gets any lower.</source>
        <translation>試合はたぶん{name}の勝ちです。{name}の点がこれ以上下がる前に終えるのが、いちばん見込みがあります。</translation>
    </message>
    <message>
        <source>This is the last hole, and finishing now would probably lose you the match to {name}.</source>
        <translation>これが最後のホールです。今終わらせると、たぶん試合で{name}に負けます。</translation>
    </message>
    <message>
        <source>This is the last hole, and you and {name} are too close in the match to risk finishing now.</source>
        <translation>これが最後のホールです。試合は{name}と接戦なので、今終わらせるのは危険です。</translation>
    </message>
    <message>
        <source>{name} is probably ahead of you in the match, so you need a big saving. A lucky new card would save more than the discard.</source>
        <translation>試合ではたぶん{name}がリードしているので、大きく点を下げる必要があります。運がよければ、新しいカードのほうが捨て札より点が下がります。</translation>
    </message>
    <message>
        <source>{name} is probably ahead of you in the match, so you need some luck. Keep your hidden card: it may be very low.</source>
        <translation>試合ではたぶん{name}がリードしているので、運が必要です。裏向きのカードは残しましょう。とても低いかもしれません。</translation>
    </message>
    <message>
        <source>{name} is probably ahead of you in the match, so you need more turns. Do not hurry to turn your cards up.</source>
        <translation>試合ではたぶん{name}がリードしているので、番がもっと必要です。急いでカードを表にしないようにしましょう。</translation>
    </message>
    <message>
        <source>You are probably ahead in the match, so a card that you can see is safer than a gamble.</source>
        <translation>試合ではたぶんリードしているので、運にまかせるより、見えているカードのほうが安全です。</translation>
    </message>
    <message>
        <source>You are probably ahead in the match, so turn your cards up quickly, before anyone can catch up.</source>
        <translation>試合ではたぶんリードしています。追いつかれる前に、早くカードを表にしましょう。</translation>
    </message>
    <message>
        <source>The {card} may add points for now, but it starts a new column, with time to match or replace it.</source>
        <translation>「{card}」で今は点が増えるかもしれませんが、新しい列になり、そろえたり交換したりする時間があります。</translation>
    </message>
    <message>
        <source>Discarding lets you turn up a hidden card, and knowing it is worth more than the {card} would save.</source>
        <translation>捨てると、裏向きのカードを1枚表にできます。「{card}」で少し点を下げるより、そのカードがわかるほうが得です。</translation>
    </message>
    <message>
        <source>Discarding also lets you turn up a hidden card.</source>
        <translation>捨てると、裏向きのカードを1枚表にすることもできます。</translation>
    </message>
    <message>
        <source>It also brings you one card nearer to going out.</source>
        <translation>上がりにも1枚近づきます。</translation>
    </message>
    <message>
        <source>The {card} saves little or nothing yet, but a card that you know is easier to improve on than one that you do not.</source>
        <translation>「{card}」ではまだほとんど点は下がりませんが、わかっているカードのほうが、あとで良くしやすくなります。</translation>
    </message>
    <message>
        <source>Your cards are probably the lowest, so finish before anyone can catch up.</source>
        <translation>おそらくあなたがいちばん低いので、追いつかれる前に終えましょう。</translation>
    </message>
    <message>
        <source>You may not be the lowest, but more turns would help the others more than you.</source>
        <translation>いちばん低くはないかもしれませんが、続けるとほかの人のほうが得をします。</translation>
    </message>
    <message>
        <source>The hole then ends at once.</source>
        <translation>そこですぐにホールが終わります。</translation>
    </message>
    <message>
        <source>Everyone else then turns their cards up, and gets one last turn.</source>
        <translation>そのあと、ほかの人はカードを表にして、あと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>You are then out, and get no more turns.</source>
        <translation>それで上がりになり、もうあなたの番は来ません。</translation>
    </message>
    <message>
        <source>Do not knock yet.</source>
        <translation>ノックはまだ待ちましょう。</translation>
    </message>
    <message>
        <source>Do not turn everything up yet.</source>
        <translation>全部表にするのは、まだ待ちましょう。</translation>
    </message>
    <message>
        <source>The {card} would help only in place of your last face-down card, and it is too soon to go out.</source>
        <translation>「{card}」が役に立つのは最後の裏向きのカードと替えたときだけですが、上がるのはまだ早すぎます。</translation>
    </message>
    <message>
        <source>Discarding would make you turn up your last card, and go out.</source>
        <translation>捨てると最後の1枚を表にすることになり、上がってしまいます。</translation>
    </message>
    <message>
        <source>{name} is probably lower than you.</source>
        <translation>おそらく{name}のほうが低い点です。</translation>
    </message>
    <message>
        <source>You could still be beaten, and would then pay a penalty.</source>
        <translation>まだ負けることもあり、そのときはペナルティを受けます。</translation>
    </message>
    <message>
        <source>Under these rules, even a winning finish adds {points} to your score.</source>
        <translation>このルールでは、終わらせて成功しても{points}増えます。</translation>
    </message>
    <message>
        <source>Your lead is small, and {name} would still get a last turn.</source>
        <translation>リードはわずかで、{name}にはあと1回番が回ります。</translation>
    </message>
    <message>
        <source>About {n} in 10 new cards would still lower your score.</source>
        <translation>山札から引けば、まだ約{n}割の確率で点が下がります。</translation>
    </message>
    <message>
        <source>Plenty of new cards would still lower your score.</source>
        <translation>点を下げられるカードは、まだ山札にたくさんあります。</translation>
    </message>
    <message>
        <source>Nobody can end the hole before you, so you can wait for better cards.</source>
        <translation>あなたより先にホールを終えられる人はいないので、もっと良いカードを待てます。</translation>
    </message>
    <message>
        <source>That keeps you from going out yet, so you get more turns to improve.</source>
        <translation>こうすればまだ上がらずにすみ、点を下げるチャンスが増えます。</translation>
    </message>
    <message>
        <source>If you threw this {card} away, {name} could take it to make a match.</source>
        <translation>この「{card}」を捨てると、{name}が取ってそろえられます。</translation>
    </message>
    <message>
        <source>If you threw this {card} away, {name} would be glad of it.</source>
        <translation>この「{card}」を捨てると、{name}が得をします。</translation>
    </message>
    <message>
        <source>If the {card} replaced your {rank}, {name} could pick that {rank} up and make a match.</source>
        <translation>「{rank}」を「{card}」に替えると、{name}がその「{rank}」を取ってそろえられます。</translation>
    </message>
    <message>
        <source>If the {card} replaced your {rank}, {name} would be glad to pick that {rank} up.</source>
        <translation>「{rank}」を「{card}」に替えると、{name}がその「{rank}」を取って得をします。</translation>
    </message>
    <message>
        <source>If the {card} replaced card {place}, {name} would be glad to pick that card up.</source>
        <translation>{place}番を「{card}」に替えると、{name}がそのカードを取って得をします。</translation>
    </message>
    <message>
        <source>If the {card} replaced a hidden card, that card might be just what {name} needs.</source>
        <translation>裏向きのカードを「{card}」に替えると、{name}のほしいカードを捨ててしまうかもしれません。</translation>
    </message>
    <message>
        <source>That gives you a better chance to beat {name}, who ended the hole and needs to be lowest.</source>
        <translation>ホールを終わらせた{name}は、最少得点をねらっています。こうすれば、それに勝てる見込みが高くなります。</translation>
    </message>
    <message>
        <source>looking at card {0}</source>
        <translation>{0}番を見る</translation>
    </message>
    <message>
        <source>turning up card {0}</source>
        <translation>{0}番を表にする</translation>
    </message>
    <message>
        <source>exchanging cards {0} and {1}</source>
        <translation>{0}番と{1}番を入れ替える</translation>
    </message>
    <message>
        <source>leaving your cards as they are</source>
        <translation>カードをそのままにする</translation>
    </message>
    <message>
        <source>drawing a new card</source>
        <translation>山札から引く</translation>
    </message>
    <message>
        <source>taking the discard</source>
        <translation>捨て札を取る</translation>
    </message>
    <message>
        <source>swapping for card {0}</source>
        <translation>{0}番と交換する</translation>
    </message>
    <message>
        <source>discarding</source>
        <translation>そのまま捨てる</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>ノックする</translation>
    </message>
    <message>
        <source>turning everything up</source>
        <translation>全部表にする</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>パスする</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>swapping the discard for card {0}</source>
        <translation>捨て札を{0}番と交換する</translation>
    </message>
    <message>
        <source>Going by the cards that you have seen, the {card} helps you there.</source>
        <translation>これまでに見たカードから考えると、「{card}」はそこで役に立ちます。</translation>
    </message>
    <message>
        <source>Going by the cards that you have seen, the {card} is no help there.</source>
        <translation>これまでに見たカードから考えると、「{card}」はそこでは役に立ちません。</translation>
    </message>
    <message>
        <source>That throws away the {card}, which could lower your score.</source>
        <translation>点数を下げられる「{card}」を捨ててしまいます。</translation>
    </message>
    <message>
        <source>That keeps you from tying with {name}, which would add {points}.</source>
        <translation>{name}と同点になって{points}増えるのを避けられます。</translation>
    </message>
    <message>
        <source>One more {rank} would then earn a bonus: the set would score {n}.</source>
        <translation>そのあと「{rank}」がもう1枚来ればボーナスになり、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>The {card} is wild, so it can cancel a high card later.</source>
        <translation>「{card}」はワイルドなので、あとで高いカードとそろえて点を消せます。</translation>
    </message>
    <message>
        <source>There, the {card} might match a card that you have not seen yet.</source>
        <translation>そこなら、「{card}」がまだ見ていないカードとそろうかもしれません。</translation>
    </message>
    <message>
        <source>Your hidden card might then bring you to exactly {n}, which counts as 0.</source>
        <translation>裏向きのカードしだいで、合計がちょうど{n}点になり、0点と数えられるかもしれません。</translation>
    </message>
    <message>
        <source>That leaves your cards where they are.</source>
        <translation>カードを今の場所のままにします。</translation>
    </message>
    <message>
        <source>Where a card lies decides which cards it can match.</source>
        <translation>どのカードとそろうかは、置く場所で決まります。</translation>
    </message>
    <message>
        <source>Once you see that card, you know whether to replace it.</source>
        <translation>そのカードを見れば、交換すべきかどうかわかります。</translation>
    </message>
    <message>
        <source>That turns up a card that you have already seen.</source>
        <translation>もう見たことのあるカードを表にします。</translation>
    </message>
    <message>
        <source>That shows you a card and brings you nearer to going out. A poor draw would do neither.</source>
        <translation>こうすればカードが1枚わかり、上がりにも近づきます。山札から引いてはずれると、どちらもできません。</translation>
    </message>
    <message>
        <source>For {points} you find out whether that card needs replacing.</source>
        <translation>{points}で、そのカードを交換すべきかどうかわかります。</translation>
    </message>
    <message>
        <source>That pays {points} for a card that you have already seen.</source>
        <translation>もう見たカードのために{points}増えてしまいます。</translation>
    </message>
    <message>
        <source>A look costs {points}, which is more than it is likely to save.</source>
        <translation>のぞき見には{points}かかり、それに見合うほどは得をしそうにありません。</translation>
    </message>
    <message>
        <source>The {card} makes a match there, with a card that you saw earlier.</source>
        <translation>そこに「{card}」を置くと、前に見たカードとそろいます。</translation>
    </message>
    <message>
        <source>The {card} is wild, and makes a match there with a card that you saw earlier.</source>
        <translation>「{card}」はワイルドカードなので、そこに置くと、前に見たカードとそろいます。</translation>
    </message>
    <message>
        <source>Matching your {ranks} would save no more.</source>
        <translation>「{ranks}」をそろえても、これ以上は点が下がりません。</translation>
    </message>
    <message>
        <source>The {card} improves none of the cards that you know, and one that you have not seen counts about {other}.</source>
        <translation>わかっているカードは、どれも「{card}」に替えても良くなりません。まだ見ていないカードは約{other}点です。</translation>
    </message>
    <message>
        <source>The {card} improves none of the cards that you can still swap. One that you have not seen counts about {other}.</source>
        <translation>交換できるカードは、どれも「{card}」に替えても良くなりません。まだ見ていないカードは約{other}点です。</translation>
    </message>
    <message>
        <source>The {card} is only a middling card, and there is time to find a better one.</source>
        <translation>「{card}」は中くらいのカードで、もっと良いカードを待つ時間もあります。</translation>
    </message>
    <message>
        <source>The {card} would save only about {points}, and there is time to find a better card.</source>
        <translation>「{card}」では約{points}しか下がりません。もっと良いカードを待つ時間があります。</translation>
    </message>
    <message>
        <source>On card {place} the {card} would be in the way of matching your {rank}.</source>
        <translation>「{card}」を{place}番に置くと、「{rank}」をそろえるじゃまになります。</translation>
    </message>
    <message>
        <source>On card {place} the {card} would be in the way of a match.</source>
        <translation>「{card}」を{place}番に置くと、カードをそろえるじゃまになります。</translation>
    </message>
    <message>
        <source>That puts it with your {rank}, which you do not need to match.</source>
        <translation>そろえなくてもよい「{rank}」と同じ列に置けます。</translation>
    </message>
    <message>
        <source>You already know card {place}, so a card that you have not seen tells you more.</source>
        <translation>{place}番はもう知っているので、まだ見ていないカードを選ぶほうが多くのことがわかります。</translation>
    </message>
    <message>
        <source>That card will be locked, but the sooner you see it, the more time you have to match it.</source>
        <translation>そのカードは固定されますが、早く見るほど、そろえる時間が長くなります。</translation>
    </message>
    <message>
        <source>The {card} may add points for now, but it is easy to replace: about {n} in 10 new cards are lower.</source>
        <translation>「{card}」で今は点が増えるかもしれませんが、あとで交換しやすいカードです。新しいカードの約{n}割はこれより低い点です。</translation>
    </message>
    <message>
        <source>Finish while you are probably ahead: you would have about {n}, and {name} has about {other}.</source>
        <translation>リードしていそうな今のうちに終えましょう。あなたは約{n}点、{name}は約{other}点です。</translation>
    </message>
    <message>
        <source>Ending the hole takes {points} off your score, win or lose.</source>
        <translation>ホールを終えると、勝っても負けても{points}下がります。</translation>
    </message>
    <message>
        <source>You would have about {n}, and {name} about {other}.</source>
        <translation>あなたは約{n}点、{name}は約{other}点になりそうです。</translation>
    </message>
    <message>
        <source>That stops with the cards that you have.</source>
        <translation>今のカードのままで終えます。</translation>
    </message>
    <message>
        <source>You are then finished, and everyone else gets one last turn.</source>
        <translation>これであなたは終わりです。ほかの人には最後の番が1回ずつあります。</translation>
    </message>
    <message>
        <source>It is too soon to go out, so leave your last card face down.</source>
        <translation>上がるにはまだ早いので、最後の1枚は裏向きのままにしましょう。</translation>
    </message>
    <message>
        <source>That leaves everything as it is.</source>
        <translation>何も変えずにおきます。</translation>
    </message>
    <message>
        <source>Throwing away the jack makes {name} miss a turn.</source>
        <translation>ジャックを捨てると、{name}は1回休みになります。</translation>
    </message>
    <message>
        <source>That shows you a card and gives nothing away. After a draw, your discard might help {name}.</source>
        <translation>カードが1枚わかり、相手には何も渡しません。山札から引くと、捨てたカードが{name}の役に立つかもしれません。</translation>
    </message>
    <message>
        <source>{rank}s</source>
        <translation>{rank}</translation>
    </message>
    <message>
        <source>Only a finished hole can be reviewed.</source>
        <translation>振り返れるのは、終わったホールだけです。</translation>
    </message>
    <message>
        <source>There is no such player in this match.</source>
        <translation>この試合にそのプレイヤーはいません。</translation>
    </message>
    <message>
        <source>The computer players&apos; file {path} is missing or damaged; install the program again.</source>
        <translation>コンピューター用のファイル {path} がないか、壊れています。インストールし直してください。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Yardstick</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a whole number.</source>
        <translation>&quot;{key}&quot;は整数にしてください。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be text, in quotation marks.</source>
        <translation>&quot;{key}&quot;は、引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be a list, in square brackets.</source>
        <translation>&quot;{key}&quot;は、角かっこで囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be an object, in curly brackets.</source>
        <translation>&quot;{key}&quot;は、波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is missing.</source>
        <translation>&quot;{key}&quot;がありません。</translation>
    </message>
    <message>
        <source>The file is cut off before its end.</source>
        <translation>ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>ファイルがUTF-8やUTF-16のテキストではありません。</translation>
    </message>
    <message>
        <source>The file is nested too deeply, or has too many parts, to be a Golf file.</source>
        <translation>入れ子が深すぎるか項目が多すぎるため、ゴルフのファイルとして読めません。</translation>
    </message>
    <message>
        <source>it is open in another program</source>
        <translation>ほかのプログラムで開かれています</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}, near {text}.</source>
        <translation>{line}行目の{column}文字目（{text}の付近）が、正しいJSONではありません。</translation>
    </message>
    <message>
        <source>{name} could not be saved: {cause}.</source>
        <translation>{name}を保存できませんでした（{cause}）。</translation>
    </message>
    <message>
        <source>it would be larger than the limit of 10 MB</source>
        <translation>上限の10 MBを超えます</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>フォルダーが読み取り専用です</translation>
    </message>
    <message>
        <source>you do not have permission to use it or its folder</source>
        <translation>ファイルまたはフォルダーを使う権限がありません</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Line {line} has a comma after the last item of a list or object; remove it.</source>
        <translation>{line}行目で、リストかオブジェクトの最後の項目の後にコンマがあります。取り除いてください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 10 MB.</source>
        <translation>ファイルが上限の10 MBを超えています。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>The file holds a number that is far too long.</source>
        <translation>ファイルに、桁が多すぎる数があります。</translation>
    </message>
    <message>
        <source>Line {line} has a comment, which JSON does not allow.</source>
        <translation>{line}行目にコメントがありますが、JSONでは使えません。</translation>
    </message>
    <message>
        <source>Line {line} needs straight double quotation marks (&quot;).</source>
        <translation>{line}行目には、まっすぐな二重引用符（&quot;）を使ってください。</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>ファイルを読めません（{cause}）。</translation>
    </message>
    <message>
        <source>The file gives {key} twice.</source>
        <translation>ファイルに{key}が2回あります。</translation>
    </message>
    <message>
        <source>The name {name} is longer than the limit of 40 characters.</source>
        <translation>名前{name}は、上限の40文字を超えています。</translation>
    </message>
    <message>
        <source>The name {name} holds a character that cannot be shown.</source>
        <translation>名前{name}に、表示できない文字があります。</translation>
    </message>
    <message>
        <source>Hole {hole} stops after move {move}, where a &quot;restock&quot; must follow.</source>
        <translation>ホール{hole}は{move}手目で止まっていますが、その後に&quot;restock&quot;が必要です。</translation>
    </message>
    <message>
        <source>This is not a Golf record: it must be an object, in curly brackets.</source>
        <translation>ゴルフの記録ではありません。記録は波かっこで囲んだオブジェクトです。</translation>
    </message>
    <message>
        <source>This file holds house rules, not a game.</source>
        <translation>このファイルはゲームではなく、ハウスルールです。</translation>
    </message>
    <message>
        <source>This game was saved by a newer version of Golf Cards; update to open it.</source>
        <translation>このゲームは新しいバージョンのGolf Cardsで保存されています。開くには更新してください。</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be 1 or more.</source>
        <translation>&quot;format&quot;は1以上にしてください。</translation>
    </message>
    <message>
        <source>&quot;stopped&quot; must be true or false.</source>
        <translation>&quot;stopped&quot;はtrueかfalseにしてください。</translation>
    </message>
    <message>
        <source>A match can be &quot;stopped&quot; only after a hole, and with its last hole finished.</source>
        <translation>&quot;stopped&quot;にできるのは、ホールが1つ以上あり、最後のホールが終わっている試合だけです。</translation>
    </message>
    <message>
        <source>A hole must be an object with a &quot;deck&quot; and &quot;moves&quot;.</source>
        <translation>ホールは、&quot;deck&quot;と&quot;moves&quot;を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Written &quot;scores&quot; need &quot;format&quot;: 3 at the top of the record.</source>
        <translation>&quot;scores&quot;を書くには、記録の先頭に&quot;format&quot;: 3が必要です。</translation>
    </message>
    <message>
        <source>Hole {hole}, move {move} ({text}) is illegal: {problem}</source>
        <translation>ホール{hole}の{move}手目（{text}）はルール違反です：{problem}</translation>
    </message>
    <message>
        <source>Hole {hole}, move {move}: {problem}</source>
        <translation>ホール{hole}の{move}手目：{problem}</translation>
    </message>
    <message>
        <source>A move must be text, in quotation marks.</source>
        <translation>手は、引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>Player {n}: {problem}</source>
        <translation>プレイヤー{n}：{problem}</translation>
    </message>
    <message>
        <source>Hole {hole}: {problem}</source>
        <translation>ホール{hole}：{problem}</translation>
    </message>
    <message>
        <source>This file holds a game, not house rules.</source>
        <translation>このファイルはハウスルールではなく、ゲームです。</translation>
    </message>
    <message>
        <source>A player must be an object with a &quot;name&quot;.</source>
        <translation>プレイヤーは、&quot;name&quot;を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>&quot;start&quot; must be a whole number from -9999 to 9999.</source>
        <translation>&quot;start&quot;は-9999から9999までの整数にしてください。</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>チッピー</translation>
    </message>
    <message>
        <source>Sandy</source>
        <translation>サンディ</translation>
    </message>
    <message>
        <source>Woody</source>
        <translation>ウッディ</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>ヘザー</translation>
    </message>
    <message>
        <source>Mulligan</source>
        <translation>マリガン</translation>
    </message>
    <message>
        <source>Learned the game last week, and hums while she thinks.</source>
        <translation>先週ルールを覚えたばかり。考えるときは鼻歌が出ます。</translation>
    </message>
    <message>
        <source>Plays first and wonders why afterwards.</source>
        <translation>まずやってみて、理由はあとから考えます。</translation>
    </message>
    <message>
        <source>Has played for fifty years, mostly for the company.</source>
        <translation>この道50年。いちばんの楽しみは、みんなとのおしゃべり。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>デイジー</translation>
    </message>
    <message>
        <source>The youngest in the club. She likes the cards with pictures.</source>
        <translation>クラブの最年少。絵のあるカードが大好きです。</translation>
    </message>
    <message>
        <source>Always ready for one more hole.</source>
        <translation>いつでも「もう1ホール！」と言っています。</translation>
    </message>
    <message>
        <source>Plays on the beach, with a shell on the pile to hold it down.</source>
        <translation>遊ぶのは浜辺。山札が飛ばないように、貝がらをのせます。</translation>
    </message>
    <message>
        <source>A carpenter, who built his own card table.</source>
        <translation>大工さん。カードテーブルも自分で作りました。</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>ピップ</translation>
    </message>
    <message>
        <source>Runs the café, and plays between pots of tea.</source>
        <translation>カフェの店主。お茶をいれる合間に遊びます。</translation>
    </message>
    <message>
        <source>Says little and notices a lot.</source>
        <translation>口数は少なくても、よく見ています。</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>ファーン</translation>
    </message>
    <message>
        <source>A birdwatcher, with a birdwatcher&apos;s patience.</source>
        <translation>野鳥の観察が趣味で、待つのはお手のもの。</translation>
    </message>
    <message>
        <source>Brook</source>
        <translation>ブルック</translation>
    </message>
    <message>
        <source>Knows every course, and every way to play it.</source>
        <translation>どのコースも、その攻め方も知りつくしています。</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>ローワン</translation>
    </message>
    <message>
        <source>An astronomer, who counts cards as easily as stars.</source>
        <translation>天文学者。星を数えるように、カードも数えます。</translation>
    </message>
    <message>
        <source>Guest {n}</source>
        <translation>ゲスト{n}</translation>
    </message>
    <message>
        <source>Divot</source>
        <translation>ディボット</translation>
    </message>
    <message>
        <source>Swims the lake before breakfast, and loves a close finish.</source>
        <translation>朝ごはんの前に湖でひと泳ぎ。接戦が大好きです。</translation>
    </message>
    <message>
        <source>Reed</source>
        <translation>リーディ</translation>
    </message>
    <message>
        <source>Plays the clarinet, and never hurries a note.</source>
        <translation>クラリネット吹き。どんなときも、あわてません。</translation>
    </message>
    <message>
        <source>Hazel</source>
        <translation>ヘーゼル</translation>
    </message>
    <message>
        <source>The club&apos;s champion. She taught half of its members.</source>
        <translation>クラブのチャンピオン。会員の半分は教え子です。</translation>
    </message>
    <message>
        <source>A retired detective, who is kinder than he looks.</source>
        <translation>元探偵。見かけよりずっとやさしい人です。</translation>
    </message>
    <message>
        <source>Caddie</source>
        <translation>キャディー</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>ジャック</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>スペードの{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>ハートの{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>ダイヤの{rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>クラブの{rank}</translation>
    </message>
    <message>
        <source>There are far more cards than any deck holds.</source>
        <translation>カードの枚数が、どの組と比べても多すぎます。</translation>
    </message>
    <message>
        <source>it lacks one {card}</source>
        <translation>{card}が1枚足りません</translation>
    </message>
    <message>
        <source>it has one {card} too many</source>
        <translation>{card}が1枚多すぎます</translation>
    </message>
    <message>
        <source>{code} is not a card; write cards like AS, 10D or JK.</source>
        <translation>{code}はカードとして読めません。カードは AS、10D、JK のように書きます。</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>プレイの前</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>終わり方</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>試合</translation>
    </message>
    <message>
        <source>Ace</source>
        <translation>エース</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>ジャック</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>King</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>Scores 0, like any match</source>
        <translation>ほかと同じく0点</translation>
    </message>
    <message>
        <source>Keeps its value</source>
        <translation>元の点数のまま</translation>
    </message>
    <message>
        <source>No bonus</source>
        <translation>ボーナスなし</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック数</translation>
    </message>
    <message>
        <source>How many 52-card packs are shuffled together.</source>
        <translation>52枚のトランプを何パック混ぜるかを決めます。</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>ジョーカー</translation>
    </message>
    <message>
        <source>How many jokers are added in all, however many packs there are.</source>
        <translation>パック数に関係なく、全部で何枚のジョーカーを加えるかを決めます。</translation>
    </message>
    <message>
        <source>Queen of spades</source>
        <translation>スペードのクイーン</translation>
    </message>
    <message>
        <source>She can count points of her own. She still matches other queens.</source>
        <translation>この1枚だけ別の点数にできます。ほかのクイーンとは、ふつうにそろいます。</translation>
    </message>
    <message>
        <source>Red kings</source>
        <translation>赤いキング</translation>
    </message>
    <message>
        <source>The kings of hearts and diamonds can count points of their own. They still match other kings.</source>
        <translation>ハートとダイヤのキングだけ別の点数にできます。ほかのキングとは、ふつうにそろいます。</translation>
    </message>
    <message>
        <source>One-eyed jacks</source>
        <translation>片目のジャック</translation>
    </message>
    <message>
        <source>The jacks of spades and hearts can count points of their own. They still match other jacks.</source>
        <translation>スペードとハートのジャックだけ別の点数にできます。ほかのジャックとは、ふつうにそろいます。</translation>
    </message>
    <message>
        <source>Before play</source>
        <translation>最初の見方</translation>
    </message>
    <message>
        <source>How you first get to see some of your cards.</source>
        <translation>最初に自分のカードをどのように見るかを決めます。</translation>
    </message>
    <message>
        <source>Opening cards</source>
        <translation>最初のカードの枚数</translation>
    </message>
    <message>
        <source>How many cards you look at or turn up before play.</source>
        <translation>プレイの前に見る、または表にするカードの枚数です。</translation>
    </message>
    <message>
        <source>Which opening cards</source>
        <translation>最初のカードの位置</translation>
    </message>
    <message>
        <source>Where the cards that you first look at or turn up must lie.</source>
        <translation>最初に見る、または表にするカードを、どこから選ぶかを決めます。</translation>
    </message>
    <message>
        <source>Wait for your first turn</source>
        <translation>最初の番が来てから見る</translation>
    </message>
    <message>
        <source>You look at or turn up your opening cards only when your first turn comes, and then play.</source>
        <translation>最初の番が来てから最初のカードを見るか表にして、続けてプレイします。</translation>
    </message>
    <message>
        <source>Rearrange your cards</source>
        <translation>カードの並べ替え</translation>
    </message>
    <message>
        <source>After turning your opening cards up, you may move your cards about.</source>
        <translation>最初のカードを表にした後、カードの位置を変えられます。</translation>
    </message>
    <message>
        <source>Look at your first cards again</source>
        <translation>最初のカードをもう一度見る</translation>
    </message>
    <message>
        <source>You may look again, whenever you like, at the places that you looked at before play.</source>
        <translation>プレイの前に見た位置のカードは、いつでも見直せます。</translation>
    </message>
    <message>
        <source>Price of a look</source>
        <translation>のぞき見の点数</translation>
    </message>
    <message>
        <source>Points that you pay to look at one of your face-down cards. At 0, nobody may look.</source>
        <translation>裏向きのカードを1枚見るために払う点数です。0なら見ることはできません。</translation>
    </message>
    <message>
        <source>Swapped cards lie</source>
        <translation>交換したカードの向き</translation>
    </message>
    <message>
        <source>Which way up a new card goes into your layout.</source>
        <translation>新しいカードをレイアウトにどちら向きで置くかを決めます。</translation>
    </message>
    <message>
        <source>Locked places</source>
        <translation>位置の固定</translation>
    </message>
    <message>
        <source>Whether some of your cards can no longer be swapped.</source>
        <translation>交換できなくなるカードがあるかどうかを決めます。</translation>
    </message>
    <message>
        <source>Knocking</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>You may knock to call the end of the hole. Usually everyone else then has one last turn.</source>
        <translation>ノックして、ホールの終わりを宣言できます。ふつうは、ほかの人があと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Knock after playing your turn</source>
        <translation>プレイした後にノックする</translation>
    </message>
    <message>
        <source>You play your turn as usual, and then choose whether to knock.</source>
        <translation>いつもどおりプレイしてから、ノックするかどうかを選びます。</translation>
    </message>
    <message>
        <source>A knock ends the hole at once</source>
        <translation>ノックですぐにホールが終わる</translation>
    </message>
    <message>
        <source>Nobody has a last turn after a knock.</source>
        <translation>ノックの後は、誰にも番が回りません。</translation>
    </message>
    <message>
        <source>Turn a card up as your turn</source>
        <translation>引く代わりに1枚表にする</translation>
    </message>
    <message>
        <source>Instead of drawing you may turn one of your cards face up.</source>
        <translation>引く代わりに、自分のカードを1枚表にできます。</translation>
    </message>
    <message>
        <source>You may pass</source>
        <translation>パスできる</translation>
    </message>
    <message>
        <source>Instead of drawing you may do nothing at all.</source>
        <translation>引く代わりに、何もしないで番を終えられます。</translation>
    </message>
    <message>
        <source>You must keep what you draw</source>
        <translation>引いたカードは必ず交換する</translation>
    </message>
    <message>
        <source>A card that you draw must be swapped for one of yours, if any can be swapped.</source>
        <translation>交換できるカードがあるかぎり、引いたカードは必ず自分のカードと交換します。</translation>
    </message>
    <message>
        <source>no discard, cannot throw away, forced, replace, must swap</source>
        <translation>捨てられない, 強制, 取り替え, 必ず交換</translation>
    </message>
    <message>
        <source>After discarding a draw</source>
        <translation>引いたカードを捨てた後</translation>
    </message>
    <message>
        <source>Whether you turn one of your cards up after throwing away the card that you drew.</source>
        <translation>引いたカードを捨てた後に、自分のカードを1枚表にするかどうかを決めます。</translation>
    </message>
    <message>
        <source>Turn everything up as your turn</source>
        <translation>引く代わりに全部表にする</translation>
    </message>
    <message>
        <source>Instead of drawing you may turn all your cards face up, and so go out.</source>
        <translation>引く代わりに、自分のカードを全部表にして上がれます。</translation>
    </message>
    <message>
        <source>Most cards to turn up at once</source>
        <translation>一度に表にできる枚数</translation>
    </message>
    <message>
        <source>You may turn everything up only with this many cards face down, or fewer.</source>
        <translation>裏向きのカードがこの枚数以下のときだけ、全部を表にできます。</translation>
    </message>
    <message>
        <source>Jacks skip the next player</source>
        <translation>ジャックで次の人は1回休み</translation>
    </message>
    <message>
        <source>A jack that you put on the discard pile costs the next player their turn.</source>
        <translation>ジャックを捨て札に置くと、次の人の番が飛ばされます。</translation>
    </message>
    <message>
        <source>When someone goes out</source>
        <translation>誰かが上がったとき</translation>
    </message>
    <message>
        <source>You go out when a turn of yours ends with all your cards face up.</source>
        <translation>自分の番の終わりにカードがすべて表になっていれば、上がりです。</translation>
    </message>
    <message>
        <source>Cards go face up before the last turns</source>
        <translation>最後の1周の前に全部表にする</translation>
    </message>
    <message>
        <source>When someone knocks or goes out, the others turn all their cards up, and then take their last turns.</source>
        <translation>誰かがノックするか上がったら、ほかの人はカードを全部表にしてから、あと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>reveal, flip all, show, final turn, last round</source>
        <translation>全部めくる, 開く, 見せる, ラストターン, 最後の一巡</translation>
    </message>
    <message>
        <source>When the stock runs out</source>
        <translation>山札がなくなったとき</translation>
    </message>
    <message>
        <source>What happens when there are no cards left to draw.</source>
        <translation>引くカードがなくなったらどうするかを決めます。</translation>
    </message>
    <message>
        <source>Matching cards</source>
        <translation>カードのそろえ方</translation>
    </message>
    <message>
        <source>Where cards of one rank must lie to cancel each other and score 0.</source>
        <translation>同じ数字のカードがどう並ぶと、打ち消し合って0点になるかを決めます。</translation>
    </message>
    <message>
        <source>Diagonals count</source>
        <translation>斜めも数える</translation>
    </message>
    <message>
        <source>In the nine-card game, three of one rank from corner to corner make a line too.</source>
        <translation>9枚ゴルフで、同じ数字の3枚が斜めに並んだときもラインになります。</translation>
    </message>
    <message>
        <source>One-eyed jacks are wild</source>
        <translation>片目のジャックはワイルド</translation>
    </message>
    <message>
        <source>The jacks of spades and hearts match any rank.</source>
        <translation>スペードとハートのジャックは、どのカードともそろいます。</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <translation>ワイルドカード</translation>
    </message>
    <message>
        <source>Every card of this rank matches any other card.</source>
        <translation>この数字のカードは、ほかのどのカードともそろいます。</translation>
    </message>
    <message>
        <source>A match of twos</source>
        <translation>2がそろったとき</translation>
    </message>
    <message>
        <source>Twos can cancel like other cards, keep their value, or score points as a pair.</source>
        <translation>ほかと同じく0点、元の点数のまま、ペアで特別な点数、のどれかを選びます。</translation>
    </message>
    <message>
        <source>A match of kings</source>
        <translation>キングがそろったとき</translation>
    </message>
    <message>
        <source>Kings can cancel like other cards, keep their value, or score points as a pair.</source>
        <translation>ほかと同じく0点、元の点数のまま、ペアで特別な点数、のどれかを選びます。</translation>
    </message>
    <message>
        <source>A match of jokers</source>
        <translation>ジョーカーがそろったとき</translation>
    </message>
    <message>
        <source>Jokers can cancel like other cards, keep their value, or score points as a pair.</source>
        <translation>ほかと同じく0点、元の点数のまま、ペアで特別な点数、のどれかを選びます。</translation>
    </message>
    <message>
        <source>Two columns of one rank</source>
        <translation>同じ数字で2列</translation>
    </message>
    <message>
        <source>What four cards of one rank score together when they fill any two columns.</source>
        <translation>同じ数字の4枚がどこか2つの列を埋めたときの、4枚合わせた点数です。</translation>
    </message>
    <message>
        <source>A square of one rank</source>
        <translation>同じ数字で四角</translation>
    </message>
    <message>
        <source>What four cards of one rank score together when they lie in a square.</source>
        <translation>同じ数字の4枚が四角に並んだときの、4枚合わせた点数です。</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>スリーカード</translation>
    </message>
    <message>
        <source>What three cards of one rank score together, wherever they lie. Wild cards can help.</source>
        <translation>同じ数字の3枚を合わせた点数です。位置は問わず、ワイルドカードも使えます。</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>フォーカード</translation>
    </message>
    <message>
        <source>What four cards of one rank score together, wherever they lie. Wild cards can help.</source>
        <translation>同じ数字の4枚を合わせた点数です。位置は問わず、ワイルドカードも使えます。</translation>
    </message>
    <message>
        <source>Three columns of one rank</source>
        <translation>同じ数字で3列</translation>
    </message>
    <message>
        <source>What six cards of one rank score together when they fill any three columns.</source>
        <translation>同じ数字の6枚がどこか3つの列を埋めたときの、6枚合わせた点数です。</translation>
    </message>
    <message>
        <source>Four columns of one rank</source>
        <translation>同じ数字で4列</translation>
    </message>
    <message>
        <source>What eight cards of one rank score together when they fill any four columns.</source>
        <translation>同じ数字の8枚がどこか4つの列を埋めたときの、8枚合わせた点数です。</translation>
    </message>
    <message>
        <source>Two columns of jacks</source>
        <translation>ジャックで2列</translation>
    </message>
    <message>
        <source>What four jacks score when they fill two columns, on top of any bonus for two columns.</source>
        <translation>ジャック4枚が2つの列を埋めたときの点数です。2列のボーナスがあれば、それに上乗せします。</translation>
    </message>
    <message>
        <source>Kept values count in a bonus too</source>
        <translation>元の点数をボーナスにも足す</translation>
    </message>
    <message>
        <source>Twos, kings or jokers that keep their value add it to any bonus that they are in.</source>
        <translation>元の点数のままの2、キング、ジョーカーは、ボーナスに入ってもその点数を足します。</translation>
    </message>
    <message>
        <source>Magic score</source>
        <translation>ぴったりで0点</translation>
    </message>
    <message>
        <source>If your cards add up to exactly this, they count 0.</source>
        <translation>カードの合計がちょうどこの点数なら、0点になります。</translation>
    </message>
    <message>
        <source>If you close and are not lowest</source>
        <translation>終わらせた人が最少得点でなければ</translation>
    </message>
    <message>
        <source>The penalty for being first to knock or go out without having the lowest cards.</source>
        <translation>最初にノックするか上がったのに、最少得点でなかったときのペナルティです。</translation>
    </message>
    <message>
        <source>Penalty points</source>
        <translation>ペナルティの点数</translation>
    </message>
    <message>
        <source>How many points the penalty adds.</source>
        <translation>ペナルティで加える点数です。</translation>
    </message>
    <message>
        <source>If you close and are lowest</source>
        <translation>終わらせた人が最少得点なら</translation>
    </message>
    <message>
        <source>The reward for being first to knock or go out and having the lowest cards.</source>
        <translation>最初にノックするか上がって、最少得点だったときのごほうびです。</translation>
    </message>
    <message>
        <source>Reward points</source>
        <translation>ごほうびの点数</translation>
    </message>
    <message>
        <source>How much the reward changes your score. A number below 0 helps you.</source>
        <translation>ごほうびで得点がどれだけ変わるかを決めます。マイナスなら得になります。</translation>
    </message>
    <message>
        <source>A tie counts as lowest</source>
        <translation>同点も最少得点とする</translation>
    </message>
    <message>
        <source>Whoever closed the hole still succeeds when someone else has the same score.</source>
        <translation>同じ得点の人がいても、ノックした人や上がった人は成功になります。</translation>
    </message>
    <message>
        <source>Bonus for closing the hole</source>
        <translation>ホールを終わらせたボーナス</translation>
    </message>
    <message>
        <source>Points off for being first to knock or go out, whether or not you are lowest.</source>
        <translation>最初にノックするか上がった人は、最少得点でなくても点数が減ります。</translation>
    </message>
    <message>
        <source>Bonus for the lowest score</source>
        <translation>最少得点のボーナス</translation>
    </message>
    <message>
        <source>Points off for everyone who has the lowest score of a hole.</source>
        <translation>そのホールで最少得点の人は、全員点数が減ります。</translation>
    </message>
    <message>
        <source>Penalty for a tie</source>
        <translation>同点のペナルティ</translation>
    </message>
    <message>
        <source>Points added for everyone whose score in a hole is the same as someone else&apos;s.</source>
        <translation>そのホールでほかの誰かと同点の人は、全員点数が増えます。</translation>
    </message>
    <message>
        <source>Stake for the pot</source>
        <translation>ポットに出すチップ</translation>
    </message>
    <message>
        <source>Chips each, or 0 for no pot. Close and be lowest to take it, or else pay as much.</source>
        <translation>1人が賭けるチップの枚数で、0ならポットなしです。ノックや上がりで最少得点なら総取り、違えば同額を払います。</translation>
    </message>
    <message>
        <source>How many deals make a match.</source>
        <translation>1試合で何回配るかを決めます。</translation>
    </message>
    <message>
        <source>Play until someone passes</source>
        <translation>誰かがこの点を超えるまで</translation>
    </message>
    <message>
        <source>Instead of a set number of holes, the match ends when a total goes above this.</source>
        <translation>ホール数を決めずに、誰かの合計がこの点数を超えたら試合を終えます。</translation>
    </message>
    <message>
        <source>If the match ends in a tie</source>
        <translation>試合が同点で終わったら</translation>
    </message>
    <message>
        <source>What happens when more than one player has the lowest total at the end.</source>
        <translation>最後に合計が最も低い人が2人以上いたら、どうするかを決めます。</translation>
    </message>
    <message>
        <source>To suit the players</source>
        <translation>人数に合わせる</translation>
    </message>
    <message>
        <source>decks, double deck, number of cards</source>
        <translation>デッキ, 組, トランプの数, 枚数</translation>
    </message>
    <message>
        <source>add jokers, mulligan</source>
        <translation>ババ, ジョーカーを入れる</translation>
    </message>
    <message>
        <source>Like any queen</source>
        <translation>ほかのクイーンと同じ</translation>
    </message>
    <message>
        <source>black lady, black maria, old maid</source>
        <translation>ブラックレディ, スペードのQ, 女王</translation>
    </message>
    <message>
        <source>Like any king</source>
        <translation>ほかのキングと同じ</translation>
    </message>
    <message>
        <source>black kings, colour, color</source>
        <translation>黒いキング, 色, 赤, K</translation>
    </message>
    <message>
        <source>Like any jack</source>
        <translation>ほかのジャックと同じ</translation>
    </message>
    <message>
        <source>one eye, knaves</source>
        <translation>横顔, ワンアイ, J</translation>
    </message>
    <message>
        <source>Look at cards in your nearest row</source>
        <translation>手前の段のカードを見る</translation>
    </message>
    <message>
        <source>Look at any of your cards</source>
        <translation>好きなカードを見る</translation>
    </message>
    <message>
        <source>Turn cards face up</source>
        <translation>カードを表にする</translation>
    </message>
    <message>
        <source>Hold all your cards as a hand</source>
        <translation>全部を手札として持つ</translation>
    </message>
    <message>
        <source>start, beginning, peek, flip, first cards</source>
        <translation>はじめ, 始め方, のぞき見, めくる, 最初のカード</translation>
    </message>
    <message>
        <source>start, how many, peek, flip, first cards</source>
        <translation>はじめ, 何枚, のぞき見, めくる, 最初のカード</translation>
    </message>
    <message>
        <source>Any that you like</source>
        <translation>どこでもよい</translation>
    </message>
    <message>
        <source>One whole column</source>
        <translation>縦の1列すべて</translation>
    </message>
    <message>
        <source>In different columns</source>
        <translation>別々の列から</translation>
    </message>
    <message>
        <source>In different rows</source>
        <translation>別々の段から</translation>
    </message>
    <message>
        <source>In your nearest row</source>
        <translation>手前の段から</translation>
    </message>
    <message>
        <source>start, first cards, same column, bottom row, pattern</source>
        <translation>はじめ, 最初のカード, 同じ列, 下の段, 並び</translation>
    </message>
    <message>
        <source>start, first cards, tee off</source>
        <translation>はじめ, 最初のカード, ティーオフ</translation>
    </message>
    <message>
        <source>move, switch, arrange</source>
        <translation>動かす, 入れ替え, 並び替え</translation>
    </message>
    <message>
        <source>peek again, memory, forget, remember</source>
        <translation>見直す, のぞき見, 記憶, 忘れる, 覚える</translation>
    </message>
    <message>
        <source>peek, pay, cost, penalty, forget</source>
        <translation>のぞき見, 払う, ペナルティ, 忘れる</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>表向き</translation>
    </message>
    <message>
        <source>The same way as the old card</source>
        <translation>元のカードと同じ向き</translation>
    </message>
    <message>
        <source>replace, exchange, hidden, showing</source>
        <translation>取り替え, 入れ替え, 伏せる, 見せる</translation>
    </message>
    <message>
        <source>Any card can be swapped</source>
        <translation>どのカードも交換できる</translation>
    </message>
    <message>
        <source>Unseen cards swap only once</source>
        <translation>見なかったカードの交換は1回だけ</translation>
    </message>
    <message>
        <source>Face-up cards stay</source>
        <translation>表向きのカードは交換できない</translation>
    </message>
    <message>
        <source>A column freezes once it is all face up</source>
        <translation>すべて表になった列は固定する</translation>
    </message>
    <message>
        <source>A matched column is cleared away</source>
        <translation>そろった列は片づける</translation>
    </message>
    <message>
        <source>freeze, frozen, remove, clear, sweep, cannot replace</source>
        <translation>凍結, ロック, 取り除く, 消す, 片づける, 交換できない</translation>
    </message>
    <message>
        <source>call, rap, tap, stop, last round</source>
        <translation>コール, 宣言, たたく, ストップ, 最後の一巡</translation>
    </message>
    <message>
        <source>call, end of turn</source>
        <translation>コール, 宣言, 番の終わり</translation>
    </message>
    <message>
        <source>call, no last round, immediately, sudden</source>
        <translation>コール, 宣言, 最後の一巡なし, 即終了</translation>
    </message>
    <message>
        <source>flip, reveal, instead of drawing</source>
        <translation>めくる, 開く, 引く代わり</translation>
    </message>
    <message>
        <source>skip your turn, stand, stay</source>
        <translation>スキップ, 何もしない, 見送る</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>何もしない</translation>
    </message>
    <message>
        <source>Turn a card up, but not the last</source>
        <translation>1枚表にする（最後は除く）</translation>
    </message>
    <message>
        <source>Always turn a card up</source>
        <translation>必ず1枚表にする</translation>
    </message>
    <message>
        <source>You may turn a card up</source>
        <translation>1枚表にしてもよい</translation>
    </message>
    <message>
        <source>Turn a card up, but you may spare the last</source>
        <translation>1枚表にする（最後は自由）</translation>
    </message>
    <message>
        <source>You may turn a card up near the end</source>
        <translation>終盤だけ1枚表にしてもよい</translation>
    </message>
    <message>
        <source>flip, reveal, throw away, optional, skip, putt</source>
        <translation>めくる, 開く, 捨てる, 任意, パット</translation>
    </message>
    <message>
        <source>flip all, reveal, show, go out</source>
        <translation>全部めくる, 開く, 見せる, 上がる</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>flip all, reveal, go out</source>
        <translation>全部めくる, 開く, 上がる</translation>
    </message>
    <message>
        <source>miss a turn, lose a turn</source>
        <translation>スキップ, 飛ばす, 一回休み</translation>
    </message>
    <message>
        <source>The hole ends at once</source>
        <translation>すぐにホールが終わる</translation>
    </message>
    <message>
        <source>The others have one last turn</source>
        <translation>ほかの人はあと1回ずつ</translation>
    </message>
    <message>
        <source>The others play until they are out</source>
        <translation>全員が上がるまで続ける</translation>
    </message>
    <message>
        <source>last round, final round, final turn, one more turn, finish, end of the round</source>
        <translation>最後の一巡, 最後の一周, ラストターン, もう1回, 上がり, 終了</translation>
    </message>
    <message>
        <source>Shuffle the discards</source>
        <translation>捨て札を切り直す</translation>
    </message>
    <message>
        <source>The hole ends</source>
        <translation>ホールが終わる</translation>
    </message>
    <message>
        <source>deck, draw pile, empty, reshuffle</source>
        <translation>デッキ, 山, なくなる, シャッフル</translation>
    </message>
    <message>
        <source>Never match</source>
        <translation>そろっても0点にしない</translation>
    </message>
    <message>
        <source>A whole column</source>
        <translation>縦の1列すべて</translation>
    </message>
    <message>
        <source>A pair, next to each other</source>
        <translation>隣り合った2枚</translation>
    </message>
    <message>
        <source>A pair, anywhere</source>
        <translation>どこでも2枚</translation>
    </message>
    <message>
        <source>Three in a line</source>
        <translation>一直線に3枚</translation>
    </message>
    <message>
        <source>pairs, cancel, zero, same number, rows, columns</source>
        <translation>ペア, 打ち消す, 相殺, ゼロ, 同じ数字, 同位札, ランク, 縦, 横</translation>
    </message>
    <message>
        <source>tic-tac-toe, noughts and crosses, three in a row</source>
        <translation>ななめ, 対角線, 三目並べ, ビンゴ</translation>
    </message>
    <message>
        <source>wild cards, wildcards</source>
        <translation>ワイルドカード, 万能, オールマイティ</translation>
    </message>
    <message>
        <source>No rank is wild</source>
        <translation>ワイルドなし</translation>
    </message>
    <message>
        <source>wildcards, jokers wild, twos wild, deuces wild, kings wild</source>
        <translation>万能, オールマイティ, ジョーカーがワイルド, 2がワイルド, キングがワイルド</translation>
    </message>
    <message>
        <source>deuces, 2s, pair of twos, negative, minus</source>
        <translation>デュース, 2のペア, マイナス</translation>
    </message>
    <message>
        <source>pair of kings, negative, minus</source>
        <translation>キングのペア, K, マイナス</translation>
    </message>
    <message>
        <source>pair of jokers, negative, minus, eagle eye</source>
        <translation>ジョーカーのペア, ババ, マイナス</translation>
    </message>
    <message>
        <source>four of a kind, two pairs, bonus</source>
        <translation>フォーカード, ツーペア, ボーナス</translation>
    </message>
    <message>
        <source>four of a kind, box, block, bonus</source>
        <translation>フォーカード, ボックス, ブロック, 正方形, ボーナス</translation>
    </message>
    <message>
        <source>triple, trips, set, three alike, bonus</source>
        <translation>トリプル, セット, 同じ3枚, ボーナス</translation>
    </message>
    <message>
        <source>quads, set, four alike, bonus</source>
        <translation>セット, 同じ4枚, ボーナス</translation>
    </message>
    <message>
        <source>six of a kind, three pairs, bonus</source>
        <translation>同じ6枚, スリーペア, ボーナス</translation>
    </message>
    <message>
        <source>eight of a kind, four pairs, bonus</source>
        <translation>同じ8枚, フォーペア, ボーナス</translation>
    </message>
    <message>
        <source>four jacks, wolfpack, bonus</source>
        <translation>ジャック4枚, J, ボーナス</translation>
    </message>
    <message>
        <source>negative, minus, stack, hole in one</source>
        <translation>マイナス, 上乗せ, ホールインワン</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>blackjack, exactly 21, shoot the moon, lucky number</source>
        <translation>ブラックジャック, ちょうど21, ピタリ賞, マジックスコア</translation>
    </message>
    <message>
        <source>No penalty</source>
        <translation>ペナルティなし</translation>
    </message>
    <message>
        <source>Points are added</source>
        <translation>点数を加える</translation>
    </message>
    <message>
        <source>Your score is doubled</source>
        <translation>得点を2倍にする</translation>
    </message>
    <message>
        <source>Your score is doubled, plus 5</source>
        <translation>得点を2倍にして5点加える</translation>
    </message>
    <message>
        <source>You get the hole&apos;s highest score</source>
        <translation>そのホールの最も高い得点にする</translation>
    </message>
    <message>
        <source>penalty, failed knock, knocker, caller, going out, double</source>
        <translation>罰点, ノック失敗, ノックした人, 上がり, 2倍</translation>
    </message>
    <message>
        <source>failed knock, knocker, going out</source>
        <translation>罰点, ノック失敗, ノックした人, 上がり</translation>
    </message>
    <message>
        <source>No reward</source>
        <translation>ごほうびなし</translation>
    </message>
    <message>
        <source>You score 0</source>
        <translation>得点を0にする</translation>
    </message>
    <message>
        <source>Your score changes by set points</source>
        <translation>決めた点数だけ増減する</translation>
    </message>
    <message>
        <source>Take off the number of players</source>
        <translation>人数分の点を引く</translation>
    </message>
    <message>
        <source>reward, bonus, winning knock, knocker, caller, going out</source>
        <translation>ボーナス, ノック成功, ノックした人, 上がり</translation>
    </message>
    <message>
        <source>bonus, winning knock, knocker, going out</source>
        <translation>ボーナス, ノック成功, ノックした人, 上がり</translation>
    </message>
    <message>
        <source>draw, equal, level, knocker</source>
        <translation>引き分け, 同じ点, タイ, ノックした人</translation>
    </message>
    <message>
        <source>knocker, going out, first out, finish first</source>
        <translation>ノックした人, 上がり, 一番乗り</translation>
    </message>
    <message>
        <source>underdog, winner of the round, best score</source>
        <translation>トップ賞, ホールの勝者, 最低点</translation>
    </message>
    <message>
        <source>tied, draw, equal, level, same score</source>
        <translation>引き分け, タイ, 同じ点数, 罰点</translation>
    </message>
    <message>
        <source>bet, money, ante, kitty, chips</source>
        <translation>賭け, かけ, お金, 参加料, チップ</translation>
    </message>
    <message>
        <source>rounds, hands, deals, length, short game, long game</source>
        <translation>ラウンド, 回数, 長さ, 短い試合, 長い試合</translation>
    </message>
    <message>
        <source>target, limit, play to 100, game over</source>
        <translation>目標, 上限, 100点まで, ゲームオーバー</translation>
    </message>
    <message>
        <source>They share the win</source>
        <translation>勝ちを分け合う</translation>
    </message>
    <message>
        <source>Everyone plays extra holes</source>
        <translation>全員で延長ホールをする</translation>
    </message>
    <message>
        <source>tiebreak, play-off, playoff, sudden death, draw</source>
        <translation>タイブレーク, プレーオフ, 延長戦, サドンデス, 引き分け</translation>
    </message>
    <message>
        <source>The points that a card counts when it is not matched.</source>
        <translation>そろっていないときの、そのカードの点数です。</translation>
    </message>
    <message>
        <source>card values, points, worth</source>
        <translation>カードの点数, 何点, 値</translation>
    </message>
    <message>
        <source>There are too few cards for {n} players: use more packs, or seat fewer players.</source>
        <translation>{n}人で遊ぶにはカードが足りません。パックを増やすか、人数を減らしてください。</translation>
    </message>
    <message>
        <source>The nearest row has only {n} cards: choose {n} opening cards or fewer.</source>
        <translation>手前の段は{n}枚しかありません。最初のカードを{n}枚以下にしてください。</translation>
    </message>
    <message>
        <source>At least one card must stay unseen: choose {n} opening cards or fewer.</source>
        <translation>見ないカードが1枚は必要です。最初のカードを{n}枚以下にしてください。</translation>
    </message>
    <message>
        <source>This rule is about knocking: allow knocking, or turn it off.</source>
        <translation>これはノックについてのルールです。ノックをありにするか、このルールをオフにしてください。</translation>
    </message>
    <message>
        <source>This bonus needs columns of two cards, and these have three: turn it off.</source>
        <translation>このボーナスは2枚の列のためのもので、ここでは列が3枚です。オフにしてください。</translation>
    </message>
    <message>
        <source>Rearranging needs cards turned face up before play: choose that opening, or turn it off.</source>
        <translation>並べ替えは、最初にカードを表にする場合だけ使えます。その見方を選ぶか、並べ替えをオフにしてください。</translation>
    </message>
    <message>
        <source>Looking again needs a look before play: choose such an opening, or turn it off.</source>
        <translation>見直しは、最初にカードを見る場合だけ使えます。その見方を選ぶか、見直しをオフにしてください。</translation>
    </message>
    <message>
        <source>You always see a hand, so there is no look to buy: drop paid looks, or change the opening.</source>
        <translation>手札はいつでも見えるので、点数を払って見る意味がありません。のぞき見の点数を0にするか、最初の見方を変えてください。</translation>
    </message>
    <message>
        <source>This opening leaves no choice of where the cards lie: allow any, or change the opening.</source>
        <translation>この見方では、カードの位置を指定できません。「どこでもよい」にするか、最初の見方を変えてください。</translation>
    </message>
    <message>
        <source>There are only {n} columns: choose {n} opening cards or fewer.</source>
        <translation>列は全部で{n}列です。最初のカードを{n}枚以下にしてください。</translation>
    </message>
    <message>
        <source>With swaps face down, a hole needs a knock to end it: allow knocking, or lay swaps face up.</source>
        <translation>交換したカードが裏向きだと、ノックなしではホールが終わりません。ノックをオンにするか、表向きにしてください。</translation>
    </message>
    <message>
        <source>Face-up cards can stay only if swaps lie face up: lay them face up, or unlock the places.</source>
        <translation>表向きのカードの固定は、交換したカードが表向きの場合だけ使えます。表向きにするか、固定をやめてください。</translation>
    </message>
    <message>
        <source>Only a matched column is cleared away: let columns match, or unlock the places.</source>
        <translation>片づけるのは、そろった列だけです。列でそろうようにするか、位置の固定をやめてください。</translation>
    </message>
    <message>
        <source>This rule is about last turns: give the others one when someone goes out, or turn it off.</source>
        <translation>これは最後の1周についてのルールです。誰かが上がったら「ほかの人はあと1回ずつ」にするか、このルールをオフにしてください。</translation>
    </message>
    <message>
        <source>A knock that ends the hole at once leaves no last turns: turn one of these rules off.</source>
        <translation>ノックですぐにホールが終わると、最後の1周がありません。どちらかのルールをオフにしてください。</translation>
    </message>
    <message>
        <source>This limit is for turning everything up: allow that, or remove the limit.</source>
        <translation>これは全部を表にするときの制限です。全部を表にできるようにするか、制限をなくしてください。</translation>
    </message>
    <message>
        <source>Lines of three need the nine-card game: choose another way for cards to match.</source>
        <translation>3枚のラインは9枚ゴルフ専用です。ほかのそろえ方を選んでください。</translation>
    </message>
    <message>
        <source>Wild jacks have nothing to match: let cards match, or turn wild jacks off.</source>
        <translation>ワイルドのジャックがそろう相手がありません。そろえ方を選ぶか、ワイルドをオフにしてください。</translation>
    </message>
    <message>
        <source>Wild cards have nothing to match: let cards match, or make no rank wild.</source>
        <translation>ワイルドカードがそろう相手がありません。カードがそろうようにするか、ワイルドなしにしてください。</translation>
    </message>
    <message>
        <source>Cards that keep their value cannot be wild: let them match, or make another rank wild.</source>
        <translation>元の点数のままのカードは、ワイルドにできません。そろうようにするか、別の数字をワイルドにしてください。</translation>
    </message>
    <message>
        <source>Two columns of the nine-card game hold six cards, not four: turn this bonus off.</source>
        <translation>9枚ゴルフの2列は、4枚ではなく6枚です。このボーナスをオフにしてください。</translation>
    </message>
    <message>
        <source>Golf is played by 2 to 12 players, not {n}.</source>
        <translation>ゴルフは2〜12人で遊びます。{n}人では遊べません。</translation>
    </message>
    <message>
        <source>Cards match in threes here, so a pair cannot score: remove its points, or match pairs.</source>
        <translation>このルールでは3枚でそろうので、ペアに点数は付けられません。点数をやめるか、2枚でそろうようにしてください。</translation>
    </message>
    <message>
        <source>There are only {n} rows: choose {n} opening cards or fewer.</source>
        <translation>段は全部で{n}段です。最初のカードを{n}枚以下にしてください。</translation>
    </message>
    <message>
        <source>A whole column is {n} cards: choose {n} opening cards.</source>
        <translation>縦の1列は{n}枚です。最初のカードを{n}枚にしてください。</translation>
    </message>
    <message>
        <source>When your first turn comes</source>
        <translation>最初の番が来たときに</translation>
    </message>
    <message>
        <source>Each {rank} counts {new}.</source>
        <translation>「{rank}」は{new}点です。</translation>
    </message>
    <message>
        <source>Four-card Golf</source>
        <translation>4枚ゴルフ</translation>
    </message>
    <message>
        <source>Six-card Golf</source>
        <translation>6枚ゴルフ</translation>
    </message>
    <message>
        <source>Eight-card Golf</source>
        <translation>8枚ゴルフ</translation>
    </message>
    <message>
        <source>Nine-card Golf</source>
        <translation>9枚ゴルフ</translation>
    </message>
    <message>
        <source>Ten-card Golf</source>
        <translation>10枚ゴルフ</translation>
    </message>
    <message>
        <source>No effect: there is no knocking and everyone plays out, so nobody closes the hole.</source>
        <translation>効果なし：ノックがなく、全員が上がるまで続けるので、対象になる人がいません。</translation>
    </message>
    <message>
        <source>No effect: the number of opening cards is 0.</source>
        <translation>効果なし：最初のカードの枚数が0です。</translation>
    </message>
    <message>
        <source>The joker&apos;s value has no effect: there are no jokers.</source>
        <translation>ジョーカーがないので、ジョーカーの点数は関係ありません。</translation>
    </message>
    <message>
        <source>No effect: every queen counts that much.</source>
        <translation>効果なし：どのクイーンもその点数です。</translation>
    </message>
    <message>
        <source>No effect: every king counts that much.</source>
        <translation>効果なし：どのキングも同じ点数です。</translation>
    </message>
    <message>
        <source>No effect: every jack counts that much.</source>
        <translation>効果なし：どのジャックも同じ点数です。</translation>
    </message>
    <message>
        <source>No effect: you see your whole hand.</source>
        <translation>効果なし：手札はすべて見えます。</translation>
    </message>
    <message>
        <source>No effect: you never have more cards face down than that.</source>
        <translation>効果なし：裏向きのカードがそれより多くなることはありません。</translation>
    </message>
    <message>
        <source>No effect: nobody can get down to one card face down.</source>
        <translation>効果なし：裏向きのカードが残り1枚になることはありません。</translation>
    </message>
    <message>
        <source>No effect: you never have more than one card face down.</source>
        <translation>効果なし：裏向きのカードが2枚以上になることはありません。</translation>
    </message>
    <message>
        <source>No effect: you must keep what you draw.</source>
        <translation>効果なし：引いたカードは必ず交換するルールです。</translation>
    </message>
    <message>
        <source>No effect: nobody can get all their cards face up, so a knock ends the hole.</source>
        <translation>効果なし：誰もカードを全部表にできないので、ホールはノックで終わります。</translation>
    </message>
    <message>
        <source>No effect: the hole always ends before the stock does.</source>
        <translation>効果なし：山札がなくなる前に、必ずホールが終わります。</translation>
    </message>
    <message>
        <source>No effect: cards do not match in lines.</source>
        <translation>効果なし：ラインでそろえるルールではありません。</translation>
    </message>
    <message>
        <source>No effect: there are no jokers.</source>
        <translation>効果なし：ジョーカーがありません。</translation>
    </message>
    <message>
        <source>No effect: every jack is wild anyway.</source>
        <translation>効果なし：もともとすべてのジャックがワイルドです。</translation>
    </message>
    <message>
        <source>No effect: no twos, kings or jokers are set to keep their value.</source>
        <translation>効果なし：2、キング、ジョーカーのどれも「元の点数のまま」ではありません。</translation>
    </message>
    <message>
        <source>No effect: a square is also two columns, whose bonus is at least as good.</source>
        <translation>効果なし：四角は2列でもあり、2列のボーナスが同じかそれ以上に得です。</translation>
    </message>
    <message>
        <source>No effect: there is no knocking and everyone plays out, so nobody can win a pot.</source>
        <translation>効果なし：ノックがなく全員が上がるまで続けるので、誰もポットを取れません。</translation>
    </message>
    <message>
        <source>No effect unless the penalty is that points are added.</source>
        <translation>ペナルティが「点数を加える」のときだけ使われます。</translation>
    </message>
    <message>
        <source>No effect unless the reward changes your score by set points.</source>
        <translation>ごほうびが「決めた点数だけ増減する」のときだけ使われます。</translation>
    </message>
    <message>
        <source>No effect without a penalty, a reward or a pot.</source>
        <translation>ペナルティ、ごほうび、ポットのどれかがあるときだけ使われます。</translation>
    </message>
    <message>
        <source>No effect: no card in a hand is unseen.</source>
        <translation>効果なし：手札には、見ていないカードがありません。</translation>
    </message>
    <message>
        <source>No effect: there is no bonus for cards of one rank.</source>
        <translation>効果なし：同じ数字のボーナスがありません。</translation>
    </message>
    <message>
        <source>No effect: two columns are also a square, whose bonus is better.</source>
        <translation>効果なし：2列は四角でもあり、四角のボーナスのほうが得です。</translation>
    </message>
    <message>
        <source>No effect: the penalty is 0 points.</source>
        <translation>効果なし：ペナルティが0点です。</translation>
    </message>
    <message>
        <source>No effect: the reward is 0 points.</source>
        <translation>効果なし：ごほうびが0点です。</translation>
    </message>
    <message>
        <source>No effect: {n} players use that many packs anyway.</source>
        <translation>効果なし：{n}人なら、もともとそのパック数です。</translation>
    </message>
    <message>
        <source>No effect: there is only one opening card.</source>
        <translation>効果なし：最初のカードは1枚だけです。</translation>
    </message>
    <message>
        <source>No effect: the match goes on until someone passes {n}.</source>
        <translation>効果なし：試合は誰かが{n}点を超えるまで続きます。</translation>
    </message>
    <message>
        <source>No effect: one pack has too few cards of a rank.</source>
        <translation>効果なし：1パックでは、同じ数字のカードが足りません。</translation>
    </message>
    <message>
        <source>No effect: cards never match.</source>
        <translation>効果なし：このルールではカードはそろいません。</translation>
    </message>
    <message>
        <source>No effect: there are too few jokers to make a match.</source>
        <translation>効果なし：そろえるにはジョーカーが足りません。</translation>
    </message>
    <message>
        <source>No effect: this game has only {n} columns.</source>
        <translation>効果なし：このゲームは{n}列しかありません。</translation>
    </message>
    <message>
        <source>No effect: they score 0 either way.</source>
        <translation>効果なし：どちらでも0点です。</translation>
    </message>
    <message>
        <source>Four cards in four turns</source>
        <translation>4回で終わる4枚ゴルフ</translation>
    </message>
    <message>
        <source>Six cards with a last turn</source>
        <translation>最後の1周がある6枚ゴルフ</translation>
    </message>
    <message>
        <source>Nine cards, three up, columns only</source>
        <translation>3枚めくって縦だけそろえる9枚ゴルフ</translation>
    </message>
    <message>
        <source>Six cards, turn a card up if you like</source>
        <translation>めくってもよい6枚ゴルフ</translation>
    </message>
    <message>
        <source>Eight cards with four −5s</source>
        <translation>−5が4枚ある8枚ゴルフ</translation>
    </message>
    <message>
        <source>Nine cards, clearing columns</source>
        <translation>そろった列を片づける9枚ゴルフ</translation>
    </message>
    <message>
        <source>Eight cards, one column up as your turn comes</source>
        <translation>番が来たら1列めくる8枚ゴルフ</translation>
    </message>
    <message>
        <source>{game}, {n} house rule</source>
        <translation>{game}、ハウスルール{n}個</translation>
    </message>
    <message>
        <source>{game}, {n} house rules</source>
        <translation>{game}、ハウスルール{n}個</translation>
    </message>
    <message>
        <source>How many cards does each player get?</source>
        <translation>1人に何枚ずつ配りますか？</translation>
    </message>
    <message>
        <source>What do you do with your cards before play starts?</source>
        <translation>始める前に、自分のカードをどうしますか？</translation>
    </message>
    <message>
        <source>When you keep a new card, which way up does it go?</source>
        <translation>交換したカードは、どちら向きに置きますか？</translation>
    </message>
    <message>
        <source>You draw a card and throw it away. Do you then turn one of yours face up?</source>
        <translation>引いたカードを捨てたら、自分のカードを1枚めくりますか？</translation>
    </message>
    <message>
        <source>When do you stop and count your cards?</source>
        <translation>いつ終わりにして、点数を数えますか？</translation>
    </message>
    <message>
        <source>What if you knock, and someone else has a lower score?</source>
        <translation>ノックしたのに、もっと点数の低い人がいたら？</translation>
    </message>
    <message>
        <source>Do cards that are alike cancel out and score nothing?</source>
        <translation>同じ数字のカードがそろうと、0点になりますか？</translation>
    </message>
    <message>
        <source>What do jacks, queens and kings count?</source>
        <translation>ジャック、クイーン、キングは何点ですか？</translation>
    </message>
    <message>
        <source>What does a two count?</source>
        <translation>2のカードは何点ですか？</translation>
    </message>
    <message>
        <source>Minus 2, so it takes points off</source>
        <translation>マイナス2点（点数が減る）</translation>
    </message>
    <message>
        <source>Do you play with jokers?</source>
        <translation>ジョーカーは使いますか？</translation>
    </message>
    <message>
        <source>Four cards</source>
        <translation>4枚</translation>
    </message>
    <message>
        <source>Six cards</source>
        <translation>6枚</translation>
    </message>
    <message>
        <source>Eight cards</source>
        <translation>8枚</translation>
    </message>
    <message>
        <source>Nine cards</source>
        <translation>9枚</translation>
    </message>
    <message>
        <source>Ten cards</source>
        <translation>10枚</translation>
    </message>
    <message>
        <source>Turn any two face up</source>
        <translation>好きな2枚をめくる</translation>
    </message>
    <message>
        <source>Turn any three face up</source>
        <translation>好きな3枚をめくる</translation>
    </message>
    <message>
        <source>Turn the nearest two face up</source>
        <translation>手前の2枚をめくる</translation>
    </message>
    <message>
        <source>Turn one column face up</source>
        <translation>縦の1列をめくる</translation>
    </message>
    <message>
        <source>Turn one face up in each column</source>
        <translation>列ごとに1枚めくる</translation>
    </message>
    <message>
        <source>Turn one face up in each row</source>
        <translation>段ごとに1枚めくる</translation>
    </message>
    <message>
        <source>Peek at the nearest two</source>
        <translation>手前の2枚をそっと見る</translation>
    </message>
    <message>
        <source>Peek at three in the nearest row</source>
        <translation>手前の3枚をそっと見る</translation>
    </message>
    <message>
        <source>Peek at any two</source>
        <translation>好きな2枚をそっと見る</translation>
    </message>
    <message>
        <source>Pick them all up</source>
        <translation>全部手に持つ</translation>
    </message>
    <message>
        <source>Nothing: they all stay hidden</source>
        <translation>何もしない</translation>
    </message>
    <message>
        <source>Face up, and it must stay there</source>
        <translation>表向きで、もう交換できない</translation>
    </message>
    <message>
        <source>No, the turn is over</source>
        <translation>いいえ、そのまま次の人へ</translation>
    </message>
    <message>
        <source>Only if you want to</source>
        <translation>めくりたいときだけ</translation>
    </message>
    <message>
        <source>Yes, always</source>
        <translation>はい、必ずめくる</translation>
    </message>
    <message>
        <source>Yes, but you may leave your last one</source>
        <translation>はい。最後の1枚は残してもよい</translation>
    </message>
    <message>
        <source>Yes, but never your last one</source>
        <translation>はい。最後の1枚はめくらない</translation>
    </message>
    <message>
        <source>As soon as someone&apos;s cards are all face up</source>
        <translation>誰かのカードが全部表になったら、すぐ</translation>
    </message>
    <message>
        <source>Someone&apos;s cards are all face up, and the others get one more turn</source>
        <translation>誰かのカードが全部表になったら、ほかの人があと1回ずつ</translation>
    </message>
    <message>
        <source>When everyone&apos;s cards are all face up</source>
        <translation>全員のカードが全部表になったとき</translation>
    </message>
    <message>
        <source>Someone knocks, and the others get one more turn</source>
        <translation>誰かがノックしたら、ほかの人があと1回ずつ</translation>
    </message>
    <message>
        <source>Someone plays and then knocks, and the others get one more turn</source>
        <translation>自分の番のあとにノックして、ほかの人があと1回ずつ</translation>
    </message>
    <message>
        <source>As soon as someone knocks</source>
        <translation>誰かがノックしたら、すぐ</translation>
    </message>
    <message>
        <source>You add 5 points</source>
        <translation>5点を足す</translation>
    </message>
    <message>
        <source>You add 10 points</source>
        <translation>10点を足す</translation>
    </message>
    <message>
        <source>What if your cards are all face up first, and someone else has a lower score?</source>
        <translation>最初に全部表にしたのに、もっと点数の低い人がいたら？</translation>
    </message>
    <message>
        <source>No, every card counts</source>
        <translation>いいえ、全部数える</translation>
    </message>
    <message>
        <source>Yes, if they fill a column</source>
        <translation>はい、縦の1列がそろえば</translation>
    </message>
    <message>
        <source>Yes, three in a line, any way</source>
        <translation>はい、縦・横・斜めに3枚並べば</translation>
    </message>
    <message>
        <source>Yes, two next to each other</source>
        <translation>はい、2枚が隣り合えば</translation>
    </message>
    <message>
        <source>Yes, two anywhere</source>
        <translation>はい、2枚がどこにあっても</translation>
    </message>
    <message>
        <source>Kings 0, the others 10</source>
        <translation>Kは0点、ほかは10点</translation>
    </message>
    <message>
        <source>Jacks 0, the others 10</source>
        <translation>Jは0点、ほかは10点</translation>
    </message>
    <message>
        <source>Jacks 11, queens 12, kings 0</source>
        <translation>Jは11点、Qは12点、Kは0点</translation>
    </message>
    <message>
        <source>Jacks 10, queens 13, kings 0</source>
        <translation>Jは10点、Qは13点、Kは0点</translation>
    </message>
    <message>
        <source>Jacks 11, queens 12, kings 13</source>
        <translation>Jは11点、Qは12点、Kは13点</translation>
    </message>
    <message>
        <source>They all count 10</source>
        <translation>どれも10点</translation>
    </message>
    <message>
        <source>Just 2</source>
        <translation>そのまま2点</translation>
    </message>
    <message>
        <source>No jokers</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>Two, at minus 2</source>
        <translation>2枚、マイナス2点</translation>
    </message>
    <message>
        <source>Two, at minus 5</source>
        <translation>2枚、マイナス5点</translation>
    </message>
    <message>
        <source>Two, at 0</source>
        <translation>2枚、0点</translation>
    </message>
    <message>
        <source>Four, at minus 2</source>
        <translation>4枚、マイナス2点</translation>
    </message>
    <message>
        <source>Four, at minus 5</source>
        <translation>4枚、マイナス5点</translation>
    </message>
    <message>
        <source>Two, at 0, and they match any card</source>
        <translation>2枚、0点で、どのカードともそろう</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>2列</translation>
    </message>
    <message>
        <source>Three columns</source>
        <translation>3列</translation>
    </message>
    <message>
        <source>Four columns</source>
        <translation>4列</translation>
    </message>
    <message>
        <source>Four jacks</source>
        <translation>ジャック4枚</translation>
    </message>
    <message>
        <source>Exactly {magic} counts 0</source>
        <translation>ちょうど{magic}点で0点</translation>
    </message>
    <message>
        <source>Closed the hole and was lowest</source>
        <translation>ノックするか上がって最少得点</translation>
    </message>
    <message>
        <source>Closed the hole but was not the lowest</source>
        <translation>ノックするか上がったが最少得点ではない</translation>
    </message>
    <message>
        <source>Same score as someone else</source>
        <translation>ほかの人と同点</translation>
    </message>
    <message>
        <source>Count the cards of hole {n}</source>
        <translation>ホール{n}のカードを数える</translation>
    </message>
    <message>
        <source>Put down: {card}</source>
        <translation>置く：{card}</translation>
    </message>
    <message>
        <source>Paid looks</source>
        <translation>のぞき見</translation>
    </message>
    <message>
        <source>Who knocked or went out?</source>
        <translation>ノックした人、上がった人は？</translation>
    </message>
    <message>
        <source>Who went out?</source>
        <translation>上がった人は？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選ぶ…</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>いない</translation>
    </message>
    <message>
        <source>Their penalty or reward is then added. If you have added it yourself, choose Nobody.</source>
        <translation>その人のペナルティやごほうびが足されます。もう自分で足してあるなら、「いない」を選びます。</translation>
    </message>
    <message>
        <source>Rub out a card</source>
        <translation>1枚消す</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>次の人</translation>
    </message>
    <message>
        <source>Write on the card</source>
        <translation>スコアカードに書く</translation>
    </message>
    <message>
        <source>Place {n}: {card}</source>
        <translation>{n}番：{card}</translation>
    </message>
    <message>
        <source>Place {n}: empty</source>
        <translation>{n}番：空き</translation>
    </message>
    <message>
        <source>{name}: {n}</source>
        <translation>{name}：{n}</translation>
    </message>
    <message>
        <source>{n} so far</source>
        <translation>ここまで{n}点</translation>
    </message>
    <message>
        <source>Now choose who ended the hole, because that can change the scores.</source>
        <translation>次に、ホールを終わらせた人を選んでください。それで得点が変わることがあります。</translation>
    </message>
    <message>
        <source>Tap the cards row by row, or type them: A, 2 to 10, J, Q, K.</source>
        <translation>上の段から順にカードを押すか、キーで入力します（A、2〜10、J、Q、K）。</translation>
    </message>
    <message>
        <source>Type * for a joker.</source>
        <translation>ジョーカーは「*」です。</translation>
    </message>
    <message>
        <source>Where the suit matters, type S, H, D or C next.</source>
        <translation>マークで点数が変わるカードは、続けてS（♠）、H（♥）、D（♦）、C（♣）を入力します。</translation>
    </message>
    <message>
        <source>To change a card, tap it and then the right one.</source>
        <translation>直すときは、そのカードを押してから正しいカードを押します。</translation>
    </message>
    <message>
        <source>Penalties and bonuses are added once everyone has a score, counted or typed.</source>
        <translation>ペナルティとボーナスは、全員の点数が入ると加わります（数えても、直接入力してもかまいません）。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Knocked and was lowest</source>
        <translation>ノックして最少得点</translation>
    </message>
    <message>
        <source>Went out and was lowest</source>
        <translation>上がって最少得点</translation>
    </message>
    <message>
        <source>Knocked but was not the lowest</source>
        <translation>ノックしたが最少得点ではない</translation>
    </message>
    <message>
        <source>Went out but was not the lowest</source>
        <translation>上がったが最少得点ではない</translation>
    </message>
    <message>
        <source>the penalty would not raise this score</source>
        <translation>ペナルティでも得点は増えない</translation>
    </message>
    <message>
        <source>Points of its own</source>
        <translation>このカードだけの点数</translation>
    </message>
    <message>
        <source>Played with real cards</source>
        <translation>本物のトランプでの得点</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>カードの点数</translation>
    </message>
    <message>
        <source>{n} paid look</source>
        <translation>のぞき見{n}回</translation>
    </message>
    <message>
        <source>{n} paid looks</source>
        <translation>のぞき見{n}回</translation>
    </message>
    <message>
        <source>{group} bonus</source>
        <translation>{group}のボーナス</translation>
    </message>
    <message>
        <source>{group} with a wild card</source>
        <translation>{group}（ワイルド入り）</translation>
    </message>
    <message>
        <source>{group}, plus the values that they keep</source>
        <translation>{group}と元の点数</translation>
    </message>
    <message>
        <source>a point off for each player</source>
        <translation>人数分の点を引く</translation>
    </message>
    <message>
        <source>penalty</source>
        <translation>ペナルティ</translation>
    </message>
    <message>
        <source>score doubled</source>
        <translation>得点が2倍</translation>
    </message>
    <message>
        <source>score doubled, plus 5</source>
        <translation>得点が2倍になり、さらに5点</translation>
    </message>
    <message>
        <source>given the highest score at the table</source>
        <translation>全員の中で最も高い得点になる</translation>
    </message>
    <message>
        <source>{deed} ({rule})</source>
        <translation>{deed}（{rule}）</translation>
    </message>
    <message>
        <source>Cards: {sum}</source>
        <translation>カード：{sum}</translation>
    </message>
    <message>
        <source>{group}, {cards}: {n}</source>
        <translation>{group}（{cards}）：{n}</translation>
    </message>
    <message>
        <source>the score drops to 0</source>
        <translation>得点が0になる</translation>
    </message>
    <message>
        <source>already 0 or less</source>
        <translation>すでに0以下</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>ごほうび</translation>
    </message>
    <message>
        <source>points added for winning</source>
        <translation>成功による加点</translation>
    </message>
    <message>
        <source>There is no option {key}; did you mean &quot;{nearest}&quot;?</source>
        <translation>{key}という設定はありません。&quot;{nearest}&quot;ではありませんか？</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {allowed}, not {value}.</source>
        <translation>&quot;{key}&quot;に{value}は使えません。{allowed}にしてください。</translation>
    </message>
    <message>
        <source>There is no game {name}; choose four, six, eight, nine or ten.</source>
        <translation>{name}というゲームはありません。four、six、eight、nine、tenから選んでください。</translation>
    </message>
    <message>
        <source>{key} names no rank; write values.A, values.2 to values.10, J, Q, K or joker.</source>
        <translation>{key}というカードはありません。values.A、values.2〜values.10、J、Q、K、jokerのどれかで書いてください。</translation>
    </message>
    <message>
        <source>The rules must be an object of options, in curly brackets.</source>
        <translation>ルールは、設定を波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The rules must name their &quot;game&quot;: four, six, eight, nine or ten.</source>
        <translation>ルールには&quot;game&quot;（four、six、eight、nine、tenのどれか）が必要です。</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some}または{last}</translation>
    </message>
    <message>
        <source>The rule {rule} needs a newer version of Golf Cards, or did you mean &quot;{nearest}&quot;?</source>
        <translation>ルール{rule}には、新しいバージョンのGolf Cardsが必要です。それとも&quot;{nearest}&quot;の書き間違いですか？</translation>
    </message>
    <message>
        <source>The rule {rule} needs a newer version of Golf Cards; update to use it.</source>
        <translation>ルール{rule}には、新しいバージョンのGolf Cardsが必要です。更新してください。</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low}から{high}までの整数</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be an object of ranks and their points, in curly brackets.</source>
        <translation>&quot;values&quot;は、カードとその点数を波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Write {setting} as KEY=VALUE, such as jokers=2.</source>
        <translation>{setting}は、jokers=2 のように「キー=値」の形で書いてください。</translation>
    </message>
    <message>
        <source>Look at any two</source>
        <translation>好きな2枚を見る</translation>
    </message>
    <message>
        <source>Before play, look at whichever of your cards you like, not just the nearest.</source>
        <translation>プレイの前に、手前に限らず好きなカードを見られます。</translation>
    </message>
    <message>
        <source>Look at only one</source>
        <translation>1枚だけ見る</translation>
    </message>
    <message>
        <source>Before play, you see one of your cards instead of two.</source>
        <translation>プレイの前に見るカードが、2枚ではなく1枚になります。</translation>
    </message>
    <message>
        <source>Pay a point to look</source>
        <translation>1点払って見る</translation>
    </message>
    <message>
        <source>Before your turn, you may peek at your face-down cards for a point each.</source>
        <translation>番の初めに、1枚につき1点で自分の裏向きのカードを見られます。</translation>
    </message>
    <message>
        <source>Less to remember: peek again at the places that you saw before play.</source>
        <translation>プレイの前に見た位置を見直せるので、覚えることが減ります。</translation>
    </message>
    <message>
        <source>Hold the cards as a hand</source>
        <translation>手札として持つ</translation>
    </message>
    <message>
        <source>Nothing to remember: you see all your own cards, all the time.</source>
        <translation>自分のカードがいつでも全部見えるので、覚える必要がありません。</translation>
    </message>
    <message>
        <source>A place that you did not see before play is locked after one swap.</source>
        <translation>プレイの前に見なかった位置は、1回交換すると固定されます。</translation>
    </message>
    <message>
        <source>Swaps lie face up; first out ends it</source>
        <translation>交換は表向き、最初の上がりで終了</translation>
    </message>
    <message>
        <source>New cards lie face up, and the hole ends as soon as someone&apos;s are all up.</source>
        <translation>新しいカードは表向きに置き、誰かのカードが全部表になるとホールが終わります。</translation>
    </message>
    <message>
        <source>Swaps lie face up and stay; everyone plays out</source>
        <translation>交換は表向きで固定、全員が上がるまで</translation>
    </message>
    <message>
        <source>A face-up card cannot be swapped, and play goes on until all cards are up.</source>
        <translation>表向きのカードは交換できず、全員のカードが表になるまで続けます。</translation>
    </message>
    <message>
        <source>Pairs score 0</source>
        <translation>ペアは0点</translation>
    </message>
    <message>
        <source>Two cards of one rank cancel each other: anywhere, or only if adjacent.</source>
        <translation>同じ数字の2枚が打ち消し合います。どこでもよいか、隣り合うときだけかを選べます。</translation>
    </message>
    <message>
        <source>The jacks of spades and hearts match any card, so cards must be able to match.</source>
        <translation>スペードとハートのジャックはどのカードともそろいます。カードがそろうルールと一緒に使います。</translation>
    </message>
    <message>
        <source>Queens 12, 13 or 20</source>
        <translation>クイーンは12点、13点、20点</translation>
    </message>
    <message>
        <source>Queens count more than their usual 10 points.</source>
        <translation>クイーンが、いつもの10点より高くなります。</translation>
    </message>
    <message>
        <source>Queen of spades 40</source>
        <translation>スペードのクイーンは40点</translation>
    </message>
    <message>
        <source>One card to dread: the queen of spades counts 40 points.</source>
        <translation>恐怖の1枚。スペードのクイーンが40点になります。</translation>
    </message>
    <message>
        <source>Jacks 20, and skip the next player</source>
        <translation>ジャックは20点で、次の人は1回休み</translation>
    </message>
    <message>
        <source>A jack counts 20, but discarding one costs the next player their turn.</source>
        <translation>ジャックは20点ですが、捨てると次の人の番を飛ばせます。</translation>
    </message>
    <message>
        <source>Two jokers at −5</source>
        <translation>ジョーカー2枚（−5点）</translation>
    </message>
    <message>
        <source>Add two jokers. Each takes 5 points off your score.</source>
        <translation>ジョーカーを2枚加えます。1枚につき得点が5点下がります。</translation>
    </message>
    <message>
        <source>Failed knock: +10</source>
        <translation>ノック失敗：+10点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is 10 points.</source>
        <translation>ノックして最少得点でなければ、10点のペナルティです。</translation>
    </message>
    <message>
        <source>Failed knock: doubled, +5</source>
        <translation>ノック失敗：2倍して+5点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is twice your score, plus 5.</source>
        <translation>ノックして最少得点でなければ、得点を2倍にして5点を加えます。</translation>
    </message>
    <message>
        <source>Failed knock: the hole&apos;s highest score</source>
        <translation>ノック失敗：そのホールの最も高い得点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is the worst score at the table.</source>
        <translation>ノックして最少得点でなければ、全員の中で最も悪い得点になります。</translation>
    </message>
    <message>
        <source>Winning knock: 0</source>
        <translation>ノック成功：0点</translation>
    </message>
    <message>
        <source>Knock and be lowest, and your reward is a score of 0.</source>
        <translation>ノックして最少得点なら、ごほうびとして得点が0になります。</translation>
    </message>
    <message>
        <source>Winning knock: −10, or +10</source>
        <translation>ノック成功：−10点、または+10点</translation>
    </message>
    <message>
        <source>Knock and be lowest, and take 10 off. One rule book adds 10 instead, probably a misprint.</source>
        <translation>ノックして最少得点なら10点引きます。10点加えると書いた本もありますが、おそらく誤植です。</translation>
    </message>
    <message>
        <source>Winning knock: minus the number of players; failed: doubled</source>
        <translation>ノック成功：人数分を引く、失敗：2倍</translation>
    </message>
    <message>
        <source>The reward is a point off for each player. The penalty is twice your score.</source>
        <translation>成功すると1人につき1点を引き、失敗すると得点が2倍になります。</translation>
    </message>
    <message>
        <source>Play for a pot</source>
        <translation>チップを賭ける</translation>
    </message>
    <message>
        <source>Everyone stakes a chip. A winning knock takes the pot, and a failed one doubles it.</source>
        <translation>全員がチップを1枚賭けます。ノックに成功すれば全部もらい、失敗すれば同じ枚数を出します。</translation>
    </message>
    <message>
        <source>18 holes</source>
        <translation>18ホール</translation>
    </message>
    <message>
        <source>A full round: 18 deals instead of 9.</source>
        <translation>フルラウンド。9回ではなく18回配ります。</translation>
    </message>
    <message>
        <source>Until someone passes 100</source>
        <translation>誰かが100点を超えるまで</translation>
    </message>
    <message>
        <source>Keep dealing until a total goes above 100. The lowest total then wins.</source>
        <translation>誰かの合計が100点を超えるまで続け、そのとき合計が最も低い人の勝ちです。</translation>
    </message>
    <message>
        <source>Two packs even for 2–4 players</source>
        <translation>2〜4人でも2パック</translation>
    </message>
    <message>
        <source>Shuffle two packs together, however few are playing.</source>
        <translation>人数が少なくても、2パックを混ぜて使います。</translation>
    </message>
    <message>
        <source>Two jokers at −2; twos count 2</source>
        <translation>ジョーカー2枚が−2点、「2」は2点</translation>
    </message>
    <message>
        <source>Jokers take the place of twos as the best cards.</source>
        <translation>2の代わりに、ジョーカーがいちばん良いカードになります。</translation>
    </message>
    <message>
        <source>Rearrange after turning two up</source>
        <translation>2枚を表にしてから並べ替える</translation>
    </message>
    <message>
        <source>Once your first cards are up, you may move your cards about.</source>
        <translation>最初のカードを表にした後、カードの位置を変えられます。</translation>
    </message>
    <message>
        <source>Look at the nearest three instead</source>
        <translation>代わりに手前の3枚を見る</translation>
    </message>
    <message>
        <source>Turn nothing up before play: peek at three cards of your nearest row.</source>
        <translation>プレイの前には何も表にせず、手前の段の3枚を自分だけで見ます。</translation>
    </message>
    <message>
        <source>Instead of drawing, you may flip one of your cards face up.</source>
        <translation>引く代わりに、自分のカードを1枚めくって表にできます。</translation>
    </message>
    <message>
        <source>Discarding a draw turns a card up, but not the last</source>
        <translation>引いて捨てたら1枚表にする（最後の1枚は除く）</translation>
    </message>
    <message>
        <source>Throw away the card that you drew, and you must flip one of your own.</source>
        <translation>引いたカードをそのまま捨てたら、自分のカードを1枚めくります。</translation>
    </message>
    <message>
        <source>Turn everything up to end the hole</source>
        <translation>全部表にしてホールを終える</translation>
    </message>
    <message>
        <source>As your turn, you may flip all your cards at once and go out.</source>
        <translation>自分の番に、カードを一度に全部めくって上がれます。</translation>
    </message>
    <message>
        <source>One last turn for the others</source>
        <translation>ほかの人はあと1回ずつ</translation>
    </message>
    <message>
        <source>Very common: when someone goes out, everyone else plays once more.</source>
        <translation>広く使われるルールです。誰かが上がった後、ほかの人がもう1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Two columns of one rank: −10</source>
        <translation>同じ数字で2列：−10点</translation>
    </message>
    <message>
        <source>A bonus for four of a kind that fill any two columns.</source>
        <translation>同じ数字の4枚がどこか2つの列を埋めるとボーナスです。</translation>
    </message>
    <message>
        <source>A square of one rank: −20</source>
        <translation>同じ数字で四角：−20点</translation>
    </message>
    <message>
        <source>A bonus for four of a kind that lie in a square.</source>
        <translation>同じ数字の4枚が四角に並ぶとボーナスです。</translation>
    </message>
    <message>
        <source>Pairs anywhere</source>
        <translation>どこでもペア</translation>
    </message>
    <message>
        <source>Two cards of one rank cancel each other wherever they lie.</source>
        <translation>同じ数字の2枚は、どこにあっても打ち消し合います。</translation>
    </message>
    <message>
        <source>Two jokers at −5, −3, −2 or 0</source>
        <translation>ジョーカー2枚（−5点、−3点、−2点、0点のどれか）</translation>
    </message>
    <message>
        <source>Add two jokers, and choose what they count.</source>
        <translation>ジョーカーを2枚加え、その点数を選びます。</translation>
    </message>
    <message>
        <source>A column of twos keeps its value, or scores −20</source>
        <translation>2の列は元の点数のまま、または−20点</translation>
    </message>
    <message>
        <source>Matching twos no longer cancel to 0.</source>
        <translation>2がそろっても0点になりません。</translation>
    </message>
    <message>
        <source>Nine cards: a square of one rank, −25</source>
        <translation>9枚：同じ数字で四角、−25点</translation>
    </message>
    <message>
        <source>A bigger bonus for four of a kind that lie in a square.</source>
        <translation>同じ数字の4枚が四角に並ぶと、さらに大きなボーナスです。</translation>
    </message>
    <message>
        <source>Nine cards: twos count 2</source>
        <translation>9枚：「2」は2点</translation>
    </message>
    <message>
        <source>Twos count their face value instead of −2.</source>
        <translation>2が、−2点ではなく数字どおりの点数になります。</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>Only if adjacent</source>
        <translation>隣り合うときだけ</translation>
    </message>
    <message>
        <source>12 points</source>
        <translation>12点</translation>
    </message>
    <message>
        <source>13 points</source>
        <translation>13点</translation>
    </message>
    <message>
        <source>20 points</source>
        <translation>20点</translation>
    </message>
    <message>
        <source>−10, a reward</source>
        <translation>−10点（ごほうび）</translation>
    </message>
    <message>
        <source>+10, though you won</source>
        <translation>成功しても+10点</translation>
    </message>
    <message>
        <source>−5 points</source>
        <translation>−5点</translation>
    </message>
    <message>
        <source>−3 points</source>
        <translation>−3点</translation>
    </message>
    <message>
        <source>−2 points</source>
        <translation>−2点</translation>
    </message>
    <message>
        <source>0 points</source>
        <translation>0点</translation>
    </message>
    <message>
        <source>Scores −20</source>
        <translation>−20点</translation>
    </message>
    <message>
        <source>A place that you did not see before the first turn can be swapped only once.</source>
        <translation>プレイの前に見なかった位置は、1回しか交換できません。</translation>
    </message>
    <message>
        <source>A face-up card cannot be swapped.</source>
        <translation>表向きのカードは交換できません。</translation>
    </message>
    <message>
        <source>Once a whole column is face up it is frozen: its cards cannot be swapped.</source>
        <translation>縦の1列がすべて表になると、その列は固定され、交換できなくなります。</translation>
    </message>
    <message>
        <source>A face-up column that matches is cleared away: set it aside, and score it with the rest at the end.</source>
        <translation>表向きでそろった列は片づけます。脇によけておき、最後にほかのカードと一緒に数えます。</translation>
    </message>
    <message>
        <source>If you discard the card that you drew, you must turn one of yours face up.</source>
        <translation>引いたカードをそのまま捨てたら、自分のカードを1枚必ず表にします。</translation>
    </message>
    <message>
        <source>If you discard the card that you drew, turn one of yours face up, unless it is your last.</source>
        <translation>引いたカードをそのまま捨てたら、自分のカードを1枚表にします。最後の1枚なら、そのままにします。</translation>
    </message>
    <message>
        <source>If you discard the card that you drew, you may turn one of yours face up.</source>
        <translation>引いたカードをそのまま捨てたら、自分のカードを1枚表にしてもかまいません。</translation>
    </message>
    <message>
        <source>If you discard the card that you drew, turn one of yours face up. You may leave your last face down.</source>
        <translation>引いたカードをそのまま捨てたら、自分のカードを1枚表にします。最後の1枚は、裏向きのままでもかまいません。</translation>
    </message>
    <message>
        <source>Once anyone has one card or none face down, you may turn a card up after discarding a draw.</source>
        <translation>誰かの裏向きのカードが1枚以下になったら、引いたカードを捨てた後に1枚表にしてもかまいません。</translation>
    </message>
    <message>
        <source>Each deal is called a hole. Play until a total is above {n}, or for 200 holes at most.</source>
        <translation>カードを配ってから数えるまでを「ホール」と呼びます。誰かの合計が{n}点を超えるまで、最長200ホール続けます。</translation>
    </message>
    <message>
        <source>For {players} players, use one pack.</source>
        <translation>{players}人では1パックを使います。</translation>
    </message>
    <message>
        <source>For {players} players, shuffle {n} packs.</source>
        <translation>{players}人では{n}パックを混ぜて使います。</translation>
    </message>
    <message>
        <source>Play goes clockwise from the dealer&apos;s left. The deal moves on one seat each hole.</source>
        <translation>配る人を「親」と呼びます。親の左隣から時計回りに進め、親はホールごとに隣へ移ります。</translation>
    </message>
    <message>
        <source>Do one of these:</source>
        <translation>次のどれか1つを行います。</translation>
    </message>
    <message>
        <source>Draw from the stock. You must swap that card for one of yours.</source>
        <translation>山札から1枚引きます。これは必ず自分のカードと交換します。</translation>
    </message>
    <message>
        <source>Draw from the stock. You may discard that card only if none of yours can be swapped.</source>
        <translation>山札から1枚引きます。そのまま捨てられるのは、交換できるカードがないときだけです。</translation>
    </message>
    <message>
        <source>Turn all your cards face up, if only {n} is still face down.</source>
        <translation>裏向きが残り{n}枚なら、自分のカードを全部表にします。</translation>
    </message>
    <message>
        <source>Turn all your cards face up, if {n} or fewer are still face down.</source>
        <translation>裏向きが{n}枚以下なら、自分のカードを全部表にします。</translation>
    </message>
    <message>
        <source>Before the last turns begin, everyone who has one turns all their cards face up.</source>
        <translation>最後の1周の前に、番が残っている人はカードを全部表にします。</translation>
    </message>
    <message>
        <source>Turn all your cards up, and add up their points:</source>
        <translation>カードを全部表にして、点数を合計します。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>プレイの前に</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>自分の番</translation>
    </message>
    <message>
        <source>Comparing scores</source>
        <translation>得点を比べる</translation>
    </message>
    <message>
        <source>Swap high cards for low ones: the lowest total wins, and a tie is shared.</source>
        <translation>高いカードを低いカードに交換していきます。合計が最も低い人の勝ちで、同点なら勝ちを分け合います。</translation>
    </message>
    <message>
        <source>Swap high cards for low ones: the lowest total wins.</source>
        <translation>高いカードを低いカードに交換していきます。合計が最も低い人の勝ちです。</translation>
    </message>
    <message>
        <source>If the lowest total is shared at the end, everyone plays on until one player is lowest.</source>
        <translation>最後に最も低い合計が同点なら、1人に決まるまで全員で続けます。</translation>
    </message>
    <message>
        <source>Pick up your cards, keeping them in their places. You may always see your own cards.</source>
        <translation>並び順を変えずにカードを手に持ちます。自分のカードはいつでも見られます。</translation>
    </message>
    <message>
        <source>Wait until your first turn comes. Do this then, and play that turn straight after.</source>
        <translation>最初の番が来るまで待ちます。番が来たら次のことをして、続けてプレイします。</translation>
    </message>
    <message>
        <source>You start without seeing any of your cards.</source>
        <translation>自分のカードを1枚も見ずに始めます。</translation>
    </message>
    <message>
        <source>Then you may move your cards to other places, without turning any over.</source>
        <translation>その後、表裏を変えずにカードの位置を入れ替えられます。</translation>
    </message>
    <message>
        <source>Whenever you like, you may look again at whatever lies where you first looked.</source>
        <translation>最初に見た位置にあるカードは、いつでも見直せます。</translation>
    </message>
    <message>
        <source>Draw from the stock, and look at the card. Swap it for one of yours, or discard it.</source>
        <translation>山札から1枚引いて見ます。自分のカードと交換するか、そのまま捨てます。</translation>
    </message>
    <message>
        <source>Take the top discard, which you must swap for one of yours.</source>
        <translation>捨て札のいちばん上を取ります。これは必ず自分のカードと交換します。</translation>
    </message>
    <message>
        <source>A jack that you discard, drawn or swapped out, costs the next player their turn.</source>
        <translation>引いたものでも交換したものでも、ジャックを捨てると次の人は1回休みです。</translation>
    </message>
    <message>
        <source>After playing your turn, if you still have a card face down, you may knock.</source>
        <translation>プレイした後、まだ裏向きのカードがあれば、ノックできます。</translation>
    </message>
    <message>
        <source>In a swap, the new card lies face up, and the old one goes on the discard pile.</source>
        <translation>交換では、新しいカードを表向きに置き、元のカードを捨て札にします。</translation>
    </message>
    <message>
        <source>You go out when your turn ends with all your cards face up.</source>
        <translation>自分の番の終わりにカードがすべて表になっていれば、上がりです。</translation>
    </message>
    <message>
        <source>A knock ends the hole at once, with no last turns.</source>
        <translation>ノックするとすぐにホールが終わり、最後の1周はありません。</translation>
    </message>
    <message>
        <source>A jack can cost a player their last turn.</source>
        <translation>最後の番も、ジャックで飛ばされることがあります。</translation>
    </message>
    <message>
        <source>A jack skips nobody when only one player is left.</source>
        <translation>残りが1人のときは、ジャックを捨てても誰も休みません。</translation>
    </message>
    <message>
        <source>A match is {n} deal, called a hole.</source>
        <translation>カードを配ってから数えるまでを「ホール」と呼びます。1試合は{n}ホールです。</translation>
    </message>
    <message>
        <source>A match is {n} deals, called holes.</source>
        <translation>カードを配ってから数えるまでを「ホール」と呼びます。1試合は{n}ホールです。</translation>
    </message>
    <message>
        <source>Add {n} joker.</source>
        <translation>ジョーカーを{n}枚加えます。</translation>
    </message>
    <message>
        <source>Add {n} jokers.</source>
        <translation>ジョーカーを{n}枚加えます。</translation>
    </message>
    <message>
        <source>Deal everyone {n} cards face down, in {rows} rows of {columns}. Turn up the next card to start the discard pile. The rest is the stock.</source>
        <translation>全員に{n}枚ずつ配り、縦{rows}枚・横{columns}枚に裏向きで並べます。次の1枚をめくって最初の捨て札にし、残りを山札にします。</translation>
    </message>
    <message>
        <source>You may not look at your other face-down cards.</source>
        <translation>それ以外の裏向きのカードは見られません。</translation>
    </message>
    <message>
        <source>From then on, you may not look at your face-down cards.</source>
        <translation>それ以降、裏向きのカードは見られません。</translation>
    </message>
    <message>
        <source>First, you may look at any of your face-down cards. Each look adds {n} point to your score.</source>
        <translation>番の初めに、自分の裏向きのカードを見ることができます。1回につき得点に{n}点加わります。</translation>
    </message>
    <message>
        <source>First, you may look at any of your face-down cards. Each look adds {n} points to your score.</source>
        <translation>番の初めに、自分の裏向きのカードを見ることができます。1回につき得点に{n}点加わります。</translation>
    </message>
    <message>
        <source>Turn one of your cards face up.</source>
        <translation>自分のカードを1枚表にします。</translation>
    </message>
    <message>
        <source>Pass, and do nothing.</source>
        <translation>パスして、何もしません。</translation>
    </message>
    <message>
        <source>Knock, and do nothing else, to call the end of the hole.</source>
        <translation>ノックして、ホールの終わりを宣言します。この番はほかに何もしません。</translation>
    </message>
    <message>
        <source>In a swap, the new card lies the same way up as the old one, which is discarded face up.</source>
        <translation>交換では、新しいカードを元のカードと同じ向きに置き、元のカードを表向きで捨て札にします。</translation>
    </message>
    <message>
        <source>Nobody may knock in a last turn.</source>
        <translation>最後の番ではノックできません。</translation>
    </message>
    <message>
        <source>After a knock, everyone else has one last turn, in which they cannot knock.</source>
        <translation>ノックの後、ほかの人はあと1回ずつプレイします。その番ではノックできません。</translation>
    </message>
    <message>
        <source>Without looking first, turn {n} card of yours face up.</source>
        <translation>表を見ないで自分のカードを{n}枚選び、表にします。</translation>
    </message>
    <message>
        <source>Without looking first, turn {n} of your cards face up.</source>
        <translation>表を見ないで自分のカードを{n}枚選び、表にします。</translation>
    </message>
    <message>
        <source>Choose one whole column.</source>
        <translation>縦の1列を選びます。</translation>
    </message>
    <message>
        <source>Choose cards in different columns.</source>
        <translation>別々の列から選びます。</translation>
    </message>
    <message>
        <source>Choose cards in different rows.</source>
        <translation>別々の段から選びます。</translation>
    </message>
    <message>
        <source>Choose from your nearest row.</source>
        <translation>手前の段から選びます。</translation>
    </message>
    <message>
        <source>Turn all your cards face up.</source>
        <translation>自分のカードを全部表にします。</translation>
    </message>
    <message>
        <source>In a swap, the new card stays hidden from the others, and the old one is discarded face up.</source>
        <translation>交換では、新しいカードはほかの人に見せず、元のカードを表向きに捨てます。</translation>
    </message>
    <message>
        <source>In a swap, the new card lies face down, and the old one goes face up on the discard pile.</source>
        <translation>交換では、新しいカードを裏向きに置き、元のカードを表向きで捨て札にします。</translation>
    </message>
    <message>
        <source>The hole ends as soon as anyone goes out.</source>
        <translation>誰かが上がると、すぐにホールが終わります。</translation>
    </message>
    <message>
        <source>When the first player goes out, everyone else has one last turn.</source>
        <translation>最初の人が上がったら、ほかの人はあと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Players who are out take no more turns. The hole ends when all are out.</source>
        <translation>上がった人にはもう番が来ません。全員が上がるとホールが終わります。</translation>
    </message>
    <message>
        <source>If the stock runs out, shuffle all but the top discard to make a new one.</source>
        <translation>山札がなくなったら、いちばん上を除く捨て札を切り直して新しい山札にします。</translation>
    </message>
    <message>
        <source>If the stock runs out, the hole ends after that turn.</source>
        <translation>山札がなくなったら、その番でホールが終わります。</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low}〜{high}</translation>
    </message>
    <message>
        <source>face value</source>
        <translation>数字どおり</translation>
    </message>
    <message>
        <source>Look secretly at {n} card in your nearest row, and put it back face down.</source>
        <translation>手前の段のカード{n}枚を自分だけで見て、裏向きに戻します。</translation>
    </message>
    <message>
        <source>Look secretly at {n} cards in your nearest row, and put them back face down.</source>
        <translation>手前の段のカード{n}枚を自分だけで見て、裏向きに戻します。</translation>
    </message>
    <message>
        <source>Look secretly at any {n} card of yours, and put it back face down.</source>
        <translation>好きなカード{n}枚を自分だけで見て、裏向きに戻します。</translation>
    </message>
    <message>
        <source>Look secretly at any {n} of your cards, and put them back face down.</source>
        <translation>好きなカード{n}枚を自分だけで見て、裏向きに戻します。</translation>
    </message>
    <message>
        <source>After a knock, everyone else has one last turn, unless someone goes out first.</source>
        <translation>ノックの後、ほかの人はあと1回ずつプレイします。途中で誰かが上がれば、そこで終わりです。</translation>
    </message>
    <message>
        <source>A knock also gives everyone else one last turn. Going out then adds no more.</source>
        <translation>ノックの後も、ほかの人はあと1回ずつプレイします。その間に誰かが上がっても、番は増えません。</translation>
    </message>
    <message>
        <source>After a knock, everyone else who is not out has one last turn.</source>
        <translation>ノックの後、まだ上がっていない人はあと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Twos never match anything, so they keep their value.</source>
        <translation>2はどのカードともそろわず、元の点数のままです。</translation>
    </message>
    <message>
        <source>Kings never match anything, so they keep their value.</source>
        <translation>キングはどのカードともそろわず、元の点数のままです。</translation>
    </message>
    <message>
        <source>Jokers never match anything, so they keep their value.</source>
        <translation>ジョーカーはどのカードともそろわず、元の点数のままです。</translation>
    </message>
    <message>
        <source>A matching pair of twos scores {n} instead.</source>
        <translation>2のペアは、0点ではなく{n}点です。</translation>
    </message>
    <message>
        <source>A matching pair of kings scores {n} instead.</source>
        <translation>キングのペアは、0点ではなく{n}点です。</translation>
    </message>
    <message>
        <source>A matching pair of jokers scores {n} instead.</source>
        <translation>ジョーカーのペアは、0点ではなく{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank that fill any two columns score {n} together.</source>
        <translation>同じ数字の4枚がどこか2つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Six cards of one rank that fill any three columns score {n} together.</source>
        <translation>同じ数字の6枚がどこか3つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Eight cards of one rank that fill any four columns score {n} together.</source>
        <translation>同じ数字の8枚がどこか4つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four jacks that fill any two columns score {n} together.</source>
        <translation>ジャック4枚がどこか2つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank in a square score {n} together.</source>
        <translation>同じ数字の4枚が四角に並ぶと、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Three cards of one rank, wherever they lie, score {n} together.</source>
        <translation>同じ数字の3枚は、どこにあっても合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank, wherever they lie, score {n} together.</source>
        <translation>同じ数字の4枚は、どこにあっても合わせて{n}点です。</translation>
    </message>
    <message>
        <source>If the lowest that your cards can score is exactly {n}, they count 0 instead.</source>
        <translation>いちばん低くなる数え方でちょうど{n}点なら、0点になります。</translation>
    </message>
    <message>
        <source>A pair is nothing special: both cards count.</source>
        <translation>同じ数字が2枚あっても、どちらも点に数えます。</translation>
    </message>
    <message>
        <source>Even minus cards score 0 when they match.</source>
        <translation>マイナスのカードも、そろうと0点になります。</translation>
    </message>
    <message>
        <source>Every {rank} is wild. It matches any other rank, and that match scores 0.</source>
        <translation>「{rank}」はすべてワイルドです。ほかのどのカードともそろい、その組は0点です。</translation>
    </message>
    <message>
        <source>Everyone who now has the hole&apos;s lowest score takes {n} off it.</source>
        <translation>この時点でホールの最少得点の人は、全員{n}点を引きます。</translation>
    </message>
    <message>
        <source>Everyone whose score is now the same as someone else&apos;s adds {n} to it.</source>
        <translation>この時点でほかの誰かと同点の人は、全員{n}点を加えます。</translation>
    </message>
    <message>
        <source>Everyone stakes {n} in chips for a pot, but under these rules nobody can win it.</source>
        <translation>全員がポットにチップを{n}枚出しますが、このルールでは誰も取れません。</translation>
    </message>
    <message>
        <source>Win or lose, the closer takes {n} off their score.</source>
        <translation>最初にノックするか上がった人は、勝ち負けに関係なく{n}点を引きます。</translation>
    </message>
    <message>
        <source>A closer who succeeds scores 0, or keeps a score that is below 0.</source>
        <translation>成功すると得点は0になります。マイナスなら、そのままです。</translation>
    </message>
    <message>
        <source>A card can be in only one pair. Pair all that you can, in the way that scores lowest.</source>
        <translation>1枚のカードは1つのペアにしか使えません。作れるペアはすべて、得点が最も低くなる組み方で作ります。</translation>
    </message>
    <message>
        <source>The one-eyed jacks, spades and hearts, are wild. A match with one in it scores 0.</source>
        <translation>片目のジャック（スペードとハート）はワイルドです。これを使ってそろえた組は0点です。</translation>
    </message>
    <message>
        <source>A card in a bonus cannot be in a pair or another bonus. Count in the way that scores lowest.</source>
        <translation>ボーナスに使ったカードは、ペアやほかのボーナスには使えません。得点が最も低くなるように数えます。</translation>
    </message>
    <message>
        <source>A card in a bonus still completes a match of three for the other cards.</source>
        <translation>ボーナスに使ったカードも、ほかのカードが3枚そろうための1枚になります。</translation>
    </message>
    <message>
        <source>Cards that keep their value add it to any bonus that they are in.</source>
        <translation>元の点数のままのカードは、ボーナスに入ってもその点数を足します。</translation>
    </message>
    <message>
        <source>Points for looks are added after this.</source>
        <translation>のぞき見の点数は、この後で加えます。</translation>
    </message>
    <message>
        <source>The first player to go out closes the hole.</source>
        <translation>次のルールは、最初に上がった人に当てはまります。</translation>
    </message>
    <message>
        <source>The closer succeeds if nobody&apos;s cards score lower. A tie is good enough.</source>
        <translation>その人より低い人がいなければ成功です。同点でもかまいません。</translation>
    </message>
    <message>
        <source>A closer who succeeds takes the pot. One who fails pays in as much again, and the pot carries over. Chips do not decide the match.</source>
        <translation>成功するとポットをもらえます。失敗するとポットと同じ額を払い、ポットは持ち越します。チップは試合の勝敗には関係ありません。</translation>
    </message>
    <message>
        <source>A closer who succeeds adds {n} to their score.</source>
        <translation>成功すると、得点に{n}点を加えます。</translation>
    </message>
    <message>
        <source>A closer who fails doubles their score, unless that would lower it.</source>
        <translation>失敗すると、得点が2倍になります。それで低くなる場合は、そのままです。</translation>
    </message>
    <message>
        <source>A closer who fails doubles their score and adds 5, unless that would lower it.</source>
        <translation>失敗すると、得点を2倍にして5点を加えます。それで低くなる場合は、そのままです。</translation>
    </message>
    <message>
        <source>A closer who fails gets the highest score that anyone&apos;s cards add up to.</source>
        <translation>失敗すると、全員のカードの合計のうち最も高いものが自分の得点になります。</translation>
    </message>
    <message>
        <source>A whole column of one rank is a match, and scores 0.</source>
        <translation>縦の1列が同じ数字でそろうと、0点になります。</translation>
    </message>
    <message>
        <source>Two cards of one rank, side by side or one above the other, match and score 0.</source>
        <translation>同じ数字の2枚が縦か横に隣り合うと、0点になります。</translation>
    </message>
    <message>
        <source>Two cards of one rank, wherever they lie, match and score 0.</source>
        <translation>同じ数字の2枚は、どこにあっても0点になります。</translation>
    </message>
    <message>
        <source>In a bonus for cards that may lie anywhere, a wild card stands for any rank.</source>
        <translation>位置を問わないボーナスでは、ワイルドカードはどのカードの代わりにもなります。</translation>
    </message>
    <message>
        <source>In a bonus for a square or for columns, a wild card is only its own rank.</source>
        <translation>四角や列のボーナスでは、ワイルドカードも元の数字のカードとして扱います。</translation>
    </message>
    <message>
        <source>The first player to knock or go out closes the hole.</source>
        <translation>次のルールは、最初にノックするか上がった人に当てはまります。</translation>
    </message>
    <message>
        <source>The player who knocks closes the hole.</source>
        <translation>次のルールは、ノックした人に当てはまります。</translation>
    </message>
    <message>
        <source>The closer succeeds only if their cards score lower than everyone else&apos;s.</source>
        <translation>その人がほかの誰よりも低いときだけ成功です。</translation>
    </message>
    <message>
        <source>At a deal with the pot empty, everyone puts in {n} chip.</source>
        <translation>配るときにポットが空なら、全員がチップを{n}枚ずつ入れます。</translation>
    </message>
    <message>
        <source>At a deal with the pot empty, everyone puts in {n} chips.</source>
        <translation>配るときにポットが空なら、全員がチップを{n}枚ずつ入れます。</translation>
    </message>
    <message>
        <source>A closer who succeeds takes off a point for each player: {n} in all.</source>
        <translation>成功すると、1人につき1点、合わせて{n}点を得点から引きます。</translation>
    </message>
    <message>
        <source>A closer who succeeds takes {n} off their score.</source>
        <translation>成功すると、得点から{n}点を引きます。</translation>
    </message>
    <message>
        <source>Three of one rank in a row, column or diagonal match and score 0. Lines may cross.</source>
        <translation>同じ数字の3枚が縦・横・斜めに並ぶと、0点になります。ラインは交差してもかまいません。</translation>
    </message>
    <message>
        <source>Three of one rank in a row or column match and score 0. Lines may cross.</source>
        <translation>同じ数字の3枚が縦か横に並ぶと、0点になります。ラインは交差してもかまいません。</translation>
    </message>
    <message>
        <source>A closer who fails adds {n} to their score.</source>
        <translation>失敗すると、得点に{n}点を加えます。</translation>
    </message>
    <message>
        <source>Six cards with jokers</source>
        <translation>ジョーカー入りの6枚ゴルフ</translation>
    </message>
    <message>
        <source>A pair in a column scores 0. Kings are 0, and twos are −2.</source>
        <translation>縦のペアは0点です。Kは0点、「2」は−2点です。</translation>
    </message>
    <message>
        <source>The hole ends as soon as someone has every card face up.</source>
        <translation>誰かのカードがすべて表になると、すぐにホールが終わります。</translation>
    </message>
    <message>
        <source>When someone has every card face up, the others get one last turn.</source>
        <translation>誰かが全部表にしたら、ほかの人はあと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Four columns, and a pair in a column scores 0. Twos are −2.</source>
        <translation>4列で遊びます。縦のペアは0点、「2」は−2点です。</translation>
    </message>
    <message>
        <source>Look once at your nearest two cards, and remember them. Pairs do nothing.</source>
        <translation>手前の2枚を一度だけ見て、覚えておきます。ペアは関係ありません。</translation>
    </message>
    <message>
        <source>When you think that you are lowest, knock: the others get one last turn.</source>
        <translation>自分がいちばん低いと思ったらノックします。ほかの人には最後の番が1回ずつあります。</translation>
    </message>
    <message>
        <source>Each turn leaves one more card face up, and there it stays.</source>
        <translation>番が来るたびに1枚が表になり、そのカードはもう交換できません。</translation>
    </message>
    <message>
        <source>Three alike in a row, column or diagonal score 0. Twos are −2.</source>
        <translation>同じ数字が縦・横・斜めに3枚並ぶと0点です。「2」は−2点です。</translation>
    </message>
    <message>
        <source>Two jokers count −5 each. A pair in a column scores 0, even two jokers.</source>
        <translation>2枚のジョーカーは各−5点です。縦のペアは、ジョーカーどうしでも0点です。</translation>
    </message>
    <message>
        <source>The trouble is in {parts}.</source>
        <translation>読めなかったのは {parts} です。</translation>
    </message>
    <message>
        <source>The file {path} was saved by a newer version of Golf Cards. It is left as it is, and changes last only until you quit.</source>
        <translation>ファイル {path} は新しいバージョンのGolf Cardsで保存されています。ファイルはそのままにし、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The file {name} was damaged, so Golf Cards carries on without what it could not read. The damaged file is kept as {path}.</source>
        <translation>ファイル {name} が壊れていたため、読めなかった部分を除いて続けます。壊れたファイルは {path} に残してあります。</translation>
    </message>
    <message>
        <source>The file {path} cannot be read: {cause}. It is left as it is, and changes last only until you quit.</source>
        <translation>ファイル {path} を読めません（{cause}）。ファイルはそのままにし、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The file {path} could not be saved: {cause}. Changes last only until you quit.</source>
        <translation>ファイル {path} を保存できませんでした（{cause}）。変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The file {path} is damaged. It is left as it is, and changes last only until you quit.</source>
        <translation>ファイル {path} は壊れています。ファイルはそのままにし、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The game could not be saved in {folder}: {cause}.</source>
        <translation>ゲームを {folder} に保存できませんでした（{cause}）。</translation>
    </message>
    <message>
        <source>Your games in {folder} cannot be read: {cause}.</source>
        <translation>{folder} にあるゲームを読み込めません：{cause}。</translation>
    </message>
    <message>
        <source>That file is not one of the stored games.</source>
        <translation>そのファイルは、保存されているゲームではありません。</translation>
    </message>
    <message>
        <source>The game could not be deleted: {cause}.</source>
        <translation>ゲームを削除できませんでした（{cause}）。</translation>
    </message>
    <message>
        <source>The damaged game is kept as {path}.</source>
        <translation>壊れたゲームは {path} に残してあります。</translation>
    </message>
    <message>
        <source>The game {path} was saved by a newer version of Golf Cards, and is left as it is.</source>
        <translation>ゲーム {path} は新しいバージョンのGolf Cardsで保存されているため、そのままにします。</translation>
    </message>
    <message>
        <source>{name} ({n})</source>
        <translation>{name}（{n}）</translation>
    </message>
    <message>
        <source>A person needs a name.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>There is already someone called {name}.</source>
        <translation>「{name}」という人は、もういます。</translation>
    </message>
    <message>
        <source>The name {name} belongs to house rules from a newer version; choose another.</source>
        <translation>{name} という名前は新しいバージョンのハウスルールで使われています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>House rules need a name.</source>
        <translation>ハウスルールには名前が必要です。</translation>
    </message>
    <message>
        <source>There are no house rules named {name}.</source>
        <translation>{name}という名前のハウスルールはありません。</translation>
    </message>
    <message>
        <source>The house rules {name} need a newer version of Golf Cards. They are kept as they are.</source>
        <translation>ハウスルール {name} を使うには新しいバージョンのGolf Cardsが必要です。内容はそのまま残します。</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Hole {n} adjusted: {why}</source>
        <translation>ホール{n}の調整：{why}</translation>
    </message>
    <message>
        <source>Hole {n} adjusted</source>
        <translation>ホール{n}の調整</translation>
    </message>
    <message>
        <source>One of your settings needs a newer version of Golf Cards, so the usual one is used.</source>
        <translation>新しいバージョンのGolf Cardsが必要な設定があるため、その項目は標準の設定を使います。</translation>
    </message>
    <message>
        <source>The coach could not set up this position</source>
        <translation>この場面を用意できませんでした</translation>
    </message>
    <message>
        <source>Your games are not affected.</source>
        <translation>保存したゲームに影響はありません。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Who is practising</source>
        <translation>練習する人</translation>
    </message>
    <message>
        <source>The coach is choosing a position…</source>
        <translation>コーチが問題を選んでいます…</translation>
    </message>
    <message>
        <source>Position {n} of {all}</source>
        <translation>第{n}問（全{all}問）</translation>
    </message>
    <message>
        <source>Under the rules that you last played, no move is clearly better than another.</source>
        <translation>前回遊んだルールでは、どの手を選んでもはっきりした差が出ません。</translation>
    </message>
    <message>
        <source>There is nothing to practise</source>
        <translation>練習できる問題がありません</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Finish the round</source>
        <translation>練習を終える</translation>
    </message>
    <message>
        <source>A made-up position.</source>
        <translation>練習用に作った場面です。</translation>
    </message>
    <message>
        <source>From your game of {date}.</source>
        <translation>{date}のゲームからの問題です。</translation>
    </message>
    <message>
        <source>Next player: {name}</source>
        <translation>次の人：{name}</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>もう一度練習する</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>終わる</translation>
    </message>
    <message>
        <source>What you learnt</source>
        <translation>今回学んだこと</translation>
    </message>
    <message>
        <source>Seat {name}</source>
        <translation>{name}を席に入れる</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>ほかの人</translation>
    </message>
    <message>
        <source>Other people</source>
        <translation>ほかの人たち</translation>
    </message>
    <message>
        <source>This game was changed somewhere else while you were playing it.</source>
        <translation>遊んでいる間に、このゲームが別の場所で変更されました。</translation>
    </message>
    <message>
        <source>Both are kept: you are still playing yours, and the other is in “Your games”.</source>
        <translation>どちらも残してあります。今のゲームはこのまま続けられ、もう一方は「ゲームの記録」にあります。</translation>
    </message>
    <message>
        <source>Your turn, {name}.</source>
        <translation>{name}の番です。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>あなたの番です。</translation>
    </message>
    <message>
        <source>The key Q says what to do, and lists the other keys.</source>
        <translation>Qキーで、今できることと、ほかのキーの使い方を読み上げます。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>手を戻しました。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引く</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取る</translation>
    </message>
    <message>
        <source>1 to {n}</source>
        <translation>1から{n}</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1から9と0</translation>
    </message>
    <message>
        <source>{key}: {use}</source>
        <translation>{key}：{use}</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name}は{points}でした。</translation>
    </message>
    <message>
        <source>Totals: {scores}.</source>
        <translation>合計：{scores}。</translation>
    </message>
    <message>
        <source>Cards are numbered along the rows, so 1 and {n} are in one column.</source>
        <translation>カードの番号は横の順なので、1番と{n}番が同じ縦の列です。</translation>
    </message>
    <message>
        <source>This hole: {scores}.</source>
        <translation>このホール：{scores}。</translation>
    </message>
    <message>
        <source>Chips: {scores}.</source>
        <translation>チップ：{scores}。</translation>
    </message>
    <message>
        <source>{name} says: {remark}</source>
        <translation>{name}「{remark}」</translation>
    </message>
    <message>
        <source>Your rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Then: {points}</source>
        <translation>前回：{points}</translation>
    </message>
    <message>
        <source>Now: {points}</source>
        <translation>今回：{points}</translation>
    </message>
    <message>
        <source> or </source>
        <translation>または</translation>
    </message>
    <message>
        <source>Earlier and later holes</source>
        <translation>前後のホール</translation>
    </message>
    <message>
        <source>{name}, total {n}</source>
        <translation>{name}、合計{n}点</translation>
    </message>
    <message>
        <source>{name}, hole {n}</source>
        <translation>{name}、ホール{n}</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>印刷を始められませんでした。</translation>
    </message>
    <message>
        <source>{cause}: {effect}</source>
        <translation>{cause}：{effect}</translation>
    </message>
    <message>
        <source>New prize: {prize}! You can use it from the map.</source>
        <translation>新しい景品「{prize}」をもらいました！地図の画面から使えます。</translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Play these rules with my family</source>
        <translation>このルールで家族と遊ぶ</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>エンディングを見る</translation>
    </message>
    <message>
        <source>Prizes (next at {n} marks)</source>
        <translation>景品（次はバッジ{n}個）</translation>
    </message>
    <message>
        <source>Play this course</source>
        <translation>このコースで遊ぶ</translation>
    </message>
    <message>
        <source>Finish course {n} to open this one.</source>
        <translation>コース{n}を終えると遊べます。</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>地図に戻る</translation>
    </message>
    <message>
        <source>Map of the Tour</source>
        <translation>ツアーの地図</translation>
    </message>
    <message>
        <source>Up goes to the next course, and Down to the one before.</source>
        <translation>上矢印キーで次のコース、下矢印キーで前のコースに移ります。</translation>
    </message>
    <message>
        <source>Mark earned: {mark}</source>
        <translation>もらったバッジ：{mark}</translation>
    </message>
    <message>
        <source>Mark still to earn: {mark}</source>
        <translation>まだのバッジ：{mark}</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>景品</translation>
    </message>
    <message>
        <source>Marks earn prizes. Choose one that you have earned to use it.</source>
        <translation>バッジを集めると景品がもらえます。もらった景品は、選ぶと使えます。</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>使えます</translation>
    </message>
    <message>
        <source>Needs {n} marks</source>
        <translation>バッジ{n}個が必要</translation>
    </message>
    <message>
        <source>{prize}: {state}</source>
        <translation>{prize}：{state}</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T)：</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>遊ぶ人</translation>
    </message>
    <message>
        <source>Who is playing against the computer?</source>
        <translation>コンピューターと遊ぶのは誰ですか？</translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>ほかの人…</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>あなたの名前は？</translation>
    </message>
    <message>
        <source> to </source>
        <translation>から</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>Back to your match</source>
        <translation>試合に戻る</translation>
    </message>
    <message>
        <source>Your match is waiting, just as you left it.</source>
        <translation>元の試合は、そのまま残っています。</translation>
    </message>
    <message>
        <source>Hole {n}, {name}: {change} ({why})</source>
        <translation>ホール{n}、{name}：{change}（{why}）</translation>
    </message>
    <message>
        <source>Hole {n}, {name}: {change}</source>
        <translation>ホール{n}、{name}：{change}</translation>
    </message>
    <message>
        <source>With this change the match is not over after all. It goes on with hole {n}.</source>
        <translation>この変更で、試合はまだ終わらないことになります。ホール{n}から続けます。</translation>
    </message>
    <message>
        <source>Hole {first} will be taken off the card.</source>
        <translation>ホール{first}は、スコアカードから消えます。</translation>
    </message>
    <message>
        <source>Holes {first} to {last} will be taken off the card.</source>
        <translation>ホール{first}〜{last}は、スコアカードから消えます。</translation>
    </message>
    <message>
        <source>With this change the match ends after hole {n}, and the win goes to {names}.</source>
        <translation>この変更で、試合はホール{n}で終わり、{names}の優勝になります。</translation>
    </message>
    <message>
        <source>With this change the match ends after hole {n}, and you win.</source>
        <translation>この変更で、試合はホール{n}で終わり、あなたの優勝になります。</translation>
    </message>
    <message>
        <source>Ooh, they match!</source>
        <translation>わあ、そろった！</translation>
    </message>
    <message>
        <source>I think I&apos;m done!</source>
        <translation>これでいい、かな？</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>勝ったの？やったあ！</translation>
    </message>
    <message>
        <source>Well played, you!</source>
        <translation>すごい、上手だね！</translation>
    </message>
    <message>
        <source>I meant to do that!</source>
        <translation>ねらいどおりさ！</translation>
    </message>
    <message>
        <source>Here goes nothing!</source>
        <translation>えい、いっちゃえ！</translation>
    </message>
    <message>
        <source>How did that happen?</source>
        <translation>あれ、勝っちゃった？</translation>
    </message>
    <message>
        <source>You got me. Again soon?</source>
        <translation>やられた。またやろう！</translation>
    </message>
    <message>
        <source>Just like the old days.</source>
        <translation>昔を思い出すねえ。</translation>
    </message>
    <message>
        <source>That will do me nicely.</source>
        <translation>これで十分じゃ。</translation>
    </message>
    <message>
        <source>Life in the old dog yet!</source>
        <translation>まだまだ現役じゃよ！</translation>
    </message>
    <message>
        <source>A pleasure, as always.</source>
        <translation>今日も楽しかったよ。</translation>
    </message>
    <message>
        <source>Look, the same!</source>
        <translation>見て、おんなじ！</translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>できたー！</translation>
    </message>
    <message>
        <source>Hooray! Again?</source>
        <translation>わーい！もう1回？</translation>
    </message>
    <message>
        <source>You&apos;re really good!</source>
        <translation>すっごく強いね！</translation>
    </message>
    <message>
        <source>Snap!</source>
        <translation>そろった！</translation>
    </message>
    <message>
        <source>Time to wrap this up!</source>
        <translation>そろそろ決めるよ！</translation>
    </message>
    <message>
        <source>Good game! One more?</source>
        <translation>いい勝負！もう1回？</translation>
    </message>
    <message>
        <source>Nice one! One more?</source>
        <translation>やるね！もう1回？</translation>
    </message>
    <message>
        <source>Like two shells.</source>
        <translation>貝がらみたいにぴったり。</translation>
    </message>
    <message>
        <source>The tide is turning.</source>
        <translation>潮が変わってきたわ。</translation>
    </message>
    <message>
        <source>What a sunny day!</source>
        <translation>今日は最高のお天気！</translation>
    </message>
    <message>
        <source>You earned that one.</source>
        <translation>あなたの実力ね。</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>寸法ぴったりだ。</translation>
    </message>
    <message>
        <source>Tools down!</source>
        <translation>よし、仕事じまいだ！</translation>
    </message>
    <message>
        <source>Built to last!</source>
        <translation>上々の仕上がりだ！</translation>
    </message>
    <message>
        <source>Fine work, that.</source>
        <translation>いい仕事だったな。</translation>
    </message>
    <message>
        <source>Like tea and cake!</source>
        <translation>紅茶とケーキみたい！</translation>
    </message>
    <message>
        <source>Last orders, please!</source>
        <translation>ラストオーダーです！</translation>
    </message>
    <message>
        <source>The cake is on me!</source>
        <translation>ケーキをごちそうします！</translation>
    </message>
    <message>
        <source>That deserves a bun!</source>
        <translation>おいしいパンをどうぞ！</translation>
    </message>
    <message>
        <source>There.</source>
        <translation>ほらね。</translation>
    </message>
    <message>
        <source>I think that&apos;s enough.</source>
        <translation>もう十分ね。</translation>
    </message>
    <message>
        <source>Thank you for the game.</source>
        <translation>対戦ありがとう。</translation>
    </message>
    <message>
        <source>I noticed. Well played.</source>
        <translation>見ていたわ。お見事。</translation>
    </message>
    <message>
        <source>Birds of a feather!</source>
        <translation>仲良しの2羽ね！</translation>
    </message>
    <message>
        <source>Time to fly.</source>
        <translation>飛び立つときね。</translation>
    </message>
    <message>
        <source>Worth the wait!</source>
        <translation>待ったかいがあった！</translation>
    </message>
    <message>
        <source>A rare sight. Well done!</source>
        <translation>いいものを見たわ！</translation>
    </message>
    <message>
        <source>Going swimmingly!</source>
        <translation>すいすい行くよ！</translation>
    </message>
    <message>
        <source>Last lap, everyone!</source>
        <translation>さあ、ラストスパート！</translation>
    </message>
    <message>
        <source>What a race!</source>
        <translation>いいレースだった！</translation>
    </message>
    <message>
        <source>You were too quick for me!</source>
        <translation>速くて追いつけないよ！</translation>
    </message>
    <message>
        <source>Sweet harmony.</source>
        <translation>きれいなハーモニー。</translation>
    </message>
    <message>
        <source>And now, the finale.</source>
        <translation>さあ、フィナーレです。</translation>
    </message>
    <message>
        <source>We made fine music.</source>
        <translation>いい演奏になりました。</translation>
    </message>
    <message>
        <source>Bravo! Encore!</source>
        <translation>ブラボー！アンコール！</translation>
    </message>
    <message>
        <source>Patience, you see.</source>
        <translation>待つのが大事なのよ。</translation>
    </message>
    <message>
        <source>Shall we count, dear?</source>
        <translation>さあ、数えましょうか。</translation>
    </message>
    <message>
        <source>You made me work for it.</source>
        <translation>手ごわかったわよ。</translation>
    </message>
    <message>
        <source>Beautifully played, dear.</source>
        <translation>本当に見事だったわ。</translation>
    </message>
    <message>
        <source>The pieces fit.</source>
        <translation>手がかりがつながった。</translation>
    </message>
    <message>
        <source>Case closed, I think.</source>
        <translation>これで一件落着かな。</translation>
    </message>
    <message>
        <source>A most enjoyable case.</source>
        <translation>実に楽しい事件だった。</translation>
    </message>
    <message>
        <source>You outfoxed me. Well done.</source>
        <translation>一本取られた。お見事。</translation>
    </message>
    <message>
        <source>Right on the green.</source>
        <translation>ナイスオン。</translation>
    </message>
    <message>
        <source>Heading for the clubhouse.</source>
        <translation>クラブハウスへ戻ろう。</translation>
    </message>
    <message>
        <source>A fine round together.</source>
        <translation>いいラウンドでした。</translation>
    </message>
    <message>
        <source>I&apos;d carry your bag any day.</source>
        <translation>いつでもお供しますよ。</translation>
    </message>
    <message>
        <source>The stars align.</source>
        <translation>星が並びましたね。</translation>
    </message>
    <message>
        <source>Dawn is coming.</source>
        <translation>もうすぐ夜明けです。</translation>
    </message>
    <message>
        <source>A lucky star tonight.</source>
        <translation>今夜は星が味方でした。</translation>
    </message>
    <message>
        <source>You were brilliant!</source>
        <translation>輝いていましたよ！</translation>
    </message>
    <message>
        <source>Wow, yours match!</source>
        <translation>わあ、そろってる！</translation>
    </message>
    <message>
        <source>Nice match!</source>
        <translation>うまくそろえたね！</translation>
    </message>
    <message>
        <source>Neatly matched.</source>
        <translation>きれいにそろいましたね。</translation>
    </message>
    <message>
        <source>A handsome match.</source>
        <translation>見事なそろえ方です。</translation>
    </message>
    <message>
        <source>Oh! Already?</source>
        <translation>えっ、もう？</translation>
    </message>
    <message>
        <source>Who&apos;s there?</source>
        <translation>おっと、ノックだ！</translation>
    </message>
    <message>
        <source>That&apos;s bold!</source>
        <translation>思い切りましたね！</translation>
    </message>
    <message>
        <source>Now we shall see.</source>
        <translation>さて、どうなるかな。</translation>
    </message>
    <message>
        <source>If you {close} but anyone scores less, {cost}.</source>
        <translation>{close}とき、あなたより低い人がいると、{cost}になります。</translation>
    </message>
    <message>
        <source>If you {close} and nobody scores less, {gain}.</source>
        <translation>{close}とき、あなたより低い人がいなければ、{gain}になります。</translation>
    </message>
    <message>
        <source>If you {close} but anyone scores the same or less, {cost}.</source>
        <translation>{close}とき、あなたと同点か、より低い人がいると、{cost}になります。</translation>
    </message>
    <message>
        <source>If you {close} and everyone else scores more, {gain}.</source>
        <translation>{close}とき、ほかの全員があなたより高ければ、{gain}になります。</translation>
    </message>
    <message>
        <source>If you {close}, {gain}, win or lose.</source>
        <translation>{close}ときは、勝っても負けても、{gain}になります。</translation>
    </message>
    <message>
        <source>you win the pot, for which everyone stakes {n} in chips</source>
        <translation>全員が{n}枚ずつ出したチップがあなたのもの</translation>
    </message>
    <message>
        <source>you get {points} more</source>
        <translation>{points}の追加</translation>
    </message>
    <message>
        <source>your score is doubled</source>
        <translation>得点2倍</translation>
    </message>
    <message>
        <source>your score is doubled, plus 5</source>
        <translation>得点2倍＋5点</translation>
    </message>
    <message>
        <source>you get the highest score at the table</source>
        <translation>全員の中で最も高い得点</translation>
    </message>
    <message>
        <source>are first to have every card face up</source>
        <translation>あなたが最初にカードをすべて表向きにした</translation>
    </message>
    <message>
        <source>are first to knock or have every card face up</source>
        <translation>あなたが最初にノックするか、カードをすべて表向きにした</translation>
    </message>
    <message>
        <source>knock to end the hole</source>
        <translation>あなたがノックした</translation>
    </message>
    <message>
        <source>you score 0 at most</source>
        <translation>得点は0点以下</translation>
    </message>
    <message>
        <source>you get {points} off</source>
        <translation>{points}を引いた得点</translation>
    </message>
    <message>
        <source>you pay {n} chip</source>
        <translation>チップ{n}枚の支払い</translation>
    </message>
    <message>
        <source>you pay {n} chips</source>
        <translation>チップ{n}枚の支払い</translation>
    </message>
    <message>
        <source>If anyone scores less, {cost}.</source>
        <translation>あなたより低い人がいると、{cost}になります。</translation>
    </message>
    <message>
        <source>If anyone scores the same or less, {cost}.</source>
        <translation>あなたと同点か、より低い人がいると、{cost}になります。</translation>
    </message>
    <message>
        <source>If your last card turns face up, the match ends.</source>
        <translation>最後の1枚が表になると、試合が終わります。</translation>
    </message>
    <message>
        <source>If your last card turns face up, the hole ends.</source>
        <translation>最後の1枚が表になると、ホールが終わります。</translation>
    </message>
    <message>
        <source>If your last card turns face up, you get no more turns.</source>
        <translation>最後の1枚が表になると、もうあなたの番は来ません。</translation>
    </message>
    <message>
        <source>If your last card turns face up, the others get one last turn.</source>
        <translation>最後の1枚が表になると、ほかの人はあと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Swapped out the {card}.</source>
        <translation>交換して、{card}を捨てました。</translation>
    </message>
    <message>
        <source>Discarded.</source>
        <translation>捨てました。</translation>
    </message>
    <message>
        <source>{name} kept a card.</source>
        <translation>{name}は引いて交換。</translation>
    </message>
    <message>
        <source>{name} took the {card}.</source>
        <translation>{name}は捨て札の{card}と交換。</translation>
    </message>
    <message>
        <source>{name} kept the {card}.</source>
        <translation>{name}は引いた{card}と交換。</translation>
    </message>
    <message>
        <source>{name} drew and discarded.</source>
        <translation>{name}は引いて捨てました。</translation>
    </message>
    <message>
        <source>Turned up the {card}.</source>
        <translation>{card}を表にしました。</translation>
    </message>
    <message>
        <source>{name} turned up the {card}.</source>
        <translation>{name}は{card}を表にしました。</translation>
    </message>
    <message>
        <source>You hold the {card}.</source>
        <translation>手元のカードは{card}です。</translation>
    </message>
    <message>
        <source>Card {n} is the {card}.</source>
        <translation>{n}番は{card}です。</translation>
    </message>
    <message>
        <source>{name}, card {n}: {card}.</source>
        <translation>{name}の{n}番は{card}です。</translation>
    </message>
    <message>
        <source>The discard pile is empty.</source>
        <translation>捨て札はありません。</translation>
    </message>
    <message>
        <source>Top discard: {card}.</source>
        <translation>捨て札は{card}。</translation>
    </message>
    <message>
        <source>You hold no card.</source>
        <translation>手元にカードはありません。</translation>
    </message>
    <message>
        <source>You hold: {card}.</source>
        <translation>手元のカード：{card}。</translation>
    </message>
    <message>
        <source>Row {n}: {cards}.</source>
        <translation>{n}段目：{cards}。</translation>
    </message>
    <message>
        <source>All face down.</source>
        <translation>すべて裏向きです。</translation>
    </message>
    <message>
        <source>{name} {n}</source>
        <translation>{name}は{n}</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>片づけ済み</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>裏向き</translation>
    </message>
    <message>
        <source>{card} (locked)</source>
        <translation>{card}（固定）</translation>
    </message>
    <message>
        <source>level with {names}</source>
        <translation>{names}と同点</translation>
    </message>
    <message>
        <source>{points} ahead of {names}</source>
        <translation>{names}に{points}差でリード</translation>
    </message>
    <message>
        <source>{points} behind {names}</source>
        <translation>{names}まであと{points}</translation>
    </message>
    <message>
        <source>After hole {n}: {standing}</source>
        <translation>ホール{n}を終えて、{standing}</translation>
    </message>
    <message>
        <source>{name} won by {points}</source>
        <translation>{name}が{points}差で勝ちました</translation>
    </message>
    <message>
        <source>{name} finished {standing}</source>
        <translation>{name}の結果：{standing}</translation>
    </message>
    <message>
        <source>{name} came back from {points} behind after hole {n}.</source>
        <translation>{name}はホール{n}の時点で{points}リードされていましたが、そこから巻き返しました。</translation>
    </message>
    <message>
        <source>{name} led after every hole.</source>
        <translation>{name}は最初から最後までリードしていました。</translation>
    </message>
    <message>
        <source>{name} led by {points} after hole {n}.</source>
        <translation>{name}はホール{n}の時点では{points}リードしていました。</translation>
    </message>
    <message>
        <source>{name} cut the gap, which was {points} after hole {n}.</source>
        <translation>{name}は、ホール{n}の時点で{points}あった差を縮めました。</translation>
    </message>
    <message>
        <source>{name} never got in front.</source>
        <translation>{name}がリードする場面はありませんでした。</translation>
    </message>
    <message>
        <source>{name} never fell behind.</source>
        <translation>{name}は一度もリードを許しませんでした。</translation>
    </message>
    <message>
        <source>{name} scored {score}, and {rival} scored {theirs}.</source>
        <translation>{name}は{score}点、{rival}は{theirs}点でした。</translation>
    </message>
    <message>
        <source>Hole {n} made the most difference. {name} scored {score}, and {rival} scored {theirs}.</source>
        <translation>いちばん差がついたのはホール{n}です。{name}は{score}点、{rival}は{theirs}点でした。</translation>
    </message>
    <message>
        <source>What would you do with the {card}?</source>
        <translation>この{card}をどうしますか？</translation>
    </message>
    <message>
        <source>The {card} is on the discards. What now?</source>
        <translation>捨て札は{card}です。どうしますか？</translation>
    </message>
    <message>
        <source>Would you knock?</source>
        <translation>ノックしますか？</translation>
    </message>
    <message>
        <source>What would you do here?</source>
        <translation>ここでどうしますか？</translation>
    </message>
    <message>
        <source>{n}. {course}</source>
        <translation>{n}. {course}</translation>
    </message>
    <message>
        <source>{game}, one hole.</source>
        <translation>{game}、1ホール。</translation>
    </message>
    <message>
        <source>{game}, {n} holes.</source>
        <translation>{game}、{n}ホール。</translation>
    </message>
    <message>
        <source>Also: {rules}.</source>
        <translation>ほかのルール：{rules}。</translation>
    </message>
    <message>
        <source>Finish the course</source>
        <translation>コースを最後まで遊ぶ</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝つ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完走</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>No marks yet.</source>
        <translation>バッジはまだありません。</translation>
    </message>
    <message>
        <source>Marks: {marks}.</source>
        <translation>バッジ：{marks}。</translation>
    </message>
    <message>
        <source>Not open yet.</source>
        <translation>まだ遊べません。</translation>
    </message>
    <message>
        <source>Course {n}, {course}.</source>
        <translation>コース{n}、{course}。</translation>
    </message>
    <message>
        <source>{n} of {total} marks</source>
        <translation>バッジ{n}個（全{total}個）</translation>
    </message>
    <message>
        <source>Choose good moves: an accuracy of {n} out of 100, with no hint or undo</source>
        <translation>良い手を選ぶ：ヒントも待ったも使わずに、正確さ{n}以上（100点満点）</translation>
    </message>
    <message>
        <source>Your first game together</source>
        <translation>初めての対戦</translation>
    </message>
    <message>
        <source>First game against {name}</source>
        <translation>{name}とは初めての対戦</translation>
    </message>
    <message>
        <source>won {won}, lost {lost}, tied {tied}</source>
        <translation>{won}勝{lost}敗{tied}分け</translation>
    </message>
    <message>
        <source>won {won}, lost {lost}</source>
        <translation>{won}勝{lost}敗</translation>
    </message>
    <message>
        <source>{name}: {record}</source>
        <translation>{name}：{record}</translation>
    </message>
    <message>
        <source>Your record: {record}</source>
        <translation>あなたの成績：{record}</translation>
    </message>
    <message>
        <source>{name}, you have finished the Tour!</source>
        <translation>{name}さん、ツアー完走おめでとう！</translation>
    </message>
    <message>
        <source>You have finished the Tour!</source>
        <translation>ツアー完走おめでとう！</translation>
    </message>
    <message>
        <source>All {courses} courses played, {won} of them won, and {marks} marks earned.</source>
        <translation>全{courses}コースを回り、{won}コースで勝って、バッジを{marks}個集めました。</translation>
    </message>
    <message>
        <source>That is every mark there is. Hazel says that the club has a new champion.</source>
        <translation>これでバッジはすべてそろいました。「クラブの新しいチャンピオンね」と、ヘーゼルも言っています。</translation>
    </message>
    <message>
        <source>The whole club has come to cheer. Every course stays open, for the marks that are left.</source>
        <translation>クラブのみんながお祝いに来てくれました。どのコースもまた遊べるので、残りのバッジも集めてみましょう。</translation>
    </message>
    <message>
        <source>Course {n} is open.</source>
        <translation>コース{n}で遊べるようになりました。</translation>
    </message>
    <message>
        <source>{n} more mark earns a prize.</source>
        <translation>あとバッジ{n}個で景品がもらえます。</translation>
    </message>
    <message>
        <source>{n} more marks earn a prize.</source>
        <translation>あとバッジ{n}個で景品がもらえます。</translation>
    </message>
    <message>
        <source>{mark}: a new mark!</source>
        <translation>{mark}：新しいバッジです！</translation>
    </message>
    <message>
        <source>{mark}: yours from before</source>
        <translation>{mark}：前にもらっています</translation>
    </message>
    <message>
        <source>A win earns this mark</source>
        <translation>勝つともらえるバッジです</translation>
    </message>
    <message>
        <source>An accuracy of {n}, with no hint or undo, earns this mark</source>
        <translation>ヒントも待ったも使わず、正確さ{n}以上でもらえるバッジです</translation>
    </message>
    <message>
        <source>This mark waits for the coach</source>
        <translation>このバッジは、コーチの評価を待っています</translation>
    </message>
    <message>
        <source>An accuracy of {n} earns this mark</source>
        <translation>正確さ{n}以上でもらえるバッジです</translation>
    </message>
    <message>
        <source>A hole has either &quot;scores&quot;, or a &quot;deck&quot; and &quot;moves&quot;, but not both.</source>
        <translation>ホールには、&quot;scores&quot;か、&quot;deck&quot;と&quot;moves&quot;のどちらか一方だけを書いてください。</translation>
    </message>
    <message>
        <source>Each of the &quot;scores&quot; must be a whole number.</source>
        <translation>&quot;scores&quot;は、どれも整数にしてください。</translation>
    </message>
    <message>
        <source>Each change in &quot;adjust&quot; must be an object with a &quot;seat&quot; and &quot;points&quot;.</source>
        <translation>&quot;adjust&quot;の各項目は、&quot;seat&quot;と&quot;points&quot;を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Scores cannot be adjusted in the round of the day or on the Tour.</source>
        <translation>今日のラウンドとツアーでは、得点を調整できません。</translation>
    </message>
    <message>
        <source>You may turn a card up instead of drawing</source>
        <translation>引く代わりに、1枚表にしてもよい</translation>
    </message>
    <message>
        <source>Four alike in a square score a bonus</source>
        <translation>同じ数字4枚が四角に並ぶとボーナス</translation>
    </message>
    <message>
        <source>Four alike in any two columns score a bonus</source>
        <translation>同じ数字4枚で2列そろうとボーナス</translation>
    </message>
    <message>
        <source>Four alike anywhere score a bonus</source>
        <translation>同じ数字4枚は、どこにあってもボーナス</translation>
    </message>
    <message>
        <source>Three alike anywhere score a bonus</source>
        <translation>同じ数字3枚は、どこにあってもボーナス</translation>
    </message>
    <message>
        <source>Three columns alike score −15, and four −20</source>
        <translation>同じ数字で3列なら−15点、4列なら−20点</translation>
    </message>
    <message>
        <source>A column that matches is cleared away</source>
        <translation>そろった列は片づける</translation>
    </message>
    <message>
        <source>A column that is all face up must stay</source>
        <translation>すべて表になった列は交換できない</translation>
    </message>
    <message>
        <source>Any card that is face up must stay</source>
        <translation>表向きのカードは交換できない</translation>
    </message>
    <message>
        <source>A new card lies the same way up as the old one</source>
        <translation>新しいカードは、元のカードと同じ向きに置く</translation>
    </message>
    <message>
        <source>You turn up your first cards only when your turn comes</source>
        <translation>最初のカードは、自分の番が来てから表にする</translation>
    </message>
    <message>
        <source>You must keep a card that you draw</source>
        <translation>引いたカードは必ず交換する</translation>
    </message>
    <message>
        <source>You may pass instead of drawing</source>
        <translation>引く代わりに、パスしてもよい</translation>
    </message>
    <message>
        <source>The others turn all their cards up before their last turn</source>
        <translation>最後の1周の前に、ほかの人は全部表にする</translation>
    </message>
    <message>
        <source>Ending the hole with the lowest score earns a bonus</source>
        <translation>ホールを終わらせた人が最少得点ならボーナス</translation>
    </message>
    <message>
        <source>Twos that match keep their minus points</source>
        <translation>2はそろってもマイナスのまま</translation>
    </message>
    <message>
        <source>Jokers that match keep their minus points</source>
        <translation>ジョーカーはそろってもマイナスのまま</translation>
    </message>
    <message>
        <source>Four jokers score a bonus and their minus points too</source>
        <translation>ジョーカー4枚は、ボーナスに元のマイナス点も足す</translation>
    </message>
    <message>
        <source>Some cards are wild, and match any other</source>
        <translation>どのカードともそろうワイルドカードがある</translation>
    </message>
    <message>
        <source>Which cards</source>
        <translation>どのカード</translation>
    </message>
    <message>
        <source>You always use the same number of packs</source>
        <translation>使うパック数はいつも同じ</translation>
    </message>
    <message>
        <source>You play until someone&apos;s total passes a limit</source>
        <translation>誰かの合計が決めた点を超えるまで続ける</translation>
    </message>
    <message>
        <source>If the match ends in a tie, you play another hole</source>
        <translation>試合が同点で終わったら、もう1ホール遊ぶ</translation>
    </message>
    <message>
        <source>To suit this, “{option}” is now “{value}”.</source>
        <translation>これに合わせて、「{option}」を「{value}」にしました。</translation>
    </message>
    <message>
        <source>First Tee</source>
        <translation>はじまりのティー</translation>
    </message>
    <message>
        <source>Windmill Meadow</source>
        <translation>風車の草原</translation>
    </message>
    <message>
        <source>Duck Pond</source>
        <translation>アヒルの池</translation>
    </message>
    <message>
        <source>Rose Cottage</source>
        <translation>バラの小屋</translation>
    </message>
    <message>
        <source>Four cards in your hand, and pairs do nothing. Knock when you think you are lowest.</source>
        <translation>4枚を手に持ち、ペアは関係ありません。自分がいちばん低いと思ったらノックします。</translation>
    </message>
    <message>
        <source>Misty Wood</source>
        <translation>霧の森</translation>
    </message>
    <message>
        <source>Your cards stay face down. Look at any two, and remember each one that you lay.</source>
        <translation>カードは裏向きのままです。好きな2枚を見て、あとから置いたカードも覚えておきましょう。</translation>
    </message>
    <message>
        <source>Jokers&apos; Fair</source>
        <translation>ジョーカー祭り</translation>
    </message>
    <message>
        <source>Two jokers join the pack, and each takes 5 points off your score.</source>
        <translation>ジョーカーが2枚入ります。1枚につき得点が5点下がります。</translation>
    </message>
    <message>
        <source>Pear Orchard</source>
        <translation>ナシの果樹園</translation>
    </message>
    <message>
        <source>Two alike score 0 wherever they lie, and not only in a column.</source>
        <translation>同じ数字の2枚は、縦に並んでいなくても0点です。</translation>
    </message>
    <message>
        <source>Pirate Lagoon</source>
        <translation>海賊の入り江</translation>
    </message>
    <message>
        <source>You may turn a card up instead of drawing. Throwing a drawn card away turns one up.</source>
        <translation>引く代わりに、1枚表にしてもかまいません。引いたカードを捨てたときも、1枚表にします。</translation>
    </message>
    <message>
        <source>Collect low cards and pairs. The hole ends when someone has every card face up.</source>
        <translation>低いカードとペアを集めます。誰かのカードが全部表向きになると、ホールが終わります。</translation>
    </message>
    <message>
        <source>The jacks of spades and hearts are wild: each makes a pair with any card.</source>
        <translation>スペードとハートのジャックはワイルドで、どのカードともペアになります。</translation>
    </message>
    <message>
        <source>The Dunes</source>
        <translation>砂の丘</translation>
    </message>
    <message>
        <source>A knock is a bet: 10 points off if you are lowest, and 10 more if you are not.</source>
        <translation>ノックは勝負です。いちばん低ければ10点減り、そうでなければ10点増えます。</translation>
    </message>
    <message>
        <source>Gold Mine</source>
        <translation>金の鉱山</translation>
    </message>
    <message>
        <source>A good knock wins a pot of chips and −3 points. A failed one doubles your score.</source>
        <translation>ノックに成功すると、ポットのチップをもらえて3点減ります。失敗すると得点が2倍です。</translation>
    </message>
    <message>
        <source>Long Bridge</source>
        <translation>長い橋</translation>
    </message>
    <message>
        <source>Eight cards make four columns, and more time to find their pairs.</source>
        <translation>8枚を4列に並べます。ペアをそろえる時間もたっぷりあります。</translation>
    </message>
    <message>
        <source>Twin Falls</source>
        <translation>ふたごの滝</translation>
    </message>
    <message>
        <source>With two packs, try for four alike: two columns score −10, or −20 side by side.</source>
        <translation>2パックで、同じ数字4枚をねらいましょう。2列そろえば−10点、隣どうしなら−20点です。</translation>
    </message>
    <message>
        <source>Queen&apos;s Castle</source>
        <translation>女王の城</translation>
    </message>
    <message>
        <source>Beware of jacks and queens. Throw a jack away, and the next player misses a turn.</source>
        <translation>ジャックとクイーンに気をつけて。ジャックを捨てると、次の人は1回休みです。</translation>
    </message>
    <message>
        <source>Hedge Maze</source>
        <translation>生け垣の迷路</translation>
    </message>
    <message>
        <source>Nine cards. It takes three alike to score 0, in a row, a column or a diagonal.</source>
        <translation>9枚で遊びます。同じ数字が縦・横・斜めに3枚並ぶと0点です。</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石の丘</translation>
    </message>
    <message>
        <source>Twos count 2 here, so the way below 0 is a square of four alike: −25.</source>
        <translation>ここでは「2」も2点です。マイナスをねらうなら、同じ数字4枚を四角に並べて−25点。</translation>
    </message>
    <message>
        <source>Lighthouse Point</source>
        <translation>灯台の岬</translation>
    </message>
    <message>
        <source>You see only one of your cards for free. Every other look costs a point.</source>
        <translation>ただで見られるカードは1枚だけ。あとは1回見るたびに1点増えます。</translation>
    </message>
    <message>
        <source>The Glacier</source>
        <translation>氷河</translation>
    </message>
    <message>
        <source>A card that you lay stays there, face up. There are no second chances.</source>
        <translation>置いたカードは表向きのまま、もう交換できません。やり直しなしの勝負です。</translation>
    </message>
    <message>
        <source>The Summit</source>
        <translation>山の頂上</translation>
    </message>
    <message>
        <source>You may turn all your cards up at once. But go out without being lowest, and pay 10.</source>
        <translation>カードを一度に全部表にできます。ただし、上がって最少得点でなければ10点増えます。</translation>
    </message>
    <message>
        <source>Tulip cards</source>
        <translation>チューリップのカード</translation>
    </message>
    <message>
        <source>Duckling portrait</source>
        <translation>アヒルの子の絵</translation>
    </message>
    <message>
        <source>Heather table</source>
        <translation>ヒース色のテーブル</translation>
    </message>
    <message>
        <source>Pirate parrot portrait</source>
        <translation>海賊オウムの絵</translation>
    </message>
    <message>
        <source>Lagoon table</source>
        <translation>入り江色のテーブル</translation>
    </message>
    <message>
        <source>Lighthouse cards</source>
        <translation>灯台のカード</translation>
    </message>
    <message>
        <source>Dragon portrait</source>
        <translation>ドラゴンの絵</translation>
    </message>
    <message>
        <source>Midnight table</source>
        <translation>夜空色のテーブル</translation>
    </message>
    <message>
        <source>Champion&apos;s cards</source>
        <translation>チャンピオンのカード</translation>
    </message>
    <message>
        <source>That is the end of the lesson</source>
        <translation>レッスンはこれで終わりです</translation>
    </message>
    <message>
        <source>Now you know how to play. A match is nine holes like this one, and the lowest total wins.</source>
        <translation>これで遊び方がわかりました。試合ではこのようなホールを9回行い、合計がいちばん低い人の勝ちです。</translation>
    </message>
    <message>
        <source>Press “Play a match” to begin one. Whenever you are not sure of a move, press “Hint”.</source>
        <translation>「試合をする」を押すと始まります。迷ったときは、いつでも「ヒント」を押せます。</translation>
    </message>
</context>
</TS>
