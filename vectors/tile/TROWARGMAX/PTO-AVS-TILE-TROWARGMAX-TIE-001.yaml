id: PTO-AVS-TILE-TROWARGMAX-TIE-001
summary: "TROWARGMAX: of equal extremes, the lowest index wins"
instruction: TROWARGMAX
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
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            1
            0
            0
            1
            2
- rule: Of equal extremes, the lowest index wins
  tags: [numeric-profile]
  cases:
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            1
            0
            0
            1
            2
- rule: Of equal extremes, the lowest index wins
  cases:
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2 7 7 2
            7 2 2 7
            4*4
            5 7 2 7
            5 2 7 2
    run: |
      BSTART.SFU TROWARGMAX, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            1
            0
            0
            1
            2
