id: PTO-AVS-TILE-GMOV-STATIC-001
summary: "GMOV: attributes, unreadable sources, layouts, lookalikes"
instruction: GMOV
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E4M3, rows: [0]}
run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.5 2 1.25
            -0.5 3 3.5
    run: BSTART.GMOV E4M3; B.DATR E4M3, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            23 17 58
            50 13 49
    run: BSTART.GMOV U8; B.DATR Min; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in HiF4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            -1.75 -1.75 0.5
            -0.75 -1.5 1.75
    run: BSTART.GMOV HiF4X2; B.DATR Zero, LE; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E2M1X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            2 -3 1
            -2 1 -1.5
    run: BSTART.GMOV E2M1X2; B.DATR Zero, RTO; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            1.75 -3.5 -1.5
            -0.5 -2.5 -3
    run: BSTART.GMOV E3M2; B.DATR Zero, sat; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.5 -2.5 -3
            -3.5 -2 0.5
    run: |
      BSTART.GMOV HF32
      B.DATR Zero, canonicalize
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S32
    given:
      a0: 2
      tiles:
        T#1: none
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.5 1.75 1.25
            0.5 2.5 _
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in S32
    breaks: source-layout
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            -41 -57 -36
            -44 -20 -10
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: BF16
          layout: NZ
          rows: |
            3 2 1.25
            0.5 3.5 -1.75
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: source-type
  expect: {fault: TileLegality}
  cases:
  - name: TF32 for FP32
    given:
      a0: 2
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for FP32
    given:
      a0: 1
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for FP32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for FP32
    given:
      a0: 3
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for TF32
    given:
      a0: 2
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for TF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for TF32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for TF32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for HF32
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for HF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for HF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for FP16
    given:
      a0: 3
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for FP16
    given:
      a0: 3
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for FP16
    given:
      a0: 2
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for BF16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for BF16
    given:
      a0: 1
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for BF16
    given:
      a0: 2
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for HiF8
    given: {a0: 2}
  - name: E5M2 for HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      a0: 3
      tiles:
        T#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
  - name: HiF8 for E4M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E4M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for E4M3
    given:
      a0: 2
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for E4M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for E4M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for E4M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E5M2
    given:
      a0: 2
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {a0: 3}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for E5M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for E5M2
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for E5M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for E5M2
    given:
      a0: 3
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for E5M2
    given:
      a0: 3
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E3M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E3M2
    given: {a0: 1}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E3M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for E3M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for E3M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for E3M2
    given:
      a0: 3
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for E3M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E2M3
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E2M3
    given: {a0: 3}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E2M3
    given:
      a0: 2
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for E2M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for E2M3
    given:
      a0: 3
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for E2M3
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for E2M3
    given:
      a0: 2
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E2M1X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 for E2M1X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 for E2M1X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for E1M2X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E1M2X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 for E1M2X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 for E1M2X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for E8M0
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E8M0
    given: {a0: 3}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E8M0
    given:
      a0: 3
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for E8M0
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for E8M0
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for E8M0
    given:
      a0: 3
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for E8M0
    given:
      a0: 2
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for HiF4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for HiF4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 for HiF4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 for HiF4X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for S32
    given:
      a0: 2
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for S32
    given:
      a0: 3
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for S32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 for S32
    given:
      a0: 3
      tiles:
        T#1: {dtype: U32, rows: [0]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for S16
    given:
      a0: 2
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given:
      a0: 3
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 for S16
    given:
      a0: 2
      tiles:
        T#1: {dtype: U16, rows: [0]}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for S8
    given:
      a0: 3
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for S8
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for S8
    given:
      a0: 3
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for S8
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for S8
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for S8
    given:
      a0: 1
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 for S8
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for S4X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for S4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 for S4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: U4X2, rows: [0]}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 for U32
    given:
      a0: 3
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for U32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for U32
    given:
      a0: 1
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 for U32
    given:
      a0: 2
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 for U16
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for U16
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for U16
    given:
      a0: 3
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 for U8
    given:
      a0: 3
      tiles:
        T#1: {dtype: HiF8, rows: [0]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for U8
    given: {a0: 3}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for U8
    given:
      a0: 1
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 for U8
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 for U8
    given:
      a0: 2
      tiles:
        T#1: {dtype: E2M3, rows: [0]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 for U8
    given:
      a0: 2
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 for U8
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 for U4X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: E2M1X2, rows: [0]}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for U4X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for U4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 for U4X2
    given:
      a0: 2
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
