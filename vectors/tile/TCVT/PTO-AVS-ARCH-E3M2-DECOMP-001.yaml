id: PTO-AVS-ARCH-E3M2-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
rule: Every value of a small type widens exactly, and no other pattern is read
run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: all of E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E3M2
       | 0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
       | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
       | -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
       | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
  run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Null; C.B.DIMI 16, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=8x16
       | 0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
       | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
       | -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
       | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
- name: E3M2 with 0x40 set
  breaks: source-encodings-valid
  given: {tiles: {T#1: E3M2 | 0 0x40}}
- name: E3M2 with 0x80 set
  breaks: source-encodings-valid
  given: {tiles: {T#1: E3M2 | 0 0x80}}
