id: PTO-AVS-TILE-TSELS-MASK-001
summary: "TSELS: kinds, unreadable sources"
instruction: TSELS
origin: avs fill, with the model's results
given: {a0: 0x37e7f109e36fffcf}
run: BSTART.VEC TSELS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: PRED shape=16x4 layout=ColumnMajor | 0 1 0 | 1 1 0, U#1: S16 layout=ColumnMajor | 9 -43 -6 | -41 14 -15}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: another BSTART
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: S16 | 9 -43 -6 | -41 14 -15}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source of the other kind
    breaks: mask-is-predicate
    given: {a0: 0xbea18aa6b12a1920, tiles: {T#1: U8 | 0 1 0 | 1 0 1, U#1: U8 | 58 5 32 | 42 44 28}}
  - name: the second source of the other kind
    given: {a0: 0xbea18aa6b12a1920, tiles: {T#1: PRED shape=32x4 | 0 1 0 | 1 0 1, U#1: PRED shape=32x4 | 0 1 0 | 0 0 0}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: S16 | 9 -43 -6 | -41 14 -15}}
    run: BSTART.VEC TSELS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U32
    given: {a0: 0x808a72db00000026, tiles: {U#1: U32 | 33 39 27 | 11 2 57}}
    run: BSTART.VEC TSELS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in TF32
    tags: [version-specific]
    given: {a0: 0xee145e0940000000, tiles: {T#1: PRED shape=8x4 | 0 1 1 | 1 0 0}}
    run: BSTART.VEC TSELS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xaf261f4b40400000, tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 _, U#1: FP32 | -3.5 1.25 -2 | 1.5 -3 2.5}}
    run: BSTART.VEC TSELS, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in E4M3
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0xf8aa997f5c33dc4, tiles: {T#1: PRED shape=32x4 | 1 0 0 | 1 1 0, U#1: E4M3 | -1.75 1.5 2 | -3.5 -1.25 _}}
    run: BSTART.VEC TSELS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
