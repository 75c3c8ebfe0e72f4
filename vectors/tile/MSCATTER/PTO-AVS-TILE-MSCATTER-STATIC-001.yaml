id: PTO-AVS-TILE-MSCATTER-STATIC-001
summary: "MSCATTER: attributes, unreadable sources, layouts, lookalikes"
instruction: MSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E4M3, rows: [0]}
    U#1: {dtype: U32, rows: [0]}
run: |
  BSTART.MSCATTER HiF8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>
  BSTOP
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in S8
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            52 34 -21
            -36 13 25
        U#1:
          dtype: U32
          rows: |
            1 4 6
            7 0 5
    run: |
      BSTART.MSCATTER S8
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a padding, in E3M2
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -3 -0.75 1.5
            3.5 -1.75 1.25
        U#1:
          dtype: U32
          rows: |
            2 5 0
            7 6 4
    run: |
      BSTART.MSCATTER E3M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a comparison, in S64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -47 -27 59
            51 10 32
        U#1:
          dtype: U32
          rows: |
            24 16 48
            40 32 0
    run: |
      BSTART.MSCATTER S64
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a rounding mode, in HiF8
    given:
      a0: 0x40b
      memory: {0x40b: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.75 -0.5 -3
            2.5 -3.5 -0.75
        U#1:
          dtype: U32
          rows: |
            5 3 2
            6 4 1
    run: |
      BSTART.MSCATTER HiF8
      B.DATR Zero, RTP
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with saturation, in E8M0
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 1 2
            4 2 4
        U#1:
          dtype: U32
          rows: |
            2 4 0
            7 5 1
    run: |
      BSTART.MSCATTER E8M0
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given:
      a0: 0x422
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 3 1.5
            -0.5 -1.25 -2.5
        U#1:
          dtype: U32
          rows: |
            8 12 10
            4 6 14
    run: |
      BSTART.MSCATTER BF16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E5M2
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5}
      tiles:
        U#1:
          dtype: U32
          rows: |
            2 5 0
            1 3 6
        T#1: none
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source unallocated, in BF16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0.75 1.5 -3
            1.75 3.5 1.25
        U#1: none
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in E2M3
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -0.5 -0.75 1.25
            2 3 _
        U#1:
          dtype: U32
          rows: |
            2 4 6
            0 7 3
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source partly undefined, in U16
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            38 36 52
            43 47 32
        U#1:
          dtype: U32
          rows: |
            0 6 4
            2 10 _
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E5M2
    breaks: source-layout
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          rows: |
            2.5 -1.5 -3.5
            0.5 1.25 0.75
        U#1:
          dtype: U32
          rows: |
            7 4 6
            0 2 5
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source by columns, in E8M0
    breaks: source-layout
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            0.5 4 2
            2 1 2
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            5 0 6
            4 3 2
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            -37 -54 27
            -13 -19 32
        U#1:
          dtype: U32
          rows: |
            4 6 10
            0 8 12
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source in part of a fractal, in S32
    breaks: source-indexable
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            3 -26 4
            -6 -46 -42
        U#1:
          dtype: U32
          layout: NZ
          rows: |
            28 20 4
            24 16 8
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: values-type
  expect: {fault: TileLegality}
  cases:
  - name: S64 for FP64
    given:
      a0: 0x468
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0]}
        U#1: {dtype: U32, rows: [16]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U64 for FP64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: TF32 for FP32
    given:
      a0: 0x424
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HF32 for FP32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S32 for FP32
    given:
      a0: 0x46c
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U32 for FP32
    given:
      a0: 0x40c
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP32 for TF32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HF32 for TF32
    given:
      a0: 0x474
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S32 for TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U32 for TF32
    given:
      a0: 0x434
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP32 for HF32
    given:
      a0: 0x45c
      memory: {0x45c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: TF32 for HF32
    given:
      a0: 0x404
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S32 for HF32
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U32 for HF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: BF16 for FP16
    given:
      a0: 0x402
      memory: {0x404: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S16 for FP16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U16 for FP16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP16 for BF16
    given:
      a0: 0x42e
      memory: {0x430: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S16 for BF16
    given:
      a0: 0x40e
      memory: {0x40e: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U16 for BF16
    given:
      a0: 0x412
      memory: {0x414: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for HiF8
    given:
      a0: 0x401
      memory: {0x401: a5a5a5}
      tiles:
        U#1: {dtype: U32, rows: [1]}
  - name: E5M2 for HiF8
    given:
      a0: 0x401
      memory: {0x400: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      a0: 0x409
      memory: {0x40a: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
  - name: E2M3 for HiF8
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      a0: 0x407
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      a0: 0x405
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
  - name: HiF8 for E4M3
    given:
      a0: 0x401
      memory: {0x402: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for E4M3
    given:
      a0: 0x40d
      memory: {0x40d: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for E4M3
    given:
      a0: 0x40f
      memory: {0x40f: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for E4M3
    given:
      a0: 0x409
      memory: {0x409: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for E4M3
    given:
      a0: 0x403
      memory: {0x402: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for E4M3
    given:
      a0: 0x419
      memory: {0x418: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for E4M3
    given:
      a0: 0x415
      memory: {0x416: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for E5M2
    given:
      a0: 0x419
      memory: {0x419: a5a5a5}
      tiles:
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for E5M2
    given:
      a0: 0x415
      memory: {0x416: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for E5M2
    given:
      a0: 0x40d
      memory: {0x40e: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for E5M2
    given:
      a0: 0x403
      memory: {0x402: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for E5M2
    given:
      a0: 0x41b
      memory: {0x41c: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for E5M2
    given:
      a0: 0x407
      memory: {0x408: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for E3M2
    given:
      a0: 0x419
      memory: {0x419: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for E3M2
    given:
      a0: 0x40f
      memory: {0x40f: a5a5a5}
      tiles:
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for E3M2
    given:
      a0: 0x411
      memory: {0x412: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for E3M2
    given:
      a0: 0x419
      memory: {0x418: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for E3M2
    given:
      a0: 0x409
      memory: {0x408: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for E3M2
    given:
      a0: 0x41b
      memory: {0x41b: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for E3M2
    given:
      a0: 0x405
      memory: {0x405: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for E2M3
    given:
      a0: 0x407
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for E2M3
    given: {a0: 0x413, memory: {0x412: a5a5a5}}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for E2M3
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for E2M3
    given:
      a0: 0x405
      memory: {0x405: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for E2M3
    given:
      a0: 0x413
      memory: {0x412: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for E2M3
    given:
      a0: 0x401
      memory: {0x400: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for E2M3
    given:
      a0: 0x415
      memory: {0x416: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for E8M0
    given:
      a0: 0x419
      memory: {0x419: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for E8M0
    given:
      a0: 0x409
      memory: {0x40a: a5a5a5}
      tiles:
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for E8M0
    given:
      a0: 0x41f
      memory: {0x41f: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for E8M0
    given:
      a0: 0x403
      memory: {0x402: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for E8M0
    given:
      a0: 0x403
      memory: {0x404: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for E8M0
    given:
      a0: 0x401
      memory: {0x402: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for E8M0
    given:
      a0: 0x405
      memory: {0x404: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP64 for S64
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U64 for S64
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP32 for S32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: TF32 for S32
    given:
      a0: 0x434
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HF32 for S32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U32 for S32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP16 for S16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: BF16 for S16
    given:
      a0: 0x432
      memory: {0x432: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U16 for S16
    given:
      a0: 0x41e
      memory: {0x41e: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for S8
    given:
      a0: 0x413
      memory: {0x412: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for S8
    given:
      a0: 0x415
      memory: {0x416: a5a5a5}
      tiles:
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for S8
    given:
      a0: 0x419
      memory: {0x419: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for S8
    given:
      a0: 0x403
      memory: {0x404: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for S8
    given:
      a0: 0x417
      memory: {0x416: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for S8
    given:
      a0: 0x40d
      memory: {0x40e: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: U8 for S8
    given:
      a0: 0x417
      memory: {0x418: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP64 for U64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, rows: [0]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S64 for U64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [0]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP32 for U32
    given:
      a0: 0x404
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: TF32 for U32
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [0]}
        U#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HF32 for U32
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [0]}
        U#1: {dtype: U32, rows: [8]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S32 for U32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: FP16 for U16
    given:
      a0: 0x43a
      memory: {0x43a: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: BF16 for U16
    given:
      a0: 0x436
      memory: {0x436: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S16 for U16
    given:
      a0: 0x402
      memory: {0x402: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: HiF8 for U8
    given:
      a0: 0x415
      memory: {0x414: a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E4M3 for U8
    given: {a0: 0x40b, memory: {0x40a: a5a5a5}}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E5M2 for U8
    given:
      a0: 0x41f
      memory: {0x41f: a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E3M2 for U8
    given:
      a0: 0x417
      memory: {0x418: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E2M3 for U8
    given:
      a0: 0x419
      memory: {0x419: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
        U#1: {dtype: U32, rows: [1]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: E8M0 for U8
    given:
      a0: 0x405
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: S8 for U8
    given:
      a0: 0x405
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [0]}
        U#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
