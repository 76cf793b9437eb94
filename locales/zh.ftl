# Every word of the page, in Simplified Chinese. Machine-made; docs/languages.md says how to correct it.

## Phrases that several entries below share. The code asks for none of them.

phrase-piece = { $piece ->
    [rook] 车
    [bishop] 象
   *[queen] 皇后
}
phrase-n-pieces = { $n } 个{ phrase-piece }
phrase-task = { phrase-n-pieces }，每行一个，互不攻击
phrase-click = { $touch ->
    [yes] 轻点
   *[no] 点击
}
phrase-time = { $unit ->
    [year] { $amount } 年
    [day] { $amount } 天
    [hour] { $amount } 小时
    [minute] { $amount } 分钟
   *[second] { $amount } 秒
}
phrase-solution = { $distinct ->
    [yes] 本质不同的解
   *[no] 解
}
phrase-numbered = { $noun ->
    [solution] 第 { $number } 个解
    [move] 第 { $number } 跳
   *[step] 第 { $number } 步
}
phrase-name = { $name ->
    [rows] 行数
    [cols] 列数
    [view] 链接中的问题名
    [path] 路径编号
    [path-number] 路径编号
    [coordinate] 坐标
    [solution] 解的编号
    [typed-solution] 解的编号
    [typed-move] 跳数
    [typed-step] 步数
    [answer] 答案
   *[other] { $name }{ " " }
}
phrase-role = { $role ->
    [start] 起点
    [target] 终点
    [piece-square] 棋子所在的格子
    [blocked-square] 障碍格
    [pinned-square] 固定格
    [forbidden-square] 禁用格
    [window-corner] 视窗的角
   *[square] 格子
}
phrase-hindered = { $hindered ->
    [yes] 有禁用格时，{ phrase-piece }
   *[no] { phrase-piece }
}
phrase-square-example = 请写行和列，如 3,5，或写国际象棋的格名，如 e4
phrase-number-example = 整数，如 8、1,000、1e9 或 10^18
phrase-board-at = 第 { $number } 个棋盘（文本第 { PLAIN($line) } 行）

## The frame of the page

language-name = 简体中文
description = 点击格子，观看皇后的走法范围、马的最短路径和互不攻击的摆放如何求解。
document-title = { $view } · Chessboard Lab
needs-script = Chessboard Lab 需要 JavaScript 和 WebAssembly。请为本站启用它们；如果页面在沙盒框架中，请在单独的标签页中打开。
from-file = Chessboard Lab 不能直接从文件运行：浏览器只允许从网络服务器加载它的求解器。请在安装目录中运行“npx chessboard-lab”，或把这个文件夹放到任意静态网站上。
in-sandbox = Chessboard Lab 不能在这个沙盒框架中运行。请在单独的标签页中打开，或同时给框架加上 allow-scripts 和 allow-same-origin。
too-old = 这个浏览器无法运行求解器，它需要支持 SIMD 的 WebAssembly。请使用 Chrome 或 Edge 109、Firefox 121、Safari 16.4 或更新的版本，并启用 WebAssembly。
loading = 正在加载求解器…
not-loaded = 求解器未加载
load-failed = 无法加载求解器。你的局面已保留。
load-refused = 无法加载求解器：服务器返回 { $status }。你的局面已保留。
crashed = 求解器意外停止。你的局面已保留。
retry = 重试
new-version = 新版本已就绪。
reload = 重新加载
dismiss = 关闭提示
close = 关闭
cancel = 取消
problems = 问题
language = 语言
view-reach = 皇后范围
view-knight = 跳马
view-place = 摆放
legend = 图例
mode = 模式
mode-explore = 探索
mode-watch = 观看
mode-practise = 练习
mode-check = 检查
how-it-works = 原理
rows = 行数
cols = 列数
long-number = { $first }…{ $last }（{ $digits } 位）
count-in-full = 完整的数字
no-answer = 没有答案
no-answer-yet = 尚无答案
counting = 正在计数…
searching = 正在搜索…
restart = 重新开始
nothing-checked = 尚未检查
claim = 你的程序的答案
claim-how = 用这个局面运行你的程序，再输入它的输出。
claim-no-route = 无法到达时写 -1。
claim-right = 正确
claim-wrong = 不正确
claim-detail = 你的程序给出 { $claim }。答案：{ $answer }。

## The board

