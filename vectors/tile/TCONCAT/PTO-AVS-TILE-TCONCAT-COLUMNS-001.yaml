id: PTO-AVS-TILE-TCONCAT-COLUMNS-001
summary: "TCONCAT: columns"
instruction: TCONCAT
origin: avs fill, with the model's results
rule: Each row is the left source's valid elements, then the right's
given: {tiles: {T#1: S16 valid=2x17 repeat pad=7 | 15 53 29 -3 -41 -43 -57 | 48 20 44 -38 6 -27 49, U#1: S16 pad=7 | 17 | -43}}
run: BSTART.SFU TCONCAT, S16; C.B.DIMI 18, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: 3 columns and 5
  given: {tiles: {T#1: S16 pad=7 | 16 2 -15 | 34 -39 -13, U#1: S16 pad=7 | 20 38 -34 -10 -49 | -58 6 -45 -35 22}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 8, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 16 2 -15 20 38 -34 -10 -49 | 34 -39 -13 -58 6 -45 -35 22}}
- name: 5 columns and 2
  given: {tiles: {T#1: S16 pad=7 | 28 24 4 54 32 | -34 -58 29 48 44 | -13 12 -52 40 -30, U#1: S16 pad=7 | 21 -19 | 2 -43 | 41 27}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 7, 3, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | 28 24 4 54 32 21 -19
       | -34 -58 29 48 44 2 -43
       | -13 12 -52 40 -30 41 27
- name: 1 columns and 1
  given: {tiles: {T#1: S16 pad=7 | -15 | 51, U#1: S16 pad=7 | 59 | 43}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -15 59 | 51 43}}
- name: 32 columns and 3
  given: {tiles: {T#1: S16 valid=1x32 repeat pad=7 | -24 39 -12 50 11 -46 7, U#1: S16 pad=7 | 46 -42 -27}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 35, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | (-24 39 -12 50 11 -46 7)*4 -24 39 -12 50 46 -42 -27}}
- name: 17 columns and 1
  expect:
    tiles:
      M#1: S16
       | (15 53 29 -3 -41 -43 -57)*2 15 53 29 17
       | (48 20 44 -38 6 -27 49)*2 48 20 44 -43
- name: the left source a row shorter
  breaks: concat-left-rows
  given: {tiles: {T#1: S16 valid=1x17 repeat | 43 33 -54 -40 -4 10 24}}
- name: the right source a row shorter
  breaks: concat-right-rows
  given: {tiles: {U#1: S16 | 46}}
