# The words of the checker, in Simplified Chinese. Machine-made. They may use the entries of ../zh.ftl.

## Phrases that several entries below share


## The verdict on a listing. $task is one of the task- entries.

listing-right = { $goal ->
    [count] 个数正确
    [one] 这个解正确
    [first] 前几个解正确
   *[all] 完整且正确
}
listing-right-for = 完整且正确：{ $task }
listing-empty = 内容为空
listing-only-total = 总数正确，但没有棋盘
listing-no-total = 没有给出总数
listing-incomplete = 结果不完整
listing-mistakes = 结果有错误
listing-other-task = 答的是另一道题
task-pieces = { phrase-n-pieces }
task-with-marks = { $task }（固定 { $pins } 格，禁用 { $bans } 格）
task-distinct = { $task }（只算本质不同的解）
task-with-goal = { $goal ->
    [count] { $task }（解的个数）
    [one] { $task }（一个解）
    [first] { $task }（前几个解）
   *[all] { $task }
}
summary-in-order = { $task }的全部 { $total } 个解都在，顺序也对。
summary-other-order = { $task }的全部 { $total } 个解都在，只是顺序与回溯法不同。
summary-rightly-empty = 其中没有棋盘，而 { $task }也确实无解。
summary-empty = 其中没有完整的棋盘，而 { $task }有 { $total } 个解。
summary-none = 其中没有完整的棋盘，而 { $task }是有解的。
summary-count = { $task }的解有 { $total } 个。
summary-one = 给出了 { $task }的 { $total } 个解。
summary-share = { $task }共有 { $total } 个解，其中给出了 { $found } 个。
summary-some = 给出了 { $task }的 { $total } 个解，但不是全部。
summary-bad = 按 { $task }检查，{ $boards } 个棋盘中有 { $bad } 个有错。
summary-other-task = 题目是 { $task }，而这是 { $other }的结果。
cause-exactly = 这正是程序{ $how }时的输出。
cause-also = { $how }时，输出也是这样。
total-true = 第 { PLAIN($line) } 行的总数 { $count } 正确。
total-false = 第 { PLAIN($line) } 行给出的总数是 { $count }，应为 { $total }。
total-none = 第 { PLAIN($line) } 行说无解，但其实有解。
total-too-low = 第 { PLAIN($line) } 行给出的总数 { $count } 太小。
total-unchecked = 计数耗时太长，所以没有核对第 { PLAIN($line) } 行的总数 { $count }。

## The first board of each kind that is wrong. A fault- entry ends the sentence of a finding.

finding = 第 { $number } 个棋盘（文本第 { PLAIN($line) } 行）{ $fault }
finding-and-more = { $finding }另有 { $count } 个棋盘有同样的错误。
fault-shape = 形状不对。{ $cause }
fault-size = 是 { $side } x { $side }，而不是 { $n } x { $n }。
fault-knights = 上是马：在 FEN 中 N 表示马，象要写作 B。
fault-off-board = 不合法：{ $square } 在棋盘之外。
fault-row = 不合法：{ $one } 和 { $other } 的{ phrase-piece }在同一行。
fault-column = 不合法：{ $one } 和 { $other } 的{ phrase-piece }在同一列。
fault-diagonal = 不合法：{ $one } 和 { $other } 的{ phrase-piece }在同一条对角线上。
fault-empty-row = 不合法：第 { $row } 行没有{ phrase-piece }。
fault-forbidden = 不合法：{ $square } 是禁用的格子。
fault-pin = 不合法：缺少固定在 { $square } 的棋子。
fault-repeats = 重复了第 { PLAIN($line) } 行的棋盘。
fault-image = 与第 { PLAIN($line) } 行的棋盘相同，或只差旋转、翻转。
finding-cut = 文本在第 { $number } 个棋盘中间断了，该棋盘从第 { PLAIN($line) } 行开始。
finding-cut-between = 文本在下一个棋盘该出现的地方断了。
finding-order = 第 { PLAIN($line) } 行的解不在按顺序应有的位置上。
finding-missing = 缺少第 { $number } 个解。
finding-missing-unnumbered = 缺少某个解（未编号）。
caption-board = 第 { $number } 个棋盘
caption-missing = 缺少的解
caption-first = 第一个棋盘