board = 棋盘
cell = 第 { $row } 行，第 { $column } 列
cell-with = { $cell }，{ $mark }
tools = 点击棋盘的作用
tool-move = 移动
tool-start = 起点
tool-target = 终点
tool-block = 障碍
tool-pin = 固定
tool-forbid = 禁用
hint-move = { phrase-click }任意格子，把皇后移到那里。
hint-start = { phrase-click }马出发的格子。
hint-target = { phrase-click }终点所在的格子，或拖动任意一端。
hint-block = { phrase-click }或拖动，设置或清除障碍。
hint-block-knight = { phrase-click }或拖动，设置或清除障碍。马能跳过薄墙，墙要有两格厚。
hint-pin = { phrase-click }格子，固定或取下棋子。
hint-forbid = { phrase-click }或拖动，禁用或恢复格子。
hint-try = { phrase-click }皇后能走到、而王走不到的每一格。
hint-try-knight = { phrase-click }格子让马跳过去，或{ phrase-click }马撤回一跳。
go-to-start = 转到起点
go-to-target = 转到终点
go-to-piece = 转到棋子
go-to-nearest = 转到最近的棋子
zoom-out = 缩小
zoom-in = 放大
fit = 适应窗口
zoom-in-for-map = 放大后才能看到分布图。
zoom-in-for-paths = 放大后才能看到所有最短路径的走法。
squares-aside = 有 { $count } 个已标记的格子在这个棋盘上放不下。它们已保留，放得下时会恢复。

mark-queen = 皇后
mark-rook = 车
mark-bishop = 象
mark-knight = 马
mark-blocked = 障碍
mark-queen-only = 仅皇后可达
mark-king = 王和皇后都可达
mark-queen-only-count = 格数 { $value }
mark-start = 起点
mark-target = 终点
mark-move = 第 { $value } 跳
mark-on-path = 在最短路径上
mark-distance = 距离 { $value }
mark-visited = 已访问，距离 { $value }
mark-frontier = 在队列中，距离 { $value }
mark-added = 刚入队
mark-pinned = 已固定
mark-forbidden = 已禁用
mark-attacked = 受攻击
mark-conflict = 有冲突
mark-usage = 用到此格的解：{ $value }
mark-trying = 正在尝试
mark-rejected = 已排除
mark-tried = 已试过
mark-exhausted = 此行已试完
mark-taken-back = 已撤回
legend-queen-only-count = 从该格出发仅皇后可达的格数
legend-move = 第几跳
legend-distance = 距起点的跳数
legend-visited = 已访问
legend-frontier = 前沿，在队列中
legend-ruled-out = 被固定的棋子排除
legend-usage = 用到该格的解数

## The player. $noun is solution, move or step.

player = 播放器
player-timeline = 时间轴
player-speed = 速度
player-placeholder = 转到
player-play = 播放
player-pause = 暂停
player-first = { $noun ->
    [solution] 第一个解
    [move] 回到起点
   *[step] 回到开头
}
player-previous = { $noun ->
    [solution] 上一个解
    [move] 上一跳
   *[step] 上一步
}
player-next = { $noun ->
    [solution] 下一个解
    [move] 下一跳
   *[step] 下一步
}
player-last = { $noun ->
    [solution] 最后一个解
    [move] 最后一跳
   *[step] 最后一步
}
player-noun = { $noun ->
    [solution] 解
    [move] 跳数
   *[step] 步数
}
player-go-to = { $noun ->
    [solution] 转到第几个解
    [move] 转到第几跳
   *[step] 转到第几步
}
player-at = { phrase-numbered }
player-full-speed = 全速
player-rate = 每秒 { $rate } 次
player-outside = 没有{ phrase-numbered }：编号从 { $first } 到 { $last }。
player-before = 没有{ phrase-numbered }：编号从 { $first } 开始。

## Slow work. $unit is second, minute, hour, day or year.

