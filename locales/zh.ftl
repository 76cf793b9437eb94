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
phrase-number-example = 整数，如 8、1,000 或 10^3
phrase-work = { $unit ->
    [placed] 放置的棋子数
   *[expanded] 扩展的格子数
}

## The frame of the page

language-name = 简体中文
# The language of code that most learners start with: pascal, cpp, python or java.
usual-code = cpp
description = 查看 N 皇后问题的所有解、马的最短路径和皇后的走法，逐行观看回溯与广度优先搜索，并检查你自己的程序。
preview-title = Chessboard Lab：N 皇后问题、马的最短路径、皇后走法
preview-picture = 三个棋盘：皇后可达的格子、马的一条最短路径，以及互不攻击的八个皇后。
document-title = { $view } · Chessboard Lab
needs-script = Chessboard Lab 需要 JavaScript 和 WebAssembly。请为本站启用它们；如果页面在沙盒框架中，请在单独的标签页中打开。
from-file = Chessboard Lab 不能直接从文件运行：浏览器只允许从网络服务器加载它的求解器。请在安装目录中运行“npx chessboard-lab”，或把这个文件夹放到任意静态网站上。
in-sandbox = Chessboard Lab 不能在这个沙盒框架中运行。请在单独的标签页中打开，或同时给框架加上 allow-scripts 和 allow-same-origin。
too-old = 这个浏览器无法运行求解器，它需要支持 SIMD 的 WebAssembly。请使用 Chrome 或 Edge 109、Firefox 121、Safari 16.4 或更新的版本，并启用 WebAssembly。
loading = 正在加载求解器…
not-loaded = 求解器未加载
load-failed = 无法加载求解器。你的局面已保留。
language-failed = 无法下载该语言，请检查网络连接。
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
view-reach = 皇后走法
view-knight = 马的路径
view-place = N 皇后
title-reach = 皇后走法
title-knight = 马的最短路径
title-place = N 皇后问题
legend = 图例
mode = 模式
mode-explore = 探索
mode-watch = 观看
mode-practise = 练习
mode-check = 检查
how-it-works = 原理
more = 更多选项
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
hint-guess = { phrase-click }棋盘作答。答错两次后会显示答案。
hint-puzzle = { phrase-click }格子，放上或取下皇后。已给出的皇后不能动。
hint-seek = { phrase-click }格子，跳到下一个涉及它的步骤。
go-to-start = 转到起点
go-to-target = 转到终点
go-to-piece = 转到棋子
go-to-nearest = 转到最近的棋子
zoom-out = 缩小
zoom-in = 放大
fit = 适应窗口
whole-route = 显示整条路径
zoom-in-for-map = 放大后才能看到分布图。
zoom-in-for-paths = 放大后才能看到所有最短路径的走法。
squares-aside = 有 { $count } 个已标记的格子在这个棋盘上放不下。它们已保留，放得下时会恢复。
forecast = { $edit ->
    [queen] 皇后在此：{ $result }。
    [start] 起点在此：{ $result }。
    [target] 终点在此：{ $result }。
    [block] 此格设为障碍：{ $result }。
    [pin] 此格已禁用。改为固定棋子：{ $result }。
    [forbid] 禁用此格：{ $result }。
    [unpin] 取下这枚棋子：{ $result }。
   *[free] 恢复此格：{ $result }。
}
forecast-no-route = 无路可走
forecast-solutions = { $count } 个{ phrase-solution }
forecast-used = 有 { $count } 个解用到此格。
forecast-used-distinct = { $total } 个本质不同的解中有 { $used } 个用到此格。算上镜像，固定后剩 { $count } 个。
forecast-dead-end = 没有解用到此格：{ phrase-piece }放在这里，其余各行就无法放满。
forecast-row-taken = 没有解用到此格：这一行已有棋子固定在 { $square }。
forecast-attacked = 没有解用到此格：{ $square } 上的{ phrase-piece }会攻击它。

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
mark-visited-back = 已访问，距终点 { $value }
mark-frontier-back = 在队列中，距终点 { $value }
mark-estimate = 在前沿上，g + h = { $value }
mark-entered = 已访问，序号 { $value }
mark-closed = 已关闭
mark-just-closed = 刚关闭
mark-chosen-row = 选中的行
mark-open-count = 可用，此行共 { $value } 格
mark-attackers = 冲突数：{ $value }
mark-given = 已给出
mark-hinted = 提示
legend-queen-only-count = 从该格出发仅皇后可达的格数
legend-move = 第几跳
legend-distance = 距起点的跳数
legend-visited = 已访问
legend-frontier = 前沿，在队列中
legend-ruled-out = 被固定的棋子排除
legend-usage = 用到该格的解数
legend-visited-back = 从终点访问
legend-frontier-back = 终点的前沿
legend-estimate = 前沿，标有 g + h
legend-entered = 已访问，按此顺序
legend-open-count = 此行可用格数
legend-attackers = 攻击此格的棋子数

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
work-touch = 正在运行到涉及 { $square } 的下一步
work-gallery = 正在生成图库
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
card-rows = { $work }：{ $time }。要找的解开头是 { $list } …
card-way = { $work }：已完成 { $percent }%，{ $time }
card-paused = 已暂停
card-time-left = 大约还需 { phrase-time }
card-time-to-give-up = 大约 { phrase-time }后放弃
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
reach-answer-queen = 皇后可达 { $count } 格
reach-sum = { $queen } - { $king } = { $count }
reach-detail = 皇后能走到的格数，减去王能走到的格数。
reach-at = 皇后在 { $square }。
reach-question = 有多少格是皇后能走到、而王走不到的？
reach-question-practise = 哪些格子是皇后能走到、而王走不到的？
reach-question-check = 你的程序数对了仅皇后可达的格子吗？
reach-question-check-queen = 你的程序算对皇后可达的格数了吗？
reach-square = 位置
reach-map = 显示从每一格出发的格数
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
blocked-how = 输入或粘贴要设为障碍的格子
block-these = 设为障碍
clear-all = 全部清除
rays-start = 开始求和
rays-start-detail = 两个棋子的格数都还是 0。接下来逐条加上射线。
rays-next = 下一条射线：向{ $ray }
rays-next-detail = 它的长度还不知道。
rays-done = 射线已加完
rays-done-detail = 两个和都已算完。
rays-add = 向{ $ray }有 { $count } 格
rays-add-detail = 皇后得到整条射线，王只得到第一格。
rays-add-none = 紧挨着的就是边缘或障碍格，所以两个棋子都得不到格子。
rays-code =
    皇后 ← 0; 王 ← 0
    对八条射线中的每一条
      皇后 ← 皇后 + 它的长度
      若它非空：王 ← 王 + 1
    输出 皇后 − 王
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
find-misses = 途中点错的格子：{ $count } 个。
find-ray = 在向{ $ray }（{ $arrow }）的射线上，找出仅皇后可达的格子。
find-ray-nearest = 在向{ $ray }（{ $arrow }）的射线上，找出最近的 { $count } 个仅皇后可达的格子。
find-elsewhere = 它确实仅皇后可达，但不在本题范围内，不扣分。

