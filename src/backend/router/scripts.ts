import { join } from 'shlex';

export const TICK_DONE = 'tick-done';

/**
 * Everything that runs on a router, for BusyBox's ash. The text is fixed; values only ever reach it as
 * quoted arguments or on stdin. A long-running script writes "process id, part of its command line" to a
 * file, by which `stop` finds it again, even from a later connection.
 */
export const SCRIPTS = {
  /** Prints name=value lines, of which the last for a name counts. Senders are often copied in by hand. */
  probe: `
    echo "model=$(cat /tmp/sysinfo/model)"
    [ -f /etc/openwrt_release ] && . /etc/openwrt_release
    echo "firmware=$DISTRIB_DESCRIPTION"
    [ -c /dev/CSI_dev ] && echo device=yes
    for folder in /tmp "$HOME" /sbin /usr/sbin /usr/bin /bin; do
      for name in sendData sendDatacontp; do [ -x "$folder/$name" ] && echo "$name=$folder/$name"; done
    done
    echo "readers=$(pidof dd recvCSI recvCSI2 recv_csi)"
    [ -d /etc/walkwave-backup ] && echo backup=yes
    set -- $SSH_CONNECTION
    echo "peer=$1"
    echo "neighbour=$(awk -v peer="$1" '$1 == peer { print $4, $6; exit }' /proc/net/arp)"`,

  radios: `
    iw dev || exit
    for name in $(iw dev | awk '$1 == "Interface" { print $2 }'); do iw dev "$name" station dump; done
    exit 0`,

  /** Arguments: the interface, then the rates to allow; none lifts the limit. */
  'set-rates': 'name=$1; shift; iw dev "$name" set bitrates "$@"',

  /** The driver gives an end of file after 5 s of silence, and overruns a buffer smaller than a record. */
  read: String.raw`
    [ -c /dev/CSI_dev ] || exit 9
    trap 'kill $!; exit' TERM
    while :; do
      dd if=/dev/CSI_dev bs=8192 2>/dev/null &
      printf '%s\n' "$$ $0" "$! if=/dev/CSI_dev" > /tmp/walkwave-read.pid
      echo reading >&2
      wait $! || exit
    done`,

  /** Arguments: program, interface, MAC. One frame for each line of input: the routers cannot time 50 ms. */
  'send-paced': `
    echo "$$ $0" > /tmp/walkwave-send.pid
    while read -r tick; do "$1" "$2" "$3" 1 < /dev/null 2>&1; echo ${TICK_DONE}; done`,

  /** Arguments: program, interface, MAC, microseconds. The sender ends when the channel's input does. */
  'send-timed': String.raw`
    "$1" "$2" "$3" "$4" 0 2>&1 &
    printf '%s\n' "$$ $0" "$! sendDatacontp" > /tmp/walkwave-send.pid
    read -r tick
    kill $!`,

  /** Ids get reused, so one is only signalled while its command line still matches. */
  stop: String.raw`
    ours() { [ "$1" != $$ ] && tr '\0' ' ' < "/proc/$1/cmdline" | grep -qF "$2"; } 2>/dev/null
    for file in /tmp/walkwave-send.pid /tmp/walkwave-read.pid; do
      [ -f $file ] || continue
      for signal in TERM KILL; do
        while read -r pid mark; do
          ours "$pid" "$mark" && kill -$signal "$pid"
          tries=0
          while [ $tries -lt 50 ] && ours "$pid" "$mark"; do tries=$((tries + 1)); done
        done < $file
      done
      rm -f $file
    done`,

  /** Only the options that we show, so that no key leaves the router. */
  'show-wifi': String.raw`
    uci show wireless | grep -E '^wireless\.[^.=]+(\.(device|network|mode|ssid|encryption|disabled|channel|hwmode|htmode))?='`,

  /** Arguments: uci assignments. Input: the Wi-Fi key. An earlier backup is kept, since it is the original. */
  'apply-wifi': `
    set -e
    read -r key
    if [ ! -d /etc/walkwave-backup ]; then
      mkdir -p /etc/walkwave-backup.part
      cp -p /etc/config/wireless /etc/config/network /etc/walkwave-backup.part
      mv /etc/walkwave-backup.part /etc/walkwave-backup
    fi
    trap 'uci revert wireless; uci revert network' EXIT
    index=$(uci show wireless | awk '/=wifi-iface$/ { count++ } END { print count + 0 }')
    while [ "$index" -gt 0 ]; do
      index=$((index - 1))
      if [ "$(uci -q get "wireless.@wifi-iface[$index].device")" = radio0 ]; then
        uci delete "wireless.@wifi-iface[$index]"
      fi
    done
    for assignment in network.csi=interface network.csi.proto=none "$@" "wireless.csi.key=$key"; do
      uci set "$assignment"
    done
    uci commit network
    uci commit wireless
    wifi < /dev/null > /dev/null`,

  /** The network file is not copied back, which would undo a later change of address. */
  'restore-wifi': `
    set -e
    cp -p /etc/walkwave-backup/wireless /etc/config/wireless
    grep -qE "^config interface '?csi'?$" /etc/walkwave-backup/network || uci -q delete network.csi || true
    uci commit network
    rm -r /etc/walkwave-backup
    wifi < /dev/null > /dev/null`,
} as const;

export type ScriptName = keyof typeof SCRIPTS;

export function commandLine(script: ScriptName, values: readonly (string | number)[]): string {
  return join(['exec', 'sh', '-c', SCRIPTS[script], `walkwave-${script}`, ...values.map(String)]);
}
