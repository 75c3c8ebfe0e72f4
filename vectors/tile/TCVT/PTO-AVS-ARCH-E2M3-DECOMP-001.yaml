id: PTO-AVS-ARCH-E2M3-DECOMP-001
summary: "TCVT: encodings"
instruction: TCVT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, E2M3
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
  - name: all of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
            2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
            -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
            -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
    run: |
      BSTART.VEC TCVT, E2M3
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
            0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
            2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
            -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
            -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
- rule: Every value of a small type widens exactly, and no other pattern is read
  breaks: source-encodings-valid
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 with 0x40 set
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0 0x40]}
  - name: E2M3 with 0x80 set
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0 0x80]}