## How a text was read, and where its task comes from

read-lists = 按列号序列读取，从 { $first } 开始编号。
read-digits = 按每位数字一个列号读取，从 { $first } 开始编号。
read-pairs = 按（行，列）坐标对读取，从 { $first } 开始编号。
read-names = 按格名读取，a1 在左下角。
read-grids = 按棋盘图读取。
read-grids-with = 按棋盘图读取，{ $symbol } 表示棋子。
read-matrices = 按矩阵读取，0 表示空格。
read-fen = 按 FEN 读取。
read-index = 每行开头的一项当作该行的编号。
read-blank-board = 第 { PLAIN($line) } 行的空棋盘未作评判。
read-instead-from = 改为从 { $first } 开始编号
piece-from-letters = 其中的字母表示{ phrase-piece }。
piece-other-letters = 其中的字母表示{ phrase-piece }，但检查按设定的棋子进行。
piece-from-name = 文件名表明棋子是{ phrase-piece }。
piece-assumed = 没有指明棋子，所以假定是{ phrase-piece }。
size-from-words = n = { $n } 来自其中的文字。
size-from-boards = n = { $n } 来自其中的棋盘。
size-from-name = n = { $n } 来自文件名。
size-assumed = 没有指明大小，所以假定为与总数最接近的 n = { $n }。
marks-from-name = 文件名与本站保存的结果相同，所以题目由文件名决定，不用已设定的固定格。
goal-would-fit = { $goal ->
    [count] 如果只要求个数，请把目标设为“count”。
    [one] 如果只要求一个解，请把目标设为“one”。
   *[first] 如果只要求前几个解，请把目标设为“first”。
}
judge-as = { $goal ->
    [count] 按个数评判
    [one] 按一个解评判
   *[first] 按前几个解评判
}
skipped-line = 跳过了第 { PLAIN($line) } 行：{ $text }
unjudged-line = 第 { PLAIN($line) } 行未作评判：{ $text }
skipped-more = 另有 { $count } 行未作评判。

## The table of a class

class-headline = { $files } 个文件中 { $right } 个正确
class-tally = 不完整 { $partial } 个，有错 { $wrong } 个，无法读取 { $unread } 个。
class-other-tasks = 答对了另一道题、因而未评分的有 { $count } 个。
class-one-task = 全部按 { $task }检查。
class-many-tasks = 各文件按不同的题目检查。设定棋子和 n，即可统一题目。
class-file = 文件
class-verdict = 结论
class-boards = 棋盘数
class-cause = 原因
class-task = 题目
class-right = 正确
class-partial = 不完整
class-wrong = 有错
class-unmarked = 未评分
class-unread = 无法读取
mistake-name = { $mistake ->
    [one-diagonal] 漏写 abs
    [no-column-test] 未检查同列
    [no-diagonal-test] 未检查对角线
    [and-for-or] “或”写成“与”
    [skips-first-row] 漏查第一行
    [skips-previous-row] 漏查上一行
    [previous-row-only] 只查了上一行
    [misses-first-column] 漏掉第一列
    [misses-last-column] 漏掉最后一列
    [past-last-column] 多试一列
    [stops-a-row-early] 提前一行结束
    [first-only] 只有第一个解
    [not-undone] 标记未清除
    [shared-board] 棋盘未复制
    [transposed] 行列颠倒
    [counter-wraps] 计数只用一个字节
    [cut-short] 文件未关闭
   *[wrong-size] n 不对
}
mistake-plus = { $one } + { $other }
mistake-or = { $one }，或{ $other }
brief-other-task = 是 { $task }的结果
brief-bad = { $bad } 个棋盘有错，原因不明
brief-false-total = 总数不对

## Knight and Reach

