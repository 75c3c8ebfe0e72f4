id: PTO-AVS-TILE-TCOLARGMAX-TIE-001
summary: "TCOLARGMAX: of equal extremes, the lowest index wins"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
cases:
- rule: Of equal extremes, the lowest index wins
  cases:
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0 1 2]}
- rule: Of equal extremes, the lowest index wins
  tags: [numeric-profile]
  cases:
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, S32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0 1 2]}
- rule: Of equal extremes, the lowest index wins
  cases:
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 7 4 5 5
            7 2 4 7 2
            7 2 4 2 7
            2 7 4 7 2
    run: |
      BSTART.SFU TCOLARGMAX, FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0 0 1 2]}
