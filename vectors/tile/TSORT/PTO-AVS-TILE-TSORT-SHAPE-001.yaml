id: PTO-AVS-TILE-TSORT-SHAPE-001
summary: "TSORT: the shapes of its results"
instruction: TSORT
origin: avs fill, with the model's results
given:
  a0: 1
  tiles:
    T#1:
      dtype: FP32
      rows: |
        1 3 2
        5 4 6
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 4, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<256B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Both results have the source's physical shape
  breaks: destination-keeps-shape
  expect: {fault: TileLegality}
  cases:
  - name: more rows of values
  - name: more rows of indices
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
  - name: indices the size of FP16 values
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1 3 2
            5 4 6
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Both results hold the valid region
  breaks: destination-holds-region
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [2, 32]
        rows: |
          1 3 2
          5 4 6
  expect: {fault: TileAllocation}
  cases:
  - name: values too small
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
  - name: indices too small
- rule: Two results in one hand take its first two free registers
  cases:
  - name: one hand
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            3 2 1
            6 5 4
        U#2:
          dtype: U32
          rows: |
            1 2 0
            2 0 1
