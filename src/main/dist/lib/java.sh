# shellcheck shell=bash disable=SC2034,SC2154
# Sets java and options: the JVM that Clew and its benchmarks run on.
# The caller sets batch, to anything for a process that only solves, else to nothing.
# JAVA_HOME picks the Java; CLEW_JAVA_OPTS adds options, which win over those here.

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java"); then
  echo "clew: There is no ${JAVA_HOME:+$JAVA_HOME/bin/}java. Install Java 17 or later, or set JAVA_HOME to it." >&2
  exit 1
fi

options=(
  -XX:MaxRAMPercentage=70
  # Spilling to vector registers, as the compiler would, slows the searches' inner loops.
  -XX:-UseFPUForSpilling
  # Standard output is for results alone.
  -Xlog:disable -XX:+DisplayVMOutputToStderr
  -Dfile.encoding=UTF-8
)
if [[ -n $batch ]]; then
  # Nothing monitors a batch, and the file of counters slows its start.
  options+=(-XX:-UsePerfData)
else
  # What Netty and Kafka's compression do, which newer Javas warn of unless it is allowed.
  options+=(--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow)
fi
# Short pauses let a search stop on its deadline. The JVM refuses two collectors, so a chosen one stands.
chosen='-XX:\+Use(Serial|Parallel|G1|Z|Shenandoah)GC'
if [[ ! "$CLEW_JAVA_OPTS $JAVA_TOOL_OPTIONS $JDK_JAVA_OPTIONS" =~ $chosen ]]; then
  if [[ -n $batch ]]; then
    # The cheapest barriers, no threads of its own, and a young generation that stays in the cache.
    options+=(-XX:+UseSerialGC -Xmn16m)
  else
    # Left to itself G1 grows a large heap by gigabytes at once, in a pause of a third of a second.
    # In regions of a megabyte it never copies a search's slabs (see PagedLongs).
    options+=(-XX:+UseG1GC -XX:MaxGCPauseMillis=15 -XX:G1HeapRegionSize=1m
      -XX:+UnlockExperimentalVMOptions -XX:G1ExpandByPercentOfAvailable=1)
  fi
fi
if [[ $OSTYPE == linux* ]]; then
  # Table lookups land anywhere in hundreds of megabytes: large pages spare them a TLB miss each.
  options+=(-XX:+UseTransparentHugePages)
  # In the C locale, or one that is not installed, Java cannot open a file whose name is not ASCII.
  case $(locale charmap 2>/dev/null) in '' | ANSI_X3.4-1968) { export LC_ALL=C.UTF-8; } 2>/dev/null ;; esac
fi
set -f
# shellcheck disable=SC2206 # It is a list of words.
options+=($CLEW_JAVA_OPTS)
set +f