## Knight

knight-moves = 最少跳 { $moves } 次
knight-question = 马从起点到终点最少要跳几次？
knight-question-watch = { strategy }如何寻找路线？
knight-question-practise = 你能用最少的跳数把马带到终点吗？
knight-question-check = 你的程序找到最少的跳数了吗？
knight-question-versus = 哪种策略能用更少的工作量找到路线？
knight-question-predict = 广度优先搜索接下来会把哪些格子入队？
no-route = 无法到达
knight-ends = 从 { $from } 到 { $to }。
knight-no-route-detail = 马无法从 { $from } 跳到 { $to }。标有数字的格子是它能到达的。
knight-path-of = 最短路径共 { $count } 条，这是第 { $number } 条。
knight-lands = 第 { $hop } 跳落在 { $square }。
path = 第 { $number } 条路径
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
hops-hint = 提示
hops-hint-on-course = 你在一条最短路径上，还差 { $moves } 跳。
hops-hint-astray = 从这里还要 { $moves } 跳：总共比最短路径的 { $least } 跳多 { $extra } 跳。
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
knight-example-versus = 广度优先搜索对比 A*
knight-example-far = 远在 10¹⁸ 行之外的终点

## Every search

search-start = 开始搜索
on-the-way = 正在前往第 { $step } 步
on-the-way-detail = 棋盘上显示的仍是第 { $step } 步。
no-step-touches = 之后没有步骤涉及 { $square }。
cells-more = …另有 { $count } 个
strategy-label = 策略
versus-label = 对比
versus-none = 不对比
seed = 种子
new-start = 换个初始布局
strategy = { $strategy ->
    [backtracking] { strategy-backtracking }
    [forward] { strategy-forward }
    [fewest] { strategy-fewest }
    [repair] { strategy-repair }
    [breadth] { strategy-breadth }
    [both-ends] { strategy-both-ends }
    [a-star] { strategy-a-star }
   *[depth] { strategy-depth }
}
strategy-backtracking = 回溯法
strategy-forward = 前向检查
strategy-fewest = 最少可用格优先
strategy-repair = 最小冲突法
strategy-breadth = 广度优先搜索
strategy-both-ends = 双向搜索
strategy-a-star = A* 算法
strategy-depth = 深度优先搜索
call-stack = 调用栈

