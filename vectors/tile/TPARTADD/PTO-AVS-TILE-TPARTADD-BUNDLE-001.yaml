id: PTO-AVS-TILE-TPARTADD-BUNDLE-001
summary: "TPARTADD: covering"
instruction: TPARTADD
origin: avs fill, with the model's results
rule: The dimensions give the result's shape; one source covers it, and neither exceeds it
run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: three physical shapes
  given: {tiles: {T#1: S16 pad=7 | -27 30 -4 | -18 -55 -58, U#1: S16 | 53 -9}}
  run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect: {tiles: {M#1: S16 shape=32x8 | 26 21 -4 | -18 -55 -58}}
- name: an uncovered corner
  breaks: partial-source-covers
  given: {tiles: {T#1: S16 shape=16x4 pad=7 | -2 47 | -33 32, U#1: S16 pad=7 | 45 -54 -20}}
- name: a taller left
  breaks: partial-rows-fit
  given: {tiles: {T#1: S16 shape=16x4 pad=7 | -24 | -40 | -21, U#1: S16 pad=7 | 50 -16 47 | -25 10 20}}
- name: a wider left
  breaks: partial-columns-fit
  given: {tiles: {T#1: S16 pad=7 | -25 19 4 12, U#1: S16 pad=7 | 37 33 57 | 34 -18 52}}
- name: a taller right
  breaks: partial-rows-fit
  given: {tiles: {T#1: S16 pad=7 | 46 24 -23 | -52 20 -32, U#1: S16 shape=16x4 pad=7 | 20 | -23 | 36}}
- name: a wider right
  breaks: partial-columns-fit
  given: {tiles: {T#1: S16 pad=7 | 40 -14 12 | -48 10 -46, U#1: S16 pad=7 | 39 -53 43 -12}}
