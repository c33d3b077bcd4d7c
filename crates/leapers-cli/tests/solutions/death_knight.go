package main

import "fmt"

func main() {
	var side, r, c, u, v int
	fmt.Scan(&side, &r, &c, &u, &v)
	moves, queue := map[[2]int]int{{r, c}: 1}, [][2]int{{r, c}}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range [][2]int{{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}} {
			to := [2]int{queue[0][0] + step[0], queue[0][1] + step[1]}
			if to[0] >= 0 && to[1] >= 0 && to[0] < side && to[1] < side && moves[to] == 0 {
				moves[to], queue = moves[queue[0]]+1, append(queue, to)
			}
		}
	}
	fmt.Println(moves[[2]int{u, v}] - 1)
}
