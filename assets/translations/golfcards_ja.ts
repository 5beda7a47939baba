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
        <source>Version {version}, with Qt {qt} and Python {python}</source>
        <translation>バージョン {version}（Qt {qt}、Python {python}）</translation>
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
        <source>Your games</source>
        <translation>ゲームの記録</translation>
    </message>
    <message>
        <source>Unfinished or finished games</source>
        <translation>途中のゲームと終了したゲームの切り替え</translation>
    </message>
    <message>
        <source>Search by player, rules or deal</source>
        <translation>プレイヤー、ルール、ディール番号で検索</translation>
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
        <source>Unfinished ({n})</source>
        <translation>途中（{n}）</translation>
    </message>
    <message>
        <source>Finished ({n})</source>
        <translation>終了（{n}）</translation>
    </message>
    <message>
        <source>No game matches the search.</source>
        <translation>検索に合うゲームはありません。</translation>
    </message>
    <message>
        <source>No finished games yet. Every game that you finish is kept here.</source>
        <translation>終了したゲームはまだありません。最後まで遊んだゲームはすべてここに残ります。</translation>
    </message>
    <message>
        <source>No unfinished games. A game that you leave waits here until you come back.</source>
        <translation>途中のゲームはありません。中断したゲームは、再開するまでここに残ります。</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Carry on playing</source>
        <translation>続きを遊ぶ</translation>
    </message>
    <message>
        <source>This game is on the table now.</source>
        <translation>このゲームはプレイ中です。</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>スコアの書き出し</translation>
    </message>
    <message>
        <source>Spreadsheet files (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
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
        <source>Put back, or change your mind</source>
        <translation>元に戻す、やめる</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>ノック</translation>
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
        <source>New Game</source>
        <translation>新しいゲーム</translation>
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
        <source>Start &amp;Game</source>
        <translation>ゲーム開始(&amp;G)</translation>
    </message>
    <message>
        <source>The rules you will play</source>
        <translation>これから遊ぶルール</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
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
        <source>{n} cards</source>
        <translation>{n}枚</translation>
    </message>
    <message>
        <source>Which game</source>
        <translation>ゲームの種類</translation>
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
        <source>Card values</source>
        <translation>カードの点数</translation>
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
        <source>Save as a Preset</source>
        <translation>プリセットとして保存</translation>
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
        <source>Delete a Preset</source>
        <translation>プリセットを削除</translation>
    </message>
    <message>
        <source>Save These Rules as a Preset…</source>
        <translation>このルールをプリセットとして保存…</translation>
    </message>
    <message>
        <source>Import Rules from a File…</source>
        <translation>ファイルからルールを読み込む…</translation>
    </message>
    <message>
        <source>Export These Rules to a File…</source>
        <translation>このルールをファイルに書き出す…</translation>
    </message>
    <message>
        <source>Print These Rules…</source>
        <translation>このルールを印刷…</translation>
    </message>
    <message>
        <source>These rules are now listed under Presets.</source>
        <translation>このルールをプリセットに追加しました。</translation>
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
        <source>The preset “{name}” was deleted.</source>
        <translation>プリセット「{name}」を削除しました。</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>House rules (*.json)</source>
        <translation>ハウスルール (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import Rules</source>
        <translation>ルールの読み込み</translation>
    </message>
    <message>
        <source>These are the rules from {file}.</source>
        <translation>{file}のルールを読み込みました。</translation>
    </message>
    <message>
        <source>Export Rules</source>
        <translation>ルールの書き出し</translation>
    </message>
    <message>
        <source>The rules were saved as {file}.</source>
        <translation>ルールを{file}に保存しました。</translation>
    </message>
    <message>
        <source>How to play “{variant}”</source>
        <translation>「{variant}」の遊び方</translation>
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
        <source>No variant has those words. You may find your rule under All Options.</source>
        <translation>その言葉を含むバリエーションはありません。「すべての設定」にあるかもしれません。</translation>
    </message>
    <message>
        <source>Show the Other Games&apos; Variants Too</source>
        <translation>ほかのゲームのバリエーションも表示</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}: {value}</translation>
    </message>
    <message>
        <source>There are more changes under All Options.</source>
        <translation>「すべての設定」にも変更があります。</translation>
    </message>
    <message>
        <source>Also changed, under All Options: {changes}</source>
        <translation>「すべての設定」での変更: {changes}</translation>
    </message>
    <message>
        <source>{mark} marks what differs from the standard game.</source>
        <translation>{mark} は標準ルールと違う所です。</translation>
    </message>
    <message>
        <source>Rules of This Game</source>
        <translation>このゲームのルール</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>PDFとして保存(&amp;S)…</translation>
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
        <source>Four-colour deck: green clubs and blue diamonds</source>
        <translation>4色のカード（クラブは緑、ダイヤは青）</translation>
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
        <source>Memory aid: keep showing the cards that I have seen</source>
        <translation>記憶サポート（一度見たカードを表示したままにする）</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>音を消す</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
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
        <source>Figures for each player</source>
        <translation>プレイヤーごとの成績</translation>
    </message>
    <message>
        <source>Help means undo, hints or the memory aid.</source>
        <translation>手助けとは、「待った」、ヒント、記憶サポートのことです。</translation>
    </message>
    <message>
        <source>No finished game fits these choices.</source>
        <translation>この条件に合う終了したゲームはありません。</translation>
    </message>
    <message>
        <source>Finish a game, and each player&apos;s wins and averages will show here.</source>
        <translation>ゲームを最後まで遊ぶと、各プレイヤーの勝ち数と平均点がここに出ます。</translation>
    </message>
    <message>
        <source>{name}, {rules}: the average hole in each game. Lower is better.</source>
        <translation>{name}（{rules}）: ゲームごとの1ホール平均。低いほど好成績です。</translation>
    </message>
    <message>
        <source>Chart of the average hole, game by game</source>
        <translation>ゲームごとの1ホール平均のグラフ</translation>
    </message>
    <message>
        <source>The average hole was {early} in the first games, and is {late} in the latest.</source>
        <translation>1ホール平均は、最初のころは{early}、最近は{late}です。</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>手助けなし</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>手助けあり</translation>
    </message>
    <message>
        <source>Average of the last {n} games</source>
        <translation>直近{n}ゲームの平均</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>スコアカード</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Golf games (*.golf)</source>
        <translation>ゴルフのゲーム (*.golf)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームの保存</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算ファイル (*.csv)</translation>
    </message>
    <message>
        <source>Export the score card</source>
        <translation>スコアカードの書き出し</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>ゴルフ</translation>
    </message>
    <message>
        <source>{name} was not saved.</source>
        <translation>{name}は保存されませんでした。</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>{name}に保存しました。</translation>
    </message>
    <message>
        <source>{name} cannot be opened.</source>
        <translation>{name}は開けません。</translation>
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
        <translation>やり直す(&amp;R)</translation>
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
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Score card</source>
        <translation>スコアカード(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>履歴(&amp;M)</translation>
    </message>
    <message>
        <source>Memory &amp;aid</source>
        <translation>記憶サポート(&amp;A)</translation>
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
        <source>Computer: {level}</source>
        <translation>コンピューター: {level}</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Something went wrong inside Golf Cards. It was not your doing, and you can play on.</source>
        <translation>Golf Cardsの内部で問題が起きました。操作のせいではありません。このまま続けられます。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <translation>詳しい内容は {path} にあります。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>問題が起きました</translation>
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
        <source>{rules} (set {n})</source>
        <translation>{rules}（その{n}）</translation>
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
        <source>{name} ({score})</source>
        <translation>{name}（{score}）</translation>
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
        <source>Memory aid</source>
        <translation>記憶サポート</translation>
    </message>
    <message>
        <source>Hole {n}</source>
        <translation>ホール{n}</translation>
    </message>
    <message>
        <source>Hole {n} of {holes}</source>
        <translation>ホール {n}／{holes}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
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
        <source>Two players are called {name}: give one of them another name.</source>
        <translation>「{name}」というプレイヤーが2人います。どちらかの名前を変えてください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>担当</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Player {n}</source>
        <translation>プレイヤー{n}</translation>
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
        <source>Average hole</source>
        <translation>1ホール平均</translation>
    </message>
    <message>
        <source>Points for each hole, on average. Lower is better.</source>
        <translation>1ホールあたりの平均点です。低いほど好成績です。</translation>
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
        <source>Games in which undo, hints or the memory aid were used.</source>
        <translation>「待った」、ヒント、記憶サポートのどれかを使ったゲームです。</translation>
    </message>
    <message>
        <source>{name} ({level})</source>
        <translation>{name}（{level}）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}と{last}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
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
        <source>Cards: {sum}</source>
        <translation>カード: {sum}</translation>
    </message>
    <message>
        <source>{group} bonus, {cards}: {n}</source>
        <translation>{group}のボーナス {cards}: {n}</translation>
    </message>
    <message>
        <source>{group}, {cards}: {n}</source>
        <translation>{group} {cards}: {n}</translation>
    </message>
    <message>
        <source>{n} paid look</source>
        <translation>有料の確認{n}回</translation>
    </message>
    <message>
        <source>{n} paid looks</source>
        <translation>有料の確認{n}回</translation>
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
        <translation>ポットを獲得: {chips}</translation>
    </message>
    <message>
        <source>Paid into the pot: {chips}</source>
        <translation>ポットへの支払い: {chips}</translation>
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
        <source>a point off for each player</source>
        <translation>人数分の点を引く</translation>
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
        <source>the penalty would not raise this score</source>
        <translation>ペナルティでも得点は増えない</translation>
    </message>
    <message>
        <source>{deed} ({rule}): {change}</source>
        <translation>{deed}（{rule}）: {change}</translation>
    </message>
    <message>
        <source>Kings count 0, aces 1 and twos −2. Jacks and queens count 10, and the rest their number.</source>
        <translation>キングは0点、エースは1点、2は−2点です。ジャックとクイーンは10点、ほかは数字どおりです。</translation>
    </message>
    <message>
        <source>Two cards of one rank in a column cancel out, and count 0.</source>
        <translation>縦の列に同じランクが2枚そろうと、打ち消し合って0点になります。</translation>
    </message>
    <message>
        <source>Welcome to Golf</source>
        <translation>ゴルフへようこそ</translation>
    </message>
    <message>
        <source>As in real golf, the lowest score wins. Your six cards are your score, so you want low ones.</source>
        <translation>本物のゴルフと同じで、得点が低い人の勝ちです。自分の6枚の合計が得点なので、低いカードを集めましょう。</translation>
    </message>
    <message>
        <source>Nobody has seen their cards yet. Everyone starts by turning any two face up.</source>
        <translation>まだ誰も自分のカードを見ていません。まず全員が好きな2枚を表にします。</translation>
    </message>
    <message>
        <source>Cards that you can click have a bright edge. Point at a card to see what it counts.</source>
        <translation>クリックできるカードは縁が光ります。カードにポインターを合わせると点数がわかります。</translation>
    </message>
    <message>
        <source>Watch your opponent</source>
        <translation>相手の番を見てみましょう</translation>
    </message>
    <message>
        <source>They play just as you do. What they throw away, you may take.</source>
        <translation>相手も同じようにプレイします。相手が捨てたカードは取ることができます。</translation>
    </message>
    <message>
        <source>The hole ends as soon as someone has all six cards face up, so keep an eye on theirs.</source>
        <translation>誰かの6枚がすべて表になるとホールは終わります。相手のカードにも注意しましょう。</translation>
    </message>
    <message>
        <source>Keep it or not?</source>
        <translation>使う？捨てる？</translation>
    </message>
    <message>
        <source>The {card} on the discard pile would lower your score, so take it.</source>
        <translation>捨て札の{card}で得点を下げられます。取りましょう。</translation>
    </message>
    <message>
        <source>The {card} on the discard pile is not much help, so try your luck with the stock.</source>
        <translation>捨て札の{card}はあまり役に立ちません。山札で運を試しましょう。</translation>
    </message>
    <message>
        <source>A turn is: pick up one card, then put one down.</source>
        <translation>自分の番では、1枚取って1枚捨てます。</translation>
    </message>
    <message>
        <source>You have one card face down. Swapping it ends the hole, so do that when you are ahead.</source>
        <translation>裏向きのカードはあと1枚です。これを交換するとホールが終わるので、勝っているときにしましょう。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>The {card} counts {points}, which is not much help. Click the pile to put it back.</source>
        <translation>{card}は{points}で、あまり役に立ちません。捨て札をクリックして戻しましょう。</translation>
    </message>
    <message>
        <source>The {card} counts {points}, and would not help. Click the discard pile to throw it away.</source>
        <translation>{card}は{points}で、役に立ちません。捨て札をクリックして捨てましょう。</translation>
    </message>
    <message>
        <source>The {card} makes a pair! Put it in the marked place, and both cards count 0.</source>
        <translation>{card}でペアができます！印の位置に置くと、2枚とも0点になります。</translation>
    </message>
    <message>
        <source>The {card} counts {points}, less than the marked card. Click that card to swap them.</source>
        <translation>{card}は{points}で、印のカードより低い点数です。そのカードをクリックして交換しましょう。</translation>
    </message>
    <message>
        <source>The {card} counts {points}; a hidden card averages about 5. Swap it for the marked one.</source>
        <translation>{card}は{points}です。裏向きのカードは平均で約5点なので、印のカードと交換しましょう。</translation>
    </message>
    <message>
        <source>{name}: {prompt}</source>
        <translation>{name}: {prompt}</translation>
    </message>
    <message>
        <source>Waiting for {name}.</source>
        <translation>{name}を待っています。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>The computer players are paused.</source>
        <translation>コンピューターは一時停止中です。</translation>
    </message>
    <message>
        <source>Playing now: {name}</source>
        <translation>{name}の番です</translation>
    </message>
    <message>
        <source>The hole is over.</source>
        <translation>このホールは終わりました。</translation>
    </message>
    <message>
        <source>Put back what you are looking at first.</source>
        <translation>見ているカードを先に伏せてください。</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>まだあなたの番ではありません。</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>先に質問に答えてください。</translation>
    </message>
    <message>
        <source>That card is not yours; it belongs to {name}.</source>
        <translation>それは{name}のカードです。自分のカードを選んでください。</translation>
    </message>
    <message>
        <source>There is no card that you may look at again.</source>
        <translation>もう一度見られるカードはありません。</translation>
    </message>
    <message>
        <source>Put the discard back first, if you would rather draw.</source>
        <translation>山札から引くなら、先に捨て札を戻してください。</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>前の番からの動き</translation>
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
        <source>Try</source>
        <translation>ここ</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Press Hint on your turn, and the coach&apos;s advice appears here.</source>
        <translation>自分の番に「ヒント」を押すと、コーチの助言がここに出ます。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Hint: {move}. {reason}</source>
        <translation>ヒント: {move}。{reason}</translation>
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
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Swap for card {0}</source>
        <translation>{0}番と交換</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨てる</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>+{cost:.1f}</source>
        <translation>+{cost:.1f}</translation>
    </message>
    <message>
        <source>A number is how many points that move should cost you, on average.</source>
        <translation>数字は、その手で平均して何点損をするかの見込みです。</translation>
    </message>
    <message>
        <source>Welcome back. These are the cards that you had seen.</source>
        <translation>おかえりなさい。これまでに見たカードです。</translation>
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
        <source>Put back</source>
        <translation>伏せる</translation>
    </message>
    <message>
        <source>Now turn up one of your face-down cards.</source>
        <translation>続けて、裏向きのカードを1枚表にしてください。</translation>
    </message>
    <message>
        <source>Click two of your cards to exchange them, or press Ready.</source>
        <translation>入れ替える2枚をクリックするか、「準備完了」を押してください。</translation>
    </message>
    <message>
        <source>Click the card to exchange it with.</source>
        <translation>入れ替える相手のカードをクリックしてください。</translation>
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
        <source>Choose {n} cards in your nearest row to look at.</source>
        <translation>手前の段から、見るカードを{n}枚選んでください。</translation>
    </message>
    <message>
        <source>Choose a card in your nearest row to look at.</source>
        <translation>手前の段から、見るカードを1枚選んでください。</translation>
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
        <source>Last turn! {prompt}</source>
        <translation>最後の番です！{prompt}</translation>
    </message>
    <message>
        <source>Pay {n} to look</source>
        <translation>{n}点払って見る</translation>
    </message>
    <message>
        <source>Click one of your cards to swap it, or put the discard back.</source>
        <translation>交換するカードをクリックするか、捨て札を戻してください。</translation>
    </message>
    <message>
        <source>Click one of your cards to swap it, or discard the new card.</source>
        <translation>交換するカードをクリックするか、引いたカードを捨ててください。</translation>
    </message>
    <message>
        <source>All your places are locked, so discard the new card.</source>
        <translation>交換できる位置がないので、引いたカードを捨ててください。</translation>
    </message>
    <message>
        <source>Click one of your cards to swap it.</source>
        <translation>交換するカードをクリックしてください。</translation>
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
        <source>Knock? You keep these cards, and the others get one last turn.</source>
        <translation>ノックしますか？あなたのカードはこれで確定し、ほかの人はあと1回ずつプレイします。</translation>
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
        <source>The lowest total was {points}.</source>
        <translation>最も低い合計は{points}でした。</translation>
    </message>
    <message>
        <source>Last hole: {ending}</source>
        <translation>最終ホール: {ending}</translation>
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
        <source>Review</source>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>同じ配り方で</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>{result} That was one hole; a match is nine.</source>
        <translation>{result}これで1ホールです。試合は9ホールで行います。</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>試合をする</translation>
    </message>
    <message>
        <source>Next hole</source>
        <translation>次のホール</translation>
    </message>
    <message>
        <source>See the cards</source>
        <translation>カードを見る</translation>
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
        <source>{name} kept the drawn card in place {place}, and discarded the {old}.</source>
        <translation>{name}が引いたカードを{place}番に置き、{old}を捨てました。</translation>
    </message>
    <message>
        <source>{name} put the {card} in place {place}, and discarded the {old}.</source>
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
        <source>Opening a game</source>
        <translation>ゲームを開いています</translation>
    </message>
    <message>
        <source>Checking every move of {name}…</source>
        <translation>{name}のすべての手を確認しています…</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>それはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>Chart of the total score</source>
        <translation>合計得点のグラフ</translation>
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
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>{action} (key: {key})</source>
        <translation>{action}（キー: {key}）</translation>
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
        <source>The coach found no mistakes.</source>
        <translation>ミスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Hole {n}, {grade}</source>
        <translation>ホール{n}、{grade}</translation>
    </message>
    <message>
        <source>Hole {n}: {cost}</source>
        <translation>ホール{n}: {cost}</translation>
    </message>
    <message>
        <source>Holes graded</source>
        <translation>評価済みのホール</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done}／{all}</translation>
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
        <source>Review with the coach</source>
        <translation>コーチと振り返る</translation>
    </message>
    <message>
        <source>There is nothing to review until a hole is finished.</source>
        <translation>ホールが終わるまで、振り返るものはありません。</translation>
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
        <source>&amp;Luck and decisions</source>
        <translation>運と判断(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>プレイヤー(&amp;P):</translation>
    </message>
    <message>
        <source>Hole {n} ({points})</source>
        <translation>ホール{n}（{points}）</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Not graded yet</source>
        <translation>未評価</translation>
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
        <source>The coach is thinking…</source>
        <translation>コーチが考えています…</translation>
    </message>
    <message>
        <source>No hole is graded yet.</source>
        <translation>評価済みのホールはまだありません。</translation>
    </message>
    <message>
        <source>In the holes graded so far: {summary}</source>
        <translation>評価済みのホールでは: {summary}</translation>
    </message>
    <message>
        <source>Costliest mistakes: click one to see it</source>
        <translation>大きなミス（クリックでその場面へ）</translation>
    </message>
    <message>
        <source>Lower is better, so an arrow to the left saved points. Expected is what an expert would make of the deal; luck is the cards that came and what the others did.</source>
        <translation>低いほど好成績なので、左向きの矢印は得をした分です。「見込み」は達人がこの配り方で見込む得点、「運」は引いたカードとほかの人のプレイによる分です。</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Hole by hole: click one to step through it</source>
        <translation>ホールごと（クリックで1手ずつ確認）</translation>
    </message>
    <message>
        <source>Played: {played}. Best: {best}.</source>
        <translation>実際: {played}。最善: {best}。</translation>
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
        <source>What the coach says</source>
        <translation>コーチの意見</translation>
    </message>
    <message>
        <source>Moves of this hole</source>
        <translation>このホールの手順</translation>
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
        <source>The match is over. {result}</source>
        <translation>試合は終わりました。{result}</translation>
    </message>
    <message>
        <source>Step through the moves with the buttons or the arrow keys, or press Watch.</source>
        <translation>ボタンか矢印キーで1手ずつ進めるか、「再生」を押してください。</translation>
    </message>
    <message>
        <source>The table shows only what {name} had seen.</source>
        <translation>テーブルには、{name}が見たカードだけを表示しています。</translation>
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
        <source>Score</source>
        <translation>得点</translation>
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
        <source>Good luck saved {n} points.</source>
        <translation>運が良く、{n}点の得でした。</translation>
    </message>
    <message>
        <source>Bad luck cost {n} points.</source>
        <translation>運が悪く、{n}点の損でした。</translation>
    </message>
    <message>
        <source>Decisions cost {n} points.</source>
        <translation>判断による損は{n}点です。</translation>
    </message>
    <message>
        <source>Decisions saved {n} points.</source>
        <translation>判断で{n}点減らしました。</translation>
    </message>
    <message>
        <source>Counting their effect on the other players, they cost {n}.</source>
        <translation>ほかの人への影響も含めると、{n}点の損です。</translation>
    </message>
    <message>
        <source>Decisions cost nothing.</source>
        <translation>判断による損はありません。</translation>
    </message>
    <message>
        <source>{grade}: cost {cost} points</source>
        <translation>{grade}: {cost}点の損</translation>
    </message>
    <message>
        <source>{move} → {then}</source>
        <translation>{move} → {then}</translation>
    </message>
    <message>
        <source>{grade}.</source>
        <translation>{grade}。</translation>
    </message>
    <message>
        <source>{grade} The coach&apos;s best was: {move}; {reason}.</source>
        <translation>{grade}コーチの最善手は「{move}」でした。{reason}。</translation>
    </message>
    <message>
        <source>Other moves</source>
        <translation>ほかの手</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損</translation>
    </message>
    <message>
        <source>Also best</source>
        <translation>これも最善</translation>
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
        <source>Choose the game and players…</source>
        <translation>ゲームとプレイヤーを選ぶ…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊び方を覚える</translation>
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
        <source>New to Golf? Learn in one hole</source>
        <translation>はじめての方へ: 1ホールで覚える</translation>
    </message>
    <message>
        <source>Can be chosen</source>
        <translation>選べます</translation>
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
        <source>This hole {n}</source>
        <translation>今回 {n}</translation>
    </message>
    <message>
        <source>Showing {n}</source>
        <translation>表 {n}</translation>
    </message>
    <message>
        <source>Total {n}</source>
        <translation>合計 {n}</translation>
    </message>
    <message>
        <source>Chips {n}</source>
        <translation>チップ {n}</translation>
    </message>
    <message>
        <source>Looks {n}</source>
        <translation>確認 {n}</translation>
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
        <source>Knocked</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>休み</translation>
    </message>
    <message>
        <source>Hole {n}, playing to {target}</source>
        <translation>ホール{n}（{target}点まで）</translation>
    </message>
    <message>
        <source>Pot {n}</source>
        <translation>ポット {n}</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>手元</translation>
    </message>
    <message>
        <source>Stock {n}</source>
        <translation>山札 {n}</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>捨て札</translation>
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
        <source>Pair</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>2列</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>{card}: {points}</source>
        <translation>{card}: {points}</translation>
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
        <source>{name}, card {n} (row {row}, column {column})</source>
        <translation>{name}の{n}番（上から{row}段目、左から{column}列目）</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>ディーラー</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>手番</translation>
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
        <source>Empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>裏向き</translation>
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
        <source>Locked: it cannot be swapped</source>
        <translation>固定: 交換できません</translation>
    </message>
    <message>
        <source>It can be swapped only once</source>
        <translation>交換は1回だけです</translation>
    </message>
    <message>
        <source>You may look at it again</source>
        <translation>もう一度見られます</translation>
    </message>
    <message>
        <source>Showing {before} → {after} ({change})</source>
        <translation>表の合計 {before} → {after}（{change}）</translation>
    </message>
    <message>
        <source>Showing {before} → {after}, with one hidden card fewer</source>
        <translation>表の合計 {before} → {after}、裏向きが1枚減ります</translation>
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
        <source>D</source>
        <extracomment>Short for &quot;Dealer&quot;, on a small name plate.</extracomment>
        <translation>親</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>カードテーブル</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>{rules}, deal {n}</source>
        <translation>{rules}（ディール{n}）</translation>
    </message>
    <message>
        <source>{trouble} You can play on, and use Save as to keep it elsewhere.</source>
        <translation>{trouble}このまま続けられます。「名前を付けて保存」で別の場所に保存できます。</translation>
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
        <source>The stock is empty, so the discards must be reshuffled first.</source>
        <translation>山札がないので、先に捨て札を切り直す必要があります。</translation>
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
        <source>Cards cannot be rearranged now.</source>
        <translation>いまはカードを並べ替えられません。</translation>
    </message>
    <message>
        <source>The places are numbered from 1 to {n}.</source>
        <translation>位置の番号は1から{n}までです。</translation>
    </message>
    <message>
        <source>These rules do not allow looking at a face-down card.</source>
        <translation>このルールでは、裏向きのカードを見ることはできません。</translation>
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
        <source>Rearranging names two different places, the lower first.</source>
        <translation>並べ替えでは、異なる2つの位置を小さい番号から指定します。</translation>
    </message>
    <message>
        <source>Every place is locked, so the discard cannot be taken.</source>
        <translation>交換できる位置がないので、捨て札は取れません。</translation>
    </message>
    <message>
        <source>That place is locked: face-up cards stay.</source>
        <translation>その位置は固定されています。表向きのカードは交換できません。</translation>
    </message>
    <message>
        <source>That place is locked: it has had its one swap.</source>
        <translation>その位置は固定されています。1回だけの交換はもう使いました。</translation>
    </message>
    <message>
        <source>These rules do not allow knocking.</source>
        <translation>このルールではノックできません。</translation>
    </message>
    <message>
        <source>Someone has already closed this hole.</source>
        <translation>このホールは、すでにほかの人が締めました。</translation>
    </message>
    <message>
        <source>These rules do not allow turning everything up.</source>
        <translation>このルールでは、カードを一度に全部表にすることはできません。</translation>
    </message>
    <message>
        <source>The first dealer must be a seat from 0 to {n}.</source>
        <translation>最初のディーラーは、0から{n}までの席にしてください。</translation>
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
        <source>{text} is not a move; moves are written like draw, swap 3 or move 1 2.</source>
        <translation>{text}は手として読めません。手は draw、swap 3、move 1 2 のように書きます。</translation>
    </message>
    <message>
        <source>The deck is not the {n} cards that these rules use: {difference}.</source>
        <translation>カードの組が、このルールで使う{n}枚と合いません（{difference}）。</translation>
    </message>
    <message>
        <source>The discards are not due to be reshuffled.</source>
        <translation>いまは捨て札を切り直す場面ではありません。</translation>
    </message>
    <message>
        <source>The new stock is not the discards without the top one: {difference}.</source>
        <translation>新しい山札が、一番上を除いた捨て札と合いません（{difference}）。</translation>
    </message>
    <message>
        <source>it has one {card} too many</source>
        <translation>{card}が1枚多すぎます</translation>
    </message>
    <message>
        <source>it lacks one {card}</source>
        <translation>{card}が1枚足りません</translation>
    </message>
    <message>
        <source>pairs your {ranks}</source>
        <translation>{ranks}がペアになります</translation>
    </message>
    <message>
        <source>makes a match with a wild jack</source>
        <translation>ワイルドのジャックでそろいます</translation>
    </message>
    <message>
        <source>completes a line of {ranks}</source>
        <translation>{ranks}のラインが完成します</translation>
    </message>
    <message>
        <source>completes a square of {ranks}</source>
        <translation>{ranks}の四角が完成します</translation>
    </message>
    <message>
        <source>completes two columns of {ranks}</source>
        <translation>{ranks}の2列が完成します</translation>
    </message>
    <message>
        <source>puts two {ranks} in a line</source>
        <translation>{ranks}が同じラインに2枚並びます</translation>
    </message>
    <message>
        <source>breaks up your matched {ranks}</source>
        <translation>そろっている{ranks}が崩れます</translation>
    </message>
    <message>
        <source>replaces your {rank} and lowers your score by {n}</source>
        <translation>{rank}と替えて、得点が{n}点下がります</translation>
    </message>
    <message>
        <source>replaces your {rank} and raises your score by {n}</source>
        <translation>{rank}と替えて、得点が{n}点上がります</translation>
    </message>
    <message>
        <source>replaces your {rank} for the same score</source>
        <translation>{rank}と替えても、得点は変わりません</translation>
    </message>
    <message>
        <source>replaces an unseen card, for about {n} less on average</source>
        <translation>見ていないカードと替えて、平均で約{n}点下がります</translation>
    </message>
    <message>
        <source>replaces an unseen card, for about {n} more on average</source>
        <translation>見ていないカードと替えて、平均で約{n}点上がります</translation>
    </message>
    <message>
        <source>replaces an unseen card that is likely to count about the same</source>
        <translation>見ていないカードと替えても、得点はほぼ同じ見込みです</translation>
    </message>
    <message>
        <source>improves your layout about {n}% of the time</source>
        <translation>約{n}%の確率でレイアウトが良くなります</translation>
    </message>
    <message>
        <source>is unlikely to help, and keeps your cards as they are</source>
        <translation>良くなる見込みは薄いものの、いまのカードを保てます</translation>
    </message>
    <message>
        <source>the {rank} would not lower your score</source>
        <translation>{rank}では得点が下がりません</translation>
    </message>
    <message>
        <source>passes up the {rank}, which could lower your score by about {n}</source>
        <translation>約{n}点下げられる{rank}を見送ります</translation>
    </message>
    <message>
        <source>stops with about {n}, against about {other} for the best other layout so far</source>
        <translation>約{n}点で止めます。ほかの人の最少は、いまのところ約{other}点です</translation>
    </message>
    <message>
        <source>shows you one of your cards</source>
        <translation>自分のカードが1枚わかります</translation>
    </message>
    <message>
        <source>shows you a card that could match your {rank}</source>
        <translation>{rank}とそろうかもしれないカードがわかります</translation>
    </message>
    <message>
        <source>shows you a card that cannot match the ones you know</source>
        <translation>知っているカードとはそろわない位置のカードがわかります</translation>
    </message>
    <message>
        <source>turns up an unseen card, without changing it</source>
        <translation>見ていないカードを、替えずに表にします</translation>
    </message>
    <message>
        <source>turns up your {rank}, which you already know</source>
        <translation>すでに知っている{rank}を表にします</translation>
    </message>
    <message>
        <source>pays {n} to see a card before you decide</source>
        <translation>決める前に、{n}点払ってカードを見ます</translation>
    </message>
    <message>
        <source>pays {n} to see your {rank} again</source>
        <translation>{n}点払って、{rank}をもう一度見ます</translation>
    </message>
    <message>
        <source>leaves your cards where they are</source>
        <translation>カードの位置を変えません</translation>
    </message>
    <message>
        <source>moves your {rank} to another place</source>
        <translation>{rank}を別の位置へ移します</translation>
    </message>
    <message>
        <source>trades two unseen cards, which changes nothing</source>
        <translation>見ていない2枚の入れ替えなので、何も変わりません</translation>
    </message>
    <message>
        <source>{reason}, and goes out while you look lowest</source>
        <translation>{reason}。最少得点と見られるうちに上がります</translation>
    </message>
    <message>
        <source>{reason}, and goes out while another layout looks lower</source>
        <translation>{reason}。もっと低そうな人がいるのに上がります</translation>
    </message>
    <message>
        <source>{reason}, and goes out</source>
        <translation>{reason}。これで上がりです</translation>
    </message>
    <message>
        <source>{reason}, and leaves the next player a card that they can match</source>
        <translation>{reason}。次の人がそろえられるカードを渡します</translation>
    </message>
    <message>
        <source>{reason}, and the jack skips the next player</source>
        <translation>{reason}。ジャックで次の人は1回休みです</translation>
    </message>
    <message>
        <source>{reason}: the best chance of winning the match</source>
        <translation>{reason}。試合に勝つ見込みが最も高い手です</translation>
    </message>
    <message>
        <source>{reason}; it is too soon to go out</source>
        <translation>{reason}。上がるにはまだ早すぎます</translation>
    </message>
    <message>
        <source>{reason}; what counts more is that it brings you nearer to going out</source>
        <translation>{reason}。それより、上がりに近づくことが大切です</translation>
    </message>
    <message>
        <source>{reason}; what counts more is that you then know one more card</source>
        <translation>{reason}。それより、わかるカードが1枚増えることが大切です</translation>
    </message>
    <message>
        <source>{reason}; it leaves more to gain from the cards to come</source>
        <translation>{reason}。この先のカードで良くなる余地が残ります</translation>
    </message>
    <message>
        <source>{reason}; it helps the other players least</source>
        <translation>{reason}。ほかの人の得が最も小さい手です</translation>
    </message>
    <message>
        <source>{reason}; but it lowers your chance of winning the match</source>
        <translation>{reason}。ただし、試合に勝つ見込みが下がります</translation>
    </message>
    <message>
        <source>{reason}; but it gives the others more time</source>
        <translation>{reason}。ただし、ほかの人に時間を与えます</translation>
    </message>
    <message>
        <source>{reason}; but it brings you no nearer to going out</source>
        <translation>{reason}。ただし、上がりには近づきません</translation>
    </message>
    <message>
        <source>{reason}; but it leaves less to gain from the cards to come</source>
        <translation>{reason}。ただし、この先のカードで良くなる余地が減ります</translation>
    </message>
    <message>
        <source>{reason}; but it helps the other players more</source>
        <translation>{reason}。ただし、ほかの人の得のほうが大きくなります</translation>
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
        <source>{rank}s</source>
        <translation>{rank}</translation>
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
        <source>The computer players&apos; file {path} is missing or damaged; install the program again.</source>
        <translation>コンピューター用のファイル {path} がないか、壊れています。インストールし直してください。</translation>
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
        <source>There is no such file.</source>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>ファイルを読めません（{cause}）。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 10 MB.</source>
        <translation>ファイルが上限の10 MBを超えています。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>The file is nested too deeply, or has too many parts, to be a Golf file.</source>
        <translation>入れ子が深すぎるか項目が多すぎるため、ゴルフのファイルとして読めません。</translation>
    </message>
    <message>
        <source>The file holds a number that is far too long.</source>
        <translation>ファイルに、桁が多すぎる数があります。</translation>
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
        <source>The file is cut off before its end.</source>
        <translation>ファイルが途中で切れています。</translation>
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
        <source>Line {line} has a comma after the last item of a list or object; remove it.</source>
        <translation>{line}行目で、リストかオブジェクトの最後の項目の後にコンマがあります。取り除いてください。</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}, near {text}.</source>
        <translation>{line}行目の{column}文字目（{text}の付近）が、正しいJSONではありません。</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>ファイルがUTF-8やUTF-16のテキストではありません。</translation>
    </message>
    <message>
        <source>The file gives {key} twice.</source>
        <translation>ファイルに{key}が2回あります。</translation>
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
        <source>&quot;format&quot; must be 1.</source>
        <translation>&quot;format&quot;は1にしてください。</translation>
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
        <source>&quot;{key}&quot; is missing.</source>
        <translation>&quot;{key}&quot;がありません。</translation>
    </message>
    <message>
        <source>A player must be an object with a &quot;name&quot;.</source>
        <translation>プレイヤーは、&quot;name&quot;を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Player {n}: {problem}</source>
        <translation>プレイヤー{n}: {problem}</translation>
    </message>
    <message>
        <source>A hole must be an object with a &quot;deck&quot; and &quot;moves&quot;.</source>
        <translation>ホールは、&quot;deck&quot;と&quot;moves&quot;を持つオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>Hole {hole}: {problem}</source>
        <translation>ホール{hole}: {problem}</translation>
    </message>
    <message>
        <source>A move must be text, in quotation marks.</source>
        <translation>手は、引用符で囲んだテキストにしてください。</translation>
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
        <source>Hole {hole} stops after move {move}, where a &quot;restock&quot; must follow.</source>
        <translation>ホール{hole}は{move}手目で止まっていますが、その後に&quot;restock&quot;が必要です。</translation>
    </message>
    <message>
        <source>This file holds a game, not house rules.</source>
        <translation>このファイルはハウスルールではなく、ゲームです。</translation>
    </message>
    <message>
        <source>Birdie</source>
        <translation>バーディー</translation>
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
        <source>Bogey</source>
        <translation>ボギー</translation>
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
        <source>{code} is not a card; write cards like AS, 10D or JK.</source>
        <translation>{code}はカードとして読めません。カードは AS、10D、JK のように書きます。</translation>
    </message>
    <message>
        <source>There are far more cards than any deck holds.</source>
        <translation>カードの枚数が、どの組と比べても多すぎます。</translation>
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
        <source>To suit the players</source>
        <translation>人数に合わせる</translation>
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
        <source>The points that a card counts when it is not matched.</source>
        <translation>そろっていないときの、そのカードの点数です。</translation>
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
        <source>Like any queen</source>
        <translation>ほかのクイーンと同じ</translation>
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
        <source>Opening cards</source>
        <translation>最初のカードの枚数</translation>
    </message>
    <message>
        <source>How many cards you look at or turn up before play.</source>
        <translation>プレイの前に見る、または表にするカードの枚数です。</translation>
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
        <translation>カードを見る代金</translation>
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
        <source>Face up</source>
        <translation>表向き</translation>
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
        <source>Knocking</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>Instead of drawing you may knock. Everyone else then has one last turn.</source>
        <translation>引く代わりにノックできます。ほかの人はあと1回ずつプレイします。</translation>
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
        <source>After discarding a draw</source>
        <translation>引いたカードを捨てた後</translation>
    </message>
    <message>
        <source>Whether throwing away the card that you drew makes you turn one of yours up.</source>
        <translation>引いたカードをそのまま捨てたとき、自分のカードを1枚表にするかどうかを決めます。</translation>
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
        <source>Turn everything up as your turn</source>
        <translation>手番として全部を表にする</translation>
    </message>
    <message>
        <source>Instead of drawing you may turn all your cards face up, and so go out.</source>
        <translation>引く代わりに、自分のカードを全部表にして上がれます。</translation>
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
        <source>When the stock runs out</source>
        <translation>山札がなくなったとき</translation>
    </message>
    <message>
        <source>What happens when there are no cards left to draw.</source>
        <translation>引くカードがなくなったらどうするかを決めます。</translation>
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
        <source>Matching cards</source>
        <translation>同位札のそろえ方</translation>
    </message>
    <message>
        <source>Where cards of one rank must lie to cancel each other and score 0.</source>
        <translation>同じランクのカードがどう並ぶと、打ち消し合って0点になるかを決めます。</translation>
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
        <source>Three in a row, column or diagonal</source>
        <translation>縦・横・斜めの3枚</translation>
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
        <source>A match of twos</source>
        <translation>2がそろったとき</translation>
    </message>
    <message>
        <source>Twos can cancel like other cards, keep their value, or score points as a pair.</source>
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
        <source>If you close and are not lowest</source>
        <translation>締めて最少得点でなかったら</translation>
    </message>
    <message>
        <source>The penalty for being first to knock or go out without having the lowest cards.</source>
        <translation>最初にノックするか上がったのに、最少得点でなかったときのペナルティです。</translation>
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
        <source>Penalty points</source>
        <translation>ペナルティの点数</translation>
    </message>
    <message>
        <source>How many points the penalty adds.</source>
        <translation>ペナルティで加える点数です。</translation>
    </message>
    <message>
        <source>If you close and are lowest</source>
        <translation>締めて最少得点だったら</translation>
    </message>
    <message>
        <source>The reward for being first to knock or go out and having the lowest cards.</source>
        <translation>最初にノックするか上がって、最少得点だったときのごほうびです。</translation>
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
        <translation>同じ得点の人がいても、ホールを締めた人は成功になります。</translation>
    </message>
    <message>
        <source>Stake for the pot</source>
        <translation>ポットに出すチップ</translation>
    </message>
    <message>
        <source>Chips each, or 0 for no pot. Close and be lowest to take it, or else pay as much.</source>
        <translation>1人あたりの枚数で、0ならポットなしです。締めて最少得点なら総取り、違えば同額を払います。</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>ホール数</translation>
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
        <source>Not used</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>There are too few cards for {n} players: use more packs, or seat fewer players.</source>
        <translation>{n}人で遊ぶにはカードが足りません。パックを増やすか、人数を減らしてください。</translation>
    </message>
    <message>
        <source>Golf is played by 2 to 12 players, not {n}.</source>
        <translation>ゴルフは2〜12人で遊びます。{n}人では遊べません。</translation>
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
        <source>Rearranging needs cards turned face up before play: choose that opening, or turn it off.</source>
        <translation>並べ替えは、最初にカードを表にする場合だけ使えます。その見方を選ぶか、並べ替えをオフにしてください。</translation>
    </message>
    <message>
        <source>Looking again needs a look before play: choose such an opening, or turn it off.</source>
        <translation>見直しは、最初にカードを見る場合だけ使えます。その見方を選ぶか、見直しをオフにしてください。</translation>
    </message>
    <message>
        <source>You always see a hand, so there is no look to buy: drop paid looks, or change the opening.</source>
        <translation>手札はいつでも見えるので、点数を払って見る意味がありません。代金を0にするか、最初の見方を変えてください。</translation>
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
        <source>Lines of three need the nine-card game: choose another way for cards to match.</source>
        <translation>3枚のラインは9枚ゴルフ専用です。ほかのそろえ方を選んでください。</translation>
    </message>
    <message>
        <source>Wild jacks have nothing to match: let cards match, or turn wild jacks off.</source>
        <translation>ワイルドのジャックがそろう相手がありません。そろえ方を選ぶか、ワイルドをオフにしてください。</translation>
    </message>
    <message>
        <source>Two columns of the nine-card game hold six cards, not four: turn this bonus off.</source>
        <translation>9枚ゴルフの2列は、4枚ではなく6枚です。このボーナスをオフにしてください。</translation>
    </message>
    <message>
        <source>Cards match in threes here, so a pair cannot score: remove its points, or match pairs.</source>
        <translation>このルールでは3枚でそろうので、ペアに点数は付けられません。点数をやめるか、2枚でそろうようにしてください。</translation>
    </message>
    <message>
        <source>No effect: {n} players use that many packs anyway.</source>
        <translation>効果なし: {n}人なら、もともとそのパック数です。</translation>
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
        <source>No effect: you see your whole hand.</source>
        <translation>効果なし: 手札はすべて見えます。</translation>
    </message>
    <message>
        <source>No effect: no card in a hand is unseen.</source>
        <translation>効果なし: 手札には、見ていないカードがありません。</translation>
    </message>
    <message>
        <source>No effect: the number of opening cards is 0.</source>
        <translation>効果なし: 最初のカードの枚数が0です。</translation>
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
        <source>No effect: the match goes on until someone passes {n}.</source>
        <translation>効果なし: 試合は誰かが{n}点を超えるまで続きます。</translation>
    </message>
    <message>
        <source>No effect: cards never match.</source>
        <translation>効果なし: このルールではカードはそろいません。</translation>
    </message>
    <message>
        <source>No effect: there are no jokers.</source>
        <translation>効果なし: ジョーカーがありません。</translation>
    </message>
    <message>
        <source>No effect: there are too few jokers to make a match.</source>
        <translation>効果なし: そろえるにはジョーカーが足りません。</translation>
    </message>
    <message>
        <source>No effect: they score 0 either way.</source>
        <translation>効果なし: どちらでも0点です。</translation>
    </message>
    <message>
        <source>No effect: a square is also two columns, whose bonus is at least as good.</source>
        <translation>効果なし: 四角は2列でもあり、2列のボーナスが同じかそれ以上に得です。</translation>
    </message>
    <message>
        <source>No effect: two columns are also a square, whose bonus is better.</source>
        <translation>効果なし: 2列は四角でもあり、四角のボーナスのほうが得です。</translation>
    </message>
    <message>
        <source>No effect: there is no knocking and everyone plays out, so nobody closes the hole.</source>
        <translation>効果なし: ノックがなく全員が上がるまで続けるので、ホールを締める人がいません。</translation>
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
        <source>No effect: the penalty is 0 points.</source>
        <translation>効果なし: ペナルティが0点です。</translation>
    </message>
    <message>
        <source>No effect unless the reward changes your score by set points.</source>
        <translation>ごほうびが「決めた点数だけ増減する」のときだけ使われます。</translation>
    </message>
    <message>
        <source>No effect: the reward is 0 points.</source>
        <translation>効果なし: ごほうびが0点です。</translation>
    </message>
    <message>
        <source>No effect without a penalty, a reward or a pot.</source>
        <translation>ペナルティ、ごほうび、ポットのどれかがあるときだけ使われます。</translation>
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
        <source>{game}, {n} house rule</source>
        <translation>{game}、ハウスルール{n}個</translation>
    </message>
    <message>
        <source>{game}, {n} house rules</source>
        <translation>{game}、ハウスルール{n}個</translation>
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
        <source>Write {setting} as KEY=VALUE, such as jokers=2.</source>
        <translation>{setting}は、jokers=2 のように「キー=値」の形で書いてください。</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low}から{high}までの整数</translation>
    </message>
    <message>
        <source>{some} or {last}</source>
        <translation>{some}または{last}</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be an object of ranks and their points, in curly brackets.</source>
        <translation>&quot;values&quot;は、ランクと点数を波かっこで囲んだオブジェクトにしてください。</translation>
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
        <source>There is no option {key}; did you mean &quot;{nearest}&quot;?</source>
        <translation>{key}という設定はありません。&quot;{nearest}&quot;ではありませんか？</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {allowed}, not {value}.</source>
        <translation>&quot;{key}&quot;に{value}は使えません。{allowed}にしてください。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>配り方</translation>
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
        <source>The end of a hole</source>
        <translation>ホールの終わり</translation>
    </message>
    <message>
        <source>Counting your cards</source>
        <translation>点数の数え方</translation>
    </message>
    <message>
        <source>Closing the hole</source>
        <translation>ホールを締めた人</translation>
    </message>
    <message>
        <source>Swap high cards for low ones: the lowest total wins, and a tie is shared.</source>
        <translation>高いカードを低いカードに交換していきます。合計が最も低い人の勝ちで、同点なら勝ちを分け合います。</translation>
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
        <source>Play goes clockwise from the dealer&apos;s left. The deal moves on one seat each hole.</source>
        <translation>ディーラーの左隣から時計回りに進めます。ディーラーはホールごとに隣へ移ります。</translation>
    </message>
    <message>
        <source>Pick up your cards, keeping them in their places. You may always see your own cards.</source>
        <translation>並び順を変えずにカードを手に持ちます。自分のカードはいつでも見られます。</translation>
    </message>
    <message>
        <source>You start without seeing any of your cards.</source>
        <translation>自分のカードを1枚も見ずに始めます。</translation>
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
        <source>Then you may move your cards to other places, without turning any over.</source>
        <translation>その後、表裏を変えずにカードの位置を入れ替えられます。</translation>
    </message>
    <message>
        <source>Whenever you like, you may look again at whatever lies where you first looked.</source>
        <translation>最初に見た位置にあるカードは、いつでも見直せます。</translation>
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
        <source>Do one of these:</source>
        <translation>次のどれか1つを行います。</translation>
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
        <source>Turn one of your cards face up.</source>
        <translation>自分のカードを1枚表にします。</translation>
    </message>
    <message>
        <source>Turn all your cards face up.</source>
        <translation>自分のカードを全部表にします。</translation>
    </message>
    <message>
        <source>Knock, and do nothing else, to call the end of the hole.</source>
        <translation>ノックして、ホールの終わりを宣言します。この番はほかに何もしません。</translation>
    </message>
    <message>
        <source>In a swap, the new card lies face up, and the old one goes on the discard pile.</source>
        <translation>交換では、新しいカードを表向きに置き、元のカードを捨て札にします。</translation>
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
        <source>A face-up card cannot be swapped.</source>
        <translation>表向きのカードは交換できません。</translation>
    </message>
    <message>
        <source>A place that you did not see before the first turn can be swapped only once.</source>
        <translation>プレイの前に見なかった位置は、1回しか交換できません。</translation>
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
        <source>A jack that you discard, drawn or swapped out, costs the next player their turn.</source>
        <translation>引いたものでも交換したものでも、ジャックを捨てると次の人は1回休みです。</translation>
    </message>
    <message>
        <source>You go out when your turn ends with all your cards face up.</source>
        <translation>自分の番の終わりにカードがすべて表になっていれば、上がりです。</translation>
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
        <source>After a knock, everyone else has one last turn, in which they cannot knock.</source>
        <translation>ノックの後、ほかの人はあと1回ずつプレイします。その番ではノックできません。</translation>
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
        <source>Nobody may knock in a last turn.</source>
        <translation>最後の番ではノックできません。</translation>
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
        <source>If the stock runs out, shuffle all but the top discard to make a new one.</source>
        <translation>山札がなくなったら、一番上を除く捨て札を切り直して新しい山札にします。</translation>
    </message>
    <message>
        <source>If the stock runs out, the hole ends after that turn.</source>
        <translation>山札がなくなったら、その番でホールが終わります。</translation>
    </message>
    <message>
        <source>Turn all your cards up, and add up their points:</source>
        <translation>カードを全部表にして、点数を合計します。</translation>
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
        <source>Three of one rank in a row, column or diagonal match and score 0. Lines may cross.</source>
        <translation>同じランクの3枚が縦・横・斜めに並ぶと、0点になります。ラインは交差してもかまいません。</translation>
    </message>
    <message>
        <source>A card can be in only one pair. Pair all that you can, in the way that scores lowest.</source>
        <translation>1枚のカードは1つのペアにしか使えません。作れるペアはすべて、得点が最も低くなる組み方で作ります。</translation>
    </message>
    <message>
        <source>Four cards of one rank that fill any two columns score {n} together.</source>
        <translation>同じランクの4枚がどこか2つの列を埋めると、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>Four cards of one rank in a square score {n} together.</source>
        <translation>同じランクの4枚が四角に並ぶと、合わせて{n}点です。</translation>
    </message>
    <message>
        <source>A card can be in only one such four. Count them in the way that scores lowest.</source>
        <translation>1枚のカードは、こうした4枚組の1つにしか使えません。得点が最も低くなるように数えます。</translation>
    </message>
    <message>
        <source>A card in a square still completes a match of three for the other cards.</source>
        <translation>四角に使ったカードも、ほかのカードの3枚ぞろいには使えます。</translation>
    </message>
    <message>
        <source>A wild jack is only a jack in such a four.</source>
        <translation>こうした4枚組では、ワイルドのジャックもただのジャックです。</translation>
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
        <source>The one-eyed jacks, spades and hearts, are wild. A match with one in it scores 0.</source>
        <translation>片目のジャック（スペードとハート）はワイルドです。これを使ってそろえた組は0点です。</translation>
    </message>
    <message>
        <source>Twos never match anything, so they keep their value.</source>
        <translation>2はどのカードともそろわず、元の点数のままです。</translation>
    </message>
    <message>
        <source>A matching pair of twos scores {n} instead.</source>
        <translation>2のペアは、0点ではなく{n}点です。</translation>
    </message>
    <message>
        <source>Jokers never match anything, so they keep their value.</source>
        <translation>ジョーカーはどのカードともそろわず、元の点数のままです。</translation>
    </message>
    <message>
        <source>A matching pair of jokers scores {n} instead.</source>
        <translation>ジョーカーのペアは、0点ではなく{n}点です。</translation>
    </message>
    <message>
        <source>Cards that match always cancel, even when they would score less apart.</source>
        <translation>そろったカードは、別々に数えたほうが低くなる場合でも必ず打ち消し合います。</translation>
    </message>
    <message>
        <source>Everyone stakes {n} in chips for a pot, but under these rules nobody can win it.</source>
        <translation>全員がポットにチップを{n}枚出しますが、このルールでは誰も取れません。</translation>
    </message>
    <message>
        <source>The first player to go out closes the hole.</source>
        <translation>最初に上がった人が、ホールを締めた人になります。</translation>
    </message>
    <message>
        <source>The first player to knock or go out closes the hole.</source>
        <translation>最初にノックするか上がった人が、ホールを締めた人になります。</translation>
    </message>
    <message>
        <source>The player who knocks closes the hole.</source>
        <translation>ノックした人が、ホールを締めた人になります。</translation>
    </message>
    <message>
        <source>The closer succeeds if nobody&apos;s cards score lower. A tie is good enough.</source>
        <translation>締めた人は、自分より低い人がいなければ成功です。同点でもかまいません。</translation>
    </message>
    <message>
        <source>The closer succeeds only if their cards score lower than everyone else&apos;s.</source>
        <translation>締めた人は、ほかの誰よりも低いときだけ成功です。</translation>
    </message>
    <message>
        <source>Points for looks are added after this.</source>
        <translation>カードを見た代金は、この後で加えます。</translation>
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
        <source>A closer who succeeds takes the pot. One who fails pays in as much again, and the pot carries over. Chips do not decide the match.</source>
        <translation>成功するとポットをもらえます。失敗するとポットと同じ額を払い、ポットは持ち越します。チップは試合の勝敗には関係ありません。</translation>
    </message>
    <message>
        <source>A closer who succeeds scores 0, or keeps a score that is below 0.</source>
        <translation>成功すると得点は0になります。マイナスなら、そのままです。</translation>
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
        <source>A closer who succeeds adds {n} to their score.</source>
        <translation>成功すると、得点に{n}点を加えます。</translation>
    </message>
    <message>
        <source>A closer who fails adds {n} to their score.</source>
        <translation>失敗すると、得点に{n}点を加えます。</translation>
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
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>Only if adjacent</source>
        <translation>隣り合うときだけ</translation>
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
        <source>Winning knock: +10 as printed, or −10</source>
        <translation>ノック成功: 原文どおり+10点、または−10点</translation>
    </message>
    <message>
        <source>The printed rule adds 10, which punishes success and is probably a misprint for −10.</source>
        <translation>原文では10点を加えますが、成功して損をするので、−10点の誤記と思われます。</translation>
    </message>
    <message>
        <source>−10, a reward</source>
        <translation>−10点（ごほうび）</translation>
    </message>
    <message>
        <source>+10, as printed</source>
        <translation>+10点（原文どおり）</translation>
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
        <translation>ポットを賭ける</translation>
    </message>
    <message>
        <source>Everyone stakes a chip. A winning knock takes the pot, and a failed one doubles it.</source>
        <translation>全員がチップを1枚出します。ノックに成功すればポットをもらい、失敗すればポットを2倍にします。</translation>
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
        <source>A column of twos keeps its value, or scores −20</source>
        <translation>2の列は元の点数のまま、または−20点</translation>
    </message>
    <message>
        <source>Matching twos no longer cancel to 0.</source>
        <translation>2がそろっても0点になりません。</translation>
    </message>
    <message>
        <source>Scores −20</source>
        <translation>−20点</translation>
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
        <source>The file {path} cannot be read: {cause}. It is left as it is, and changes last only until you quit.</source>
        <translation>ファイル {path} を読めません（{cause}）。ファイルはそのままにし、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The file {path} was saved by a newer version of Golf Cards. It is left as it is, and changes last only until you quit.</source>
        <translation>ファイル {path} は新しいバージョンのGolf Cardsで保存されています。ファイルはそのままにし、変更は終了するまでの間だけ有効です。</translation>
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
        <source>The file {name} was damaged, so Golf Cards carries on without what it could not read. The damaged file is kept as {path}.</source>
        <translation>ファイル {name} が壊れていたため、読めなかった部分を除いて続けます。壊れたファイルは {path} に残してあります。</translation>
    </message>
    <message>
        <source>The game could not be saved in {folder}: {cause}.</source>
        <translation>ゲームを {folder} に保存できませんでした（{cause}）。</translation>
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
        <source>There are no house rules named {name}.</source>
        <translation>{name}という名前のハウスルールはありません。</translation>
    </message>
    <message>
        <source>House rules need a name.</source>
        <translation>ハウスルールには名前が必要です。</translation>
    </message>
</context>
</TS>
