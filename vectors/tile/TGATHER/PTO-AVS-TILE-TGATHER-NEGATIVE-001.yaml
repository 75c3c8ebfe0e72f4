id: PTO-AVS-TILE-TGATHER-NEGATIVE-001
summary: "TGATHER: negative indices"
instruction: TGATHER
origin: avs fill, with the model's results
rule: A signed index is not negative
breaks: index-not-negative
run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: "-1 in S16"
  given: {tiles: {T#1: U8 | 3 26 | 56 45 | 25 17, U#1: S16 | 2 0 | 1 -1}}
- name: top+1 in S16
  given: {tiles: {T#1: U8 | 12 57 | 22 6 | 58 34, U#1: S16 | 2 0 | 1 -32767}}
- name: "-1 in S32"
  given: {tiles: {T#1: U8 | 30 42 | 43 2 | 52 48, U#1: S32 | 2 0 | 1 -1}}
- name: top+1 in S32
  given: {tiles: {T#1: U8 | 15 57 | 12 33 | 25 10, U#1: S32 | 2 0 | 1 0x80000001}}
- name: "-1 in S64"
  given: {tiles: {T#1: U8 | 29 16 | 7 21 | 23 8, U#1: S64 | 2 0 | 1 -1}}
- name: top+1 in S64
  given: {tiles: {T#1: U8 | 50 17 | 3 24 | 36 58, U#1: S64 | 2 0 | 1 0x8000000000000001}}