work-unnamed = 计算
work-map = 绘制分布图
work-route = 搜索路线
work-path = 查找路径
work-count-paths = 统计路径数
work-search = 运行搜索
work-next-backtrack = 运行到下一次回溯
work-next-solution = 运行到下一个解
work-count = 统计 { phrase-n-pieces }的解数
work-count-distinct = 统计本质不同的解
work-count-squares = 逐格统计
work-number = 查找它的编号
work-order = 按顺序搜索
work-any = 寻找一个解
work-check = 检查
work-write = 写入 { $file }
offer-count = 统计 { phrase-n-pieces }的解数大约需要 { phrase-time }。
offer-count-distinct = 统计本质不同的解大约需要 { phrase-time }。
offer-count-squares = 逐格统计大约需要 { phrase-time }。
offer-first = 按顺序的第一个解无法很快找到。搜索可能需要很久。
offer-order = 按顺序的这个解无法很快找到。搜索可能需要很久。
accept-count = 开始统计
accept-count-distinct = 统计不同的解
accept-count-squares = 开始逐格统计
accept-order = 按顺序搜索
card-on-hold = “{ $work }”已暂缓。
card-go-on = 继续
card-pause = 暂停
card-resume = 继续
card-status = { $work }：{ $time }
card-percent = { $work }：{ $percent }%，{ $time }
card-rows = { $work }：已填 { $percent }% 的行，{ $time }
card-way = { $work }：已完成 { $percent }%，{ $time }
card-paused = 已暂停
card-time-left = 大约还需 { phrase-time }
card-time-so-far = 已用 { $seconds } 秒
card-count = 统计完成：共 { $count } 个解。
card-count-distinct = 统计完成：共 { $count } 个本质不同的解。
card-done = { $work }：已完成。
subject-reach = 皇后在 { $square }
subject-knight = 马从 { $from } 到 { $to }
subject-place = { phrase-n-pieces }
subject-with = { $subject } · { $mark }：{ $list }
subject-squares = { $count } 格

## Reach

reach-answer = { $count } 格仅皇后可达
reach-sum = { $queen } - { $king } = { $count }
reach-detail = 皇后能走到的格数，减去王能走到的格数。
reach-question = 有多少格是皇后能走到、而王走不到的？
reach-question-practise = 哪些格子是皇后能走到、而王走不到的？
reach-question-check = 你的程序数对了仅皇后可达的格子吗？
reach-square = 位置
reach-map = 显示从每一格出发的格数
reach-rays = 皇后的八条射线
ray-up-left = 左上
ray-up = 上
ray-up-right = 右上
ray-left = 左
ray-right = 右
ray-down-left = 左下
ray-down = 下
ray-down-right = 右下
reach-help = 皇后沿八条射线移动。每条射线一直延伸到棋盘边缘或第一个障碍格。王能走到每条射线的第一格，所以答案是各条射线的长度之和，再对每条非空的射线减一。
reach-help-cost = 不需要逐格访问：无论棋盘多大，耗时都是常数，只需另外把每个障碍格看一遍。
reach-example-corner = 从角上出发
reach-example-best = 哪一格最好？
reach-example-obstacles = 障碍截断射线
reach-example-huge = 10¹⁸ × 10¹⁸ 的棋盘
blocked-squares = 障碍格
blocked-how = 用“障碍”工具涂画，或输入、粘贴一个列表
block-these = 设为障碍
clear-all = 全部清除
rays-start = 开始求和
rays-start-detail = 两个棋子的格数都还是 0。接下来逐条加上射线。
rays-add = 向{ $ray }有 { $count } 格
rays-add-detail = 皇后得到整条射线，王只得到第一格。
rays-add-none = 紧挨着的就是边缘或障碍格，所以两个棋子都得不到格子。
rays-code-start = 皇后 ← 0; 王 ← 0
rays-code-loop = 对八条射线中的每一条
rays-code-queen = 皇后 ← 皇后 + 它的长度
rays-code-king = 若它非空：王 ← 王 + 1
rays-code-report = 输出 皇后 − 王
rays-lengths = 射线
counter-queen = 皇后
counter-king = 王
find-some = 已找到 { $count } 格
find-all = 全部找到：{ $count } 格
find-right = 正确：只有皇后能走到 { $square }。
find-own = 不对：皇后就在 { $square }。
find-off-line = 不对：{ $square } 不在皇后所在的行、列或对角线上。
find-cut = 不对：射线到达 { $square } 之前就被障碍格截断了。
find-king = 不对：王也能走到 { $square }。

## Knight