path-yours = 你的路径
path-a-shortest = 一条最短路径，共 { $moves } 步
path-shortest = 每一跳都合法，而且没有比 { $moves } 步更短的路径。
path-count-right = 最短路径是 { $moves } 步。
path-no-route = 没有路径可以到达。
path-longer = 每一跳都合法，但用了 { $moves } 步，而 { $fewest } 步就够了。
path-other-start = 路径从 { $square } 开始，而起点是 { $from }。
path-other-end = 路径在 { $square } 结束，而终点是 { $to }。
answer-false = 给出的答案是 { $given }，应为 { $truth }。
typed-false = 输入框中的答案是 { $given }，应为 { $truth }。
answer-is = 答案：{ $answer }。
goal-queen-would-fit = 这是皇后可达的全部格数。如果题目要求的就是它，请选择“皇后可达的格数”。
hop-no-move = 第 { $number } 跳从 { $from } 到 { $to }，不是马的走法。
hop-off-board = 第 { $number } 跳从 { $from } 到 { $to }，跳出了棋盘。
hop-blocked = 第 { $number } 跳从 { $from } 到 { $to }，落在障碍格上。
matrix-yours = 你的矩阵
matrix-right = 每一格都正确
matrix-unfilled = 没有错误的值，但有 { $count } 格没有值
matrix-all = 共检查了 { $count } 格。
matrix-wrong = 有 { $count } 格不对
matrix-first = { $square } 写的是 { $given }，应为 { $due }。
matrix-value = { $value }
matrix-none = 空值
cases-passed = { $cases } 个用例全部通过
cases-failed = { $cases } 个用例中有 { $failed } 个未通过
cases-stopped = { $cases } 个用例只回答了 { $answers } 个
cases-also-stopped = 它只回答了前 { $answers } 个。
cases-try-large = 加入大规模用例，还可以检验速度和数值范围。
cases-counted-from = 行和列从 { $first } 开始编号。
case-failure = 最小的是第 { $number } 个用例：{ $asked }。答案是 { $truth }，程序却输出 { $given }。
case-unanswered = 第 { $number } 个用例没有答案：{ $asked }。
case-input = 第 { $number } 个用例：{ $input }
case-reach = { $rows } x { $cols } 棋盘上的 { $at }
case-knight = 在 { $rows } x { $cols } 棋盘上从 { $from } 到 { $to }
case-infinite = 从 { $from } 到 { $to }
slip-exactly = 这正是程序{ $how }时给出的答案。
slip-how = { $slip ->
    [same-square] 走一步之后才判断是否到达终点
    [ignores-edges] 忽略棋盘边界
    [first-quadrant] 不允许负坐标
    [counts-squares] 数的是路径上的格子而不是步数
    [swapped-sides] 把行数和列数弄反
    [king-not-subtracted] 没有减去王的格子
    [king-always-eight] 在边上也给王算八格
   *[overflow] 用 32 位整数计算
}
slip-missing-move = 缺少“行 { $down }、列 { $right }”这种走法
slip-mistyped-move = 把走法 { $meant }（行、列）写成了 { $typed }

## Refusals of a text

