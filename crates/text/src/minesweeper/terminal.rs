//! Minesweeper in the terminal: play, and dealing boards.

messages! {
    level_help { "난이도 (기본값: beginner)", "The level (default: beginner)" }
    size_help { "판의 가로x세로, 최대 255x255", "A custom width and height, up to 255x255" }
    mines_help { "--size로 정한 판의 지뢰 수", "The number of mines on a custom board" }
    deal_help {
        "첫 칸이 안전(classic, 기본값), 빈칸(opening), 또는 찍지 않고 풀 수 있는 판(no-guess)",
        "The first cell is safe (classic, the default), a zero (opening), or the start of a board that needs no guess"
    }
    needs_help {
        "no-guess 판에 필요한 가장 어려운 추리: 두 숫자(pairs), 연쇄(chain), 지뢰 수(count)",
        "The hardest reasoning that a no-guess board needs: pairs of numbers, a chain, or the mine count"
    }
    needs_no_guess { "--needs는 --deal no-guess와 함께만 쓸 수 있습니다.", "--needs goes only with --deal no-guess." }
    evil_has_its_deal {
        "evil은 언제나 --deal no-guess --needs chain입니다. 다른 배치는 --size 30x20 --mines 130으로 고르세요.",
        "Evil is always --deal no-guess --needs chain. For another deal, use --size 30x20 --mines 130."
    }
    board_help { "MBF 파일의 판을 연습으로 플레이", "Play the board in an MBF file, as practice" }
    size_form { "30x16처럼 가로x세로로 적어 주세요.", "Write a width and a height, such as 30x16." }
    options_after_command { "옵션은 명령 뒤에 적어 주세요.", "Put the options after the command's name." }

    deal_about { "판을 만들어 지뢰 위치와 함께 출력", "Deal boards, and print them with their mines" }
    start_help { "처음 여는 칸, 0부터 셈 (기본값: 가운데)", "The first cell opened, counting from 0 (default: the middle)" }
    start_form { "3,4처럼 행,열로 적어 주세요.", "Write a row and a column, such as 3,4." }
    count_help { "만들 판의 수", "How many boards to deal" }
    seed_help { "같은 시드는 같은 판을 만듦 (기본값: 무작위)", "The same seed gives the same boards (default: random)" }
    dealt(seed: u64, row: usize, column: usize) {
        "시드 {seed}, {row}행 {column}열에서 시작", "Seed {seed}, starting at row {row}, column {column}"
    }

    greeting { "o 6 3은 6행 3열을 엽니다. 도움말은 h, 종료는 q입니다.", "o 6 3 opens row 6, column 3. h is help, and q quits." }
    help {
        "지뢰가 없는 칸을 모두 열면 이깁니다. 숫자는 주변 여덟 칸에 있는 지뢰의 수입니다.\n\
         o 행 열    칸 열기\n\
         f 행 열    깃발 꽂기, 뽑기\n\
         c 행 열    깃발 수가 숫자와 같을 때 나머지 이웃 칸 열기\n\
         ?          힌트. 되풀이하면 더 자세히 (최고 기록에서 제외)\n\
         p          칸마다 지뢰일 확률 (최고 기록에서 제외)\n\
         n [난이도] 새 게임: beginner, intermediate, expert, evil\n\
         h          도움말\n\
         x, q       종료\n\
         . 닫힌 칸   F 깃발   * 지뢰   @ 밟은 지뢰   ! 틀린 깃발\n\
         힌트에서는: +와 # 단서   / 빗금 친 칸   > 안전한 칸   * 지뢰",
        "Open every cell that has no mine. A number counts the mines in the eight cells around it.\n\
         o ROW COL  open a cell\n\
         f ROW COL  place or remove a flag\n\
         c ROW COL  chord: open the other neighbours of a number that has as many flags\n\
         ?          a hint; ask again for more (sets no best time)\n\
         p          each cell's chance of a mine (sets no best time)\n\
         n [LEVEL]  a new game: beginner, intermediate, expert or evil\n\
         h          this help\n\
         x or q     quit\n\
         . closed   F flag   * mine   @ exploded   ! wrong flag\n\
         In a hint: + and # clues   / striped cell   > safe   * mine"
    }
    status(mines_left: i32, seconds: u32) {
        "남은 지뢰: {mines_left}  시간: {seconds}초", "Mines left: {mines_left}  Time: {seconds} s"
    }

    unknown_command { "o, f, c 뒤에 행과 열을 적으세요. 도움말은 h입니다.", "Type o, f or c with a row and a column, or h for help." }
    needs_a_cell(command: &str) {
        "{command} 6 3처럼 행과 열을 0부터 세어 적으세요.", "Give a row and a column, counting from 0, as in {command} 6 3."
    }
    off_the_board(last_row: usize, last_column: usize) {
        "행은 0부터 {last_row}까지, 열은 0부터 {last_column}까지입니다.",
        "Rows go from 0 to {last_row}, and columns from 0 to {last_column}."
    }
    unknown_level { "난이도는 beginner, intermediate, expert, evil 중 하나입니다.", "The levels are beginner, intermediate, expert and evil." }
    already_open { "이미 열린 칸입니다.", "That cell is already open." }
    is_flagged { "깃발이 꽂힌 칸입니다. f로 깃발을 먼저 뽑으세요.", "That cell is flagged. Remove the flag with f first." }
    chord_needs_a_number { "c는 열린 숫자에만 쓸 수 있습니다.", "Only an open number can be chorded." }
    chord_did_nothing {
        "주변 깃발 수가 숫자와 같고, 열 칸이 남아 있어야 합니다.",
        "A chord needs exactly as many flags as the number, and a cell left to open."
    }

    open_a_cell_first { "먼저 아무 칸이나 여세요.", "Open any cell first." }
    with_more_to_come(step: &str) { "{step} (더 보려면 ?)", "{step} (? for more)" }
    the_move(letter: char, row: usize, column: usize) { "다음 수: {letter} {row} {column}", "The move: {letter} {row} {column}" }
    odds_legend {
        "두 자리 수는 지뢰일 확률(%)입니다. 00은 확실히 안전, **는 확실히 지뢰입니다.",
        "Two digits are the chance of a mine, in percent. 00 is certainly safe, and ** certainly a mine."
    }

    time_and_best(time: &str, best: &str) { "{time} (최고 기록 {best})", "{time} (best: {best})" }
    unranked_time(time: &str) {
        "{time} (연습이거나 도움을 받아 최고 기록에서 제외)", "{time} (practice, or played with help: no best time)"
    }
    you_win { "승리했습니다!", "You Win" }
    game_over { "게임 오버", "Game Over" }
}