## The code panel. An entry with pseudo-code must keep its number of lines.

code-label = 代码
code-language = 代码语言
code-form = 代码写法
code-recursive = 递归
code-iterative = 迭代
code-lines = 逐行执行
code-copy = 复制代码
code-save = 保存代码
code-copied = 已复制代码。
program-counts-from = 程序从左上角起，从 { $first } 开始编号。
program-too-many-squares = 程序最多列出 { $limit } 个已标记的格子，所以这里显示伪代码。
# These are written into programs. They must be ASCII, which every compiler reads in any locale.
program-input = Input:
name-possible = possible
name-solution = solution
name-show = show
name-visited = visited
name-level = level
name-queen = queen
name-king = king
name-search = search

## Two strategies side by side. $unit is placed or expanded. A name that heads a CSV column has no comma.

race-comparing = 正在比较…
race-first = { $name }先完成
race-tie = 不分先后
race-neither = 两者都未完成
race-margin = { phrase-work }分别为 { $work } 和 { $other }，少 { $fewer } 个。
race-tie-detail = { phrase-work }：都是 { $work }。
race-work = { phrase-work }：{ $work }。
race-longer = { $name }找到的路线有 { $moves } 跳，而最短只需 { $least } 跳。
race-runs-away = { $name }在无限棋盘上一去不返。
race-gave-up = { $name }放弃了，{ phrase-work }为 { $work }。
race-unfinished = { $name }仍在搜索，{ phrase-work }已超过 { $work }。
race-step = 每一步，两种策略各放置一个棋子。
race-step-repair = 最小冲突法开始时一次放下 n 个，然后等待。
race-proof = { $unit ->
    [placed] 结论是无解。
   *[expanded] 结论是无法到达。
}
race-step-knight = 每一步，两种策略各扩展一个格子，即列出它的相邻格。
chart-name = { $boards }{ phrase-work }（对数坐标）。
chart-empty-boards = 在空棋盘上找到第一个解时
chart-corners = 在方形棋盘上从一角到对角
chart-along-a-row = 沿无限棋盘的一行
chart-how = 点击数据点可打开对应的搜索。
chart-growing = 仍在计算…
chart-limits = 每种策略共有 { $seconds } 秒计算各点，遇到超过 { $limit } 的搜索即停止。短横表示未运行或未完成。
chart-size = n
chart-distance = 距离
chart-point = { $name }，{ $axis } = { $size }：{ $work }
chart-table = 图表数据
chart-save = 保存为 CSV

## Exercises