refused-cannot-tell-missing = 这些棋盘都正确，但棋盘太大，无法判断是否有遗漏。
refused-cannot-count = 棋盘太大，无法核对总数。
refused-damaged-zip = 无法解压这个 zip 文件。它可能已损坏，或设有密码。
refused-empty-folder = 它是空的：其中没有文件。
refused-empty-text = 内容为空。
refused-not-output = { $kind ->
    [spreadsheet] 这是电子表格，不是程序的输出。请另存为 CSV。
    [document] 这是文档，不是程序的输出。请把输出保存为纯文本。
    [picture] 这是图片，不是程序输出的文本。
    [archive] 这是压缩包。只有名称以 .zip 结尾的才会解压。
    [source] 这是源代码，不是程序的输出。请把它作为程序来检查。
    [link] 这是链接，不是程序的输出。
    [settings] 这是配置文件，不是程序的输出。
   *[json] 这是另一种 JSON，不是程序的输出。
}
refused-characters-lost = 此处的文字因解码错误而丢失了字符。请直接打开程序写出的文件。
refused-not-understood = 从这里起，无法确定文本中每一格表示什么。
refused-mixed-sizes = 这个棋盘是 { $side } x { $side }，而其他的是 { $n } x { $n }。请每次只检查一种大小。
refused-may-be-steps = 这个棋盘不是解，但可能是搜索的中间步骤。请只输出解。
refused-unclear-number = 无法确定这是不是本题的答案。请把答案单独输出一行。
refused-size-unknown = 无法得知它对应的棋盘大小。请设定 n。
refused-other-task = 它对 { $task }是正确的，但班里多数文件答的是另一道题。
refused-other-position = 这似乎对应另外的格子，或者用了另一种坐标写法。
refused-not-a-path = 从这里起的格子无法读作从起点到终点的路径。
refused-not-plain-text = 文件中有零字节，所以它不是纯文本，或者是没有 BOM 的 UTF-16。请把它另存为 UTF-8 文本。
refused-no-board = 从第 1 行起，文本中没有可以读取的棋盘。请写由 Q 和点组成的棋盘、0/1 矩阵、列号列表（如 2 4 1 3）或 FEN。
refused-numbers-among-cells = 这一行把数字和其他格子混在了一起。
refused-row-of-one-cell = 这一行只有一个格子。请为每个空格子写一个点。
refused-lists-or-matrices = 每行两个 0 或 1，既可能是 2 × 2 矩阵，也可能是列号列表。请让列号从 1 开始，或用 Q 和点画出棋盘。
refused-board-unfinished = 这个棋盘宽 { $n } 格，应有 { $n } 行，但到文本结束时只有 { $rows } 行。
refused-board-interrupted = 这个棋盘宽 { $n } 格，应有 { $n } 行，但在文本第 { PLAIN($line) } 行之前只有 { $rows } 行，而那一行不属于棋盘。
refused-empty-field = “{ $text }”中有空的字段，但每个格子都需要一个值。
refused-fen-letter = FEN 中有 { $text }，但只能摆放 Q、R、B、T、N 和 D。
refused-fen-rank = FEN 有 { $n } 行，但“{ $text }”的宽度是 { $width }。
refused-open-bracket = 文本结束时，有一个括号没有闭合。
refused-text-too-large = 文本有 { $megabytes } MB，但最多只能读取 { $limit } MB。
refused-other-form = “{ $text }”像是棋盘，但格式与其他棋盘不同。请统一使用一种格式。
refused-list-length = 这个序列有 { $columns } 个列号，而棋盘应有 { $n } 个。
refused-cell-count = 这个棋盘有 { $cells } 格，不是 { $n } x { $n }。
refused-off-the-list = { PLAIN($column) } 在棋盘之外：n = { $n } 时，行列号从 { $first } 到 { $last }。
refused-row-without-column = 这个棋盘没有给出第 { $row } 行的列号。
refused-not-cells = “{ $text }”出现在棋盘的格子之间，但它不是格子。
refused-row-length = 这一行有 { $cells } 格，而从第 { PLAIN($line) } 行开始的棋盘宽 { $n } 格。
refused-line-too-long = 这一行超过了 { $limit } MB。
refused-board-too-large = 棋盘太大，无法读取。
refused-too-many-boards = 棋盘总共超过 { $limit } 格，无法全部返回。这样大的文本可以用 checkListing 读取。
refused-no-answer = 文本中没有可检查的数字、格子或矩阵。
refused-too-many-answers = 文本中有 { $answers } 个答案，而用例只有 { $cases } 个。请每行只输出一个答案。
refused-not-a-value = “{ $text }”不是整数。
refused-matrix-row = 这一行有 { $cells } 项，而第一行有 { $cols } 项。
refused-matrix-size = 矩阵是 { $rows } x { $cols }，而棋盘是 { $board_rows } x { $board_cols }。
refused-matrix-without-start = 矩阵中没有 0，无法确定它在无限棋盘上的位置。

