id: PTO-AVS-ARCH-E2M1X2-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
rule: Every value of a small type widens exactly, and no other pattern is read
tags: [numeric-profile]
cases:
- name: all of E2M1X2
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR FP32, Null
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<1KB>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, shape: [16, 16], rows: [0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6]}
