id: PTO-AVS-TILE-TGATHER-ROWS-001
summary: "TGATHER: rows"
instruction: TGATHER
origin: avs fill, with the model's results
rule: An index chooses a row, in its own column
given: {tiles: {U#1: U16 | 2 0 | 2 1}}
run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: three of seven rows
  given: {tiles: {T#1: U8 valid=7x3 repeat | 33 27 59 | 30 54 22 | 36 8 25 | 19 13 40 | 29 52 15, U#1: U16 | 6 0 3 | 1 6 2 | 4 5 6}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 30 27 40 | 30 54 25 | 29 27 22}}
- name: a permutation
  given: {tiles: {T#1: U8 | 16 9 | 34 54 | 2 47 | 40 26, U#1: U16 | 3 1 | 0 3 | 2 0 | 1 2}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 4, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 40 54 | 16 26 | 2 9 | 34 47}}
- name: past row 256
  given: {tiles: {T#1: U8 valid=259x1 repeat | 27 | 15 | 41 | 37 | 20, U#1: U16 | 258 | 85 | 170}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 1, 3, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 37 | 27 | 27}}
- name: more results than rows
  given: {tiles: {T#1: U8 | 15 51 | 7 43, U#1: U16 | 1 0 | 0 0 | 1 1}}
  run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U8 | 7 51 | 15 51 | 7 43}}
- name: a wider source
  given:
    tiles:
      T#1: U8
       | 48 32 40 31
       | 18 39 17 26
       | 29 28 5 20
       | 3 41 46 27
       | 22 4 13 8
  expect: {tiles: {M#1: U8 | 29 32 | 29 39}}
- name: an undefined element that is not named
  given: {tiles: {T#1: U8 | 11 44 | 32 9 | 7 _}}
  expect: {tiles: {M#1: U8 | 7 44 | 7 9}}
- name: a named element is undefined
  tags: [undefined-elements]
  breaks: gathered-defined
  given: {tiles: {T#1: U8 | 11 44 | 32 _ | 7 42}}
  expect: {fault: TileLegality}
