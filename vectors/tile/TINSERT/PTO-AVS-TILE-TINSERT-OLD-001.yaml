id: PTO-AVS-TILE-TINSERT-OLD-001
summary: "TINSERT: patch"
instruction: TINSERT
origin: avs fill, with the model's results
rule: The second source replaces a window of the first, at row LB0 and column LB1
tags: [version-specific]
run: BSTART.SFU TINSERT, U8; C.B.DIMI 2, 0, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: at the origin
  given: {tiles: {T#1: U8 pad=7 | 52 55 40 38 | 35 16 43 31 | 13 20 19 5, U#1: U8 | 44 26 32 | 22 13 37}}
  run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=7 | 44 26 32 38 | 22 13 37 31 | 13 20 19 5}}
- name: down to the last row
  given: {tiles: {T#1: U8 pad=7 | 8 32 | 18 3 | 53 59 | 52 36, U#1: U8 | 4 | 50}}
  expect: {tiles: {M#1: U8 pad=7 | 8 32 | 18 3 | 4 59 | 50 36}}
- name: across to the last column
  given: {tiles: {T#1: U8 pad=7 | 47 32 43 55 13 | 36 24 39 17 34, U#1: U8 | 3 35 51}}
  run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=7 | 47 32 3 35 51 | 36 24 39 17 34}}
- name: far down
  given:
    tiles:
      T#1: U8 valid=18x17 repeat pad=7
       | 3 45 18 31 53 49 2
       | 14 48 44 38 12 52 54
       | 58 16 55 25 41 43 57
       | 27 21 15 13 24 35 4
       | 37 11 22 5 29 56 47
      U#1: U8 | 48 14 41
  run: BSTART.SFU TINSERT, U8; C.B.DIMI 17, 0, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: U8 pad=7
       (| (3 45 18 31 53 49 2)*2 3 45 18 | (14 48 44 38 12 52 54)*2 14 48 44 | (58 16 55 25 41 43 57)*2 58 16 55 | (27 21 15 13 24 35 4)*2 27 21 15 | (37 11 22 5 29 56 47)*2 37 11 22)*3
       | (3 45 18 31 53 49 2)*2 3 45 18
       | (14 48 44 38 12 52 54)*2 14 48 44
       | 48 14 41 (25 41 43 57 58 16 55)*2
- name: far across
  given:
    tiles:
      T#1: U8 valid=17x20 repeat pad=7
       | 39 34 32 10 41 45 28
       | 42 12 4 50 46 25 18
       | 44 17 8 53 48 29 3
       | 55 21 56 59 24 2 5
       | 26 57 54 19 33 23 49
      U#1: U8 | 30 50 27 | 43 19 40
  run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 17, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: U8 pad=7
       | (39 34 32 10 41 45 28)*2 39 34 32 30 50 27
       | (42 12 4 50 46 25 18)*2 42 12 4 43 19 40
       (| (44 17 8 53 48 29 3)*2 44 17 8 53 48 29 | (55 21 56 59 24 2 5)*2 55 21 56 59 24 2 | (26 57 54 19 33 23 49)*2 26 57 54 19 33 23 | (39 34 32 10 41 45 28)*2 39 34 32 10 41 45 | (42 12 4 50 46 25 18)*2 42 12 4 50 46 25)*3
- name: a row too low
  breaks: window-rows-fit
  given: {tiles: {T#1: U8 pad=7 | 40 18 | 38 8 | 26 47, U#1: U8 | 46 | 9}}
- name: a column too wide
  breaks: window-columns-fit
  given: {tiles: {T#1: U8 pad=7 | 14 44 3 28 | 37 43 31 24, U#1: U8 | 11 58 59}}
  run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: into another layout
  breaks: insert-keeps-layout
  given: {tiles: {T#1: S16 | 32 -15 49 | 16 39 -52, U#1: S16 | -11 | 34}}
  run: BSTART.SFU TINSERT, S16; B.DATR ND2DN, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
