id: PTO-AVS-TILE-TQUANT-PADDING-001
summary: "TQUANT: the padding"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  a0: 0x40800000
  a1: 20
  tiles:
    T#1:
      dtype: FP32
      rows: |
        -3.5 -1.75 -2
        0.5 0.75 -1.5
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR S8, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The padding is left undefined, though B.DATR's field says Zero, and raises no flag
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          6 13 12
          22 23 14
  cases:
  - name: an undefined source padding
  - name: a defined source padding
    given:
      tiles:
        T#1:
          dtype: FP32
          pad: 0x7f7fffff
          rows: |
            -3.5 -1.75 -2
            0.5 0.75 -1.5
- rule: No padding can be chosen
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: Max
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: Min
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: Null
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