exercise = 练习
by-hand = 自己动手
predict = 预测
new-round = 新一轮
round-progress = 题目
round-turn = 第 { $number } 题，共 { $turns } 题
round-right-next = 正确。{ $turn }
round-right-more = 正确，还有别的
round-wrong = 不是 { $square }
round-score = 得分：{ $score } / { $turns }
round-score-detail = 没有点错格子的题才得分。用同一个种子，人人都得到同一轮题目。
round-empty = 没有可预测的内容
round-empty-detail = 这个棋盘上没有可出题的步骤，请换一个。
queue-task = 从队列中取出 { $square }。找出所有将要入队的格子。
queue-own = 马就在那里，不扣分。
queue-no-move = 马从 { $square } 一跳到不了它。
queue-visited = 它已经访问过了。
queue-queued = 它已经在队列中了。
queue-blocked = 它是障碍格。
next-move-task = 选出下一个{ phrase-piece }要放的格子，或要撤回的那一个。
next-move-after-solution = 刚才是一个解。撤回最后一枚棋子后，搜索继续。{ $task }
next-move-not-last = 最后放下的棋子最先撤回。
next-move-stays = 不用撤回：第 { $row } 行还有格子可放。
next-move-row-filled = 这一行已经有{ phrase-piece }了。
next-move-dry = 第 { $row } 行已没有可用的格子，所以不再继续放。
next-move-fewest = 应先放第 { $row } 行：在可用格最少的行中它最靠上。
next-move-other-row = 搜索正在处理第 { $row } 行。
next-move-tried = 它是安全的，但搜索已经试过了。
next-move-later = 它是安全的，但搜索从左往右，会先遇到另一个安全的格子。
new-puzzle = 新谜题
leave-puzzle = 退出谜题
puzzle-making = 正在出题…
level = 难度
level-easy = 简单
level-medium = 中等
level-hard = 困难
pseudo-code = 伪代码

## Breadth-first search

breadth-start-detail = 队列中只有起点，距离为 0。
breadth-take = 取出 { $square }
breadth-adds-none = 它原在队首，距起点 { $moves } 跳。它一跳可达的格子都已见过。
breadth-adds = 它原在队首，距起点 { $moves } 跳。它一跳可达的 { $added } 个新格子入队。
breadth-adding = 它原在队首，距起点 { $moves } 跳。目前已入队 { $added } 个新格子。
breadth-found = 跳 { $moves } 次到达
breadth-found-detail = { $square } 就是终点。更近的格子都已先取出，所以没有更短的路线。
breadth-exhausted = 队列已空：马能到达 { $count } 个格子，但到不了终点。
breadth-no-end = 终点无法到达，但在无限棋盘上格子可能永远取不完，搜索也就无法证明这一点。
breadth-code =
    队列 ← [起点]
    当队列不为空时
      格子 ← 取出队首
      若格子是终点：停止
      一跳可达的新格子入队
    无法到达
test-target = ({ $square }) { $sign } 终点 ({ $target })
test-free = { $so ->
    [yes] ({ $square }) 可以落脚
   *[no] ({ $square }) 是障碍格
}
test-off-board = 这一跳落在棋盘外
test-unseen = { $so ->
    [yes] ({ $square }) 此前没见过
   *[no] ({ $square }) 已经见过
}
counter-expanded = 已扩展
counter-moves = 跳数
breadth-queue = 队列
counter-queued = 队列中
counter-wave = 层数
counter-wave-from = { $back ->
    [yes] 终点侧层数
   *[no] 起点侧层数
}
previous-wave = 上一层
next-wave = 下一层

## The knight's other searches

both-start-detail = 两端各有一个队列，轮流扩展，每次一整层。
both-adds = { $back ->
    [yes] 它在终点队列的队首，距终点 { $moves } 跳。新入队 { $added } 格。
   *[no] 它在起点队列的队首，距起点 { $moves } 跳。新入队 { $added } 格。
}
both-found-detail = 两个前沿在 { $square } 相遇。更早的各层都没有相遇，所以没有更短的路线。
both-exhausted = 一端的格子已取完，仍未与另一端相遇。
both-queue-start = 起点的队列
both-queue-target = 终点的队列
both-code =
    A ← [起点]; B ← [终点]
    当轮到的一端还有格子时
      对它当前一层的每个格子
        从队列取出
        一跳可达的新格子入队
        若另一端见过其中之一：停止
    无法到达
star-start-detail = g 是已跳的次数，h 是剩余跳数的下界：一跳最多前进 2 行、2 列，行列合计最多 3。
star-adds = 它的 g + h 最小：{ $g } + { $h } = { $total }。加入前沿的相邻格：{ $added } 个。
star-found-detail = { $square } 就是终点。前沿上没有更小的 g + h，而 h 从不高估，所以没有更短的路线。
star-frontier = 前沿及 g + h
star-exhausted = 前沿已空，终点从未出现。共取出 { $count } 格。
star-code =
    前沿 ← [起点]
    当前沿不为空时
      取出 g + h 最小的，其次 h 最小的
      若它是终点：停止
      相邻格以 g + 1 加入前沿
    无法到达
    距终点 a 行 b 列时，h 为：
      ⌈max(a/2, b/2, (a + b)/3)⌉
