id: PTO-AVS-TILE-MSCATTER-STATIC-001
summary: "MSCATTER: attributes, unreadable sources, layouts, lookalikes"
instruction: MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x419, tiles: {T#1: E4M3 | 0, U#1: U32 | 0}}
run: BSTART.MSCATTER HiF8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given: {a0: 0x40b}
  cases:
  - name: B.DATR with a type, in S8
    given: {memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S8 | 52 34 -21 | -36 13 25, U#1: U32 | 1 4 6 | 7 0 5}}
    run: BSTART.MSCATTER S8; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a padding, in E3M2
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E3M2 | -3 -0.75 1.5 | 3.5 -1.75 1.25, U#1: U32 | 2 5 0 | 7 6 4}}
    run: BSTART.MSCATTER E3M2; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a comparison, in S64
    given: {a0: 0x428, memory: {0x420: (a5)*72}, tiles: {T#1: S64 | -47 -27 59 | 51 10 32, U#1: U32 | 24 16 48 | 40 32 0}}
    run: BSTART.MSCATTER S64; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: B.DATR with a rounding mode, in HiF8
    given: {memory: {0x40b: a5a5a5a5a5a5a5a5}, tiles: {T#1: HiF8 | 1.75 -0.5 -3 | 2.5 -3.5 -0.75, U#1: U32 | 5 3 2 | 6 4 1}}
    run: BSTART.MSCATTER HiF8; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: B.DATR with saturation, in E8M0
    given: {a0: 0x403, memory: {0x402: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E8M0 | 2 1 2 | 4 2 4, U#1: U32 | 2 4 0 | 7 5 1}}
    run: BSTART.MSCATTER E8M0; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {a0: 0x422, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: BF16 | 2 3 1.5 | -0.5 -1.25 -2.5, U#1: U32 | 8 12 10 | 4 6 14}}
    run: BSTART.MSCATTER BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {a0: 0x409, memory: {0x408: a5a5a5a5a5a5a5a5 a5}, tiles: {U#1: U32 | 2 5 0 | 1 3 6, T#1: none}}
    run: &run1 BSTART.MSCATTER E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source unallocated, in BF16
    given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: BF16 | 0.75 1.5 -3 | 1.75 3.5 1.25, U#1: none}}
    run: BSTART.MSCATTER BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source partly undefined, in E2M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x411, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E2M3 | -0.5 -0.75 1.25 | 2 3 _, U#1: U32 | 2 4 6 | 0 7 3}}
    run: BSTART.MSCATTER E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x41a, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 38 36 52 | 43 47 32, U#1: U32 | 0 6 4 | 2 10 _}}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-layout
  given: {a0: 0x407}
  cases:
  - name: the first source by columns, in E5M2
    given: {memory: {0x406: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: E5M2 layout=ColumnMajor | 2.5 -1.5 -3.5 | 0.5 1.25 0.75, U#1: U32 | 7 4 6 | 0 2 5}}
    run: *run1
  - name: the second source by columns, in E8M0
    given: {memory: {0x406: a5a5a5a5a5a5a5a5 a5}, tiles: {T#1: E8M0 | 0.5 4 2 | 2 1 2, U#1: U32 layout=ColumnMajor | 5 0 6 | 4 3 2}}
    run: BSTART.MSCATTER E8M0; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 layout=NZ | -37 -54 27 | -13 -19 32, U#1: U32 | 4 6 10 | 0 8 12}}
    run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: the second source in part of a fractal, in S32
    breaks: source-indexable
    given: {a0: 0x47c, memory: {0x47c: (a5)*36}, tiles: {T#1: S32 | 3 -26 4 | -6 -46 -42, U#1: U32 layout=NZ | 28 20 4 | 24 16 8}}
    run: BSTART.MSCATTER S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- rule: A move's source, and a source of values, has just the bundle's type
  breaks: values-type
  cases:
  - name: S64 for FP64
    given: {a0: 0x468, memory: {0x470: (a5)*24}, tiles: {T#1: S64 | 0, U#1: U32 | 16}}
    run: &run2 BSTART.MSCATTER FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: U64 for FP64
    given: {a0: 0x4a8, memory: {0x4a0: (a5)*24}, tiles: {T#1: U64 | 0}}
    run: *run2
  - name: TF32 for FP32
    given: {a0: 0x424, memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 8}}
    run: &run3 BSTART.MSCATTER FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: HF32 for FP32
    given: {a0: 0x414, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0}}
    run: *run3
  - name: S32 for FP32
    given: {a0: 0x46c, memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0, U#1: U32 | 8}}
    run: *run3
  - name: U32 for FP32
    given: {a0: 0x40c, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 8}}
    run: *run3
  - name: FP32 for TF32
    given: {a0: 0x46c, memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0}}
    run: &run4 BSTART.MSCATTER TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: HF32 for TF32
    given: {a0: 0x474, memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0, U#1: U32 | 8}}
    run: *run4
  - name: S32 for TF32
    given: {a0: 0x45c, memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0}}
    run: *run4
  - name: U32 for TF32
    given: {a0: 0x434, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 8}}
    run: *run4
  - name: FP32 for HF32
    given: {a0: 0x45c, memory: {0x45c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0, U#1: U32 | 4}}
    run: &run5 BSTART.MSCATTER HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: TF32 for HF32
    given: {a0: 0x404, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 4}}
    run: *run5
  - name: S32 for HF32
    given: {a0: 0x414, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0, U#1: U32 | 8}}
    run: *run5
  - name: U32 for HF32
    given: {a0: 0x464, memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0}}
    run: *run5
  - name: BF16 for FP16
    given: {a0: 0x402, memory: {0x404: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0, U#1: U32 | 4}}
    run: &run6 BSTART.MSCATTER FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: S16 for FP16
    given: {a0: 0x436, memory: {0x434: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0}}
    run: *run6
  - name: U16 for FP16
    given: {a0: 0x432, memory: {0x430: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0}}
    run: *run6
  - name: FP16 for BF16
    given: {a0: 0x42e, memory: {0x430: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0, U#1: U32 | 4}}
    run: &run7 BSTART.MSCATTER BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: S16 for BF16
    given: {a0: 0x40e, memory: {0x40e: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0, U#1: U32 | 2}}
    run: *run7
  - name: U16 for BF16
    given: {a0: 0x412, memory: {0x414: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0, U#1: U32 | 4}}
    run: *run7
  - name: E4M3 for HiF8
    given: {a0: 0x401, memory: {0x401: a5a5a5}, tiles: {U#1: U32 | 1}}
  - name: E5M2 for HiF8
    given: {a0: 0x401, memory: {0x400: a5a5a5}, tiles: {T#1: E5M2 | 0}}
  - name: E3M2 for HiF8
    given: {a0: 0x409, memory: {0x40a: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
  - name: E2M3 for HiF8
    given: {a0: 0x40f, memory: {0x40e: a5a5a5}, tiles: {T#1: E2M3 | 0}}
  - name: E8M0 for HiF8
    given: {a0: 0x41f, memory: {0x41e: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
  - name: S8 for HiF8
    given: {a0: 0x407, memory: {0x406: a5a5a5}, tiles: {T#1: S8 | 0}}
  - name: U8 for HiF8
    given: {a0: 0x405, memory: {0x406: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 2}}
  - name: HiF8 for E4M3
    given: {a0: 0x401, memory: {0x402: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 2}}
    run: &run8 BSTART.MSCATTER E4M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E5M2 for E4M3
    given: {a0: 0x40d, memory: {0x40d: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run8
  - name: E3M2 for E4M3
    given: {a0: 0x40f, memory: {0x40f: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 1}}
    run: *run8
  - name: E2M3 for E4M3
    given: {a0: 0x409, memory: {0x409: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 1}}
    run: *run8
  - name: E8M0 for E4M3
    given: {a0: 0x403, memory: {0x402: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
    run: *run8
  - name: S8 for E4M3
    given: {memory: {0x418: a5a5a5}, tiles: {T#1: S8 | 0}}
    run: *run8
  - name: U8 for E4M3
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 2}}
    run: *run8
  - name: HiF8 for E5M2
    given: {a0: 0x41f, memory: {0x41e: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run9 BSTART.MSCATTER E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E5M2
    given: {memory: {0x419: a5a5a5}, tiles: {U#1: U32 | 1}}
    run: *run9
  - name: E3M2 for E5M2
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run9
  - name: E2M3 for E5M2
    given: {a0: 0x40d, memory: {0x40e: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 2}}
    run: *run9
  - name: E8M0 for E5M2
    given: {a0: 0x403, memory: {0x402: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
    run: *run9
  - name: S8 for E5M2
    given: {a0: 0x41b, memory: {0x41c: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 2}}
    run: *run9
  - name: U8 for E5M2
    given: {a0: 0x407, memory: {0x408: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 2}}
    run: *run9
  - name: HiF8 for E3M2
    given: {memory: {0x419: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 1}}
    run: &run10 BSTART.MSCATTER E3M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E3M2
    given: {a0: 0x40f, memory: {0x40f: a5a5a5}, tiles: {U#1: U32 | 1}}
    run: *run10
  - name: E5M2 for E3M2
    given: {a0: 0x411, memory: {0x412: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 2}}
    run: *run10
  - name: E2M3 for E3M2
    given: {memory: {0x418: a5a5a5}, tiles: {T#1: E2M3 | 0}}
    run: *run10
  - name: E8M0 for E3M2
    given: {a0: 0x409, memory: {0x408: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
    run: *run10
  - name: S8 for E3M2
    given: {a0: 0x41b, memory: {0x41b: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 1}}
    run: *run10
  - name: U8 for E3M2
    given: {a0: 0x405, memory: {0x405: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 1}}
    run: *run10
  - name: HiF8 for E2M3
    given: {a0: 0x407, memory: {0x406: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run11 BSTART.MSCATTER E2M3; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E2M3
    given: {a0: 0x413, memory: {0x412: a5a5a5}}
    run: *run11
  - name: E5M2 for E2M3
    given: {a0: 0x41b, memory: {0x41a: a5a5a5}, tiles: {T#1: E5M2 | 0}}
    run: *run11
  - name: E3M2 for E2M3
    given: {a0: 0x405, memory: {0x405: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 1}}
    run: *run11
  - name: E8M0 for E2M3
    given: {a0: 0x413, memory: {0x412: a5a5a5}, tiles: {T#1: E8M0 | 6e-39}}
    run: *run11
  - name: S8 for E2M3
    given: {a0: 0x401, memory: {0x400: a5a5a5}, tiles: {T#1: S8 | 0}}
    run: *run11
  - name: U8 for E2M3
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 2}}
    run: *run11
  - name: HiF8 for E8M0
    given: {memory: {0x419: a5a5a5}, tiles: {T#1: HiF8 | 0, U#1: U32 | 1}}
    run: &run12 BSTART.MSCATTER E8M0; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for E8M0
    given: {a0: 0x409, memory: {0x40a: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run12
  - name: E5M2 for E8M0
    given: {a0: 0x41f, memory: {0x41f: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run12
  - name: E3M2 for E8M0
    given: {a0: 0x403, memory: {0x402: a5a5a5}, tiles: {T#1: E3M2 | 0}}
    run: *run12
  - name: E2M3 for E8M0
    given: {a0: 0x403, memory: {0x404: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 2}}
    run: *run12
  - name: S8 for E8M0
    given: {a0: 0x401, memory: {0x402: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 2}}
    run: *run12
  - name: U8 for E8M0
    given: {a0: 0x405, memory: {0x404: a5a5a5}, tiles: {T#1: U8 | 0}}
    run: *run12
  - name: FP64 for S64
    given: {a0: 0x4f8, memory: {0x4f8: (a5)*24}, tiles: {T#1: FP64 | 0, U#1: U32 | 8}}
    run: &run13 BSTART.MSCATTER S64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: U64 for S64
    given: {a0: 0x458, memory: {0x458: (a5)*24}, tiles: {T#1: U64 | 0, U#1: U32 | 8}}
    run: *run13
  - name: FP32 for S32
    given: {a0: 0x40c, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0}}
    run: &run14 BSTART.MSCATTER S32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: TF32 for S32
    given: {a0: 0x434, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 4}}
    run: *run14
  - name: HF32 for S32
    given: {a0: 0x414, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0}}
    run: *run14
  - name: U32 for S32
    given: {a0: 0x46c, memory: {0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 0, U#1: U32 | 4}}
    run: *run14
  - name: FP16 for S16
    given: {a0: 0x43a, memory: {0x438: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0}}
    run: &run15 BSTART.MSCATTER S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: BF16 for S16
    given: {a0: 0x432, memory: {0x432: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0, U#1: U32 | 2}}
    run: *run15
  - name: U16 for S16
    given: {a0: 0x41e, memory: {0x41e: a5a5a5a5a5a5}, tiles: {T#1: U16 | 0, U#1: U32 | 2}}
    run: *run15
  - name: HiF8 for S8
    given: {a0: 0x413, memory: {0x412: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run16 BSTART.MSCATTER S8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for S8
    given: {a0: 0x415, memory: {0x416: a5a5a5}, tiles: {U#1: U32 | 2}}
    run: *run16
  - name: E5M2 for S8
    given: {memory: {0x419: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run16
  - name: E3M2 for S8
    given: {a0: 0x403, memory: {0x404: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run16
  - name: E2M3 for S8
    given: {a0: 0x417, memory: {0x416: a5a5a5}, tiles: {T#1: E2M3 | 0}}
    run: *run16
  - name: E8M0 for S8
    given: {a0: 0x40d, memory: {0x40e: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
    run: *run16
  - name: U8 for S8
    given: {a0: 0x417, memory: {0x418: a5a5a5}, tiles: {T#1: U8 | 0, U#1: U32 | 2}}
    run: *run16
  - name: FP64 for U64
    given: {a0: 0x4f8, memory: {0x4f0: (a5)*24}, tiles: {T#1: FP64 | 0}}
    run: &run17 BSTART.MSCATTER U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: S64 for U64
    given: {a0: 0x4e8, memory: {0x4e0: (a5)*24}, tiles: {T#1: S64 | 0}}
    run: *run17
  - name: FP32 for U32
    given: {a0: 0x404, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | 0, U#1: U32 | 8}}
    run: &run18 BSTART.MSCATTER U32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: TF32 for U32
    given: {a0: 0x47c, memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: TF32 | 0, U#1: U32 | 4}}
    run: *run18
  - name: HF32 for U32
    given: {a0: 0x414, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: HF32 | 0, U#1: U32 | 8}}
    run: *run18
  - name: S32 for U32
    given: {a0: 0x444, memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: S32 | 0}}
    run: *run18
  - name: FP16 for U16
    given: {a0: 0x43a, memory: {0x43a: a5a5a5a5a5a5}, tiles: {T#1: FP16 | 0, U#1: U32 | 2}}
    run: &run19 BSTART.MSCATTER U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: BF16 for U16
    given: {a0: 0x436, memory: {0x436: a5a5a5a5a5a5}, tiles: {T#1: BF16 | 0, U#1: U32 | 2}}
    run: *run19
  - name: S16 for U16
    given: {a0: 0x402, memory: {0x402: a5a5a5a5a5a5}, tiles: {T#1: S16 | 0, U#1: U32 | 2}}
    run: *run19
  - name: HiF8 for U8
    given: {a0: 0x415, memory: {0x414: a5a5a5}, tiles: {T#1: HiF8 | 0}}
    run: &run20 BSTART.MSCATTER U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: E4M3 for U8
    given: {a0: 0x40b, memory: {0x40a: a5a5a5}}
    run: *run20
  - name: E5M2 for U8
    given: {a0: 0x41f, memory: {0x41f: a5a5a5}, tiles: {T#1: E5M2 | 0, U#1: U32 | 1}}
    run: *run20
  - name: E3M2 for U8
    given: {a0: 0x417, memory: {0x418: a5a5a5}, tiles: {T#1: E3M2 | 0, U#1: U32 | 2}}
    run: *run20
  - name: E2M3 for U8
    given: {memory: {0x419: a5a5a5}, tiles: {T#1: E2M3 | 0, U#1: U32 | 1}}
    run: *run20
  - name: E8M0 for U8
    given: {a0: 0x405, memory: {0x406: a5a5a5}, tiles: {T#1: E8M0 | 6e-39, U#1: U32 | 2}}
    run: *run20
  - name: S8 for U8
    given: {a0: 0x405, memory: {0x406: a5a5a5}, tiles: {T#1: S8 | 0, U#1: U32 | 2}}
    run: *run20
