id: PTO-AVS-TILE-TCVT-CAPACITY-001
summary: "TCVT: packed capacity"
instruction: TCVT
origin: avs fill, with the model's results
rule: All 16,384 elements of a packed tile are converted
cases:
- name: U4X2 to S4X2
  given:
    tiles:
      T#1: U4X2 valid=128x128 repeat
       | 10 6 8 2 13 4 2
       | 3 9 9 14 3 8 10
       | 7 12 5 7 14 15 3
       | 6 5 8 8 15 6 11
       | 3 5 11 10 14 0 6
  run: BSTART.VEC TCVT, U4X2; B.DATR S4X2, Null, sat; C.B.DIMI 128, 128, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
  expect:
    tiles:
      U#1: S4X2 valid=128x128 repeat
       | 7 6 7 2 7 4 2
       | 3 7 7 7 3 7 7
       | 7 7 5 7 7 7 3
       | 6 5 7 7 7 6 7
       | 3 5 7 7 7 0 6
- name: S4X2 to S8
  given:
    tiles:
      T#1: S4X2 valid=128x128 repeat
       | 4 6 5 4 1 -4 -7
       | 5 -6 0 -5 3 -7 -6
       | -7 2 -7 7 -8 -4 0
       | 0 -3 3 -3 -6 -2 6
       | -7 2 5 2 4 7 -5
  run: BSTART.VEC TCVT, S4X2; B.DATR S8, Null; C.B.DIMI 128, 128, 128; B.IOT T#1, mask=1111, <last>, ->U<16KB>; BSTOP
  expect:
    tiles:
      U#1: S8 valid=128x128 repeat
       | 4 6 5 4 1 -4 -7
       | 5 -6 0 -5 3 -7 -6
       | -7 2 -7 7 -8 -4 0
       | 0 -3 3 -3 -6 -2 6
       | -7 2 5 2 4 7 -5
- name: U8 to U4X2
  given:
    tiles:
      T#1: U8 valid=128x128 repeat
       | 86 113 234 201 140 81 71
       | 242 165 126 72 231 74 186
       | 228 178 68 194 213 207 78
       | 195 221 228 180 209 187 206
       | 49 89 47 81 69 178 50
  run: BSTART.VEC TCVT, U8; B.DATR U4X2, Null; C.B.DIMI 128, 128, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
  expect:
    tiles:
      U#1: U4X2 valid=128x128 repeat
       | 6 1 10 9 12 1 7
       | 2 5 14 8 7 10 10
       | 4 2 4 2 5 15 14
       | 3 13 4 4 1 11 14
       | 1 9 15 1 5 2 2