knight-moves = 最少跳 { $moves } 次
knight-question = 马从起点到终点最少要跳几次？
knight-question-watch = 广度优先搜索如何找到最短路径？
knight-question-practise = 你能用最少的跳数把马带到终点吗？
knight-question-check = 你的程序找到最少的跳数了吗？
no-route = 无法到达
knight-ends = 从 { $from } 到 { $to }。
knight-no-route-detail = 马无法从 { $from } 跳到 { $to }。标有数字的格子是它能到达的。
knight-path-of = 最短路径共 { $count } 条，这是第 { $number } 条。
knight-lands = 第 { $hop } 跳落在 { $square }。
knight-no-such-path = 没有第 { $number } 条路径：编号从 1 到 { $count }。
previous-path = 上一条路径
next-path = 下一条路径
no-path-to-step = 棋盘上没有可以逐跳查看的路径。
hops-so-far = 已跳 { $moves } 次
hops-detail = 马在 { $square }，终点在 { $to }。
hops-shortest = 这是一条最短路径
hops-shortest-detail = 它跳了 { $moves } 次，没有更短的了。
hops-arrived = 跳 { $moves } 次到达
hops-longer = 其实跳 { $moves } 次就能到。
hops-no-route = 马到不了这个终点，请换一个。
knight-start = 起点
knight-target = 终点
knight-path-number = 路径编号
knight-infinite = 无限棋盘
knight-map = 距离分布图
knight-all = 画出所有最短路径
knight-waves = 逐层播放
knight-help = 广度优先搜索从队列中取出格子，再把它一跳可达的新格子加入队列，因此会按距离由近到远遇到各个格子，第一次到达终点的路线就是最短的。耗时随访问的格子数增长。
knight-help-cost = 没有障碍时，用公式就能在常数时间内算出距离。到某一格的路径数，等于到它的各个前驱（离起点近一跳、且能跳到它的格子）的路径数之和。
knight-example-corner = 角上需要跳四次的格子
knight-example-centre = 3 × 3 棋盘到不了的中心
knight-example-all = 从一角到对角的所有走法
knight-example-wall = 绕过跳不过去的厚墙
knight-example-far = 远在 10¹⁸ 行之外的终点

## Both searches

search-start = 开始搜索
on-the-way = 正在前往第 { $step } 步
on-the-way-detail = 棋盘上显示的仍是第 { $step } 步。
pseudo-code = 伪代码

## Breadth-first search

breadth-start-detail = 队列中只有起点，距离为 0。
breadth-take = 取出 { $square }
breadth-adds-none = 它在队首，距起点 { $moves } 跳。它一跳可达的格子都已见过。
breadth-adds = 它在队首，距起点 { $moves } 跳。它一跳可达的 { $added } 个新格子入队。
breadth-found = 跳 { $moves } 次到达
breadth-found-detail = { $square } 就是终点。更近的格子都已先取出，所以没有更短的路线。
breadth-exhausted = 队列已空：马能到达 { $count } 个格子，但到不了终点。
breadth-no-end = 终点无法到达，但在无限棋盘上格子可能永远取不完，搜索也就无法证明这一点。
breadth-code-start = 队列 ← [起点]
breadth-code-loop = 当队列不为空时
breadth-code-take = 格子 ← 取出队首
breadth-code-stop = 若格子是终点：停止
breadth-code-add = 一跳可达的新格子入队
breadth-code-fail = 无法到达
breadth-queue = 队列
counter-visited = 已访问
counter-queued = 队列中
counter-wave = 层数
previous-wave = 上一层
next-wave = 下一层

## Placements