depth-start-detail = 马总是走第一个通向新格子的走法，不管离终点多远。
depth-go = 跳到 { $square }
depth-go-detail = 八种走法中，这是第一个通向没见过的空格的。
depth-away = 越跑越远，到 { $square }
depth-away-detail = 没有边缘阻挡，第一种走法总能到达新格子，其余七种永远轮不到。
depth-back = 退回 { $square }
depth-back-detail = { $square } 已没有未见过的相邻格。
depth-found-detail = 这是它碰到的第一条路线，不保证最短。
depth-exhausted = 马退回了起点，没有遇到终点。共访问 { $count } 格。
depth-code =
    visit(格子):
      若格子是终点：停止
      对八种走法中的每一种
        若可落脚且没见过：visit(它)
      退回一跳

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
place-question-watch = { strategy }如何摆放 { phrase-n-pieces }？
place-question-practise = 你能自己摆好 { phrase-task }吗？
place-question-check = 你的程序是否恰好输出了所有的解？
place-question-check-goal = 你的程序输出的是题目要求的内容吗？
place-question-versus = 哪种策略能用更少的工作量摆好 { phrase-n-pieces }？
place-question-predict = { strategy }下一步会做什么？
place-question-puzzle = 你能找到补全这 { $n } 个皇后的唯一方法吗？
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
keeping-to-marks = 只计算遵守已标记格子的解。
without-forbidden = 只计算避开禁用格的摆法。
random-solution = 随机选一个解
conflict-row = { $one } 和 { $other } 上的{ phrase-piece }在同一行。
conflict-attack = { $one } 和 { $other } 上的{ phrase-piece }互相攻击。
conflicts-row = { $one } 和 { $other } 上的{ phrase-piece }在同一行。冲突共有 { $count } 处。
conflicts-attack = { $one } 和 { $other } 上的{ phrase-piece }互相攻击。冲突共有 { $count } 处。
hand-placed = 已放 { $placed } 个，共需 { $n } 个
hand-placed-detail = 已放 { $placed } 个，共需 { $n } 个。
hand-remaining = 还剩 { $count } 个解
hand-valid = 这是一个正确的解
hand-solved = 固定的棋子已构成一个解。
place-piece = 棋子
place-rook = 车
place-bishop = 象
place-queen = 皇后
place-clear = 清除固定格和禁用格
place-map = 统计每一格被多少个解用到
place-distinct = 只看本质不同的解（不计旋转和镜像）
marked-how = 输入或粘贴要固定或禁用的格子
pin-these = 固定这些
forbid-these = 禁用这些
place-help = 回溯法从上到下逐行摆放。在每一行依次尝试各列，把棋子放在第一个安全的位置上。某一行无列可放时，就撤回上一行的棋子，把它往后挪。解按被找到的顺序编号。
place-help-cost = 耗时随 n 呈指数增长。要跳到很靠后的编号时，页面用更快的方法数出整个分支的解数，然后跳过它。棋盘极大时，页面从一个接近正确的摆法出发，逐步消除冲突，这样能得到一个解，但不知道它的编号。
place-example-families = 八皇后的解按对称分组
place-example-four = 为什么 4 皇后必须回溯
place-example-three = 为什么 3 皇后无解
place-example-versus = 回溯法对比前向检查
place-example-hand = 借助提示，自己摆 8 皇后
place-example-rook = 车的第 10⁶⁰ 个解
place-example-million = 一百万个皇后

image-as-found = 原样
image-turned = 旋转 { $degrees }°
image-mirrored = 镜像
image-turned-mirrored = { $degrees }° 后镜像
image-of = { $solution } · { $image }
image-breaks-marks = 这个摆法没有遵守已标记的格子。
image-number = 在空棋盘的所有解中，它是第 { $number } 个。
gallery = 图库
gallery-of-solutions = 图库：所有的解
gallery-of-paths = 图库：所有最短路径
gallery-families = 只看本质不同的解，并列出旋转和镜像
gallery-family = 第 { $number } 组
gallery-range = 第 { $first } 至 { $last } 个，共 { $total } 个
gallery-range-families = 第 { $first } 至 { $last } 组，共 { $total } 组
gallery-range-open = 第 { $first } 至 { $last } 个
gallery-previous = 上一页
gallery-next = 下一页
gallery-waits = 图库按顺序排列，因此要等按顺序的搜索完成。
gallery-no-solutions = 没有可显示的解。
gallery-no-paths = 没有可显示的路径。

