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
        <translation>ライセンス(&amp;L):</translation>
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
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>{hole}, par: {points}</source>
        <translation>{hole}、パー：{points}</translation>
    </message>
    <message>
        <source>{hole}, you: {points}</source>
        <translation>{hole}、あなた：{points}</translation>
    </message>
    <message>
        <source>Hole {n}</source>
        <translation>ホール{n}</translation>
    </message>
    <message>
        <source>Par is what the Expert scores in your seat, with the same deck.</source>
        <translation>パーは、達人が同じ席・同じ山札でプレイしたときの点数です。</translation>
    </message>
    <message>
        <source>Today&apos;s round</source>
        <translation>今日のラウンド</translation>
    </message>
    <message>
        <source>{n} day in a row</source>
        <translation>{n}日連続</translation>
    </message>
    <message>
        <source>{n} days in a row</source>
        <translation>{n}日連続</translation>
    </message>
    <message>
        <source>This day has not come yet.</source>
        <translation>この日はまだ来ていません。</translation>
    </message>
    <message>
        <source>Three holes, with the same cards for everyone. Your first finished try counts.</source>
        <translation>3ホールで、カードは誰が遊んでも同じです。初めて最後まで遊んだ結果が記録されます。</translation>
    </message>
    <message>
        <source>The Expert is playing the round, to set par…</source>
        <translation>パーを決めるため、達人がプレイしています…</translation>
    </message>
    <message>
        <source>You had help: a hint, an undo or the memory aid.</source>
        <translation>手助け（ヒント、「待った」、記憶サポートのいずれか）を使いました。</translation>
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
        <source>Green: played. Gold: par or better. Dot: helped.</source>
        <translation>緑：プレイ済み&#x3000;金：パー以下&#x3000;点：手助けあり</translation>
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
        <source>Carry on playing</source>
        <translation>続きを遊ぶ</translation>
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
        <source>Copied, ready to paste: {line}</source>
        <translation>コピーしました：{line}</translation>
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
        <translation>同じ配り方でもう一度</translation>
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
        <source>R&amp;eset to Standard Rules</source>
        <translation>標準ルールに戻す(&amp;E)</translation>
    </message>
    <message>
        <source>How Does Your &amp;Family Play?…</source>
        <translation>わが家の遊び方は？(&amp;F)…</translation>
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
        <translation>縦にペアをそろえる、一番の定番。ハラキリとも呼ばれます。</translation>
    </message>
    <message>
        <source>Like the six-card game, with four columns.</source>
        <translation>6枚ゴルフと同じ遊び方で、4列に並べます。</translation>
    </message>
    <message>
        <source>Three of a kind in a line score nothing. Also called Crazy Nines.</source>
        <translation>同位札が3枚一直線に並ぶと0点。クレージー・ナインとも呼ばれます。</translation>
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
        <translation>{option}（標準: {value}）</translation>
    </message>
    <message>
        <source>This many:</source>
        <translation>数を指定:</translation>
    </message>
    <message>
        <source>These points:</source>
        <translation>点数を指定:</translation>
    </message>
    <message>
        <source>Points for a card: {rank}</source>
        <translation>カードの点数: {rank}</translation>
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
        <source>Give someone a head start or the memory &amp;aid</source>
        <translation>ハンデや記憶サポートをつける(&amp;A)</translation>
    </message>
    <message>
        <source>A head start is points taken off that player&apos;s total. The memory aid keeps showing them the cards that they have seen.</source>
        <translation>ハンデの点数は、その人の合計から引きます。記憶サポートは、一度見たカードをその人に表示し続けます。</translation>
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
        <source>Everyone keeps their total. Whoever joins starts on the average.</source>
        <translation>合計点は引き継ぎます。途中から入る人は平均点から始めます。</translation>
    </message>
    <message>
        <source>A hole is one deal of the cards.</source>
        <translation>1回配って遊ぶのが1ホールです。</translation>
    </message>
    <message>
        <source>Players take turns in this order. People share this computer.</source>
        <translation>この順に手番が回ります。人どうしは、このパソコンを交代で使います。</translation>
    </message>
    <message>
        <source>Players take turns in this order. Up to 12 can play.</source>
        <translation>この順に手番が回ります。12人まで遊べます。</translation>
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
        <source>“{name}” is now under Presets, and on the first screen.</source>
        <translation>「{name}」をプリセットと最初の画面に追加しました。</translation>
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
        <source>“{option}” is now “{value}”, because this variant needs it.</source>
        <translation>このバリエーションに必要なので、「{option}」を「{value}」にしました。</translation>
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
        <source>Someone else has this name too.</source>
        <translation>同じ名前の人がいます。</translation>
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
        <translation>{option}: {value}</translation>
    </message>
    <message>
        <source>Also changed, under All Options: {changes}</source>
        <translation>「すべての設定」での変更: {changes}</translation>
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
        <source>Questions answered</source>
        <translation>答えた質問</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>このルールを保存</translation>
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
        <source>They will be on the first screen, ready to play with one click.</source>
        <translation>保存すると、最初の画面からワンクリックで始められます。</translation>
    </message>
    <message>
        <source>Not quite right? Go back, or save them and then look under Variants and All Options.</source>
        <translation>少し違うときは、前の質問に戻るか、保存してから「バリエーション」や「すべての設定」で探してください。</translation>
    </message>
    <message>
        <source>Question {n} of about {total}</source>
        <translation>質問{n}（全部で{total}問くらい）</translation>
    </message>
    <message>
        <source>The last question</source>
        <translation>最後の質問</translation>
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
        <source>Rename</source>
        <translation>名前を変える</translation>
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
        <source>All players</source>
        <translation>全員</translation>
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
        <source>Games without help</source>
        <translation>手助けなしのゲーム</translation>
    </message>
    <message>
        <source>Games with help</source>
        <translation>手助けありのゲーム</translation>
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
        <translation>捨て札の一番上を取る</translation>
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
        <source>(carried on)</source>
        <translation>（続きあり）</translation>
    </message>
    <message>
        <source>{name} ({score})</source>
        <translation>{name}（{score}）</translation>
    </message>
    <message>
        <source>Hole {n} of {holes}</source>
        <translation>ホール {n}／{holes}</translation>
    </message>
    <message>
        <source>Daily round: {rules}</source>
        <translation>日替わり：{rules}</translation>
    </message>
    <message>
        <source>Practice: {rules}</source>
        <translation>練習：{rules}</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>繰越</translation>
    </message>
    <message>
        <source>Points carried over from the earlier holes</source>
        <translation>これまでのホールから繰り越した点数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>持ち点</translation>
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
        <translation>コンピューター: {level}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>A computer player is shown with its level.</source>
        <translation>コンピューターは強さと一緒に表示します。</translation>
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
        <source>Games in which undo, hints or the memory aid were used.</source>
        <translation>「待った」、ヒント、記憶サポートのどれかを使ったゲームです。</translation>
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
        <translation>正確さ: {n} / 100</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>キー: {key}</translation>
    </message>
    <message>
        <source>What the cards count</source>
        <translation>カードの点数</translation>
    </message>
    <message>
        <source>Since your last turn, newest first</source>
        <translation>前の番からの動き（新しい順）</translation>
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
        <source>A number with + is how many points worse that move is, on average.</source>
        <translation>＋の付いた数は、その手が平均で何点損かを表します。</translation>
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
        <source>Put back</source>
        <translation>伏せる</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>Put the card back. Then: {move}</source>
        <translation>カードを戻す。そのあと: {move}</translation>
    </message>
    <message>
        <source>As good: {moves}.</source>
        <translation>同等の手: {moves}。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>ヒント: {move}。</translation>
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
        <translation>だれかの6枚がすべて表になると、そこでホールが終わります。</translation>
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
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>As in real golf, the lowest score wins. Your six cards are your score, so you want low ones.</source>
        <translation>本物のゴルフと同じで、得点が低い人の勝ちです。自分の6枚の合計が得点なので、低いカードを集めましょう。</translation>
    </message>
    <message>
        <source>Everyone starts by turning any two cards face up. Those that you can click have a bright edge.</source>
        <translation>最初に全員が、好きな2枚を表にします。クリックできるカードは縁が光っています。</translation>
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
        <source>The {card} counts {points}, which is not much help. Click the pile to put it back.</source>
        <translation>{card}は{points}で、あまり役に立ちません。捨て札をクリックして戻しましょう。</translation>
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
        <source>Swap the {card} for your last hidden card. That ends the hole with {after} for you, and your opponent will probably have more.</source>
        <translation>{card}を最後の裏向きのカードと交換しましょう。あなたは{after}点でホールが終わり、相手の点数はおそらくそれより高くなります。</translation>
    </message>
    <message>
        <source>One deal of the cards is called a hole. {ending}</source>
        <translation>カードを配ってから点を数えるまでの1回を「ホール」と呼びます。{ending}</translation>
    </message>
    <message>
        <source>The {card} on the discard pile would lower your score, so take it.</source>
        <translation>捨て札の{card}で得点を下げられます。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} on the discard pile is lower than most hidden cards, so take it.</source>
        <translation>捨て札の{card}は、たいていの裏向きのカードより低い点数です。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} counts {points}, so it is not worth keeping. Click the discard pile.</source>
        <translation>{card}は{points}なので、残しても得になりません。捨て札をクリックして捨てましょう。</translation>
    </message>
    <message>
        <source>The {card} improves none of your face-up cards, and you are not far enough ahead to end the hole. Click the discard pile.</source>
        <translation>{card}では表のカードの点数を下げられず、ホールを終えるにはリードが足りません。捨て札をクリックして捨てましょう。</translation>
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
        <source>The {card} counts only {points}, and a hidden card averages about 5. Swap it for the marked one.</source>
        <translation>{card}はわずか{points}です。裏向きのカードは平均で約5点なので、印のカードと交換しましょう。</translation>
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
        <translation>見ているカードを先に伏せてください。</translation>
    </message>
    <message>
        <source>Put the discard back first, if you would rather draw.</source>
        <translation>山札から引くなら、先に捨て札を戻してください。</translation>
    </message>
    <message>
        <source>{name}: {prompt}</source>
        <translation>{name}: {prompt}</translation>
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
        <source>Click two of your cards to exchange them, or press Ready.</source>
        <translation>入れ替える2枚をクリックするか、「準備完了」を押してください。</translation>
    </message>
    <message>
        <source>Knock? You keep these cards, and the others get one last turn.</source>
        <translation>ノックしますか？あなたのカードはこれで確定し、ほかの人はあと1回ずつプレイします。</translation>
    </message>
    <message>
        <source>Welcome back. These are the cards that you had seen.</source>
        <translation>おかえりなさい。これまでに見たカードです。</translation>
    </message>
    <message>
        <source>Click the card to exchange it with.</source>
        <translation>入れ替える相手のカードをクリックしてください。</translation>
    </message>
    <message>
        <source>Click one of your cards to swap it, or put the discard back.</source>
        <translation>交換するカードをクリックするか、捨て札を戻してください。</translation>
    </message>
    <message>
        <source>Knock? You keep these cards, and the hole ends at once.</source>
        <translation>ノックしますか？あなたのカードはこれで確定し、ホールはすぐに終わります。</translation>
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
        <translation>覚えたら伏せてください。</translation>
    </message>
    <message>
        <source>Remember them, then put them back.</source>
        <translation>覚えたら伏せてください。</translation>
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
        <source>Pass</source>
        <translation>パス</translation>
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
        <source>Click one of your cards to swap it, or discard the new card.</source>
        <translation>交換するカードをクリックするか、引いたカードを捨ててください。</translation>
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
        <source>Click one of your cards to swap it.</source>
        <translation>交換するカードをクリックしてください。</translation>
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
        <source>That was one hole; a match is nine.</source>
        <translation>これで1ホールです。試合は9ホールで行います。</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>試合をする</translation>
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
        <source>See your card</source>
        <translation>成績を見る</translation>
    </message>
    <message>
        <source>Last hole: {ending}</source>
        <translation>最終ホール: {ending}</translation>
    </message>
    <message>
        <source>{n} behind</source>
        <translation>{n}点差</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じ配り方で</translation>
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
        <source>{principle}.</source>
        <translation>{principle}。</translation>
    </message>
    <message>
        <source>In the game: {move}</source>
        <translation>ゲームでの手: {move}</translation>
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
        <source>Try once more</source>
        <translation>もう一度やってみる</translation>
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
        <source>Costliest mistakes:</source>
        <translation>大きなミス:</translation>
    </message>
    <message>
        <source>Costliest so far:</source>
        <translation>ここまでの大きなミス:</translation>
    </message>
    <message>
        <source>Hole {n}, {grade}</source>
        <translation>ホール{n}、{grade}</translation>
    </message>
    <message>
        <source>{action} (key: {key})</source>
        <translation>{action}（キー: {key}）</translation>
    </message>
    <message>
        <source>Hole {n}: {cost}</source>
        <translation>ホール{n}: {cost}</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>コーチと振り返る</translation>
    </message>
    <message>
        <source>Finish a hole, and the coach will go through it with you.</source>
        <translation>ホールを1つ終えると、コーチが一緒に振り返ります。</translation>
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
        <source>&amp;Player:</source>
        <translation>プレイヤー(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>履歴(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translation>まとめ(&amp;S)</translation>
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
        <source>Best: {move}</source>
        <translation>最善: {move}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>実際: {move}</translation>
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
        <source>The table shows only what {name} had seen.</source>
        <translation>テーブルには、{name}が見たカードだけを表示しています。</translation>
    </message>
    <message>
        <source>The match is over. {result}</source>
        <translation>試合は終わりました。{result}</translation>
    </message>
    <message>
        <source>Expected + luck + decisions = score, and lower is better. Expected is what an expert would make of the deal. Decisions count any help given to the others too, and luck is whatever is left. Accuracy is 100 when every move is as good as the coach&apos;s.</source>
        <translation>見込み＋運＋判断＝得点で、低いほど良い結果です。見込みは、その配りで達人が取る点数です。判断には相手を助けた分も含み、運はその残りです。すべての手がコーチと同等なら、正確さは100です。</translation>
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
        <source>Costliest mistakes</source>
        <translation>大きなミス</translation>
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
        <translation>いちばんの課題: {principle}。</translation>
    </message>
    <message>
        <source>In the holes graded so far: {summary}</source>
        <translation>評価済みのホールでは: {summary}</translation>
    </message>
    <message>
        <source>How the hole swung</source>
        <translation>ホールの形勢</translation>
    </message>
    <message>
        <source>Expected lead: above 0 is ahead of the others</source>
        <translation>リードの見込み（0より上なら優勢）</translation>
    </message>
    <message>
        <source>The end of the hole</source>
        <translation>ホールの終わり</translation>
    </message>
    <message>
        <source>{moment}: {lead}.</source>
        <translation>{moment}: {lead}。</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>配り方</translation>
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
        <source>Choose this move again, with the answer hidden.</source>
        <translation>答えを隠して、この手をもう一度選びます。</translation>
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
        <source>Any move would have done as well here.</source>
        <translation>ここでは、どの手でも同じでした。</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <translation>より良い手: {move}</translation>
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
        <translation>クリア</translation>
    </message>
    <message>
        <source>Last one</source>
        <translation>あと1枚</translation>
    </message>
    <message>
        <source>{group}: {n}</source>
        <translation>{group}: {n}</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>Short for &quot;Dealer&quot;, on a small name plate.</extracomment>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>D</source>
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
        <source>Golf</source>
        <translation>ゴルフ</translation>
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
        <translation>待った</translation>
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
        <translation>いま終えると、{names}が{points}で優勝です。</translation>
    </message>
    <message>
        <source>Does everyone agree?</source>
        <translation>みなさん、戻してもいいですか？</translation>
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
        <source>If it ends now, {names} share the win, with {points}.</source>
        <translation>いま終えると、{names}が{points}の同点で優勝です。</translation>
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
        <translation>いま遊んでいるホールは点数に入りません。</translation>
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
        <translation>同じ配り方でもう一度(&amp;D)</translation>
    </message>
    <message>
        <source>Today&apos;s ro&amp;und…</source>
        <translation>今日のラウンド(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Practise…</source>
        <translation>練習する(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;How does your family play?</source>
        <translation>わが家の遊び方は？(&amp;H)</translation>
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
        <source>&amp;Score card</source>
        <translation>スコアカード(&amp;S)</translation>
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
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;rules you are playing</source>
        <translation>いま遊んでいるルール(&amp;R)</translation>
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
        <source>Three holes, with the same cards for everyone today</source>
        <translation>今日はみんな同じカードで3ホール</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>いちばん良い手を探す</translation>
    </message>
    <message>
        <source>Answer a few questions to find your rules</source>
        <translation>いくつかの質問に答えてルールを見つける</translation>
    </message>
    <message>
        <source>Quick game: three holes</source>
        <translation>3ホールだけ遊ぶ</translation>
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
        <source>Choose the game and players…</source>
        <translation>ゲームとプレイヤーを選ぶ…</translation>
    </message>
    <message>
        <source>Today&apos;s round: played</source>
        <translation>今日のラウンド：プレイ済み</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>A few minutes</source>
        <translation>ちょっと遊ぶ</translation>
    </message>
    <message>
        <source>Your own way</source>
        <translation>好きなルールで</translation>
    </message>
    <message>
        <source>Start with one click</source>
        <translation>ワンクリックで開始</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>枚</translation>
    </message>
    <message>
        <source>Playing: {names}</source>
        <translation>プレイヤー：{names}</translation>
    </message>
    <message>
        <source>Play six-card Golf</source>
        <translation>6枚ゴルフで遊ぶ</translation>
    </message>
    <message>
        <source>Continue your last game</source>
        <translation>前回の続きを遊ぶ</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊び方を覚える</translation>
    </message>
    <message>
        <source>New to Golf? Learn in one hole</source>
        <translation>はじめての方へ: 1ホールで覚える</translation>
    </message>
    <message>
        <source>The card game in which the lowest score wins</source>
        <translation>得点が低い人が勝つトランプゲーム</translation>
    </message>
    <message>
        <source>Play as last time: {rules}</source>
        <translation>前回と同じ設定で: {rules}</translation>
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
        <source>{rules}, deal {n}</source>
        <translation>{rules}（ディール{n}）</translation>
    </message>
    <message>
        <source>{grade}: cost {cost} points</source>
        <translation>{grade}: {cost}点の損</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>Level with the others</source>
        <translation>互角</translation>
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
        <source>A move in hole {n} cost {cost} points. Tip: {principle}.</source>
        <translation>ホール{n}の一手で{cost}点の損でした。コツ: {principle}。</translation>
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
        <source>{n} points behind</source>
        <translation>{n}点負け</translation>
    </message>
    <message>
        <source>Eagle</source>
        <translation>イーグル</translation>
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
        <source>Double bogey</source>
        <translation>ダブルボギー</translation>
    </message>
    <message>
        <source>{mark}: you scored {score}, and par is {par}.</source>
        <translation>{mark}です。あなたは{score}点、パーは{par}点でした。</translation>
    </message>
    <message>
        <source>Your round: {points}, {against_par}.</source>
        <translation>ラウンドの結果は{points}、{against_par}です。</translation>
    </message>
    <message>
        <source>level with par</source>
        <translation>イーブンパー</translation>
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
        <source>{n} under par</source>
        <translation>{n}アンダー</translation>
    </message>
    <message>
        <source>{n} over par</source>
        <translation>{n}オーバー</translation>
    </message>
    <message>
        <source>{points}, {against_par}</source>
        <translation>{points}、{against_par}</translation>
    </message>
    <message>
        <source>The hole ended as soon as one player&apos;s cards were all face up.</source>
        <translation>1人のカードがすべて表になり、ホールが終わりました。</translation>
    </message>
    <message>
        <source>The hole ended after the last round of turns.</source>
        <translation>最後の一巡が済み、ホールが終わりました。</translation>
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
        <translation>上限の2,000手に達し、ホールが終わりました。</translation>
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
        <source>{name} swapped the drawn card for card {place}, the {old}.</source>
        <translation>{name}が引いたカードを{place}番に置き、{old}を捨てました。</translation>
    </message>
    <message>
        <source>{name} swapped the {card} for card {place}, the {old}.</source>
        <translation>{name}が{card}を{place}番に置き、{old}を捨てました。</translation>
    </message>
    <message>
        <source>{name} discarded the {card}.</source>
        <translation>{name}が{card}を捨てました。</translation>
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
        <source>{name} went out: every card is face up.</source>
        <translation>{name}のカードがすべて表になり、上がりました。</translation>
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
        <translation>裏向きがあと1枚: {n}人</translation>
    </message>
    <message>
        <source>Only one card face down: {names}</source>
        <translation>裏向きがあと1枚: {names}</translation>
    </message>
    <message>
        <source>Knocked</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>All face up</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最後の番</translation>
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
        <translation>代打</translation>
    </message>
    <message>
        <source>{n} point this hole</source>
        <translation>このホール {n}点</translation>
    </message>
    <message>
        <source>{n} points this hole</source>
        <translation>このホール {n}点</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>手番</translation>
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
        <translation>{reason}: {change}</translation>
    </message>
    <message>
        <source>{change} besides the cards</source>
        <translation>カード以外で {change}点</translation>
    </message>
    <message>
        <source>Swapped {old} for {new}</source>
        <translation>{old}を{new}と交換</translation>
    </message>
    <message>
        <source>Swapped out {old}</source>
        <translation>{old}を交換した</translation>
    </message>
    <message>
        <source>Swapped card {n}</source>
        <translation>{n}番を交換した</translation>
    </message>
    <message>
        <source>Discarded {card}</source>
        <translation>{card}を捨てた</translation>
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
        <source>{n} chip won</source>
        <translation>チップ{n}枚もらった</translation>
    </message>
    <message>
        <source>{n} chips won</source>
        <translation>チップ{n}枚もらった</translation>
    </message>
    <message>
        <source>Took {new}, discarded {old}</source>
        <translation>{new}を取り、{old}を捨てた</translation>
    </message>
    <message>
        <source>Drew {new}, discarded {old}</source>
        <translation>{new}を引き、{old}を捨てた</translation>
    </message>
    <message>
        <source>Swapped {old} for the discard</source>
        <translation>{old}を捨て札と交換</translation>
    </message>
    <message>
        <source>Swapped {old} for a new card</source>
        <translation>{old}を引いた札と交換</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <translation>{card}をめくった</translation>
    </message>
    <message>
        <source>{n} this hole</source>
        <translation>今回 {n}点</translation>
    </message>
    <message>
        <source>{n} for looking</source>
        <translation>のぞき見 {n}点</translation>
    </message>
    <message>
        <source>{n} chip paid</source>
        <translation>チップ{n}枚出した</translation>
    </message>
    <message>
        <source>{n} chips paid</source>
        <translation>チップ{n}枚出した</translation>
    </message>
    <message>
        <source>{n} before this hole</source>
        <translation>前のホールまで {n}点</translation>
    </message>
    <message>
        <source>{n} in all</source>
        <translation>合計 {n}点</translation>
    </message>
    <message>
        <source>{n} showing</source>
        <translation>見えている点 {n}</translation>
    </message>
    <message>
        <source>Here is the answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>You chose: {move}</source>
        <translation>あなたの手: {move}</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>お見事！</translation>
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
        <source>The face-down cards that you had seen are shown, so you need not remember them.</source>
        <translation>一度見た裏向きのカードは表示しているので、覚えていなくても大丈夫です。</translation>
    </message>
    <message>
        <source>Totals before this hole: {totals}.</source>
        <translation>前のホールまでの合計: {totals}。</translation>
    </message>
    <message>
        <source>This is the last hole.</source>
        <translation>これが最後のホールです。</translation>
    </message>
    <message>
        <source>Counting your cards</source>
        <translation>点数の数え方</translation>
    </message>
    <message>
        <source>Cards under the top discard: {cards}.</source>
        <translation>捨て札の一番上より下のカード: {cards}。</translation>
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
        <source>Those were tricky ones.</source>
        <translation>難しい問題ばかりでしたね。</translation>
    </message>
    <message>
        <source>You got {right} of {n} right.</source>
        <translation>{n}問中{right}問正解です。</translation>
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
        <source>You are back at that move, with the same cards still to come in this hole.</source>
        <translation>その手の場面に戻りました。このホールで来るカードは前と同じです。</translation>
    </message>
    <message>
        <source>This game is left out of your statistics, and your real game stays as it was.</source>
        <translation>このゲームは成績に入りません。元のゲームもそのまま残ります。</translation>
    </message>
    <message>
        <source>The game that you were playing is waiting in “Your games”.</source>
        <translation>遊んでいたゲームは「ゲームの記録」から再開できます。</translation>
    </message>
    <message>
        <source>Practice game</source>
        <translation>練習ゲーム</translation>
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
        <source>{names} scored lowest on hole {n}, with {points}.</source>
        <translation>ホール{n}は、{names}が{points}でトップでした。</translation>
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
        <source>{points} ahead of {names}.</source>
        <translation>{names}に{points}の差をつけました。</translation>
    </message>
    <message>
        <source>{name} tied for {place} of {n}.</source>
        <translation>{name}は{n}人中、同点の{place}でした。</translation>
    </message>
    <message>
        <source>{name} came {place} of {n}.</source>
        <translation>{name}は{n}人中{place}でした。</translation>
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
        <source>{points} behind {names}.</source>
        <translation>{names}とは{points}の差です。</translation>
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
        <translation>{card}: {points}</translation>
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
        <source>Hole {n}, to break the tie</source>
        <translation>ホール{n}（延長戦）</translation>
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
        <translation>固定: 列がすべて表向きなので交換できません</translation>
    </message>
    <message>
        <source>Locked: it cannot be swapped</source>
        <translation>固定: 交換できません</translation>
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
        <source>Only cards in the nearest row may be looked at.</source>
        <translation>見られるのは手前の段のカードだけです。</translation>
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
        <translation>このルールでは、手番としてカードを表にすることはできません。</translation>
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
        <source>The opening cards must be in the nearest row.</source>
        <translation>最初のカードは、手前の段から選びます。</translation>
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
        <source>Too many cards are still face down to turn them all up at once.</source>
        <translation>裏向きのカードがまだ多いので、一度に全部は表にできません。</translation>
    </message>
    <message>
        <source>Cards cannot be rearranged now.</source>
        <translation>いまはカードを並べ替えられません。</translation>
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
        <source>These rules do not allow passing a turn.</source>
        <translation>このルールでは、パスできません。</translation>
    </message>
    <message>
        <source>The places are numbered from 1 to {n}.</source>
        <translation>位置の番号は1から{n}までです。</translation>
    </message>
    <message>
        <source>A match cannot be ended before one hole is finished.</source>
        <translation>1ホール終わるまでは、試合を終了できません。</translation>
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
        <source>No cards have been dealt.</source>
        <translation>カードがまだ配られていません。</translation>
    </message>
    <message>
        <source>The first dealer must be a seat from 0 to {n}.</source>
        <translation>最初のディーラーは、0から{n}までの席にしてください。</translation>
    </message>
    <message>
        <source>{text} is not a move; moves are written like draw, swap 3 or move 1 2.</source>
        <translation>{text}は手として読めません。手は draw、swap 3、move 1 2 のように書きます。</translation>
    </message>
    <message>
        <source>The new stock is not the discards without the top one: {difference}.</source>
        <translation>新しい山札が、一番上を除いた捨て札と合いません（{difference}）。</translation>
    </message>
    <message>
        <source>The discards are not due to be reshuffled.</source>
        <translation>いまは捨て札を切り直す場面ではありません。</translation>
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
        <source>Take the {card} and swap it for card {n}</source>
        <translation>{card}を取って{n}番と交換</translation>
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
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>Make matches</source>
        <translation>カードをそろえる</translation>
    </message>
    <message>
        <source>Even high cards are good once they match. Make matches, and do not break them up.</source>
        <translation>高いカードも、そろえば役に立ちます。そろえたら、崩さないようにしましょう。</translation>
    </message>
    <message>
        <source>Get rid of high cards</source>
        <translation>高いカードを手放す</translation>
    </message>
    <message>
        <source>Put a new card where it saves the most. If it saves nothing, throw it away.</source>
        <translation>新しいカードは、いちばん点が下がる場所に置きましょう。下がらないなら捨てます。</translation>
    </message>
    <message>
        <source>A hidden card is an average card</source>
        <translation>見ていないカードは平均と考える</translation>
    </message>
    <message>
        <source>Treat a card that you have not seen as a middling one. Swap it for a low card.</source>
        <translation>見ていないカードは中くらいの点と考えて、低いカードと交換しましょう。</translation>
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
        <translation>伏せたカードを早めに知る</translation>
    </message>
    <message>
        <source>You have only a few turns, and you cannot fix a bad card that you do not know about.</source>
        <translation>手番は限られています。知らないままでは、悪いカードも直せません。</translation>
    </message>
    <message>
        <source>End the hole in time</source>
        <translation>ホールを終えどきに終える</translation>
    </message>
    <message>
        <source>End the hole when more turns would help the others more than they would help you.</source>
        <translation>続けても自分より相手のほうが得をするなら、ホールを終えましょう。</translation>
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
        <translation>{ranks}がペアになり、2枚で{n}点になります。</translation>
    </message>
    <message>
        <source>That puts three {ranks} in a line: together they score {n}.</source>
        <translation>{ranks}が3枚一列にそろい、合わせて{n}点になります。</translation>
    </message>
    <message>
        <source>The wild card makes that a match, which scores {n}.</source>
        <translation>ワイルドのカードでそろい、{n}点になります。</translation>
    </message>
    <message>
        <source>That earns the bonus for a set of {ranks}: together they score {n}.</source>
        <translation>{ranks}がそろってボーナスになり、合わせて{n}点になります。</translation>
    </message>
    <message>
        <source>Your cards then add up to exactly {n}, which counts as 0.</source>
        <translation>合計がちょうど{n}点になるので、0点と数えます。</translation>
    </message>
    <message>
        <source>That breaks up your matched {ranks}.</source>
        <translation>そろっている{ranks}が崩れます。</translation>
    </message>
    <message>
        <source>That keeps your {ranks} matched.</source>
        <translation>そろっている{ranks}を崩さずにすみます。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} saves you {points}.</source>
        <translation>{rank}を{card}に替えると、{points}下がります。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} adds {points} to your score.</source>
        <translation>{rank}を{card}に替えると、{points}上がります。</translation>
    </message>
    <message>
        <source>The {card} in place of your {rank} leaves your score the same.</source>
        <translation>{rank}を{card}に替えても、点数は変わりません。</translation>
    </message>
    <message>
        <source>That is the highest card that you have seen, and the {card} is lower.</source>
        <translation>見たカードの中でそれがいちばん高く、{card}のほうが低いからです。</translation>
    </message>
    <message>
        <source>Going by the cards that you have seen, the {card} helps you there.</source>
        <translation>これまでに見たカードから考えると、{card}はそこで役に立ちます。</translation>
    </message>
    <message>
        <source>Going by the cards that you have seen, the {card} is no help there.</source>
        <translation>これまでに見たカードから考えると、{card}はそこでは役に立ちません。</translation>
    </message>
    <message>
        <source>The {card} would not lower your score.</source>
        <translation>{card}では点数は下がりません。</translation>
    </message>
    <message>
        <source>That throws away the {card}, which could lower your score.</source>
        <translation>点数を下げられる{card}を捨ててしまいます。</translation>
    </message>
    <message>
        <source>That saving is certain. The card that you have not seen might be low already.</source>
        <translation>こちらは確実に点が下がります。見ていないカードは、もともと低いかもしれません。</translation>
    </message>
    <message>
        <source>The {card} has to go somewhere, and it does the least harm there.</source>
        <translation>{card}はどこかに置くしかなく、そこがいちばん損の少ない場所です。</translation>
    </message>
    <message>
        <source>That keeps you from tying with {name}, which would add {points}.</source>
        <translation>{name}と同点になって{points}増えるのを避けられます。</translation>
    </message>
    <message>
        <source>A card that you have not seen counts about {other} on average. This {card} counts {n}.</source>
        <translation>見ていないカードは平均で約{other}点です。この{card}は{n}点です。</translation>
    </message>
    <message>
        <source>The {card} is unlikely to help. A card that you have not seen counts about {other} on average.</source>
        <translation>{card}は役に立ちそうにありません。見ていないカードは平均で約{other}点です。</translation>
    </message>
    <message>
        <source>About {n} in 10 of the cards that you might draw would help you.</source>
        <translation>引くカードは、10枚のうち約{n}枚が役に立ちます。</translation>
    </message>
    <message>
        <source>Almost any card that you might draw would help you.</source>
        <translation>ほとんどどのカードを引いても役に立ちます。</translation>
    </message>
    <message>
        <source>You are unlikely to draw a card that helps you.</source>
        <translation>役に立つカードはあまり引けそうにありません。</translation>
    </message>
    <message>
        <source>You can keep a card from the stock if it helps, and discard it if not.</source>
        <translation>山札のカードなら、役に立てば使い、役に立たなければ捨てられます。</translation>
    </message>
    <message>
        <source>The {card} on the pile is not much help, so try for a better card.</source>
        <translation>捨て札の{card}はあまり役に立ちません。もっと良いカードをねらいましょう。</translation>
    </message>
    <message>
        <source>The {card} would save about {points}, but about {other} in 10 new cards would save more.</source>
        <translation>{card}で約{points}下がりますが、山札の10枚のうち約{other}枚はもっと下がります。</translation>
    </message>
    <message>
        <source>The {card} saves only about {points}. Keep your places free for better cards.</source>
        <translation>{card}では約{points}しか下がりません。もっと良いカードのために場所を残しましょう。</translation>
    </message>
    <message>
        <source>The {card} helps only a little. Wait for a better card.</source>
        <translation>{card}は少ししか役に立ちません。もっと良いカードを待ちましょう。</translation>
    </message>
    <message>
        <source>That leaves a good place for another {rank}, which would make a match.</source>
        <translation>もう1枚{rank}が来たときにそろえられる、良い場所が残ります。</translation>
    </message>
    <message>
        <source>That leaves you a good place to make a match later.</source>
        <translation>あとでそろえられる、良い場所が残ります。</translation>
    </message>
    <message>
        <source>That puts two {ranks} in a line, and a third would make a match.</source>
        <translation>{ranks}が一列に2枚並び、3枚目が来ればそろいます。</translation>
    </message>
    <message>
        <source>Your hidden card might then bring you to exactly {n}, which counts as 0.</source>
        <translation>伏せたカードしだいで、合計がちょうど{n}点になり、0点と数えられるかもしれません。</translation>
    </message>
    <message>
        <source>It hardly matters this time: every move is about as good.</source>
        <translation>今回は、どの手でもほとんど変わりません。</translation>
    </message>
    <message>
        <source>The {card} is wild, so it can help to make a match later.</source>
        <translation>{card}はワイルドなので、あとでそろえるのに使えます。</translation>
    </message>
    <message>
        <source>Card {place} might already match your {rank}, so leave it where it is.</source>
        <translation>{place}番はもう{rank}とそろっているかもしれないので、そのままにしましょう。</translation>
    </message>
    <message>
        <source>Card {place} is still hidden, and might turn out to match the {card} there.</source>
        <translation>{place}番はまだ伏せたままで、そこに置く{card}とそろうかもしれません。</translation>
    </message>
    <message>
        <source>That card might match your {rank}, and it helps to know early.</source>
        <translation>そのカードは{rank}とそろうかもしれません。早く分かると有利です。</translation>
    </message>
    <message>
        <source>Pick a new column: each column that you start is another chance of a match.</source>
        <translation>別の列を選びましょう。列が増えるほど、そろえるチャンスも増えます。</translation>
    </message>
    <message>
        <source>The card in that place has more ways to be part of a match.</source>
        <translation>その場所のカードは、そろえ方がほかより多くあります。</translation>
    </message>
    <message>
        <source>Cards can get locked in, so save your places for better cards.</source>
        <translation>置いたカードは交換できなくなることがあります。もっと良いカードのために場所を残しましょう。</translation>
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
        <source>Other moves may save as much now, but this one should work out best.</source>
        <translation>今は同じくらい点が下がる手もありますが、最後にはこの手がいちばん良さそうです。</translation>
    </message>
    <message>
        <source>Counting all that the hidden cards could be, this move comes out best.</source>
        <translation>伏せたカードの可能性をすべて数えると、この手がいちばんです。</translation>
    </message>
    <message>
        <source>That shows you one of your cards.</source>
        <translation>自分のカードが1枚分かります。</translation>
    </message>
    <message>
        <source>You have not seen any of those cards, so just pick one.</source>
        <translation>どれもまだ見ていないカードなので、好きなものを選びましょう。</translation>
    </message>
    <message>
        <source>Once you see that card, you know whether to replace it.</source>
        <translation>そのカードを見れば、交換すべきかどうか分かります。</translation>
    </message>
    <message>
        <source>That turns up a card that you have already seen.</source>
        <translation>もう見たことのあるカードを表にします。</translation>
    </message>
    <message>
        <source>{name} has only {n} face down and may go out soon, so get your cards up.</source>
        <translation>{name}の伏せたカードはあと{n}枚で、もうすぐ上がるかもしれません。自分のカードも表にしましょう。</translation>
    </message>
    <message>
        <source>Swap a hidden card first. Your {rank} can wait, because most new cards would beat it.</source>
        <translation>先に伏せたカードを交換しましょう。{rank}はたいていのカードで下げられるので、あとでも大丈夫です。</translation>
    </message>
    <message>
        <source>Get your cards face up early: the first player to do so decides when the hole ends.</source>
        <translation>カードは早めに表にしましょう。先に全部表にできる人が、ホールの終わりを決められます。</translation>
    </message>
    <message>
        <source>Even the {card} is worth playing: it gets a card face up, and you can replace it later.</source>
        <translation>{card}でも置く価値があります。カードが1枚表になり、あとで交換もできます。</translation>
    </message>
    <message>
        <source>You then know one more of your cards, and it cannot surprise you.</source>
        <translation>分かるカードが1枚増えて、あとで驚かずにすみます。</translation>
    </message>
    <message>
        <source>For {points} you find out whether that card needs replacing.</source>
        <translation>{points}で、そのカードを交換すべきかどうか分かります。</translation>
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
        <source>End the hole while you are ahead: that leaves you about {n}, and {name} has about {other}.</source>
        <translation>勝っているうちにホールを終えましょう。自分は約{n}点になり、{name}は約{other}点です。</translation>
    </message>
    <message>
        <source>End the hole while you are probably the lowest.</source>
        <translation>自分がいちばん低そうな今のうちに、ホールを終えましょう。</translation>
    </message>
    <message>
        <source>Ending the hole takes {points} off your score, win or lose.</source>
        <translation>ホールを終えると、勝っても負けても{points}下がります。</translation>
    </message>
    <message>
        <source>Few cards would lower your score now, so do not give the others time to lower theirs.</source>
        <translation>点数が下がるカードはもう少ししかありません。相手に点を下げる時間を与えないようにしましょう。</translation>
    </message>
    <message>
        <source>End the hole now: more turns would help the others more than you.</source>
        <translation>今ホールを終えましょう。続けると、自分より相手のほうが得をします。</translation>
    </message>
    <message>
        <source>That stops with the cards that you have.</source>
        <translation>今のカードのままで終えます。</translation>
    </message>
    <message>
        <source>Do not end the hole yet: {name} has about {other}, and you would have about {n}.</source>
        <translation>まだホールを終えないでください。{name}は約{other}点で、自分は約{n}点になります。</translation>
    </message>
    <message>
        <source>Do not end the hole yet: {name} is probably lower than you.</source>
        <translation>まだホールを終えないでください。{name}のほうが低そうです。</translation>
    </message>
    <message>
        <source>Do not end the hole yet: you pay a penalty if anyone beats you.</source>
        <translation>まだホールを終えないでください。誰かに負けるとペナルティがあります。</translation>
    </message>
    <message>
        <source>Do not finish yet: about {n} in 10 new cards would still lower your score.</source>
        <translation>まだ終えないでください。山札の10枚のうち約{n}枚で、まだ点数が下がります。</translation>
    </message>
    <message>
        <source>Do not finish yet: it is worth another try for a better card.</source>
        <translation>まだ終えないでください。もう一度、良いカードをねらう価値があります。</translation>
    </message>
    <message>
        <source>Do not finish yet: you lose less by waiting than by ending the hole now.</source>
        <translation>まだ終えないでください。今終えるより、待つほうが損が少なくてすみます。</translation>
    </message>
    <message>
        <source>That leaves everything as it is.</source>
        <translation>何も変えずにおきます。</translation>
    </message>
    <message>
        <source>A card that you turn up may be locked in, so keep your choices open.</source>
        <translation>表にしたカードは交換できなくなることがあります。選べる余地を残しましょう。</translation>
    </message>
    <message>
        <source>That keeps the {rank} away from {name}, who could match it.</source>
        <translation>{rank}でそろえられる{name}に、そのカードを渡さずにすみます。</translation>
    </message>
    <message>
        <source>That keeps the {rank} away from {name}, who could use it.</source>
        <translation>{rank}を使える{name}に、そのカードを渡さずにすみます。</translation>
    </message>
    <message>
        <source>The {rank} that you throw away is no use to {name}.</source>
        <translation>捨てる{rank}は、{name}の役には立ちません。</translation>
    </message>
    <message>
        <source>Throwing away the jack makes {name} miss a turn.</source>
        <translation>ジャックを捨てると、{name}は1回休みになります。</translation>
    </message>
    <message>
        <source>That is not the best for points, but it is your best chance to win the match.</source>
        <translation>点数では最善ではありませんが、試合に勝つ見込みがいちばん高い手です。</translation>
    </message>
    <message>
        <source>Do not end the hole yet: playing on gives you a better chance to win the match.</source>
        <translation>まだホールを終えないでください。続けるほうが、試合に勝つ見込みが高くなります。</translation>
    </message>
    <message>
        <source>It is your last move of the hole.</source>
        <translation>これがこのホールの最後の手になります。</translation>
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
        <source>Hole {hole}, move {move} ({text}) is illegal: {problem}</source>
        <translation>ホール{hole}の{move}手目（{text}）はルール違反です: {problem}</translation>
    </message>
    <message>
        <source>Hole {hole}, move {move}: {problem}</source>
        <translation>ホール{hole}の{move}手目: {problem}</translation>
    </message>
    <message>
        <source>A move must be text, in quotation marks.</source>
        <translation>手は、引用符で囲んだテキストにしてください。</translation>
    </message>
    <message>
        <source>Player {n}: {problem}</source>
        <translation>プレイヤー{n}: {problem}</translation>
    </message>
    <message>
        <source>Hole {hole}: {problem}</source>
        <translation>ホール{hole}: {problem}</translation>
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
        <source>Fern</source>
        <translation>ファーン</translation>
    </message>
    <message>
        <source>Brook</source>
        <translation>ブルック</translation>
    </message>
    <message>
        <source>Divot</source>
        <translation>ディボット</translation>
    </message>
    <message>
        <source>Hazel</source>
        <translation>ヘーゼル</translation>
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
        <translation>手番</translation>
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
        <translation>手番としてカードを1枚表にする</translation>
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
        <source>After discarding a draw</source>
        <translation>引いたカードを捨てた後</translation>
    </message>
    <message>
        <source>Whether you turn one of your cards up after throwing away the card that you drew.</source>
        <translation>引いたカードを捨てた後に、自分のカードを1枚表にするかどうかを決めます。</translation>
    </message>
    <message>
        <source>Turn everything up as your turn</source>
        <translation>手番として全部を表にする</translation>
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
        <source>When the stock runs out</source>
        <translation>山札がなくなったとき</translation>
    </message>
    <message>
        <source>What happens when there are no cards left to draw.</source>
        <translation>引くカードがなくなったらどうするかを決めます。</translation>
    </message>
    <message>
        <source>Matching cards</source>
        <translation>同位札のそろえ方</translation>
    </message>
    <message>
        <source>Where cards of one rank must lie to cancel each other and score 0.</source>
        <translation>同じランクのカードがどう並ぶと、打ち消し合って0点になるかを決めます。</translation>
    </message>
    <message>
        <source>Diagonals count</source>
        <translation>斜めも数える</translation>
    </message>
    <message>
        <source>In the nine-card game, three of one rank from corner to corner make a line too.</source>
        <translation>9枚ゴルフで、同じランクの3枚が斜めに並んだときもラインになります。</translation>
    </message>
    <message>
        <source>One-eyed jacks are wild</source>
        <translation>片目のジャックはワイルド</translation>
    </message>
    <message>
        <source>The jacks of spades and hearts match any rank.</source>
        <translation>スペードとハートのジャックは、どのランクともそろいます。</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <translation>ワイルドカード</translation>
    </message>
    <message>
        <source>Every card of this rank matches any other card.</source>
        <translation>このランクのカードは、ほかのどのカードともそろいます。</translation>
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
        <translation>同位札で2列</translation>
    </message>
    <message>
        <source>What four cards of one rank score together when they fill any two columns.</source>
        <translation>同位札4枚がどこか2つの列を埋めたときの、4枚合わせた点数です。</translation>
    </message>
    <message>
        <source>A square of one rank</source>
        <translation>同位札で四角</translation>
    </message>
    <message>
        <source>What four cards of one rank score together when they lie in a square.</source>
        <translation>同位札4枚が四角に並んだときの、4枚合わせた点数です。</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>スリーカード</translation>
    </message>
    <message>
        <source>What three cards of one rank score together, wherever they lie. Wild cards can help.</source>
        <translation>同じランクの3枚を合わせた点数です。位置は問わず、ワイルドカードも使えます。</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>フォーカード</translation>
    </message>
    <message>
        <source>What four cards of one rank score together, wherever they lie. Wild cards can help.</source>
        <translation>同じランクの4枚を合わせた点数です。位置は問わず、ワイルドカードも使えます。</translation>
    </message>
    <message>
        <source>Three columns of one rank</source>
        <translation>同位札で3列</translation>
    </message>
    <message>
        <source>What six cards of one rank score together when they fill any three columns.</source>
        <translation>同位札6枚がどこか3つの列を埋めたときの、6枚合わせた点数です。</translation>
    </message>
    <message>
        <source>Four columns of one rank</source>
        <translation>同位札で4列</translation>
    </message>
    <message>
        <source>What eight cards of one rank score together when they fill any four columns.</source>
        <translation>同位札8枚がどこか4つの列を埋めたときの、8枚合わせた点数です。</translation>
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
        <translation>ノックや上がりで最少得点でなかったら</translation>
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
        <translation>ノックや上がりで最少得点だったら</translation>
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
        <translation>先にノックするか上がったボーナス</translation>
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
        <translation>1枚表にする（最後の1枚は除く）</translation>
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
        <translation>1枚表にする（最後の1枚は残してもよい）</translation>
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
        <translation>ペア, 打ち消す, 相殺, ゼロ, 同じ数字, 縦, 横</translation>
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
        <translation>列は{n}つしかありません。最初のカードを{n}枚以下にしてください。</translation>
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
        <translation>元の点数のままのカードは、ワイルドにできません。そろうようにするか、別のランクをワイルドにしてください。</translation>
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
        <translation>段は{n}つしかありません。最初のカードを{n}枚以下にしてください。</translation>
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
        <source>A new move: {move}</source>
        <translation>新しくできること：{move}</translation>
    </message>
    <message>
        <source>No longer a move: {move}</source>
        <translation>できなくなったこと：{move}</translation>
    </message>
    <message>
        <source>Each {rank} now counts {new}, not {old}.</source>
        <translation>{rank}は{old}点から{new}点に変わります。</translation>
    </message>
    <message>
        <source>No longer a rule: {rule}</source>
        <translation>なくなったルール：{rule}</translation>
    </message>
    <message>
        <source>Each {rank} counts {new}.</source>
        <translation>{rank}は{new}点です。</translation>
    </message>
    <message>
        <source>{cards}: now worth {n}.</source>
        <translation>{cards}：{n}点になりました。</translation>
    </message>
    <message>
        <source>{cards}: no special value any more.</source>
        <translation>{cards}：特別な点数はなくなりました。</translation>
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
        <translation>効果なし: ノックがなく、全員が上がるまで続けるので、対象になる人がいません。</translation>
    </message>
    <message>
        <source>No effect: the number of opening cards is 0.</source>
        <translation>効果なし: 最初のカードの枚数が0です。</translation>
    </message>
    <message>
        <source>The joker&apos;s value has no effect: there are no jokers.</source>
        <translation>ジョーカーがないので、ジョーカーの点数は関係ありません。</translation>
    </message>
    <message>
        <source>No effect: every queen counts that much.</source>
        <translation>効果なし: どのクイーンもその点数です。</translation>
    </message>
    <message>
        <source>No effect: every king counts that much.</source>
        <translation>効果なし: どのキングも同じ点数です。</translation>
    </message>
    <message>
        <source>No effect: every jack counts that much.</source>
        <translation>効果なし: どのジャックも同じ点数です。</translation>
    </message>
    <message>
        <source>No effect: you see your whole hand.</source>
        <translation>効果なし: 手札はすべて見えます。</translation>
    </message>
    <message>
        <source>No effect: you never have more cards face down than that.</source>
        <translation>効果なし: 裏向きのカードがそれより多くなることはありません。</translation>
    </message>
    <message>
        <source>No effect: nobody can get down to one card face down.</source>
        <translation>効果なし: 裏向きのカードが残り1枚になることはありません。</translation>
    </message>
    <message>
        <source>No effect: you never have more than one card face down.</source>
        <translation>効果なし: 裏向きのカードが2枚以上になることはありません。</translation>
    </message>
    <message>
        <source>No effect: nobody can get all their cards face up, so a knock ends the hole.</source>
        <translation>効果なし: 誰もカードを全部表にできないので、ホールはノックで終わります。</translation>
    </message>
    <message>
        <source>No effect: the hole always ends before the stock does.</source>
        <translation>効果なし: 山札がなくなる前に、必ずホールが終わります。</translation>
    </message>
    <message>
        <source>No effect: cards do not match in lines.</source>
        <translation>効果なし: ラインでそろえるルールではありません。</translation>
    </message>
    <message>
        <source>No effect: there are no jokers.</source>
        <translation>効果なし: ジョーカーがありません。</translation>
    </message>
    <message>
        <source>No effect: every jack is wild anyway.</source>
        <translation>効果なし: もともとすべてのジャックがワイルドです。</translation>
    </message>
    <message>
        <source>No effect: no twos, kings or jokers are set to keep their value.</source>
        <translation>効果なし: 2、キング、ジョーカーのどれも「元の点数のまま」ではありません。</translation>
    </message>
    <message>
        <source>No effect: a square is also two columns, whose bonus is at least as good.</source>
        <translation>効果なし: 四角は2列でもあり、2列のボーナスが同じかそれ以上に得です。</translation>
    </message>
    <message>
        <source>No effect: there is no knocking and everyone plays out, so nobody can win a pot.</source>
        <translation>効果なし: ノックがなく全員が上がるまで続けるので、誰もポットを取れません。</translation>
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
        <translation>効果なし: 手札には、見ていないカードがありません。</translation>
    </message>
    <message>
        <source>No effect: there is no bonus for cards of one rank.</source>
        <translation>効果なし: 同位札のボーナスがありません。</translation>
    </message>
    <message>
        <source>No effect: two columns are also a square, whose bonus is better.</source>
        <translation>効果なし: 2列は四角でもあり、四角のボーナスのほうが得です。</translation>
    </message>
    <message>
        <source>No effect: the penalty is 0 points.</source>
        <translation>効果なし: ペナルティが0点です。</translation>
    </message>
    <message>
        <source>No effect: the reward is 0 points.</source>
        <translation>効果なし: ごほうびが0点です。</translation>
    </message>
    <message>
        <source>No effect: {n} players use that many packs anyway.</source>
        <translation>効果なし: {n}人なら、もともとそのパック数です。</translation>
    </message>
    <message>
        <source>No effect: there is only one opening card.</source>
        <translation>効果なし: 最初のカードは1枚だけです。</translation>
    </message>
    <message>
        <source>No effect: the match goes on until someone passes {n}.</source>
        <translation>効果なし: 試合は誰かが{n}点を超えるまで続きます。</translation>
    </message>
    <message>
        <source>No effect: one pack has too few cards of a rank.</source>
        <translation>効果なし: 1パックでは同位札が足りません。</translation>
    </message>
    <message>
        <source>No effect: cards never match.</source>
        <translation>効果なし: このルールではカードはそろいません。</translation>
    </message>
    <message>
        <source>No effect: there are too few jokers to make a match.</source>
        <translation>効果なし: そろえるにはジョーカーが足りません。</translation>
    </message>
    <message>
        <source>No effect: this game has only {n} columns.</source>
        <translation>効果なし: このゲームの列は{n}つだけです。</translation>
    </message>
    <message>
        <source>No effect: they score 0 either way.</source>
        <translation>効果なし: どちらでも0点です。</translation>
    </message>
    <message>
        <source>Four cards in four turns</source>
        <translation>4回で終わる4枚ゴルフ</translation>
    </message>
    <message>
        <source>Six cards with a last turn</source>
        <translation>最後に一巡する6枚ゴルフ</translation>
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
        <translation>縦の列ごとに1枚ずつめくる</translation>
    </message>
    <message>
        <source>Peek at the nearest two</source>
        <translation>手前の2枚をのぞき見する</translation>
    </message>
    <message>
        <source>Peek at three in the nearest row</source>
        <translation>手前の3枚をのぞき見する</translation>
    </message>
    <message>
        <source>Peek at any two</source>
        <translation>好きな2枚をのぞき見する</translation>
    </message>
    <message>
        <source>Pick them all up</source>
        <translation>全部手に持つ</translation>
    </message>
    <message>
        <source>Nothing: they all stay hidden</source>
        <translation>何もしない（全部伏せたまま）</translation>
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
        <source>Minus 2: it takes points off</source>
        <translation>マイナス2点（点数が減る）</translation>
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
        <source>Paid looks</source>
        <translation>のぞき見</translation>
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
        <translation>カード: {sum}</translation>
    </message>
    <message>
        <source>{group}, {cards}: {n}</source>
        <translation>{group} {cards}: {n}</translation>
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
        <translation>{key}はランクを指していません。values.A、values.2〜values.10、J、Q、K、jokerのどれかで書いてください。</translation>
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
        <translation>&quot;values&quot;は、ランクと点数を波かっこで囲んだオブジェクトにしてください。</translation>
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
        <translation>同じランクの2枚が打ち消し合います。どこでもよいか、隣り合うときだけかを選べます。</translation>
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
        <translation>ジョーカー2枚、−5点</translation>
    </message>
    <message>
        <source>Add two jokers. Each takes 5 points off your score.</source>
        <translation>ジョーカーを2枚加えます。1枚につき得点が5点下がります。</translation>
    </message>
    <message>
        <source>Failed knock: +10</source>
        <translation>ノック失敗: +10点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is 10 points.</source>
        <translation>ノックして最少得点でなければ、10点のペナルティです。</translation>
    </message>
    <message>
        <source>Failed knock: doubled, +5</source>
        <translation>ノック失敗: 2倍して+5点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is twice your score, plus 5.</source>
        <translation>ノックして最少得点でなければ、得点を2倍にして5点を加えます。</translation>
    </message>
    <message>
        <source>Failed knock: the hole&apos;s highest score</source>
        <translation>ノック失敗: そのホールの最も高い得点</translation>
    </message>
    <message>
        <source>Knock without being lowest, and the penalty is the worst score at the table.</source>
        <translation>ノックして最少得点でなければ、全員の中で最も悪い得点になります。</translation>
    </message>
    <message>
        <source>Winning knock: 0</source>
        <translation>ノック成功: 0点</translation>
    </message>
    <message>
        <source>Knock and be lowest, and your reward is a score of 0.</source>
        <translation>ノックして最少得点なら、ごほうびとして得点が0になります。</translation>
    </message>
    <message>
        <source>Winning knock: −10, or +10</source>
        <translation>ノック成功: −10点、または+10点</translation>
    </message>
    <message>
        <source>Knock and be lowest, and take 10 off. One rule book adds 10 instead, probably a misprint.</source>
        <translation>ノックして最少得点なら10点引きます。10点加えると書いた本もありますが、おそらく誤植です。</translation>
    </message>
    <message>
        <source>Winning knock: minus the number of players; failed: doubled</source>
        <translation>ノック成功: 人数分を引く、失敗: 2倍</translation>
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
        <translation>ジョーカー2枚が−2点、2は2点</translation>
    </message>
    <message>
        <source>Jokers take the place of twos as the best cards.</source>
        <translation>2の代わりに、ジョーカーが一番良いカードになります。</translation>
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
        <translation>同位札で2列: −10点</translation>
    </message>
    <message>
        <source>A bonus for four of a kind that fill any two columns.</source>
        <translation>同じランクの4枚がどこか2つの列を埋めるとボーナスです。</translation>
    </message>
    <message>
        <source>A square of one rank: −20</source>
        <translation>同位札で四角: −20点</translation>
    </message>
    <message>
        <source>A bonus for four of a kind that lie in a square.</source>
        <translation>同じランクの4枚が四角に並ぶとボーナスです。</translation>
    </message>
    <message>
        <source>Pairs anywhere</source>
        <translation>どこでもペア</translation>
    </message>
    <message>
        <source>Two cards of one rank cancel each other wherever they lie.</source>
        <translation>同じランクの2枚は、どこにあっても打ち消し合います。</translation>
    </message>
    <message>
        <source>Two jokers at −5, −3, −2 or 0</source>
        <translation>ジョーカー2枚、−5点、−3点、−2点、0点</translation>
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
        <translation>9枚: 同位札で四角、−25点</translation>
    </message>
    <message>
        <source>A bigger bonus for four of a kind that lie in a square.</source>
        <translation>同じランクの4枚が四角に並ぶと、さらに大きなボーナスです。</translation>
    </message>
    <message>
        <source>Nine cards: twos count 2</source>
        <translation>9枚: 2は2点</translation>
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
        <translation>1回のディールをホールと呼びます。誰かの合計が{n}点を超えるまで、最長200ホール続けます。</translation>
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
        <translation>ディーラーの左隣から時計回りに進めます。ディーラーはホールごとに隣へ移ります。</translation>
    </message>
    <message>
        <source>Do one of these:</source>
        <translation>次のどれか1つを行います。</translation>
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
        <translation>捨て札の一番上を取ります。これは必ず自分のカードと交換します。</translation>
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
        <translation>ノックするとすぐにホールが終わり、最後の一巡はありません。</translation>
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
        <translation>1回のディールをホールと呼び、1試合は{n}ホールです。</translation>
    </message>
    <message>
        <source>A match is {n} deals, called holes.</source>
        <translation>1回のディールをホールと呼び、1試合は{n}ホールです。</translation>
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
        <translation>先に見ることなく、自分のカードを{n}枚表にします。</translation>
    </message>
    <message>
        <source>Without looking first, turn {n} of your cards face up.</source>
        <translation>先に見ることなく、自分のカードを{n}枚表にします。</translation>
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
        <translation>山札がなくなったら、一番上を除く捨て札を切り直して新しい山札にします。</translation>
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
        <translation>同じランクの4枚がどこか2つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Six cards of one rank that fill any three columns score {n} together.</source>
        <translation>同じランクの6枚がどこか3つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Eight cards of one rank that fill any four columns score {n} together.</source>
        <translation>同じランクの8枚がどこか4つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four jacks that fill any two columns score {n} together.</source>
        <translation>ジャック4枚がどこか2つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank in a square score {n} together.</source>
        <translation>同じランクの4枚が四角に並ぶと、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Three cards of one rank, wherever they lie, score {n} together.</source>
        <translation>同じランクの3枚は、どこにあっても合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank, wherever they lie, score {n} together.</source>
        <translation>同じランクの4枚は、どこにあっても合わせて{n}点です。</translation>
    </message>
    <message>
        <source>If the lowest that your cards can score is exactly {n}, they count 0 instead.</source>
        <translation>いちばん低くなる数え方でちょうど{n}点なら、0点になります。</translation>
    </message>
    <message>
        <source>Even minus cards score 0 when they match.</source>
        <translation>マイナスのカードも、そろうと0点になります。</translation>
    </message>
    <message>
        <source>Every {rank} is wild. It matches any other rank, and that match scores 0.</source>
        <translation>{rank}はすべてワイルドです。ほかのどのランクともそろい、その組は0点です。</translation>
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
        <source>Cards of one rank do not cancel each other.</source>
        <translation>同じランクのカードがあっても、打ち消し合いません。</translation>
    </message>
    <message>
        <source>A whole column of one rank is a match, and scores 0.</source>
        <translation>縦の1列が同じランクでそろうと、0点になります。</translation>
    </message>
    <message>
        <source>Two cards of one rank, side by side or one above the other, match and score 0.</source>
        <translation>同じランクの2枚が縦か横に隣り合うと、0点になります。</translation>
    </message>
    <message>
        <source>Two cards of one rank, wherever they lie, match and score 0.</source>
        <translation>同じランクの2枚は、どこにあっても0点になります。</translation>
    </message>
    <message>
        <source>In a bonus for cards that may lie anywhere, a wild card stands for any rank.</source>
        <translation>位置を問わないボーナスでは、ワイルドカードはどのランクの代わりにもなります。</translation>
    </message>
    <message>
        <source>In a bonus for a square or for columns, a wild card is only its own rank.</source>
        <translation>四角や列のボーナスでは、ワイルドカードも本来のランクとして扱います。</translation>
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
        <translation>同じランクの3枚が縦・横・斜めに並ぶと、0点になります。ラインは交差してもかまいません。</translation>
    </message>
    <message>
        <source>Three of one rank in a row or column match and score 0. Lines may cross.</source>
        <translation>同じランクの3枚が縦か横に並ぶと、0点になります。ラインは交差してもかまいません。</translation>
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
        <translation>縦のペアは0点です。Kは0点、2は−2点です。</translation>
    </message>
    <message>
        <source>The hole ends as soon as someone has every card face up.</source>
        <translation>誰かのカードがすべて表になると、すぐにホールが終わります。</translation>
    </message>
    <message>
        <source>Look once at your nearest two cards, and remember them. Twos are 2.</source>
        <translation>手前の2枚を一度だけ見て、覚えておきます。2は2点です。</translation>
    </message>
    <message>
        <source>Pairs do nothing. Knock when you think that you are lowest.</source>
        <translation>ペアは関係ありません。自分がいちばん低いと思ったらノックします。</translation>
    </message>
    <message>
        <source>When someone has every card face up, the others get one last turn.</source>
        <translation>誰かが全部表にしたら、ほかの人の手番はあと1回ずつです。</translation>
    </message>
    <message>
        <source>Four columns, and a pair in a column scores 0. Twos are −2.</source>
        <translation>4列で遊びます。縦のペアは0点、2は−2点です。</translation>
    </message>
    <message>
        <source>Look once at your nearest two cards. Twos are 2, and pairs do nothing.</source>
        <translation>手前の2枚を一度だけ見ます。2は2点で、ペアは関係ありません。</translation>
    </message>
    <message>
        <source>Each turn leaves one more card face up, and there it stays.</source>
        <translation>手番ごとに1枚が表になり、そのカードはもう交換できません。</translation>
    </message>
    <message>
        <source>Three alike in a row, column or diagonal score 0. Twos are −2.</source>
        <translation>縦・横・斜めに同じ3枚が並ぶと0点です。2は−2点です。</translation>
    </message>
    <message>
        <source>Two jokers count −5 each. A pair in a column scores 0, even two jokers.</source>
        <translation>2枚のジョーカーは各−5点です。縦のペアは、ジョーカー同士でも0点です。</translation>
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
        <translation>開始時の点数</translation>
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
        <source>Practising: {name}</source>
        <translation>練習する人: {name}</translation>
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
        <source>See how you did</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>From your game of {date}.</source>
        <translation>{date}のゲームからの問題です。</translation>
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
        <source>✓ Got it</source>
        <translation>✓ 正解</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
</context>
</TS>
