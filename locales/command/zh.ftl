# The words of the command, in Chinese. They may use the entries of ../zh.ftl and ../check/zh.ftl.

## Serving

serve-address =
    Chessboard Lab 的地址是 { $address }
    按 Ctrl+C 停止。
serve-bad-port = 端口是“{ $text }”，但必须是 0 到 65535 之间的整数。
serve-port-in-use = 端口 { $port } 已被占用。请用 --port 另选一个。

## Help. The names of commands and options are the same in every language.

help-usage = 用法：
help-arguments = 参数：
help-options = 选项：
help-commands = 命令：
help-examples = 示例：
help-hint = 加上 --help 可查看选项和示例。
help-about = 不带命令时，在本机提供网页。格子写成“行,列”，从左上角的 1 开始。
help-help = 显示帮助
help-version = 显示版本
help-port = 网页的端口；默认用 PORT 变量、{ PLAIN($port) } 或空闲端口
help-lang = 语言，例如 en 或 ro
help-json = 以 JSON 输出结果
help-csv = 输出 CSV
help-reach = 统计皇后能走到、而王走不到的格子
help-knight = 求马的最少步数和一条最短路径
help-count = 统计每行一个、共 n 个棋子的摆法
help-sum = 把分份统计的各份相加
help-solve = 找出一种摆法
help-list = 输出所有摆法
help-check = 批改程序，或程序输出的解
help-test = 用测试用例运行程序，找出它的错误
help-link = 网页上的链接，请加引号。选项优先于链接。
help-files = 文件、文件夹或 zip，前面可加题目链接；- 或不写表示标准输入
help-problem = reach、knight 或 place。测试源文件时可省略。
help-program = 源文件；或者在 -- 之后写命令及其参数
help-rows = 棋盘的行数
help-cols = 棋盘的列数
help-at = 皇后所在的格子
help-from = 起点。不给行数和列数，棋盘就是无限的。
help-to = 终点
help-blocked = 障碍格，如 "3,3;1,5"。可以重复使用。
help-path = 显示第几条最短路径，从 1 开始
help-map = 同时输出每一格的数值
help-labels = 输出中格子的写法：one、zero 或 chess
help-piece = rook（车）、bishop（象）或 queen（皇后）
help-n = 棋盘的边长，也是棋子数
help-n-range = 棋盘的边长；写成 4..12 这样的范围则输出表格
help-pinned = 必须有棋子的格子
help-forbidden = 不能有棋子的格子
help-distinct = 对皇后，不计旋转和镜像得到的解
help-solution = 第几个解：从 1 开始，-1 表示最后一个
help-any = 任意一个解，不编号，棋盘再大也很快
help-image = 对皇后，旋转 90、180 或 270；加 m 为镜像
help-workers = 线程数；默认每个核心一个
help-part = 只统计 M 份中的第 K 份。各份之和即总数。
help-into = 把这一份的结果存入该文件夹；已有的则跳过
help-parts = count --into 写入的文件夹
help-goal = 程序应输出什么：all、count、one、first 或 auto
help-test-goal = place 可用 all、count、one、first 或 auto；reach 可用 queen，即皇后可达的全部格数。
help-infinite = 在无限棋盘上测试马
help-from-zero = 程序的行和列从 0 开始编号
help-large = 加入大规模用例，检验速度和溢出
help-timeout = 程序每次运行的秒数上限；默认 10
help-test-cases =
    源文件按原样测试：语言、问题和输入格式会自动识别。
    命令先读用例个数，再每行读一个用例。每行输出一个答案，无法到达时输出 -1。
    给出 --rows 和 --cols 时，所有用例都用这个棋盘。
      reach              行数 列数 行 列
      knight             行数 列数 起点行 起点列 终点行 终点列
      knight --infinite  起点行 起点列 终点行 终点列
    对于 place，程序读入 n 并输出所有解。每个 n 运行一次，或只运行 --n。

## Answers

command-legend = { $symbol } { $name }
command-legend-numbers = 数字：{ $name }
command-map-too-large = 分布图太大，无法输出。
command-part = 这是 { $of } 份中的第 { $number } 份。配合 --into，可用 sum 命令求和。
part-skipped = { $of } 份中的第 { $number } 份已在文件夹中。
command-link = 要在棋盘上查看，请运行 chessboard-lab 并打开：
command-work-first = 按顺序搜索（--any 更快）
command-work-list = 输出所有解
command-about-file = { $file }：{ $reason }
command-not-opened = { $code ->
    [ENOENT] 没有这个文件或文件夹。
    [EACCES] 没有读取权限。
   *[other] 无法读取（{ $code }）。
}

