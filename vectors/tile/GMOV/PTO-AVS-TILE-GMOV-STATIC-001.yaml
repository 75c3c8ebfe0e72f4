id: PTO-AVS-TILE-GMOV-STATIC-001
summary: "GMOV: attributes, unreadable sources, layouts, lookalikes"
instruction: GMOV
origin: avs fill, with the model's results
given: {tiles: {T#1: E4M3 | 0}}
run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in E4M3
    given: {tiles: {T#1: E4M3 | -1.5 2 1.25 | -0.5 3 3.5}}
    run: BSTART.GMOV E4M3; B.DATR E4M3, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in U8
    given: {tiles: {T#1: U8 | 23 17 58 | 50 13 49}}
    run: BSTART.GMOV U8; B.DATR Min; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in HiF4X2
    given: {a0: 2, tiles: {T#1: HiF4X2 | -1.75 -1.75 0.5 | -0.75 -1.5 1.75}}
    run: BSTART.GMOV HiF4X2; B.DATR Zero, LE; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E2M1X2
    given: {a0: 3, tiles: {T#1: E2M1X2 | 2 -3 1 | -2 1 -1.5}}
    run: BSTART.GMOV E2M1X2; B.DATR Zero, RTO; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E3M2
    given: {tiles: {T#1: E3M2 | 1.75 -3.5 -1.5 | -0.5 -2.5 -3}}
    run: BSTART.GMOV E3M2; B.DATR Zero, sat; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in HF32
    given: {tiles: {T#1: HF32 | 1.5 -2.5 -3 | -3.5 -2 0.5}}
    run: BSTART.GMOV HF32; B.DATR Zero, canonicalize; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S32
    breaks: source-allocated
    given: {a0: 2, tiles: {T#1: none}}
    run: &run1 BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: BF16 | -1.5 1.75 1.25 | 0.5 2.5 _}}
    run: &run2 BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in S32
    breaks: source-layout
    given: {a0: 1, tiles: {T#1: S32 layout=ColumnMajor | -41 -57 -36 | -44 -20 -10}}
    run: *run1
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given: {tiles: {T#1: BF16 layout=NZ | 3 2 1.25 | 0.5 3.5 -1.75}}
    run: *run2
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: source-type
  cases:
  - name: TF32 for FP32
    given: {a0: 2, tiles: {T#1: TF32 | 0}}
    run: &run3 BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for FP32
    given: {a0: 1, tiles: {T#1: HF32 | 0}}
    run: *run3
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | 0}}
    run: *run3
  - name: U32 for FP32
    given: {a0: 3, tiles: {T#1: U32 | 0}}
    run: *run3
  - name: FP32 for TF32
    given: {a0: 2, tiles: {T#1: FP32 | 0}}
    run: &run4 BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run4
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | 0}}
    run: *run4
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 0}}
    run: *run4
  - name: FP32 for HF32
    given: {a0: 1, tiles: {T#1: FP32 | 0}}
    run: &run5 BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {a0: 3, tiles: {T#1: TF32 | 0}}
    run: *run5
  - name: S32 for HF32
    given: {a0: 3, tiles: {T#1: S32 | 0}}
    run: *run5
  - name: U32 for HF32
    given: {a0: 3, tiles: {T#1: U32 | 0}}
    run: *run5
  - name: BF16 for FP16
    given: {a0: 3, tiles: {T#1: BF16 | 0}}
    run: &run6 BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for FP16
    given: {a0: 3, tiles: {T#1: S16 | 0}}
    run: *run6
  - name: U16 for FP16
    given: {a0: 2, tiles: {T#1: U16 | 0}}
    run: *run6
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 0}}
    run: *run2
  - name: S16 for BF16
    given: {a0: 1, tiles: {T#1: S16 | 0}}
    run: *run2
  - name: U16 for BF16
    given: {a0: 2, tiles: {T#1: U16 | 0}}
    run: *run2
  - name: E4M3 for HiF8
    given: {a0: 2}
  - name: E5M2 for HiF8
    given: {a0: 2, tiles: {T#1: E5M2 | 0}}
  - name: E3M2 for HiF8
    given: {a0: 2, tiles: {T#1: E3M2 | 0}}
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | 0}}
  - name: E8M0 for HiF8
    given: {a0: 2, tiles: {T#1: E8M0 | 6e-39}}
  - name: S8 for HiF8
    given: {a0: 3, tiles: {T#1: S8 | 0}}
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 0}}
  - name: HiF8 for E4M3
    given: {a0: 1, tiles: {T#1: HiF8 | 0}}
    run: &run7 BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {a0: 1, tiles: {T#1: E5M2 | 0}}
    run: *run7
  - name: E3M2 for E4M3
    given: {a0: 2, tiles: {T#1: E3M2 | 0}}
    run: *run7
  - name: E2M3 for E4M3
    given: {a0: 1, tiles: {T#1: E2M3 | 0}}
    run: *run7
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run7
  - name: S8 for E4M3
    given: {a0: 1, tiles: {T#1: S8 | 0}}
    run: *run7
  - name: U8 for E4M3
    given: {a0: 1, tiles: {T#1: U8 | 0}}
    run: *run7
  - name: HiF8 for E5M2
    given: {a0: 2, tiles: {T#1: HiF8 | 0}}
    run: &run8 BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    given: {a0: 3}
    run: *run8
  - name: E3M2 for E5M2
    given: {a0: 1, tiles: {T#1: E3M2 | 0}}
    run: *run8
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run8
  - name: E8M0 for E5M2
    given: {a0: 1, tiles: {T#1: E8M0 | 6e-39}}
    run: *run8
  - name: S8 for E5M2
    given: {a0: 3, tiles: {T#1: S8 | 0}}
    run: *run8
  - name: U8 for E5M2
    given: {a0: 3, tiles: {T#1: U8 | 0}}
    run: *run8
  - name: HiF8 for E3M2
    given: {a0: 1, tiles: {T#1: HiF8 | 0}}
    run: &run9 BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E3M2
    given: {a0: 1}
    run: *run9
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run9
  - name: E2M3 for E3M2
    given: {a0: 1, tiles: {T#1: E2M3 | 0}}
    run: *run9
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run9
  - name: S8 for E3M2
    given: {a0: 3, tiles: {T#1: S8 | 0}}
    run: *run9
  - name: U8 for E3M2
    given: {a0: 1, tiles: {T#1: U8 | 0}}
    run: *run9
  - name: HiF8 for E2M3
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run10 BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E2M3
    given: {a0: 3}
    run: *run10
  - name: E5M2 for E2M3
    given: {a0: 2, tiles: {T#1: E5M2 | 0}}
    run: *run10
  - name: E3M2 for E2M3
    given: {a0: 1, tiles: {T#1: E3M2 | 0}}
    run: *run10
  - name: E8M0 for E2M3
    given: {a0: 3, tiles: {T#1: E8M0 | 6e-39}}
    run: *run10
  - name: S8 for E2M3
    given: {a0: 1, tiles: {T#1: S8 | 0}}
    run: *run10
  - name: U8 for E2M3
    given: {a0: 2, tiles: {T#1: U8 | 0}}
    run: *run10
  - name: E1M2X2 for E2M1X2
    given: {tiles: {T#1: E1M2X2 | 0}}
    run: &run11 BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E2M1X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run11
  - name: S4X2 for E2M1X2
    given: {a0: 2, tiles: {T#1: S4X2 | 0}}
    run: *run11
  - name: U4X2 for E2M1X2
    given: {a0: 2, tiles: {T#1: U4X2 | 0}}
    run: *run11
  - name: E2M1X2 for E1M2X2
    given: {a0: 3, tiles: {T#1: E2M1X2 | 0}}
    run: &run12 BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E1M2X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run12
  - name: S4X2 for E1M2X2
    given: {a0: 1, tiles: {T#1: S4X2 | 0}}
    run: *run12
  - name: U4X2 for E1M2X2
    given: {a0: 3, tiles: {T#1: U4X2 | 0}}
    run: *run12
  - name: HiF8 for E8M0
    given: {a0: 1, tiles: {T#1: HiF8 | 0}}
    run: &run13 BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E8M0
    given: {a0: 3}
    run: *run13
  - name: E5M2 for E8M0
    given: {a0: 3, tiles: {T#1: E5M2 | 0}}
    run: *run13
  - name: E3M2 for E8M0
    given: {a0: 1, tiles: {T#1: E3M2 | 0}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run13
  - name: S8 for E8M0
    given: {a0: 3, tiles: {T#1: S8 | 0}}
    run: *run13
  - name: U8 for E8M0
    given: {a0: 2, tiles: {T#1: U8 | 0}}
    run: *run13
  - name: E2M1X2 for HiF4X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run14 BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for HiF4X2
    given: {a0: 3, tiles: {T#1: E1M2X2 | 0}}
    run: *run14
  - name: S4X2 for HiF4X2
    given: {a0: 3, tiles: {T#1: S4X2 | 0}}
    run: *run14
  - name: U4X2 for HiF4X2
    given: {a0: 2, tiles: {T#1: U4X2 | 0}}
    run: *run14
  - name: FP32 for S32
    given: {a0: 2, tiles: {T#1: FP32 | 0}}
    run: *run1
  - name: TF32 for S32
    given: {a0: 3, tiles: {T#1: TF32 | 0}}
    run: *run1
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run1
  - name: U32 for S32
    given: {a0: 3, tiles: {T#1: U32 | 0}}
    run: *run1
  - name: FP16 for S16
    given: {a0: 2, tiles: {T#1: FP16 | 0}}
    run: &run15 BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {a0: 3, tiles: {T#1: BF16 | 0}}
    run: *run15
  - name: U16 for S16
    given: {a0: 2, tiles: {T#1: U16 | 0}}
    run: *run15
  - name: HiF8 for S8
    given: {a0: 3, tiles: {T#1: HiF8 | 0}}
    run: &run16 BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for S8
    run: *run16
  - name: E5M2 for S8
    given: {a0: 3, tiles: {T#1: E5M2 | 0}}
    run: *run16
  - name: E3M2 for S8
    given: {a0: 1, tiles: {T#1: E3M2 | 0}}
    run: *run16
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run16
  - name: E8M0 for S8
    given: {a0: 1, tiles: {T#1: E8M0 | 6e-39}}
    run: *run16
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 0}}
    run: *run16
  - name: E2M1X2 for S4X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run17 BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given: {a0: 2, tiles: {T#1: E1M2X2 | 0}}
    run: *run17
  - name: HiF4X2 for S4X2
    given: {a0: 3, tiles: {T#1: HiF4X2 | 0}}
    run: *run17
  - name: U4X2 for S4X2
    given: {a0: 3, tiles: {T#1: U4X2 | 0}}
    run: *run17
  - name: FP32 for U32
    given: {a0: 3, tiles: {T#1: FP32 | 0}}
    run: &run18 BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | 0}}
    run: *run18
  - name: HF32 for U32
    given: {a0: 1, tiles: {T#1: HF32 | 0}}
    run: *run18
  - name: S32 for U32
    given: {a0: 2, tiles: {T#1: S32 | 0}}
    run: *run18
  - name: FP16 for U16
    given: {a0: 1, tiles: {T#1: FP16 | 0}}
    run: &run19 BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for U16
    given: {a0: 1, tiles: {T#1: BF16 | 0}}
    run: *run19
  - name: S16 for U16
    given: {a0: 3, tiles: {T#1: S16 | 0}}
    run: *run19
  - name: HiF8 for U8
    given: {a0: 3, tiles: {T#1: HiF8 | 0}}
    run: &run20 BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for U8
    given: {a0: 3}
    run: *run20
  - name: E5M2 for U8
    given: {a0: 1, tiles: {T#1: E5M2 | 0}}
    run: *run20
  - name: E3M2 for U8
    given: {a0: 1, tiles: {T#1: E3M2 | 0}}
    run: *run20
  - name: E2M3 for U8
    given: {a0: 2, tiles: {T#1: E2M3 | 0}}
    run: *run20
  - name: E8M0 for U8
    given: {a0: 2, tiles: {T#1: E8M0 | 6e-39}}
    run: *run20
  - name: S8 for U8
    given: {a0: 1, tiles: {T#1: S8 | 0}}
    run: *run20
  - name: E2M1X2 for U4X2
    given: {a0: 2, tiles: {T#1: E2M1X2 | 0}}
    run: &run21 BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for U4X2
    given: {a0: 2, tiles: {T#1: E1M2X2 | 0}}
    run: *run21
  - name: HiF4X2 for U4X2
    given: {a0: 3, tiles: {T#1: HiF4X2 | 0}}
    run: *run21
  - name: S4X2 for U4X2
    given: {a0: 2, tiles: {T#1: S4X2 | 0}}
    run: *run21
