#!/usr/bin/env bash
# Encodes the samples in this folder with ffmpeg: six seconds with a ping at 0.25 s and every half second after.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

readonly PINGS='0.6*sin(2*PI*880*mod(t+0.25,0.5))*exp(-40*mod(t+0.25,0.5))*gte(t,0.25)'

encode() {
    local name=$1 rate=$2
    shift 2
    ffmpeg -v error -y -f lavfi -i "aevalsrc='$PINGS':s=$rate:d=6" "$@" \
        -metadata title='Canção de teste' -metadata artist='Fliperama' "$name"
}

encode pings.mp3 44100 -f lavfi -i color=red:s=48x32:d=0.04 -map 0 -map 1 -c:v mjpeg -b:a 32k -ac 2
encode pings.ogg 48000 -q:a 0
encode pings.flac 8000 -sample_fmt s16
encode pings.m4a 32000 -b:a 24k
encode pings-in-fragments.m4a 16000 -b:a 8k -movflags empty_moov -frag_duration 2000000
encode pings.opus 48000 -t 1 -b:a 8k
encode pings.wma 22050 -t 1 -b:a 24k
python3 -m zipfile -c pings.osz pings.osu pings.ogg
