id: PTO-AVS-TILE-TFMA-DEFINED-001
summary: "TFMA: unreadable sources"
instruction: TFMA
origin: avs fill, with the model's results
cases:
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in BF16
    given:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -0.5 1.25 -0.75
            -2.5 3 1.75
        M#1:
          dtype: BF16
          rows: |
            -2 -0.5 3
            -1.25 1.75 3.5
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source unallocated, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            29 54 -17
            -56 43 13
        M#1:
          dtype: S32
          rows: |
            30 8 -22
            -49 -56 21
    run: |
      BSTART.VEC TFMA, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source unallocated, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.5 -2 2.5
            -0.75 -1.5 -3
        U#1:
          dtype: E5M2
          rows: |
            -1.75 -2 0.75
            2.5 3.5 -3
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -2.5 3.5 -0.75
            3 1.75 _
        U#1:
          dtype: FP32
          rows: |
            -2 -0.5 1.75
            0.75 -2.5 -3
        M#1:
          dtype: FP32
          rows: |
            -3.5 1.5 -0.5
            -2.5 1.25 -1.75
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source partly undefined, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 -0.75 3
            -0.5 -2 -1.75
        U#1:
          dtype: TF32
          rows: |
            -0.5 0.75 -3.5
            -3 -1.5 _
        M#1:
          dtype: TF32
          rows: |
            -2 0.5 -3
            1.5 0.75 1.25
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source partly undefined, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            1.25 -1.75 0.75
            2.5 1.5 -3.5
        U#1:
          dtype: FP64
          rows: |
            1.25 -0.5 3
            -2.5 -1.5 3.5
        M#1:
          dtype: FP64
          rows: |
            -1.75 1.25 2.5
            1.5 3 _
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
