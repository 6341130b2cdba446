package dev.clew.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.clew.puzzle.Scene.Cell;
import java.util.List;
import java.util.Map;

/** A maze as a gdx-ai graph, built in the usual way: a node an open cell, a connection a step. */
final class GdxGrid implements IndexedGraph<GdxGrid.Node> {
  private static final float ROOT_TWO = (float) Math.sqrt(2);

  record Node(int index, int row, int col, int cost, Array<Connection<Node>> steps) {}

  private record Link(Node getFromNode, Node getToNode, float getCost)
      implements Connection<Node> {}

  private final Node[][] nodes;
  private final boolean diagonal;
  private int count;

  /** Characters that have no cost are walls. */
  GdxGrid(List<String> rows, Map<String, Integer> costs, boolean diagonal) {
    this.diagonal = diagonal;
    int[] costOf = new int[128];
    costs.forEach((cell, cost) -> costOf[cell.charAt(0)] = cost);
    int cols = rows.get(0).length();
    nodes = new Node[rows.size() + 2][cols + 2];
    for (int row = 1; row <= rows.size(); row++) {
      for (int col = 1; col <= cols; col++) {
        int cost = costOf[rows.get(row - 1).charAt(col - 1)];
        if (cost > 0) {
          nodes[row][col] = new Node(count++, row, col, cost, new Array<>(diagonal ? 8 : 4));
        }
      }
    }
    for (Node[] row : nodes) {
      for (Node node : row) {
        if (node != null) {
          connect(node);
        }
      }
    }
  }

  private void connect(Node from) {
    for (int row = from.row - 1; row <= from.row + 1; row++) {
      for (int col = from.col - 1; col <= from.col + 1; col++) {
        Node to = nodes[row][col];
        if (to == null || to.index == from.index) {
          continue;
        }
        if (row == from.row || col == from.col) {
          from.steps.add(new Link(from, to, (float) to.cost));
        } else if (diagonal && nodes[row][from.col] != null && nodes[from.row][col] != null) {
          from.steps.add(new Link(from, to, to.cost * ROOT_TWO));
        }
      }
    }
  }

  /** The cost of the path that gdx-ai's A* finds. */
  double solve(Cell start, Cell goal) {
    DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
    new IndexedAStarPathFinder<>(this)
        .searchConnectionPath(at(start), at(goal), this::estimate, path);
    double cost = 0;
    for (Connection<Node> step : path) {
      cost += step.getCost();
    }
    return cost;
  }

  private Node at(Cell cell) {
    return nodes[cell.row() + 1][cell.col() + 1];
  }

  private float estimate(Node from, Node to) {
    int high = Math.abs(from.row - to.row);
    int wide = Math.abs(from.col - to.col);
    return Math.abs(high - wide) + Math.min(high, wide) * (diagonal ? ROOT_TWO : 2);
  }

  @Override
  public Array<Connection<Node>> getConnections(Node from) {
    return from.steps;
  }

  @Override
  public int getIndex(Node node) {
    return node.index;
  }

  @Override
  public int getNodeCount() {
    return count;
  }
}