solution = 第 { $number } 个{ phrase-solution }
solution-of = 第 { $number } 个{ phrase-solution }，共 { $total } 个
solution-last = 最后一个{ phrase-solution }
solution-from-end = 倒数第 { $number } 个{ phrase-solution }
seeking = 正在查找第 { $number } 个{ phrase-solution }…
seeking-last = 正在查找最后一个{ phrase-solution }…
seeking-from-end = 正在查找倒数第 { $number } 个{ phrase-solution }…
some-solution = 某一个解，未编号
one-of = 共有 { $total } 个解。
place-question = 如何摆放 { phrase-task }？
place-question-watch = 回溯法如何摆放 { phrase-n-pieces }？
place-question-practise = 你能自己摆好 { phrase-n-pieces }吗？
place-question-check = 你的程序是否恰好输出了所有的解？
task = { phrase-task }。
task-marked = { phrase-task }，并遵守已标记的格子。
columns = 各行所在的列：{ $list }
no-such-solution = 没有第 { $number } 个{ phrase-solution }：编号从 1 到 { $total }。
not-so-many-solutions = 没有第 { $number } 个{ phrase-solution }：解没有这么多。
no-solution-exists = 无解
no-solution-remains = 已经无解
no-way = 无法摆放 { phrase-task }。
no-way-marked = 按已标记的格子，无法摆放 { phrase-task }。
no-solution-to-step = 没有可以转到的解。
all-pinned = 所有棋子都已固定。取下一些才能看到其他解。
only-marked = 只计算遵守固定格和禁用格的摆法。
without-forbidden = 只计算避开禁用格的摆法。
random-solution = 随机选一个解
conflict-row = { $one } 和 { $other } 上的{ phrase-piece }在同一行。
conflict-attack = { $one } 和 { $other } 上的{ phrase-piece }互相攻击。
conflicts-row = { $one } 和 { $other } 上的{ phrase-piece }在同一行。冲突共有 { $count } 处。
conflicts-attack = { $one } 和 { $other } 上的{ phrase-piece }互相攻击。冲突共有 { $count } 处。
hand-placed = 已放 { $placed } 个，共需 { $n } 个
hand-task = 请摆放 { phrase-task }。
hand-task-placed = 请摆放 { phrase-task }。已放 { $placed } 个。
hand-remaining = 还剩 { $count } 个解
hand-valid = 这是一个正确的解
hand-solved = 固定的棋子已构成一个解：{ phrase-task }。
place-piece = 棋子
place-rook = 车
place-bishop = 象
place-queen = 皇后
place-clear = 清除固定格和禁用格
place-map = 统计每一格被多少个解用到
place-distinct = 只看本质不同的解（不计旋转和镜像）
marked-squares = 固定格和禁用格
marked-how = 在棋盘上点击，或输入、粘贴一个列表
pin-these = 固定这些
forbid-these = 禁用这些
place-help = 回溯法从上到下逐行摆放。在每一行依次尝试各列，把棋子放在第一个安全的位置上。某一行无列可放时，就撤回上一行的棋子，把它往后挪。解按被找到的顺序编号。
place-help-cost = 耗时随 n 呈指数增长。要跳到很靠后的编号时，页面用更快的方法数出整个分支的解数，然后跳过它。棋盘极大时，页面从一个接近正确的摆法出发，逐步消除冲突，这样能得到一个解，但不知道它的编号。
place-example-four = 为什么 4 皇后必须回溯
place-example-three = 为什么 3 皇后无解
place-example-hand = 借助提示，自己摆 8 皇后
place-example-rook = 车的第 10⁶⁰ 个解
place-example-million = 一百万个皇后

images = 旋转和镜像
images-none = 棋盘上没有解。
images-too-large = 旋转和镜像最多画到 n = { $limit }。
images-differ = 8 个之中有 { $count } 种不同的摆法。{ phrase-click }其中一个即可在棋盘上查看。
image-as-found = 原样
image-turned = 旋转 { $degrees }°
image-mirrored = 镜像
image-turned-mirrored = { $degrees }° 后镜像
image-of = { $solution } · { $image }
image-breaks-marks = 这个摆法没有遵守已标记的格子。
image-number = 在空棋盘的所有解中，它是第 { $number } 个。

## Backtracking

back-aim = 目标：{ phrase-task }。从上到下逐行摆放。
back-try = 尝试 { $square }
back-try-detail = 它会不会被棋盘上的某个{ phrase-piece }攻击？
back-reject = 排除 { $square }
back-column = { $square } 上的{ phrase-piece }沿同一列攻击它。
back-diagonal = { $square } 上的{ phrase-piece }沿对角线攻击它。
back-pinned = 这一行已有棋子固定在 { $square }。
back-forbidden = 这个格子已禁用。
back-place = 放在 { $square }
back-place-detail = 没有棋子攻击它。搜索进入第 { $row } 行。
back-place-last = 没有棋子攻击它。这已是最后一行。
back-backtrack = 回溯到第 { $row } 行
back-backtrack-detail = 第 { $row } 行已无列可放，所以撤回 { $square } 上的{ phrase-piece }。
back-solution = 找到第 { $number } 个解
back-solution-detail = 经过 { $tries } 次尝试，每一行都有了{ phrase-piece }。搜索继续寻找其他解。
back-over = 搜索结束
back-found-none = 第 { $row } 行已无列可放。总共 { $tries } 次尝试，证明无解。
back-found-none-marked = 第 { $row } 行已无列可放。总共 { $tries } 次尝试，证明按已标记的格子无解。
back-found = 第 { $row } 行已无列可放。总共 { $tries } 次尝试，找到 { $solutions } 个解。
back-code-head = search(k):
back-code-report = 若各行都已放好：输出 x
back-code-loop = 对第 k 行的每一列 c
back-code-skip = 若 (k, c) 不安全：跳过
back-code-place = x[k] ← c; search(k { $down } 1)
back-code-return = 回溯到第 k { $up } 1 行
back-array = x[{ $first }..{ $last }]
back-array-empty = x 为空
counter-tries = 尝试
counter-placed = 放置
counter-backtracks = 回溯
counter-solutions = 解
next-backtrack = 下一次回溯
next-solution = 下一个解
tree-name = { $extent ->
    [whole] 整棵搜索树
    [placed] 搜索树（不含已排除的格子）
   *[nearby] 当前步附近的搜索树
}
tree-caption = { tree-name }。每一层对应一行：圆形表示已放置，{ $extent ->
    [placed] 绿色
   *[other] 方形表示已排除，绿色
}表示解。

