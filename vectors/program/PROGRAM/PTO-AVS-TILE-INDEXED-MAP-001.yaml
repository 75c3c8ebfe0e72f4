id: PTO-AVS-TILE-INDEXED-MAP-001
summary: "PROGRAM: TGATHER rows, TSCATTER rows"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An index chooses a row, in its own column
given: {tiles: {U#1: U16 | 6 0 3 | 1 6 2 | 4 5 6}}
cases:
- name: TGATHER, three of seven rows
  given: {tiles: {T#1: U8 valid=7x3 repeat | 9 47 26 | 58 8 57 | 6 32 5 | 13 54 37 | 35 46 19}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 58 47 37 | 58 8 5 | 35 47 57}}
- name: TGATHER, more results than rows
  given: {tiles: {T#1: U8 | 34 2 | 48 7, U#1: U16 | 1 0 | 0 0 | 1 1}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 48 2 | 34 2 | 48 7}}
- name: TSCATTER, three of seven rows
  given: {tiles: {T#1: U8 | 9 47 26 | 58 8 57 | 6 32 5}}
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 3, 7, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 0 47 0 | 58 0 0 | 0 0 57 | 0 0 26 | 6 0 0 | 0 32 0 | 9 8 5}}
- name: TSCATTER, a permutation
  given: {tiles: {T#1: U8 | 55 13 | 26 37 | 35 46 | 19 41, U#1: U16 | 3 1 | 0 3 | 2 0 | 1 2}}
  run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 4, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 pad=0 | 26 46 | 19 13 | 35 41 | 55 37}}
