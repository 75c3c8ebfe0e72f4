id: PTO-AVS-TILE-TMOV-STATIC-001
summary: "TMOV: attributes, unreadable sources, layouts, lookalikes"
instruction: TMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E4M3, rows: [0]}
run: |
  BSTART.TMOV HiF8
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            0.75 1.75 1.75
            -1.5 -1.75 -0.5
    run: |
      BSTART.TMOV E1M2X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a padding, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 21 16
            38 27 51
    run: |
      BSTART.TMOV U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a comparison, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 2 -1.5
            1.75 3.5 -0.75
    run: |
      BSTART.TMOV E5M2
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.5 -1.25 -1.75
            -2 -3 -3.5
    run: |
      BSTART.TMOV HF32
      B.DATR Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with saturation, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 1 4
            2 0.5 2
    run: |
      BSTART.TMOV E8M0
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 3.5 -1.5
            -1.75 0.5 2
    run: |
      BSTART.TMOV BF16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP64
    given:
      tiles:
        T#1: none
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3.5 -2.5 1.25
            -2 3 _
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E4M3
    breaks: move-keeps-layout
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          rows: |
            2.5 -2 0.75
            1.75 -3.5 -1.5
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S8
          layout: NZ
          rows: |
            40 -29 -9
            7 27 -32
    run: |
      BSTART.TMOV S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: destination-keeps-type
  expect: {fault: TileLegality}
  cases:
  - name: S64 for FP64
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 for FP64
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 for FP32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 for FP32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 for FP32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 for FP32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 for TF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 for TF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 for TF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 for TF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 for HF32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 for HF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 for HF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 for HF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 for FP16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 for FP16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 for FP16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 for BF16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 for BF16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 for BF16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for HiF8
  - name: E5M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
  - name: HiF8 for E4M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for E4M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for E4M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for E4M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for E4M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for E5M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for E5M2
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for E5M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for E5M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for E5M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for E3M2
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for E3M2
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for E3M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for E3M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for E3M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for E3M2
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for E3M2
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for E2M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for E2M3
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for E2M3
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for E2M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for E2M3
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for E2M3
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for E8M0
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for E8M0
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for E8M0
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for E8M0
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for E8M0
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP64 for S64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
    run: |
      BSTART.TMOV S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 for S64
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
    run: |
      BSTART.TMOV S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 for S32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 for S32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 for S32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 for S32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 for S16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 for S16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U16 for S16
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for S8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for S8
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for S8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for S8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for S8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for S8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 for S8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 for S4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP64 for U64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
    run: |
      BSTART.TMOV U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 for U64
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
    run: |
      BSTART.TMOV U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 for U32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 for U32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 for U32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S32 for U32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 for U16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 for U16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S16 for U16
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 for U8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 for U8
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 for U8
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 for U8
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 for U8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E8M0 for U8
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 for U8
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 for U4X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 for U4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
