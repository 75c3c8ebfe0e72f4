id: PTO-AVS-TILE-TTRANS-RECT-001
summary: "TTRANS: rectangles"
instruction: TTRANS
origin: avs fill, with the model's results
rule: Row r, column c of the source goes to row c, column r
cases:
- name: tall
  given: {tiles: {T#1: U8 | 31 46 34 | 36 42 17 | 55 39 24 | 35 4 23 | 44 3 52}}
  run: BSTART.SFU TTRANS, U8; C.B.DIMI 5, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 31 36 55 35 44 | 46 42 39 4 3 | 34 17 24 23 52}}
- name: square
  given: {tiles: {T#1: U8 | 39 49 56 | 46 6 25 | 31 32 9}}
  run: BSTART.SFU TTRANS, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 39 46 31 | 49 6 32 | 56 25 9}}
- name: wide
  given: {tiles: {T#1: U8 | 32 8 39 57 34 17 49 | 28 59 41 16 54 40 51}}
  run: BSTART.SFU TTRANS, U8; C.B.DIMI 2, 7, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 32 28 | 8 59 | 39 41 | 57 16 | 34 54 | 17 40 | 49 51}}
- name: past 16 both ways
  given:
    tiles:
      T#1: U8 valid=17x19 repeat
       | 14 55 40 42 51 25 23
       | 11 59 26 16 54 45 28
       | 13 39 44 50 18 46 56
       | 41 5 49 10 21 43 32
       | 33 24 17 4 31 38 29
  run: BSTART.SFU TTRANS, U8; C.B.DIMI 17, 19, 32; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: U8 valid=19x17 repeat
       | 14 11 13 41 33
       | 55 59 39 5 24
       | 40 26 44 49 17
       | 42 16 50 10 4
       | 51 54 18 21 31
       | 25 45 46 43 38
       | 23 28 56 32 29