## Testing a program

sentences = { $one }{ $other }
program-right = 程序正确
program-not-compiled = 无法通过编译
program-one-solution = 只输出了一个解
program-in-output = 在输出中：{ $text }
program-fails = 程序出错
program-fails-at = n = { $n } 时出错
program-incomplete-at = n = { $n } 时输出不完整
program-fails-in-company = 一次输入多个用例时出错
program-passes = 全部 { $cases } 个用例都通过。
program-smallest = 最小的出错用例：{ $asked }。
program-no-answer = 没有输出可读的答案。
program-case = 用例：{ $input }
program-slow-at = 棋盘较大时太慢：n = { $n } 时达到 { $seconds } 秒的时限，被终止。
program-slow = 用例较大时太慢：{ $asked }，达到 { $seconds } 秒的时限，被终止。
program-outgrown-at = n = { $n } 可能超出了程序的设计范围，不算错。{ $cause }
program-outgrown = 更大的用例（{ $asked }）可能超出了程序的设计范围，不算错。{ $cause }
program-unjudged = 因读不出答案而未评判的用例：{ $count } 个。
program-excused = n = { $n } 时的输出没有评判，因为很多程序并不针对这么小的棋盘。
program-answer-only = 只评判了答案，没有评判它输出的其他数字。
program-claims-no-route = 它认为无法到达，但答案是 { $truth }。
program-stops-without-route = 很多题目没有无法到达的情况，所以这个用例（{ $asked }）不算错。{ $cause }
form-piece = 代码没有说明棋子，所以按{ phrase-piece }检查。你可以另选棋子。
refused-output-alone = 这里只有输出，没有程序，不知道它回答的是哪个用例。
program-read-as = 按 { $language } 读取。
program-problem = { $problem ->
    [knight] 马的最少步数
    [reach] 后能到达的格子
   *[place] 摆放问题
}
program-task = { $goal ->
    [count] { phrase-piece }（解的个数）
    [one] { phrase-piece }（一个解）
    [first] { phrase-piece }（前几个解）
   *[all] { phrase-piece }（全部解）
}
program-mended = 已从第 { PLAIN($line) } 行起修复：{ phrase-damage }。共改动 { $count } 行。
phrase-damage = { $damage ->
    [fences] 代码两端的 Markdown 标记
    [footer] 网页加在代码后面的出处声明
    [line-numbers] 行号
    [entities] HTML 转义符（如 &lt;）
    [spaces] 不换行空格或不可见字符
    [quotes] 弯引号
    [dashes] 被当作减号的破折号
    [wide-symbols] 全角或排版用的标点
    [include] 丢失了头文件名的 #include
    [comments] Pascal 不支持的 /* */ 注释
   *[indentation] 整段代码的缩进
}
form-input = 标准输入的格式：{ $layout }
form-file = 输入文件 { $file } 的格式：{ $layout }
form-call = 调用方式：{ $call }。只评判了这次调用。
form-judge = 这是 { $judge } 的格式。
form-counted = 最前面是用例个数。
form-output-file = 答案取自文件 { $file }。
form-fixed = 程序不读入 n，只按 n = { $n } 检查。
form-board = 按 { $rows } x { $cols } 的棋盘检查。
form-infinite = 按无限棋盘检查。
form-queen = 要求的是后能到达的全部格子。
case-reach-blocked = { $rows } x { $cols } 棋盘上的 { $at }（{ $count } 个障碍）
brief-slow = 用例较大时太慢
class-language = 语言
class-left-out = 随程序附带、未单独检查的文件：{ $count } 个。
test-at-size = n = { $n } 时：{ $text }
test-passes-alone = 单独运行这个用例时，程序能通过。是否读了每个用例，并且每次都重新初始化？
test-listings-right = { $goal ->
    [count] n 从 { $least } 到 { $most }，{ phrase-piece }的解的个数都正确。
    [one] n 从 { $least } 到 { $most }，给出的{ phrase-piece }的解都正确。
    [first] n 从 { $least } 到 { $most }，{ phrase-piece }的前几个解都正确。
   *[all] n 从 { $least } 到 { $most }，{ phrase-piece }的解都完整且正确。
}
test-quoted = { $heading }：{ $text }
test-input = 输入
test-sent = 发送的输入
test-expected = 应为
test-got = 实际输出
test-errors = 标准错误
test-nothing = （空）

