id: PTO-AVS-ARCH-E2M3-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
rule: Every value of a small type widens exactly, and no other pattern is read
run: BSTART.VEC TCVT, E2M3; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: all of E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E2M3
       | 0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
       | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
       | -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
       | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
  run: BSTART.VEC TCVT, E2M3; B.DATR FP32, Null; C.B.DIMI 16, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=8x16
       | 0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
       | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
       | -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
       | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
- name: E2M3 with 0x40 set
  breaks: source-encodings-valid
  given: {tiles: {T#1: E2M3 | 0 0x40}}
- name: E2M3 with 0x80 set
  breaks: source-encodings-valid
  given: {tiles: {T#1: E2M3 | 0 0x80}}
