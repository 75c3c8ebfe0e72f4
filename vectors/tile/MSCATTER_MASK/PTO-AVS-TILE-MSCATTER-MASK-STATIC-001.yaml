id: PTO-AVS-TILE-MSCATTER-MASK-STATIC-001
summary: "MSCATTER_MASK: attributes, unreadable sources, layouts, lookalikes"
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
given: {a0: 0x41f, tiles: {T#1: E4M3 | 0, U#1: U32 | 0, M#1: PRED shape=1x1 | 1}}
run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {tiles: {M#1: PRED shape=2x4 | 0 0 1 | 1 1 1}}
  cases:
  - name: B.DATR with a type, in BF16
    given:
      a0: 0x42e
      memory: {0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: BF16 | -2.5 -0.75 -1.5 | 0.5 -1.75 -3.5
        U#1: U32 | 12 2 8 | 14 6 10
        M#1: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: BSTART.MSCATTER.MASK BF16; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a padding, in E4M3
    given: {a0: 0x417, memory: {0x417: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E4M3 | 1.75 -1.25 0.75 | 1.5 -3 -2.5, U#1: U32 | 7 4 6 | 1 2 3}}
    run: BSTART.MSCATTER.MASK E4M3; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a comparison, in E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E2M3 | 2.5 -2 3.5 | 1.75 -0.5 1.25
        U#1: U32 | 2 4 1 | 0 7 3
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MSCATTER.MASK E2M3; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a rounding mode, in S32
    given: {a0: 0x414, memory: {0x410: (a5)*36}, tiles: {T#1: S32 | 15 -58 -29 | -10 -45 -13, U#1: U32 | 24 20 4 | 12 0 16, M#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
    run: BSTART.MSCATTER.MASK S32; B.DATR Zero, RHB; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: B.DATR with saturation, in U8
    given: {a0: 0x41d, memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U8 | 46 50 30 | 55 12 2, U#1: U32 | 6 7 2 | 3 1 0, M#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
    run: BSTART.MSCATTER.MASK U8; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: B.DATR with canonical NaNs, in S8
    given: {a0: 0x413, memory: {0x412: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S8 | 31 -6 28 | 43 30 50, U#1: U32 | 2 6 1 | 7 0 4}}
    run: BSTART.MSCATTER.MASK S8; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  given: {tiles: {M#1: PRED shape=2x4 | 1 0 1 | 1 0 1}}
  cases:
  - name: the first source unallocated, in U64
    given: {a0: 0x4e8, memory: {0x4e0: (a5)*72}, tiles: {U#1: U32 | 48 24 0 | 16 8 32, T#1: none}}
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source unallocated, in BF16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: BF16 | -3.5 -3 -1.75 | -1.25 0.5 1.5
        M#1: PRED shape=2x4 | 0 0 1 | 1 1 1
        U#1: none
    run: BSTART.MSCATTER.MASK BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the third source unallocated, in S32
    given: {a0: 0x44c, memory: {0x448: (a5)*40}, tiles: {T#1: S32 | 22 50 -4 | -17 -15 45, U#1: U32 | 24 12 28 | 4 0 16, M#1: none}}
    run: BSTART.MSCATTER.MASK S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the first source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U8 | 44 30 26 | 31 4 _, U#1: U32 | 0 3 4 | 6 7 2, M#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
    run: &run1 BSTART.MSCATTER.MASK U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x47c, memory: {0x478: (a5)*40}, tiles: {T#1: U32 | 37 28 43 | 16 29 4, U#1: U32 | 28 0 20 | 16 24 _}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the third source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: E2M3 | -2.5 0.5 -1.5 | 0.75 -3.5 1.25
        U#1: U32 | 5 4 6 | 3 0 1
        M#1: PRED shape=2x4 | 1 1 0 | 0 1 _
    run: &run2 BSTART.MSCATTER.MASK E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-layout
  given: {tiles: {M#1: PRED shape=2x4 | 0 1 1 | 1 0 1}}
  cases:
  - name: the first source by columns, in E3M2
    given: {a0: 0x405, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E3M2 layout=ColumnMajor | 3.5 3 0.5 | 1.25 2 2.5, U#1: U32 | 6 4 7 | 1 0 2}}
    run: BSTART.MSCATTER.MASK E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source by columns, in E2M3
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: E2M3 | 1.5 0.5 -2.5 | 1.25 3 2
        U#1: U32 layout=ColumnMajor | 3 7 4 | 1 0 6
        M#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: *run2
  - name: the third source by columns, in FP64
    given:
      a0: 0x4d8
      memory: {0x4d8: (a5)*64}
      tiles:
        T#1: FP64 | 1.5 2.5 -2 | -3.5 -3 0.5
        U#1: U32 | 40 24 8 | 48 32 16
        M#1: PRED shape=2x4 layout=ColumnMajor | 0 1 0 | 1 1 1
    run: BSTART.MSCATTER.MASK FP64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S8 layout=NZ | -10 -59 -17 | -52 -14 -49, U#1: U32 | 4 5 0 | 2 1 7, M#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MSCATTER.MASK S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: the second source in part of a fractal, in U8
    breaks: source-indexable
    given: {a0: 0x409, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U8 | 14 40 35 | 56 27 44, U#1: U32 layout=NZ | 2 5 0 | 1 7 4}}
    run: *run1
  - name: the third source in part of a fractal, in HiF8
    breaks: source-indexable
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: HiF8 | -1.75 -2 3.5 | -0.75 0.5 2.5
        U#1: U32 | 1 5 2 | 3 4 0
        M#1: PRED shape=2x4 layout=NZ | 0 1 1 | 0 1 1
    run: BSTART.MSCATTER.MASK HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: values-type
  given: {a0: 0x411}
  cases:
  - name: S64 for FP64
    given: {a0: 0x4b8, memory: {0x4c0: (a5)*24}, tiles: {T#1: S64 | 0, U#1: U32 | 16}}
    run: &run3 BSTART.MSCATTER.MASK FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: U64 for FP64
    given: {a0: 0x438, memory: {0x430: (a5)*24}, tiles: {T#1: U64 | 0}}
    run: *run3
  - name: TF32 for FP32
    given: {a0: 0x404, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 4}}
    run: &run4 BSTART.MSCATTER.MASK FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: HF32 for FP32
    given: {a0: 0x474, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0}}
    run: *run4
  - name: S32 for FP32
    given: {a0: 0x47c, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0}}
    run: *run4
  - name: U32 for FP32
    given: {a0: 0x47c, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0}}
    run: *run4
  - name: FP32 for TF32
    given: {a0: 0x454, memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0, U#1: U32 | 8}}
    run: &run5 BSTART.MSCATTER.MASK TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: HF32 for TF32
    given: {a0: 0x46c, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0, U#1: U32 | 8}}
    run: *run5
  - name: S32 for TF32
    given: {a0: 0x434, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0, U#1: U32 | 4}}
    run: *run5
  - name: U32 for TF32
    given: {a0: 0x474, memory: {0x474: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 4}}
    run: *run5
  - name: FP32 for HF32
    given: {a0: 0x434, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0, U#1: U32 | 8}}
    run: &run6 BSTART.MSCATTER.MASK HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: TF32 for HF32
    given: {a0: 0x444, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 8}}
    run: *run6
  - name: S32 for HF32
    given: {a0: 0x414, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0}}
    run: *run6
  - name: U32 for HF32
    given: {a0: 0x43c, memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 8}}
    run: *run6
  - name: BF16 for FP16
    given: {a0: 0x436, memory: {0x436: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0, U#1: U32 | 2}}
    run: &run7 BSTART.MSCATTER.MASK FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: S16 for FP16
    given: {a0: 0x426, memory: {0x428: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0, U#1: U32 | 4}}
    run: *run7
  - name: U16 for FP16
    given: {a0: 0x41a, memory: {0x41a: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0, U#1: U32 | 2}}
    run: *run7
  - name: FP16 for BF16
    given: {a0: 0x412, memory: {0x414: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0, U#1: U32 | 4}}
    run: &run8 BSTART.MSCATTER.MASK BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: S16 for BF16
    given: {a0: 0x41e, memory: {0x420: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0, U#1: U32 | 4}}
    run: *run8
  - name: U16 for BF16
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0}}
    run: *run8
  - name: E4M3 for HiF8
    given: {a0: 0x405, memory: {0x404: a5a5a5}}
  - name: E5M2 for HiF8
    given: {a0: 0x41d, memory: {0x41e: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 2}}
  - name: E3M2 for HiF8
    given: {a0: 0x413, memory: {0x414: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
  - name: E2M3 for HiF8
    given: {memory: {0x412: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 2}}
  - name: E8M0 for HiF8
    given: {a0: 0x40b, memory: {0x40c: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
  - name: S8 for HiF8
    given: {a0: 0x405, memory: {0x404: a5a5a5}, tiles: {T#1: S8 | 0}}
  - name: U8 for HiF8
    given: {memory: {0x411: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 1}}
  - name: HiF8 for E4M3
    given: {a0: 0x41d, memory: {0x41e: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 2}}
    run: &run9 BSTART.MSCATTER.MASK E4M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E5M2 for E4M3
    given: {a0: 0x40f, memory: {0x40f: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run9
  - name: E3M2 for E4M3
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run9
  - name: E2M3 for E4M3
    given: {a0: 0x417, memory: {0x417: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 1}}
    run: *run9
  - name: E8M0 for E4M3
    given: {a0: 0x417, memory: {0x418: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
    run: *run9
  - name: S8 for E4M3
    given: {a0: 0x40d, memory: {0x40d: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 1}}
    run: *run9
  - name: U8 for E4M3
    given: {a0: 0x40d, memory: {0x40d: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 1}}
    run: *run9
  - name: HiF8 for E5M2
    given: {a0: 0x407, memory: {0x406: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run10 BSTART.MSCATTER.MASK E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E5M2
    given: {a0: 0x405, memory: {0x406: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run10
  - name: E3M2 for E5M2
    given: {a0: 0x40f, memory: {0x410: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run10
  - name: E2M3 for E5M2
    given: {a0: 0x417, memory: {0x417: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 1}}
    run: *run10
  - name: E8M0 for E5M2
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
    run: *run10
  - name: S8 for E5M2
    given: {a0: 0x40f, memory: {0x40e: a5a5a5}, tiles: {T#1: S8 | 0}}
    run: *run10
  - name: U8 for E5M2
    given: {a0: 0x417, memory: {0x417: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 1}}
    run: *run10
  - name: HiF8 for E3M2
    given: {a0: 0x403, memory: {0x404: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 2}}
    run: &run11 BSTART.MSCATTER.MASK E3M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E3M2
    given: {a0: 0x41b, memory: {0x41c: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run11
  - name: E5M2 for E3M2
    given: {a0: 0x41f, memory: {0x420: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 2}}
    run: *run11
  - name: E2M3 for E3M2
    given: {a0: 0x407, memory: {0x407: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 1}}
    run: *run11
  - name: E8M0 for E3M2
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
    run: *run11
  - name: S8 for E3M2
    given: {a0: 0x41d, memory: {0x41d: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 1}}
    run: *run11
  - name: U8 for E3M2
    given: {a0: 0x41b, memory: {0x41a: a5a5a5}, tiles: {T#1: U8 | 0}}
    run: *run11
  - name: HiF8 for E2M3
    given: {a0: 0x413, memory: {0x413: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 1}}
    run: &run12 BSTART.MSCATTER.MASK E2M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E2M3
    given: {a0: 0x41b, memory: {0x41c: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run12
  - name: E5M2 for E2M3
    given: {a0: 0x407, memory: {0x406: a5a5a5}, tiles: {T#1: E5M2 | 0}}
    run: *run12
  - name: E3M2 for E2M3
    given: {a0: 0x41f, memory: {0x41f: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 1}}
    run: *run12
  - name: E8M0 for E2M3
    given: {a0: 0x415, memory: {0x415: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 1}}
    run: *run12
  - name: S8 for E2M3
    given: {a0: 0x41f, memory: {0x41f: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 1}}
    run: *run12
  - name: U8 for E2M3
    given: {a0: 0x41f, memory: {0x41f: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 1}}
    run: *run12
  - name: HiF8 for E8M0
    given: {a0: 0x407, memory: {0x407: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 1}}
    run: &run13 BSTART.MSCATTER.MASK E8M0; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E8M0
    given: {a0: 0x403, memory: {0x402: a5a5a5}}
    run: *run13
  - name: E5M2 for E8M0
    given: {a0: 0x40d, memory: {0x40d: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run13
  - name: E3M2 for E8M0
    given: {a0: 0x419, memory: {0x419: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 1}}
    run: *run13
  - name: E2M3 for E8M0
    given: {memory: {0x412: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 2}}
    run: *run13
  - name: S8 for E8M0
    given: {a0: 0x40b, memory: {0x40c: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 2}}
    run: *run13
  - name: U8 for E8M0
    given: {a0: 0x41f, memory: {0x41e: a5a5a5}, tiles: {T#1: U8 | 0}}
    run: *run13
  - name: FP64 for S64
    given: {a0: 0x438, memory: {0x440: (a5)*24}, tiles: {T#1: FP64 | 0, U#1: U32 | 16}}
    run: &run14 BSTART.MSCATTER.MASK S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: U64 for S64
    given: {a0: 0x4b8, memory: {0x4c0: (a5)*24}, tiles: {T#1: U64 | 0, U#1: U32 | 16}}
    run: *run14
  - name: FP32 for S32
    given: {a0: 0x434, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0}}
    run: &run15 BSTART.MSCATTER.MASK S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: TF32 for S32
    given: {a0: 0x474, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0}}
    run: *run15
  - name: HF32 for S32
    given: {a0: 0x44c, memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0}}
    run: *run15
  - name: U32 for S32
    given: {a0: 0x404, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 4}}
    run: *run15
  - name: FP16 for S16
    given: {a0: 0x42e, memory: {0x42c: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0}}
    run: &run16 BSTART.MSCATTER.MASK S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: BF16 for S16
    given: {a0: 0x426, memory: {0x424: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0}}
    run: *run16
  - name: U16 for S16
    given: {a0: 0x42a, memory: {0x428: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0}}
    run: *run16
  - name: HiF8 for S8
    given: {a0: 0x401, memory: {0x400: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run17 BSTART.MSCATTER.MASK S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for S8
    given: {a0: 0x40b, memory: {0x40b: a5a5a5}, tiles: {U#1: U32 | 1}}
    run: *run17
  - name: E5M2 for S8
    given: {a0: 0x403, memory: {0x403: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run17
  - name: E3M2 for S8
    given: {memory: {0x412: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run17
  - name: E2M3 for S8
    given: {a0: 0x401, memory: {0x400: a5a5a5}, tiles: {T#1: E2M3 | 0}}
    run: *run17
  - name: E8M0 for S8
    given: {memory: {0x411: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 1}}
    run: *run17
  - name: U8 for S8
    given: {a0: 0x41d, memory: {0x41c: a5a5a5}, tiles: {T#1: U8 | 0}}
    run: *run17
  - name: FP64 for U64
    given: {a0: 0x448, memory: {0x448: (a5)*24}, tiles: {T#1: FP64 | 0, U#1: U32 | 8}}
    run: &run18 BSTART.MSCATTER.MASK U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: S64 for U64
    given: {a0: 0x498, memory: {0x498: (a5)*24}, tiles: {T#1: S64 | 0, U#1: U32 | 8}}
    run: *run18
  - name: FP32 for U32
    given: {a0: 0x43c, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0}}
    run: &run19 BSTART.MSCATTER.MASK U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: TF32 for U32
    given: {a0: 0x44c, memory: {0x44c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 4}}
    run: *run19
  - name: HF32 for U32
    given: {a0: 0x47c, memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0, U#1: U32 | 4}}
    run: *run19
  - name: S32 for U32
    given: {a0: 0x434, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0}}
    run: *run19
  - name: FP16 for U16
    given: {a0: 0x40a, memory: {0x40a: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0, U#1: U32 | 2}}
    run: &run20 BSTART.MSCATTER.MASK U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: BF16 for U16
    given: {a0: 0x41a, memory: {0x41a: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0, U#1: U32 | 2}}
    run: *run20
  - name: S16 for U16
    given: {a0: 0x432, memory: {0x432: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0, U#1: U32 | 2}}
    run: *run20
  - name: HiF8 for U8
    given: {memory: {0x412: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 2}}
    run: &run21 BSTART.MSCATTER.MASK U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: E4M3 for U8
    given: {a0: 0x401, memory: {0x402: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run21
  - name: E5M2 for U8
    given: {a0: 0x419, memory: {0x419: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run21
  - name: E3M2 for U8
    given: {memory: {0x411: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 1}}
    run: *run21
  - name: E2M3 for U8
    given: {a0: 0x413, memory: {0x412: a5a5a5}, tiles: {T#1: E2M3 | 0}}
    run: *run21
  - name: E8M0 for U8
    given: {a0: 0x41d, memory: {0x41c: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
    run: *run21
  - name: S8 for U8
    given: {a0: 0x403, memory: {0x402: a5a5a5}, tiles: {T#1: S8 | 0}}
    run: *run21