## Saving and checking listings

listing-save = 保存所有解
listing-needs-count = 需要先知道解的个数，而目前还不知道。
listing-classic = 经典格式
listing-csv = CSV
listing-offer = { $format }：{ $file }，{ $size }
listing-refused = { $format }：{ $reason }
size-bytes = { $size } 字节
size-kilobytes = { $size } KB
size-megabytes = { $size } MB
# A listing with these headings must be read back, so they hold no comma.
csv-heading = 第{ PLAIN($row) }行

check-how = 粘贴一个棋盘或全部输出，或把文件拖到页面上
check-how-detail = 粘贴你的程序的输出，或打开输出文件。
check = 检查
check-open = 打开文件…
check-forms = 可以读取经典格式、字母棋盘、0/1 矩阵、JSON、列号列表和 FEN。
verdict-heading = { $verdict }。
verdict-one-board = 只有一个棋盘，已固定其棋子
verdict-one-board-detail = 它有 { phrase-n-pieces }。
verdict-mistakes = 输出有错误
verdict-incomplete = 输出不完整
verdict-right = 完整且正确
verdict-read = 其中有 { $boards } 个棋盘，每个应有 { phrase-n-pieces }。
verdict-share = { phrase-n-pieces }共有 { $total } 个解，输出中有 { $boards } 个。
verdict-in-order = 输出包含 { phrase-n-pieces }的全部 { $boards } 个解，顺序正确。
verdict-other-order = 输出包含 { phrase-n-pieces }的全部 { $boards } 个解，但顺序与回溯法找到的不同。
verdict-shows-it = 棋盘上显示的就是它。
verdict-forbidden = 只计算避开第一个棋盘上禁用格的解。
verdict-shows-first = 棋盘上显示的是其中第一个。
verdict-from-zero = 因为出现了 0，列号按从 0 开始计。
verdict-letters = 其中的字母代表{ phrase-piece }。
verdict-no-letters = 文本没有指明棋子，所以按{ phrase-piece }读取。
verdict-columns-from = 列号按从 { $first } 开始计。
finding-size = { phrase-board-at }不正确：它是 { $n } × { $n }，而第一个棋盘是 { $first } × { $first }。
finding-row = { phrase-board-at }不正确：{ $one } 和 { $other } 上的{ phrase-piece }在同一行。
finding-attack = { phrase-board-at }不正确：{ $one } 和 { $other } 上的{ phrase-piece }互相攻击。
finding-empty-row = { phrase-board-at }不正确：棋盘的第 { $row } 行没有{ phrase-piece }。
finding-forbidden = { phrase-board-at }不正确：{ $square } 在第一个棋盘上是禁用格。
finding-duplicate = { phrase-board-at }重复了：它与文本第 { PLAIN($first) } 行的棋盘相同。
finding-missing = 缺少第 { $number } 个解。
finding-missing-unnumbered = 缺少某一个解，编号未知。

## Display and sharing

display = 显示
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
labels = 坐标
labels-one = 从 1 开始
labels-zero = 从 0 开始
labels-chess = 国际象棋记法，a1 在左下角
labels-infinite = 无限棋盘没有角，所以显示它自己的坐标。
presentation = 演示模式，用于投影
stop-presenting = 结束演示
share = 分享
copy-link = 复制链接
copy-embed = 复制嵌入代码
copy-lesson-embed = 连同讲解一起嵌入
print = 打印
reset = 重置
full-page = 在 Chessboard Lab 中打开
copy-text = 复制为文本
save-svg = 保存为 SVG
save-png = 保存为 PNG
save-position = 保存局面
open-position = 打开局面…
link-copied = 链接已复制。
embed-copied = 嵌入代码已复制。
text-copied = 棋盘已复制。
copy-refused = 浏览器不允许在这里复制，已改为保存成文件。
png-failed = 浏览器无法生成 PNG。
file-unreadable = 浏览器无法读取这个文件。
too-large-to-copy = 可见的格子太多，无法复制为文本。请先放大。
link-too-large = 这个局面太大，无法放进链接。请在“分享”中把它保存为文件。
link-too-large-to-copy = 这个局面太大，无法放进链接。请使用“保存局面”，然后分享文件。
link-lost = 那个局面太大，无法放进链接。请在“分享”中打开保存的文件。

