id: PTO-AVS-TILE-TSCATTER-ROWS-001
summary: "TSCATTER: rows"
instruction: TSCATTER
origin: avs fill, with the model's results
rule: An index chooses a row, in its own column
cases:
- name: three of seven rows
  given: {tiles: {T#1: U8 | 46 37 33 | 38 24 48 | 40 25 10, U#1: U16 | 6 0 3 | 1 6 2 | 4 5 6}}
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 3, 7, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8 pad=0
       | 0 37 0
       | 38 0 0
       | 0 0 48
       | 0 0 33
       | 40 0 0
       | 0 25 0
       | 46 24 10
- name: a permutation
  given: {tiles: {T#1: U8 | 4 46 | 44 58 | 14 54 | 35 9, U#1: U16 | 3 1 | 0 3 | 2 0 | 1 2}}
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 4, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 44 54 | 35 46 | 14 9 | 4 58}}
- name: past row 256
  given: {tiles: {T#1: U8 | 43 | 9 | 25, U#1: U16 | 258 | 85 | 170}}
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 (| 0)*85 | 9 (| 0)*84 | 25 (| 0)*87 | 43}}