## Refusals

command-failed = 命令无法继续：{ $cause }
command-other-view = { $view ->
    [reach] 这个链接应交给 reach 命令。
    [knight] 这个链接应交给 knight 命令。
   *[place] 这个链接应交给 count、solve 或 list 命令。
}
command-not-a-link = “{ $text }”既不是选项，也不是 "#{ $view }?…" 这样的链接。加上 --help 可查看选项。
command-bad-workers = workers 是“{ $text }”，但必须是 1 到 { $limit } 之间的整数。
command-bad-part = part 是“{ $text }”，但必须写成 K/M，如 3/8，其中 K 从 1 到 M，M 最大为 { $limit }。
command-bad-timeout = timeout 是“{ $text }”，但必须是大于 0 的秒数，如 2.5，最大为 { $limit }。
command-bad-range = n 是“{ $text }”，但范围必须是两个整数，小的在前，如 4..12。
command-range-of-counts = n 为范围时只输出解数。请去掉 map、part 和 into。
command-heading-solutions = 解数
command-heading-distinct = 本质不同的解数
command-part-of-plain-count = 只有普通的总数可以分份统计。请去掉 distinct 和 map。
part-other-question = { $file } 属于另一个问题：是 { $own }，而不是 { $other }。
part-other-cut = { $file } 是 { $own } 份中的一份，而其他的分成 { $other } 份。
part-other-version = { $file } 由 { $own } 版统计，而不是 { $other } 版。请删除它并重新统计这一份。
part-damaged = { $file } 已损坏或被改名。请删除它并重新统计这一份。
parts-none = { $folder } 中没有分份统计的结果。
parts-missing = { $of } 份中缺少 { $count } 份，无法得出总数：{ $parts }
command-no-input = 请给出要检查的文件或文件夹，或通过管道传入内容。

## Testing a program. $fault is a whole sentence.

test-work = 测试程序
test-not-an-option = test { $problem } 不接受 --{ $option }。
test-board-too-large = 测试马的棋盘最大为 { $limit } x { $limit }。
test-not-started = { $code ->
    [ENOENT] 找不到程序“{ $program }”。运行时不经过 shell：当前文件夹里的程序请在前面加 ./，也不要把程序和参数放在同一对引号里。
    [EACCES] “{ $program }”不是可执行文件。请先编译，或写明解释器，如：python3 { $program }
   *[other] 无法启动程序“{ $program }”（{ $code }）。
}
test-fault = 程序在第 { $number } 个用例出错：{ $asked }。{ $fault }
test-exited = 程序提前结束，退出码为 { $code }。
test-signalled = 程序崩溃，信号为 { $signal }。
test-timed-out = 程序卡住或太慢，达到 { $seconds } 秒的时限后被终止。
test-flooded = 程序不停地输出，超过 { $megabytes } MB 后被终止。
test-too-few = 程序结束时没有给出可读的答案。是否读了每个用例、每个答案只输出一个数，并刷新了输出缓冲区？
test-too-many = 程序输出了答案以外的内容。请每行输出一个答案，其余内容写到标准错误。
test-try-large = 加上 --large，还可以检验速度和数值范围。
test-other-counting = { $from_zero ->
    [yes] 无法向这个程序提供输入，因为它的行列从 0 开始编号。请加上 --from-zero。
   *[no] 无法向这个程序提供输入，因为它的行列从 1 开始编号。请去掉 --from-zero。
}
test-silent = 程序没有输出。如果它写的是文件（如 dame.txt），请把该文件交给 chessboard-lab check。
test-unfed =
    无法向这个程序提供输入，所以不作评判。它可能读取另一种输入格式，或者输出的格式无法识别。
    { $details }
test-form-of-cases = 我们从标准输入先发送用例个数，再每行发送一个用例：{ $form }
test-form-of-size = 我们从标准输入只发送 n。
test-fixed-size = 我们从标准输入发送 n，但它总是给出 n = { $n } 的答案。要按这个大小测试，请加上 --n { PLAIN($n) }。
test-declines = 它没有回答 n = { $n }，这不算错。
test-no-toolchain = { $language ->
    [java] 找不到 Java。请安装 11 或更高版本的 JDK，如 Debian 的 default-jdk。
   *[csharp] 找不到 C#。请安装 10 或更高版本的 .NET SDK，或带 mcs 的 Mono，如 Debian 的 mono-mcs。
}
test-toolchain-failed = 你的工具无法运行加入了用例的程序，所以不作评判。
test-no-program = 请指明程序：源文件，或者在 -- 之后写运行它的命令。
help-language = 源文件的语言（识别有误时使用）