## Backtracking

back-aim = 目标：{ phrase-task }。{ $how }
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
back-how = 从上到下逐行摆放。
# $down and $up are the signs of a step to the row below and above. Chess labels swap them.
back-code =
    search(k):
      对第 k 行的每一列 x[k]
        若 (k, x[k]) 不安全：跳过
        否则若 k 是最后一行：输出 x
        否则：search(k { $down } 1)
      回溯到第 k { $up } 1 行
back-code-iterative =
    k ← 最上一行; 清空 x[k]
    当 k 是某一行时
      x[k] ← 下一列
      若没有下一列：k ← k { $up } 1
      否则若 (k, x[k]) 不安全：继续
      否则若 k 是最后一行：输出 x
      否则：k ← k { $down } 1; 清空 x[k]
back-array = x[{ $first }..{ $last }]
back-array-empty = x 为空
counter-tries = 尝试
counter-placed = 放置
counter-backtracks = 回溯
counter-solutions = 解
next-backtrack = 下一次回溯
next-solution = 下一个解
tree-name = { $extent ->
    [reached] 到目前为止的搜索树
    [whole] 整棵搜索树
    [placed] 搜索树（不含已排除的格子）
   *[nearby] 当前步附近的搜索树
}
tree-caption = { tree-name }。点击节点可跳到那一步。
tree-node = { $look ->
    [ahead] { $square }，尚未到达
    [reject] { $square }，已排除
    [dead] { $square }，死路
    [solution] { $square }，解
   *[place] { $square }
}

## The other searches for placements

forward-how = 每个棋子关闭它攻击的格子，只尝试仍可用的格子。
forward-place-detail = 它是这一行下一个可用的格子，关闭了未填各行中的 { $count } 格。
forward-dry = 第 { $row } 行无格可用
forward-dry-detail = 这一行已没有可用的格子，所以立即撤回 { $square } 上的{ phrase-piece }。
forward-open-by-row = 各行可用格
forward-code =
    search(k):
      若各行都已放好：输出 x
      对第 k 行的每个可用格
        放置；关闭它攻击的格子
        若某行无格可用：撤回
        否则：search(下一行)
      回溯
fewest-how = 先摆放可用格最少的行。
fewest-choose = 选择第 { $row } 行
fewest-choose-detail = 它有 { $count } 个可用格，在未填的行中最少。相同时先选靠上的行。
fewest-code =
    search():
      若各行都已放好：输出 x
      k ← 可用格最少的行
      对第 k 行的每个可用格
        放置；关闭它攻击的格子
        若某行无格可用：撤回
        否则：search()
      回溯
repair-how = 先随机摆满，再移动受攻击的棋子。
repair-scatter = 随机的初始布局
repair-scatter-detail = 每行都有一个棋子。每格的数字是其他行中攻击它的棋子数。
repair-again = 第 { $number } 次开始
repair-again-detail = 移动了很多次仍未解决，所以重新随机摆放。
repair-pick = 选中 { $square }
repair-pick-detail = 它是从受攻击的棋子中随机选出的，冲突数为 { $count }。
repair-move = 移到 { $square }
repair-stay = 留在 { $square }
repair-move-detail = 这里的冲突数为 { $count }，在本行可放的格子中最少。相同时随机选一个。
repair-solved = 没有棋子受攻击
repair-solved-detail = 这就是一个解，此方法不再找其他解。共放置 { $placed } 次。
repair-give-up = 放弃修复
repair-give-up-detail = 已放置 { $placed } 次仍未找到解。这并不能证明无解。
repair-no-start = 按已标记的格子，无法摆出初始布局。
repair-attacks-by-row = 各行冲突数
repair-code =
    每行随机放一个棋子
    当还有棋子受攻击时
      随机选其中一个
      移到本行冲突最少的格子
      太久未解决：重新开始或放弃
    输出 x

## Saving listings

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

## Check. The words of its verdicts are in check/. $how is a mistake-how, or two of them.