## Why a program has stopped. $detail and $other are names, values or a compiler's own words.

stop-time = 程序在 { $seconds } 秒的时限内没有结束，已被终止。
stop-output = 输出超过 { $megabytes } MB 的上限，已被终止。
stop-memory = 所需内存超过 { $megabytes } MB 的上限，已被终止。
stop-stack = 栈溢出：递归太深或没有终点，或者局部数组太大。
stop-fault = { $fault ->
    [expected] 这里应为“{ $detail }”，而不是“{ $other }”。
    [name-expected] 这里应为标识符，而不是“{ $detail }”。
    [unexpected] “{ $detail }”不能出现在这里。
    [unexpected-end] 文本在最后的“end.”之前就结束了。是否有注释没有闭合？
    [open-string] 字符串没有在本行结束。
    [unknown-name] 标识符“{ $detail }”未声明。
    [duplicate] “{ $detail }”重复了。
    [type-mismatch] 这里需要 { $detail } 类型，却是 { $other } 类型。
    [not-applicable] “{ $detail }”不能用于 { $other }。
    [argument-count] 调用 { $detail } 时参数个数不对。
    [variable-expected] 这里应为可修改的变量。
    [constant-expected] 这里应为常量。
    [ordinal-expected] 这里应为有序类型，而不是 { $detail }。
    [loop-variable] { $detail } 不能作这个 for 循环的变量，或者在循环内被修改了。
    [constant-out-of-range] 常量 { $detail } 超出了范围 { $other }。
    [constant-division-by-zero] 这里除以常量 0。
    [undefined] { $detail } 已声明，但没有按声明定义。
    [lacking] 我们的 Pascal 不支持“{ $detail }”或它的这种用法。
    [too-large] 对我们的 Pascal 来说，这里太大或嵌套太深。
    [index-out-of-range] 下标 { $detail } 超出了范围 { $other }。无法模拟 Free Pascal 在那里读到的内容。
    [stray-memory] 使用了已释放或超出变量范围的内存，无法模拟。
    [evaluation-order] 函数修改了同一表达式中读取的变量，结果取决于编译器。
    [precision] 这个实数的末几位可能与 Free Pascal 不同。
    [division-by-zero] 程序因除以零而崩溃。
    [invalid-number] 把“{ $detail }”当作数字读入：运行时错误 106。
    [file-not-found] 找不到文件 { $detail }：运行时错误 2。
    [file-not-open] 文件没有以相应方式打开：运行时错误 { $detail }。
    [range-check] { $detail } 超出了范围 { $other }：运行时错误 201。
    [nil-pointer] 使用了 nil 指针：运行时错误 216。
    [runtime-error] 程序崩溃，运行时错误 { $detail }。
    [bad-index] 下标 { $detail } 超出了数组的范围。
    [bad-address] 程序因访问不属于它的内存（如空指针）而崩溃。
    [aborted] 程序崩溃，可能是断言失败或抛出了异常。
    [exit-code] 程序结束，退出码为 { $detail }。
    [outside] 程序试图访问运行环境之外的内容，这是不允许的。
    [compiler-failed] 我们的编译器超时或内存不足。
    [narrow-long] 答案取决于 long 的位数：这里和 Windows 上是 32 位，Linux 上是 64 位。请改用 long long。
    [no-return] 这个函数可能没有 return 就结束，程序的输出因此取决于编译器。请补上 return。
    [python-2] 程序似乎是 Python 2 的，而我们运行的是 Python 3：{ $detail }
    [pascal-abc] 程序似乎是 PascalABC.NET 的，而我们运行的是 Free Pascal。
    [prose] 这一行似乎不是代码。请只保留程序本身。
    [moves-cursor] 程序用 gotoxy 绘图，输出的文本与屏幕上看到的不同。
    [kit-flood] 输出超过了用例文件能传回的长度。
    [not-run] 这个用例没有运行。
   *[engine-says] 程序用到了我们的环境没有的功能，或只有别的编译器才允许的写法：{ $detail }
}
refused-stopped = 不对这个程序作评判。{ $cause }
refused-unfed = 无法向这个程序提供输入，所以不作评判。它的输入格式可能不受支持，或者它解的是别的问题。
refused-reads-nothing = 程序不读输入，也没有可调用的函数，输出也不对应已知的题目，所以不作评判。
refused-silent = 对我们试过的每种输入，程序都没有输出答案，所以不作评判。也可能是搜索没有找到任何解。
refused-unread-output = 无法理解程序的输出，所以不作评判。{ $cause }
refused-nothing-to-run = 代码没有主程序，也没有参数适合这三个问题的函数。
refused-unknown-language = 这似乎不是 Pascal、Python、C、C++、Java、C# 或 JavaScript 程序。如果是，请选择语言。
refused-no-engine = 我们无法直接运行 { $language }，所以还没有评判。可以用“chessboard-lab test FILE”调用你自己的工具来运行。
refused-transcript-cut = 这只是测试文件输出的一部分。请提供全部内容，直到“@@ end”。
refused-source-too-large = 程序最大为 { $limit } MB。

