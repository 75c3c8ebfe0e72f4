id: PTO-AVS-TILE-TMOV-STATIC-001
summary: "TMOV: attributes, unreadable sources, layouts, lookalikes"
instruction: TMOV
origin: avs fill, with the model's results
given: {tiles: {T#1: E4M3 | 0}}
run: BSTART.TMOV HiF8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in E1M2X2
    given: {tiles: {T#1: E1M2X2 | 0.75 1.75 1.75 | -1.5 -1.75 -0.5}}
    run: BSTART.TMOV E1M2X2; B.DATR E1M2X2, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a padding, in U32
    given: {tiles: {T#1: U32 | 48 21 16 | 38 27 51}}
    run: BSTART.TMOV U32; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in E5M2
    given: {tiles: {T#1: E5M2 | 1.25 2 -1.5 | 1.75 3.5 -0.75}}
    run: BSTART.TMOV E5M2; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: HF32 | 1.5 -1.25 -1.75 | -2 -3 -3.5}}
    run: BSTART.TMOV HF32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in E8M0
    given: {tiles: {T#1: E8M0 | 2 1 4 | 2 0.5 2}}
    run: BSTART.TMOV E8M0; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {tiles: {T#1: BF16 | -2.5 3.5 -1.5 | -1.75 0.5 2}}
    run: BSTART.TMOV BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP64
    breaks: source-allocated
    given: {tiles: {T#1: none}}
    run: BSTART.TMOV FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | 3.5 -2.5 1.25 | -2 3 _}}
    run: BSTART.TMOV FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in E4M3
    breaks: move-keeps-layout
    given: {tiles: {T#1: E4M3 layout=ColumnMajor | 2.5 -2 0.75 | 1.75 -3.5 -1.5}}
    run: BSTART.TMOV E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 layout=NZ | 40 -29 -9 | 7 27 -32}}
    run: BSTART.TMOV S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: destination-keeps-type
  cases:
  - name: S64 for FP64
    given: {tiles: {T#1: S64 | 0}}
    run: &run1 BSTART.TMOV FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for FP64
    given: {tiles: {T#1: U64 | 0}}
    run: *run1
  - name: TF32 for FP32
    given: {tiles: {T#1: TF32 | 0}}
    run: &run2 BSTART.TMOV FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for FP32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run2
  - name: S32 for FP32
    given: {tiles: {T#1: S32 | 0}}
    run: *run2
  - name: U32 for FP32
    given: {tiles: {T#1: U32 | 0}}
    run: *run2
  - name: FP32 for TF32
    given: {tiles: {T#1: FP32 | 0}}
    run: &run3 BSTART.TMOV TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 for TF32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run3
  - name: S32 for TF32
    given: {tiles: {T#1: S32 | 0}}
    run: *run3
  - name: U32 for TF32
    given: {tiles: {T#1: U32 | 0}}
    run: *run3
  - name: FP32 for HF32
    given: {tiles: {T#1: FP32 | 0}}
    run: &run4 BSTART.TMOV HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for HF32
    given: {tiles: {T#1: TF32 | 0}}
    run: *run4
  - name: S32 for HF32
    given: {tiles: {T#1: S32 | 0}}
    run: *run4
  - name: U32 for HF32
    given: {tiles: {T#1: U32 | 0}}
    run: *run4
  - name: BF16 for FP16
    given: {tiles: {T#1: BF16 | 0}}
    run: &run5 BSTART.TMOV FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for FP16
    given: {tiles: {T#1: S16 | 0}}
    run: *run5
  - name: U16 for FP16
    given: {tiles: {T#1: U16 | 0}}
    run: *run5
  - name: FP16 for BF16
    given: {tiles: {T#1: FP16 | 0}}
    run: &run6 BSTART.TMOV BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 for BF16
    given: {tiles: {T#1: S16 | 0}}
    run: *run6
  - name: U16 for BF16
    given: {tiles: {T#1: U16 | 0}}
    run: *run6
  - name: E4M3 for HiF8
  - name: E5M2 for HiF8
    given: {tiles: {T#1: E5M2 | 0}}
  - name: E3M2 for HiF8
    given: {tiles: {T#1: E3M2 | 0}}
  - name: E2M3 for HiF8
    given: {tiles: {T#1: E2M3 | 0}}
  - name: E8M0 for HiF8
    given: {tiles: {T#1: E8M0 | 6e-39}}
  - name: S8 for HiF8
    given: {tiles: {T#1: S8 | 0}}
  - name: U8 for HiF8
    given: {tiles: {T#1: U8 | 0}}
  - name: HiF8 for E4M3
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run7 BSTART.TMOV E4M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 for E4M3
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run7
  - name: E3M2 for E4M3
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run7
  - name: E2M3 for E4M3
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run7
  - name: E8M0 for E4M3
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run7
  - name: S8 for E4M3
    given: {tiles: {T#1: S8 | 0}}
    run: *run7
  - name: U8 for E4M3
    given: {tiles: {T#1: U8 | 0}}
    run: *run7
  - name: HiF8 for E5M2
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run8 BSTART.TMOV E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E5M2
    run: *run8
  - name: E3M2 for E5M2
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run8
  - name: E2M3 for E5M2
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run8
  - name: E8M0 for E5M2
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run8
  - name: S8 for E5M2
    given: {tiles: {T#1: S8 | 0}}
    run: *run8
  - name: U8 for E5M2
    given: {tiles: {T#1: U8 | 0}}
    run: *run8
  - name: HiF8 for E3M2
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run9 BSTART.TMOV E3M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E3M2
    run: *run9
  - name: E5M2 for E3M2
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run9
  - name: E2M3 for E3M2
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run9
  - name: E8M0 for E3M2
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run9
  - name: S8 for E3M2
    given: {tiles: {T#1: S8 | 0}}
    run: *run9
  - name: U8 for E3M2
    given: {tiles: {T#1: U8 | 0}}
    run: *run9
  - name: HiF8 for E2M3
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run10 BSTART.TMOV E2M3; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E2M3
    run: *run10
  - name: E5M2 for E2M3
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run10
  - name: E3M2 for E2M3
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run10
  - name: E8M0 for E2M3
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run10
  - name: S8 for E2M3
    given: {tiles: {T#1: S8 | 0}}
    run: *run10
  - name: U8 for E2M3
    given: {tiles: {T#1: U8 | 0}}
    run: *run10
  - name: E1M2X2 for E2M1X2
    given: {tiles: {T#1: E1M2X2 | 0}}
    run: &run11 BSTART.TMOV E2M1X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E2M1X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run11
  - name: S4X2 for E2M1X2
    given: {tiles: {T#1: S4X2 | 0}}
    run: *run11
  - name: U4X2 for E2M1X2
    given: {tiles: {T#1: U4X2 | 0}}
    run: *run11
  - name: E2M1X2 for E1M2X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run12 BSTART.TMOV E1M2X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 for E1M2X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run12
  - name: S4X2 for E1M2X2
    given: {tiles: {T#1: S4X2 | 0}}
    run: *run12
  - name: U4X2 for E1M2X2
    given: {tiles: {T#1: U4X2 | 0}}
    run: *run12
  - name: HiF8 for E8M0
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run13 BSTART.TMOV E8M0; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for E8M0
    run: *run13
  - name: E5M2 for E8M0
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run13
  - name: E3M2 for E8M0
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run13
  - name: E2M3 for E8M0
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run13
  - name: S8 for E8M0
    given: {tiles: {T#1: S8 | 0}}
    run: *run13
  - name: U8 for E8M0
    given: {tiles: {T#1: U8 | 0}}
    run: *run13
  - name: E2M1X2 for HiF4X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run14 BSTART.TMOV HiF4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for HiF4X2
    given: {tiles: {T#1: E1M2X2 | 0}}
    run: *run14
  - name: S4X2 for HiF4X2
    given: {tiles: {T#1: S4X2 | 0}}
    run: *run14
  - name: U4X2 for HiF4X2
    given: {tiles: {T#1: U4X2 | 0}}
    run: *run14
  - name: FP64 for S64
    given: {tiles: {T#1: FP64 | 0}}
    run: &run15 BSTART.TMOV S64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 for S64
    given: {tiles: {T#1: U64 | 0}}
    run: *run15
  - name: FP32 for S32
    given: {tiles: {T#1: FP32 | 0}}
    run: &run16 BSTART.TMOV S32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for S32
    given: {tiles: {T#1: TF32 | 0}}
    run: *run16
  - name: HF32 for S32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run16
  - name: U32 for S32
    given: {tiles: {T#1: U32 | 0}}
    run: *run16
  - name: FP16 for S16
    given: {tiles: {T#1: FP16 | 0}}
    run: &run17 BSTART.TMOV S16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for S16
    given: {tiles: {T#1: BF16 | 0}}
    run: *run17
  - name: U16 for S16
    given: {tiles: {T#1: U16 | 0}}
    run: *run17
  - name: HiF8 for S8
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run18 BSTART.TMOV S8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for S8
    run: *run18
  - name: E5M2 for S8
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run18
  - name: E3M2 for S8
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run18
  - name: E2M3 for S8
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run18
  - name: E8M0 for S8
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run18
  - name: U8 for S8
    given: {tiles: {T#1: U8 | 0}}
    run: *run18
  - name: E2M1X2 for S4X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run19 BSTART.TMOV S4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for S4X2
    given: {tiles: {T#1: E1M2X2 | 0}}
    run: *run19
  - name: HiF4X2 for S4X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run19
  - name: U4X2 for S4X2
    given: {tiles: {T#1: U4X2 | 0}}
    run: *run19
  - name: FP64 for U64
    given: {tiles: {T#1: FP64 | 0}}
    run: &run20 BSTART.TMOV U64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 for U64
    given: {tiles: {T#1: S64 | 0}}
    run: *run20
  - name: FP32 for U32
    given: {tiles: {T#1: FP32 | 0}}
    run: &run21 BSTART.TMOV U32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 for U32
    given: {tiles: {T#1: TF32 | 0}}
    run: *run21
  - name: HF32 for U32
    given: {tiles: {T#1: HF32 | 0}}
    run: *run21
  - name: S32 for U32
    given: {tiles: {T#1: S32 | 0}}
    run: *run21
  - name: FP16 for U16
    given: {tiles: {T#1: FP16 | 0}}
    run: &run22 BSTART.TMOV U16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 for U16
    given: {tiles: {T#1: BF16 | 0}}
    run: *run22
  - name: S16 for U16
    given: {tiles: {T#1: S16 | 0}}
    run: *run22
  - name: HiF8 for U8
    given: {tiles: {T#1: HiF8 | 0}}
    run: &run23 BSTART.TMOV U8; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 for U8
    run: *run23
  - name: E5M2 for U8
    given: {tiles: {T#1: E5M2 | 0}}
    run: *run23
  - name: E3M2 for U8
    given: {tiles: {T#1: E3M2 | 0}}
    run: *run23
  - name: E2M3 for U8
    given: {tiles: {T#1: E2M3 | 0}}
    run: *run23
  - name: E8M0 for U8
    given: {tiles: {T#1: E8M0 | 6e-39}}
    run: *run23
  - name: S8 for U8
    given: {tiles: {T#1: S8 | 0}}
    run: *run23
  - name: E2M1X2 for U4X2
    given: {tiles: {T#1: E2M1X2 | 0}}
    run: &run24 BSTART.TMOV U4X2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 for U4X2
    given: {tiles: {T#1: E1M2X2 | 0}}
    run: *run24
  - name: HiF4X2 for U4X2
    given: {tiles: {T#1: HiF4X2 | 0}}
    run: *run24
  - name: S4X2 for U4X2
    given: {tiles: {T#1: S4X2 | 0}}
    run: *run24
