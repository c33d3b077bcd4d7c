fun main() {
    val input = java.util.Scanner(System.`in`)
    repeat(input.nextInt()) {
        val (side, r, c, u, v) = List(5) { input.nextInt() }
        val moves = IntArray(side * side) { -1 }
        val queue = java.util.ArrayDeque(listOf(r * side + c))
        moves[r * side + c] = 0
        while (queue.isNotEmpty()) {
            val at = queue.poll()
            for (a in -2..2) for (b in -2..2) {
                val to = at + a * side + b
                if (a * a + b * b == 5 && at % side + b in 0 until side && moves.getOrNull(to) == -1) {
                    moves[to] = moves[at] + 1
                    queue.add(to)
                }
            }
        }
        println(moves[u * side + v])
    }
}
