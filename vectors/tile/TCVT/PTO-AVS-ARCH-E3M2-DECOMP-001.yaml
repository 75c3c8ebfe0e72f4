id: PTO-AVS-ARCH-E3M2-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, E3M2
  B.DATR FP32, Null
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<512B>
  BSTOP
cases:
- rule: Every value of a small type widens exactly, and no other pattern is read
  tags: [numeric-profile]
  cases:
  - name: all of E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
            2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
            -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
            -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR FP32, Null
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [8, 16]
          rows: |
            0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
            2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
            -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
            -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
- rule: Every value of a small type widens exactly, and no other pattern is read
  breaks: source-encodings-valid
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 with 0x40 set
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0 0x40]}
  - name: E3M2 with 0x80 set
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0 0x80]}