check = 检查
check-how = 你的程序，或它的输出
check-how-detail = 粘贴程序或它的输出，或者打开文件。要批改全班作业，请拖入多个文件、文件夹或 zip。
check-forms = Pascal、Python、C 和 C++ 可直接在此运行。任何内容都不会离开浏览器。
claim-how = 输入你的程序对这个局面的输出，或者直接粘贴程序。
program-how = 点“检查”，即按从小到大的用例运行它。
program-language = 编程语言
program-problem-choice = 问题
program-any-problem = 自动识别问题
program-found = 自动：{ $found }
program-edited = 修改之前：
program-show = 显示程序
run-title = 用自己的输入运行
run-input = 输入数据，或函数的参数
run = 运行
run-output = 输出
run-silent = 没有输出。
work-run = 正在运行
card-fetching = 正在下载这种语言的运行环境（只需一次）：{ $done } / { $total } MB
engine-failed = 无法下载这种语言的运行环境。第一次使用需要联网。
kit-headline = 请用你自己的工具运行
kit-how = 本页无法运行 { $language }。文件 { $file } 包含你的代码和测试用例：请运行它，再把全部输出粘贴到这里。
kit-save = 保存 { $file }
kit-copy = 复制
task-heading = 题目：
task-input = 输入样例
task-output = 输出样例
task-any-size = 程序读入 n。
task-one-size = 按 n = { $n } 检查，n 可以读入，也可以写在程序里。
task-place = 在 n x n 的棋盘上放 n 个{ phrase-piece }，每行一个，互不攻击。{ phrase-goal }{ $size }
phrase-goal = { $goal ->
    [count] 输出解的个数。
    [one] 输出一个解，可以画出棋盘，也可以列出每行的列号。
    [first] 按顺序输出前几个解，可以画出棋盘，也可以列出每行的列号。
   *[all] 输出全部解，可以画出棋盘，也可以列出每行的列号。
}
task-knight = 读入棋盘的行数和列数、起点和终点，输出马的最少步数。也可以用在线评测的格式，或只写一个函数。
task-reach = { $goal ->
    [queen] 读入棋盘的行数、列数和一个格子，输出后从那里能到达多少格。也可以用在线评测的格式，或只写一个函数。
   *[auto] 读入棋盘的行数、列数和一个格子，输出后从那里能到达而王不能到达的格数。也可以只写一个函数。
}
check-open = 打开文件…
check-open-folder = 打开文件夹…
check-auto = 自动
goal = 应输出
goal-all = 所有解
goal-count = 解的个数
goal-one = 任意一个解
goal-first = 前几个解
goal-queen-only = 仅皇后可达的格数
goal-queen = 皇后可达的格数
long-paste = 粘贴的文本（太长，未显示）
not-recognised = 没有打开任何内容。{ $reason }
not-a-position = 没有打开任何内容，因为这不是保存的局面文件。
check-homework = 复制带有本题的链接
task-marks = 固定 { $pins } 格，禁用 { $bans } 格。
not-checked = 未能检查
open-as-pins = 把这个棋盘作为固定棋子打开
open-in-explore = 在“探索”中打开这个局面
use-own-task = 按文件自己的题目检查
skipped-lines = 跳过的行
files-hidden = 略过了 { $count } 个隐藏文件。
class-table = 全班的文件
class-save = 把表格保存为 CSV
class-whole = 返回全班
code-faulty = 有错的写法
code-right = 正确的写法
watch-culprit = 观看程序{ $how }时在哪里出错
mistake-how = { $mistake ->
    [one-diagonal] 漏写 abs（绝对值）
    [no-column-test] 不检查同列
    [no-diagonal-test] 不检查对角线
    [and-for-or] 把“或”写成“与”
    [skips-first-row] 检查时漏掉第一行
    [skips-previous-row] 检查时漏掉上一行
    [previous-row-only] 每轮检查都覆盖上一轮的结果
    [misses-first-column] 从不尝试第一列
    [misses-last-column] 从不尝试最后一列
    [past-last-column] 多试了一列
    [stops-a-row-early] 提前一行就当作解
    [first-only] 找到第一个解就停止
    [not-undone] 回溯时不清除标记
    [shared-board] 保存解时不复制棋盘
    [transposed] 把行当作列输出
    [counter-wraps] 用一个字节计数
    [cut-short] 不关闭文件
   *[wrong-size] 求解另一个 n
}
mistake-both = { $one }且{ $other }
place-question-faulty = 程序{ $how }时会怎样？
astray = 程序在这里第一次出错。
go-astray = 跳到出错的地方
mend-program = 观看正确的程序
faulty-start = 这是教科书程序{ $how }时的样子。
faulty-safe = 它的检查通过了这一格。
faulty-unsafe = 它的检查通过了这一格，但不该通过。{ $why }
faulty-off-board = 这一列不在棋盘上。
faulty-stale-mark = { $square } 的棋子已经撤回，它的标记却还在。
faulty-late-start = 它跳过了第一列。
faulty-early-end = 它没有尝试最后一列。
faulty-solution = 它把这个棋盘当作一个解。
faulty-done = 它当作解的棋盘有 { $count } 个。
copied = 已复制。
mark-wrong = 有错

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
other-formats = 其他格式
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
refused-search-too-wide = { $one } 与 { $other } 之间的搜索铺得太广，内存装不下。
refused-too-many-obstacles = { $one } 与 { $other } 之间挡路的障碍格太多。
refused-too-long-to-list = 这条路线要跳 { $moves } 次，但只能列出不超过 { $limit } 跳的路径。
refused-too-long-to-count = 这条路线要跳 { $moves } 次，但只能统计不超过 { $limit } 跳的路径。
refused-solution-zero = { phrase-name }是 0，但解从 1 开始编号。
refused-distinct-without-queens = 本质不同的解只适用于皇后，而当前的棋子是{ phrase-piece }。
refused-start-is-no-solution = 作为出发点的棋盘不是一个解。
refused-no-such-share = { $of } 份之中没有第 { $index } 份：编号从 0 开始。
refused-size-too-large = n 是 { $n }，但最多只能是 { $limit }。
refused-too-large-to-order = n 是 { $n }，但{ phrase-hindered }的解最多只能按顺序搜索到 n = { $limit }。
refused-too-large-to-count = n 是 { $n }，但{ phrase-hindered }的解数最多只能统计到 n = { $limit }。
refused-too-large-to-count-squares = n 是 { $n }，但逐格统计最多只允许 { $limit } 行没有固定的棋子。
refused-too-open-to-order = n 是 { $n }，有 { $rows } 行没有固定的棋子，无法按顺序搜索。n 超过 { $limit } 时，{ phrase-hindered }的解只有在可用格子很少时才能按顺序搜索：请再固定一些棋子。
refused-too-open-to-count = n 是 { $n }，有 { $rows } 行没有固定的棋子，统计量太大。n 超过 { $limit } 时，{ phrase-hindered }的解数只有在可用格子很少时才能统计：请再固定一些棋子。
refused-gave-up = 在这些固定格和禁用格的限制下，搜索没能摆好 { phrase-n-pieces }。解仍可能存在：请再随机找一个解，或减少这样的格子。
refused-too-large-for-strategy = n 为 { $n }，但{ strategy }只支持到 n = { $limit }。
refused-runs-away = 深度优先搜索在这里永远不会结束：在无限棋盘上它会一直重复第一种走法。
refused-repair-finds-one = until 为“all”，但最小冲突法只能找到一个解。
refused-no-such-puzzle = 谜题只适用于皇后，n 从 { $least } 到 { $most }。
refused-listing-too-large = 所有解会占用 { $megabytes } MB，但最多只能保存 { $limit } MB。
refused-listing-far-too-large = 所有解会占用超过 10^19 MB，但最多只能保存 { $limit } MB。

## Refusals of files

refused-on-line = 文本第 { PLAIN($line) } 行：{ $cause }
refused-worded = { $text }
refused-no-files = 里面没有可检查的文件。
refused-too-many-files = 一次最多检查 { $limit } 个文件。
refused-files-too-large = 一次最多检查 { $limit } MB（按解压后计算）。
refused-no-such-program = { phrase-piece }的程序不可能同时有这些错误。

## The user's own program in Watch

own-watch = 观看它运行
own-watch-astray = 观看它在哪里出错
own-from-start = 回到开头
own-question = 你的程序一步步做了什么？
own-not-run = 未运行
own-other-case = 在它能接受的用例上观看
own-board = 棋盘：
work-record = 正在记录运行过程
code-edit = 编辑
mark-reached = 已访问
mark-waiting = 在队列中
mark-completion = 漏掉的解的其余部分
