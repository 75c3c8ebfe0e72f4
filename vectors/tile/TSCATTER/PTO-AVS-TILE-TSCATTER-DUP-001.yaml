id: PTO-AVS-TILE-TSCATTER-DUP-001
summary: "TSCATTER: repeated rows"
instruction: TSCATTER
origin: avs fill, with the model's results
rule: No column names a row twice, though different columns may
run: BSTART.SFU TSCATTER, U8; C.B.DIMI 2, 4, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: in the first column
  breaks: scatter-rows-distinct
  given: {tiles: {T#1: U8 | 21 4 | 7 23 | 34 54, U#1: U16 | 1 0 | 2 1 | 1 2}}
- name: in the last column
  breaks: scatter-rows-distinct
  given: {tiles: {T#1: U8 | 6 56 | 40 18 | 45 31, U#1: U16 | 0 1 | 1 3 | 2 3}}
- name: in two columns
  given: {tiles: {T#1: U8 | 13 38 | 50 3 | 12 18, U#1: U16 | 3 3 | 0 0 | 1 1}}
  expect: {tiles: {M#1: U8 pad=0 | 50 3 | 12 18 | 0 0 | 13 38}}
