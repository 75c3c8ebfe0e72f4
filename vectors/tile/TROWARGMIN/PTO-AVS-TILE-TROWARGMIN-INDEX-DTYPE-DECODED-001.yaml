id: PTO-AVS-TILE-TROWARGMIN-INDEX-DTYPE-DECODED-001
summary: "TROWARGMIN: the type of its indices"
instruction: TROWARGMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        8 27 28
        21 37 58
cases:
- rule: The indices are U32, one for each line, whatever the source's type
  cases:
  - name: indices of U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 14 15
            38 39 46
    run: |
      BSTART.SFU TROWARGMIN, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            0
  - name: indices of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 2.5 1.25
            0.75 0.5 -3.5
    run: |
      BSTART.SFU TROWARGMIN, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            2
- rule: B.DATR cannot choose the indices' type
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: indices asked for in S16
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: indices asked for in FP32
    run: |
      BSTART.SFU TROWARGMIN, U16
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
