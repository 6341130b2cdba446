package dev.clew.puzzle.blocks.space;

import dev.clew.puzzle.blocks.rules.TrayCells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a bit to each placement: one group's shape at one corner. A state is the set of placements
 * in use, so like blocks need no sorting. A group's bits are a run within one word. Klotski needs
 * 63 bits, and a Rush Hour board about 50:
 *
 * <pre>
 *   bit  62       47 46       32 31            12 11        0
 *       | upright 16 |  flat 15  |  single cell 20 | square 12 |
 * </pre>
 */
final class Placements {
  /** Past this, a byte for each block is both smaller and faster. */
  private static final int MOST_WORDS = 8;

  final List<BlockGroup> groups;
  final int words;

  /** By group, its first bit. */
  final int[] firstBit;

  private Placements(List<BlockGroup> groups, int[] firstBit, int words) {
    this.groups = groups;
    this.firstBit = firstBit;
    this.words = words;
  }

  /** Null where there are too many. */
  static @Nullable Placements of(List<BlockGroup> groups) {
    int[] firstBit = new int[groups.size()];
    int bits = 0;
    for (int group = 0; group < firstBit.length; group++) {
      int places = groups.get(group).places.length;
      int left = -bits & 63;
      firstBit[group] = places <= left ? bits : bits + left;
      bits = firstBit[group] + places;
      if (places > Long.SIZE || bits > MOST_WORDS * Long.SIZE) {
        return null;
      }
    }
    return new Placements(groups, firstBit, (bits + 63) / Long.SIZE);
  }

  /** The group's bits, within their word. */
  long bitsOf(int group) {
    return -1L >>> -groups.get(group).places.length << firstBit[group];
  }

  /** The bit, within its word, of the group at this corner; 0 if it cannot stand there. */
  long bitAt(int group, int corner) {
    int index = groups.get(group).indexOf(corner);
    return index < 0 ? 0 : 1L << (firstBit[group] + index);
  }

  long[] pack(int[] corners) {
    long[] state = new long[words];
    for (int group = 0; group < firstBit.length; group++) {
      for (int member : groups.get(group).members) {
        state[firstBit[group] / Long.SIZE] |= bitAt(group, corners[member]);
      }
    }
    return state;
  }

  void unpack(long[] state, int[] corners) {
    for (int group = 0; group < firstBit.length; group++) {
      long inUse = state[firstBit[group] / Long.SIZE] >>> firstBit[group];
      for (int member : groups.get(group).members) {
        corners[member] = groups.get(group).places[Long.numberOfTrailingZeros(inUse)];
        inUse &= inUse - 1;
      }
    }
  }

  /** By placement, the placements in one word that share a cell with it, itself included. */
  long[] overlapsIn(int word) {
    long[] covering = new long[TrayCells.COUNT];
    forEach(
        (bit, group, corner) -> {
          for (int offset : groups.get(group).block.offsets) {
            covering[corner + offset] |= bit / Long.SIZE == word ? 1L << bit : 0;
          }
        });
    long[] overlaps = new long[words * Long.SIZE];
    forEach(
        (bit, group, corner) -> {
          for (int offset : groups.get(group).block.offsets) {
            overlaps[bit] |= covering[corner + offset];
          }
        });
    return overlaps;
  }

  interface PlacementVisitor {
    void visit(int bit, int group, int corner);
  }

  void forEach(PlacementVisitor visitor) {
    for (int group = 0; group < firstBit.length; group++) {
      int[] places = groups.get(group).places;
      for (int place = 0; place < places.length; place++) {
        visitor.visit(firstBit[group] + place, group, places[place]);
      }
    }
  }
}
