// A depth-first mouse that uses only the commands of mms.
//
//   c++ -O2 -o mouse mouse.cpp
//   lampless solve mouse:16x16:3 --exec ./mouse

#include <iostream>
#include <set>
#include <string>
#include <utility>

namespace {

// std::endl flushes. Without that, both sides would wait for ever.
std::string ask(const std::string& command) {
  std::cout << command << std::endl;
  std::string reply;
  std::cin >> reply;
  return reply;
}

class Mouse {
 public:
  // Explores from this cell. Unless it finds the goal, it ends where it began.
  bool explore(int x, int y) {
    visited.insert({x, y});
    paint(x, y, 'g');
    if (central(x, width) && central(y, height)) return true;
    for (int side = 0; side < 4; side++) {
      const int nextX = x + dx[side], nextY = y + dy[side];
      if (visited.count({nextX, nextY}) || wall(x, y, side)) continue;
      step(side);
      if (explore(nextX, nextY)) return true;
      step((side + 2) % 4);
    }
    paint(x, y, 'R');
    return false;
  }

 private:
  static constexpr int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};  // north, east, south, west

  static bool central(int i, int size) { return i == (size - 1) / 2 || i == size / 2; }

  static void paint(int x, int y, char colour) {
    std::cout << "setColor " << x << ' ' << y << ' ' << colour << '\n';
  }

  bool wall(int x, int y, int side) const {
    static const char* const looks[4] = {"wallFront", "wallRight", "wallBack", "wallLeft"};
    if (ask(looks[(side - heading + 4) % 4]) != "true") return false;
    std::cout << "setWall " << x << ' ' << y << ' ' << "nesw"[side] << '\n';
    return true;
  }

  void step(int side) {
    const int quarters = (side - heading + 4) % 4;
    if (quarters == 3) ask("turnLeft");
    for (int i = 0; i < quarters % 3; i++) ask("turnRight");
    heading = side;
    ask("moveForward");
  }

  const int width = std::stoi(ask("mazeWidth")), height = std::stoi(ask("mazeHeight"));
  int heading = 0;
  std::set<std::pair<int, int>> visited;
};

}  // namespace

int main() {
  if (!Mouse().explore(0, 0)) std::cerr << "the goal cannot be reached\n";
}