## Watching the user's own program

refused-inexpressible = 无法用这个局面运行此程序：它的输入无法表示该局面，或者它的棋盘是固定的。
refused-not-recorded = 无法记录这次运行。
run-start = 开始运行
run-start-input = 输入为 { $input }
run-start-call = 以 { $call } 调用。
run-start-alone = 它不读取输入。
run-line = 第 { PLAIN($line) } 行
run-calls = 调用 { $call }。
run-returns = { $function } 返回了 { $result }。
run-leaves = 已从 { $function } 返回。
run-solution = 当前棋盘是一个解。
run-reaches = 到达 { $square }
run-from = 来自 { $square }。
run-distance = 它给该格的距离是 { $distance }。
run-end = 运行到此结束。
run-cut = 记录在第 { $steps } 步截断，程序仍在继续。
run-cut-note = 只保留了这次运行的开头：在第 { $steps } 步截断。最多记录 { $limit } 行。
run-empty = 空
run-output-so-far = 目前的输出
run-astray = 在这里出错
run-go-astray = 转到出错的地方
run-step-into = 进入 { $function }
run-guessed = 这个程序没有评判结果，所以它的题目和输入都是我们猜测的。
run-unfound = 它在这里的答案是错的，但无法确定是哪一步出错。
run-no-board = 没有变量看起来像棋盘（使用位掩码或公式时就会这样），所以只演示代码行和变量。
run-board-too-large = 只跟踪边长不超过 { $limit } 的棋盘，所以只演示代码行和变量。
run-no-touch = 从这里开始，你的程序不再到达 { $square }。
run-board = { $layout ->
    [calls] 棋盘显示每层调用中的 { $name }，作为该行的列号，从 { $first } 开始计。
    [rows] 棋盘显示 { $name }：每一列的行号，从 { $first } 开始计。
    [grid] 棋盘显示矩阵 { $name }，从 { $first } 开始计。
    [squares] 棋盘显示 { $name } 中的格子，从 { $first } 开始计。
    [table] 棋盘显示表 { $name }，从 { $first } 开始计。
    [entries] 棋盘显示放入 { $name } 的格子，从 { $first } 开始计。
   *[columns] 棋盘显示 { $name }：每一行的列号，从 { $first } 开始计。
}
run-board-infinite = 棋盘显示 { $name } 中的格子。
astray-alone = { $what }。
astray-deciding = { $what }；{ $function } 在第 { PLAIN($line) } 行返回了 { $result }。
astray-in-case = 对于{ $asked }：{ $text }
astray-brief = 在第 { PLAIN($line) } 行出错
astray-overflow = 第 { PLAIN($line) } 行有一个数溢出了它的类型
astray-loops = 从第 { PLAIN($line) } 行起，它不断以相同的值重复相同的步骤
astray-recurses = 第 { PLAIN($line) } 行的调用越来越深，永远不会返回
astray-circles = 第 { PLAIN($line) } 行回到了之前出现过的棋盘，并且不断重复
astray-unreported = 第 { PLAIN($line) } 行完成了一个解，但它从未被报告
astray-not-full = 第 { PLAIN($line) } 行报告了一个未放满的棋盘（棋子数：{ $count }）
astray-twice = 第 { PLAIN($line) } 行第二次报告了这个棋盘
astray-misreports = 从第 { PLAIN($line) } 行起报告的内容与搜索找到的棋盘不符
astray-misprints = 从第 { PLAIN($line) } 行起输出的内容与搜索得到的距离不符
astray-no-move = 第 { PLAIN($line) } 行从 { $from } 走到 { $square }，这不是马的走法
astray-no-way = 第 { PLAIN($line) } 行走到 { $square }，但马从任何已到达的格子都无法一步走到那里
astray-leaves-board = 第 { PLAIN($line) } 行走到 { $square }，该格在棋盘之外
astray-not-least = 第 { PLAIN($line) } 行以距离 { $given } 到达 { $square }，但它的距离是 { $least }
astray-never-reaches = 到第 { PLAIN($line) } 行时，它本应从 { $from } 走到 { $square }，却没有
astray-no-route = 第 { PLAIN($line) } 行给出了步数，但其实没有路线
astray-misanswers = 第 { PLAIN($line) } 行给出了答案，但最少步数是 { $least }
run-places = { $piece ->
    [rook] 在 { $square } 放置车
    [bishop] 在 { $square } 放置象
   *[queen] 在 { $square } 放置皇后
}
run-takes-back = { $piece ->
    [rook] 收回 { $square } 的车
    [bishop] 收回 { $square } 的象
   *[queen] 收回 { $square } 的皇后
}
run-attacked = { $piece ->
    [rook] 该格受到 { $square } 的车攻击。
    [bishop] 该格受到 { $square } 的象攻击。
   *[queen] 该格受到 { $square } 的皇后攻击。
}
astray-attacked = { $piece ->
    [rook] 第 { PLAIN($line) } 行保留了 { $square } 的车，但该格受到 { $by } 的车攻击
    [bishop] 第 { PLAIN($line) } 行保留了 { $square } 的象，但该格受到 { $by } 的象攻击
   *[queen] 第 { PLAIN($line) } 行保留了 { $square } 的皇后，但该格受到 { $by } 的皇后攻击
}
astray-reports-attacked = { $piece ->
    [rook] 第 { PLAIN($line) } 行报告的棋盘上，{ $by } 的车攻击 { $square }
    [bishop] 第 { PLAIN($line) } 行报告的棋盘上，{ $by } 的象攻击 { $square }
   *[queen] 第 { PLAIN($line) } 行报告的棋盘上，{ $by } 的皇后攻击 { $square }
}
astray-off-board = { $piece ->
    [rook] 第 { PLAIN($line) } 行保留了 { $square } 的车，但该格在棋盘之外
    [bishop] 第 { PLAIN($line) } 行保留了 { $square } 的象，但该格在棋盘之外
   *[queen] 第 { PLAIN($line) } 行保留了 { $square } 的皇后，但该格在棋盘之外
}
astray-gives-up = { $piece ->
    [rook] 第 { PLAIN($line) } 行放弃了 { $square }，但在那里放车可以得到一个从未报告的解
    [bishop] 第 { PLAIN($line) } 行放弃了 { $square }，但在那里放象可以得到一个从未报告的解
   *[queen] 第 { PLAIN($line) } 行放弃了 { $square }，但在那里放皇后可以得到一个从未报告的解
}
