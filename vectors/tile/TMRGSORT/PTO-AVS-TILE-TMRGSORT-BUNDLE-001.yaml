id: PTO-AVS-TILE-TMRGSORT-BUNDLE-001
summary: "TMRGSORT: lengths"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: The result is one row of both streams, in the next power of two of columns
run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: 1 and 1
  given: {tiles: {T#1: FP16 | 51, U#1: FP16 | 82}}
  expect: {tiles: {M#1: FP16 | 51 82}}
- name: 1 and 3
  given: {tiles: {T#1: FP16 | 11, U#1: FP16 | 25 49 95}}
  expect: {tiles: {M#1: FP16 | 11 25 49 95}}
- name: 4 and 1
  given: {tiles: {T#1: FP16 | 0 22 25 76, U#1: FP16 | 89}}
  expect: {tiles: {M#1: FP16 | 0 22 25 76 89}}
- name: 3 and 6
  given: {tiles: {T#1: FP16 | 10 43 49, U#1: FP16 | 11 23 29 78 81 94}}
  expect: {tiles: {M#1: FP16 | 10 11 23 29 43 49 78 81 94}}
- name: 40 and 30
  given:
    tiles:
      T#1: FP16 | 0 3 5 7 11 12 13 15 21 24 25 26 27 28 29 31 33 34 36 38 39 48 50 51 52 53 58 59 61 68 69 70 71 72 77 81 82 87 91 97
      U#1: FP16 | 2 6 7 8 9 12 13 15 20 21 22 24 34 36 39 42 46 51 55 72 74 76 78 82 84 85 87 95 96 98
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: FP16 | 0 2 3 5 6 7 7 8 9 11 12 12 13 13 15 15 20 21 21 22 24 24 25 26 27 28 29 31 33 34 34 36 36 38 39 39 42 46 48 50 51 51 52 53 55 58 59 61 68 69 70 71 72 72 74 76 77 78 81 82 82 84 85 87 87 91 95 96 97 98
- name: a destination too small
  breaks: destination-whole-rows
  given: {tiles: {T#1: FP32 valid=1x17 repeat | 1, U#1: FP32 valid=1x16 repeat | 2}}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileAllocation}