## Keys

keys = 快捷键
keys-arrows = 在棋盘上移动；按住 Shift 每次移十格
keys-edges = 在棋盘上：行首、行尾；加 Ctrl 到两角
keys-enter = 点击当前格子
keys-tool = 切换点击的作用
keys-step = 上一个、下一个；也可用 Page Up、Page Down
keys-ends = 在其他位置：第一个、最后一个
keys-leap = 播放器的大步跳转，如下一条路径、下一层或下一次回溯
keys-play = 播放、暂停
keys-zoom = 放大、缩小、适应窗口
keys-go = 转到起点、终点或最近的棋子
keys-list = 显示本列表
keys-undo = 浏览器的“后退”和“前进”可以撤销和重做。

## Refusals of numbers, squares and links

refused-below-one = { phrase-name }是 { $value }，但至少应为 1。
refused-below-zero = { phrase-name }是 { $value }，但不能小于 0。
refused-number-missing = { phrase-name }为空，但必须是{ phrase-number-example }。
refused-not-a-number = { phrase-name }是“{ $text }”，但必须是{ phrase-number-example }。
refused-not-a-choice = { phrase-name }是“{ $text }”，但只能是以下之一：{ $choices }。
refused-too-many-digits = { phrase-name }是“{ $text }”，超过了 { $limit } 位。
refused-number-too-large = { phrase-name }是“{ $text }”，但尺寸和坐标都不能超过 10^18。
refused-side-too-long = { phrase-name }是 { $value }，但最多只能是 10^18。
refused-one-side-only = rows 和 cols 只给出了一个。请两个都给出；两个都不给则表示无限棋盘。
refused-off-board = { phrase-role } { $square } 在棋盘之外：行从 1 到 { $rows }，列从 1 到 { $cols }。
refused-too-far-out = { phrase-role } { $square } 太远了：坐标的范围是 -10^18 到 10^18。
refused-blocked = { phrase-role } { $square } 是障碍格，但它必须是空格子。
refused-cannot-block = { phrase-role } { $square } 不能设为障碍，请先把它移开。
refused-not-a-knight-move = 马不能从 { $from } 跳到 { $to }：它每次沿一个方向走两格，再横着走一格。
refused-too-many-squares = { phrase-role }有 { $count } 个，但最多允许 { $limit } 个。
refused-window-too-large = { $rows } × { $cols } 格的分布图超过了 { $limit } 格的上限。
refused-not-a-square = “{ $text }”不是格子：{ phrase-square-example }。
refused-not-one-square = “{ $text }”不是单独一个格子：{ phrase-square-example }。
refused-thousands-or-squares = “{ $text }”中的分隔符既可能是千位分隔符，也可能用来分隔坐标。请只用数字写每个数，如 1000,2000，并且每行写一个格子。
refused-no-square = “{ $text }”中没有格子：{ phrase-square-example }。
refused-chess-name-without-edges = “{ $text }”只适用于有边界的棋盘：这里请写行和列。
refused-typed-off-board = “{ $text }”在棋盘之外，棋盘的范围是 ({ $first }) 到 ({ $last })。
refused-link-without-value = 链接中的“{ $text }”应写成“键=值”的形式。
refused-link-key-twice = 链接中 { $key } 出现了两次，但只能出现一次。
refused-link-key-unknown = 链接中有未知的键“{ $text }”。这个问题可用的键有：{ $keys }。
refused-link-square = { $key } 中有“{ $text }”，但格子应写成“行,列”。
refused-position-file-not-json = 局面文件已损坏：它不是完整的 JSON。
refused-position-file-version = 局面文件的版本是 { $text }，但本页面读取的是版本 { $known }。
refused-position-file-without-link = 局面文件已损坏：其中没有链接。

## Refusals of questions

refused-reach-without-edges = 皇后范围需要 rows 和 cols：在无限棋盘上射线没有尽头。
refused-path-below-one = 路径编号是 { $value }，但路径从 1 开始编号。
refused-search-too-large = 在 { $one } 和 { $other } 之间搜索，会超过 { $limit } 个格子的上限。
refused-too-long-to-list = 这条路线要跳 { $moves } 次，但只能列出不超过 { $limit } 跳的路径。
refused-too-long-to-count = 这条路线要跳 { $moves } 次，但只能统计不超过 { $limit } 跳的路径。
refused-solution-zero = { phrase-name }是 0，但解从 1 开始编号。
refused-distinct-without-queens = 本质不同的解只适用于皇后，而当前的棋子是{ phrase-piece }。
refused-start-is-no-solution = 作为出发点的棋盘不是一个解。
refused-no-such-share = { $of } 份之中没有第 { $index } 份：编号从 0 开始。
refused-plain-count-of-rooks = 朴素计数只适用于皇后和象，不适用于车。
refused-plain-walk-without-queens = 朴素遍历只适用于皇后，不适用于{ phrase-piece }。
refused-size-too-large = n 是 { $n }，但最多只能是 { $limit }。
refused-too-large-to-order = n 是 { $n }，但{ phrase-hindered }的解最多只能按顺序搜索到 n = { $limit }。
refused-too-large-to-count = n 是 { $n }，但{ phrase-hindered }的解数最多只能统计到 n = { $limit }。
refused-too-large-to-count-squares = n 是 { $n }，但逐格统计最多只能到 n = { $limit }。
refused-gave-up = 在这些固定格和禁用格的限制下，快速搜索没能摆好 { phrase-n-pieces }。解仍可能存在：请再随机找一个解，或减少这样的格子。
refused-listing-too-large = 所有解会占用 { $megabytes } MB，但最多只能保存 { $limit } MB。
refused-listing-far-too-large = 所有解会占用超过 10^19 MB，但最多只能保存 { $limit } MB。

## Refusals of a text with boards

refused-on-line = 文本第 { PLAIN($line) } 行：{ $cause }
refused-text-too-large = 文本有 { $megabytes } MB，但最多只能读取 { $limit } MB。
refused-cannot-tell-missing = 这些棋盘都正确，但棋盘太大，无法判断是否有遗漏。
refused-not-plain-text = 文件中有零字节，所以它不是纯文本，或者是没有 BOM 的 UTF-16。请把它另存为 UTF-8 文本。
refused-no-board = 从第 1 行起，文本中没有棋盘。请写由 Q 和点组成的棋盘、0/1 矩阵、列号列表（如 2 4 1 3）或 FEN。
refused-numbers-among-cells = 这一行把数字和其他格子混在了一起。
refused-numbers-among-grids = 这一行是数字，但文本中还有画出的棋盘。请全文使用同一种格式。
refused-row-of-one-cell = 这一行只有一个格子。请为每个空格子写一个点。
refused-lists-or-matrices = 每行两个 0 或 1，既可能是 2 × 2 矩阵，也可能是列号列表。请让列号从 1 开始，或用 Q 和点画出棋盘。
refused-list-length = 这个列表有 { $columns } 个列号，但第一个列表有 { $n } 个。
refused-row-length = 这一行有 { $cells } 个格子，但从文本第 { PLAIN($line) } 行开始的棋盘，首行有 { $n } 个。
refused-board-unfinished = 这个棋盘宽 { $n } 格，应有 { $n } 行，但到文本结束时只有 { $rows } 行。
refused-board-interrupted = 这个棋盘宽 { $n } 格，应有 { $n } 行，但在文本第 { PLAIN($line) } 行之前只有 { $rows } 行，而那一行不属于棋盘。
refused-column-from-one = 第 { PLAIN($column) } 列在棋盘之外：列表有 { $n } 项，列号应从 1 到 { $n }。
refused-column-from-zero = 第 { PLAIN($column) } 列在棋盘之外：列表有 { $n } 项，而文本第 { PLAIN($line) } 行出现了 0，所以列号应从 0 到 { $last }。
refused-empty-field = “{ $text }”中有空的字段，但每个格子都需要一个值。
refused-empty-quoted-field = 有一个字段是空的，但每个格子都需要一个值。
refused-not-cells = “{ $text }”既不是列号，也不是格子（棋子用 Q、R、B、T、N 或 D 表示，空格子用 . * - 或 _ 表示）。
refused-fen-letter = FEN 中有 { $text }，但只能摆放 Q、R、B、T、N 和 D。
refused-fen-rank = FEN 有 { $n } 行，但“{ $text }”的宽度是 { $width }。
refused-open-bracket = 文本结束时，有一个括号没有闭合。
refused-open-quote = 有一个引号没有闭合。
