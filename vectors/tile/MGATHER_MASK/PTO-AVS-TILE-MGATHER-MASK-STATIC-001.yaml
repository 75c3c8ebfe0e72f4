id: PTO-AVS-TILE-MGATHER-MASK-STATIC-001
summary: "MGATHER_MASK: attributes, unreadable sources, layouts"
instruction: MGATHER_MASK
origin: avs fill, with the model's results
given: {a0: 0x40f, tiles: {U#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in S16
    given: {a0: 0x426, memory: {0x426: a5a5cfffa5a5feff 20000700c7ff0e00 a5a5}, tiles: {T#1: U32 | 2 8 12 | 10 6 14}}
    run: BSTART.MGATHER.MASK S16; B.DATR S16, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a comparison, in E3M2
    given: {a0: 0x41d, memory: {0x41c: a50d082e3033a5a5 31a5}, tiles: {T#1: U32 | 2 7 4 | 0 1 3, U#1: PRED shape=2x4 | 0 1 1 | 0 1 1}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with a rounding mode, in S64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 feffffffffffffff d4ffffffffffffff a5a5a5a5a5a5a5a5 0400000000000000 e7ffffffffffffff 1d00000000000000 0e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 40 8 32 | 48 0 24
        U#1: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: BSTART.MGATHER.MASK S64; B.DATR Zero, RTO; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with saturation, in E5M2
    given: {memory: {0x40f: a53842baa53fc03e a5}, tiles: {T#1: U32 | 3 6 2 | 7 1 5, U#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given: {a0: 0x432, memory: {0x430: a5a5c0bfa03fe03f 40bfa5a50040a5a5 2040a5a5}, tiles: {T#1: U32 | 0 2 4 | 10 14 6}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in HF32
    given: {a0: 0x464, memory: {0x460: a5a5a5a5000060c0 0000e0bfa5a5a5a5 0000c0bf0000003f a5a5a5a5000040bf 000020c0a5a5a5a5}, tiles: {U#1: PRED shape=2x4 | 1 0 0 | 1 1 1}}
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source unallocated, in U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 3500000000000000 a5a5a5a5a5a5a5a5 2b00000000000000 0b00000000000000 2000000000000000 a5a5a5a5a5a5a5a5 2200000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 32 0 24 | 48 16 56
        U#1: none
    run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source partly undefined, in E8M0
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x411, memory: {0x410: a5807fa5817e8080 a5}, tiles: {T#1: U32 | 4 5 3 | 6 0 _, U#1: PRED shape=2x4 | 1 1 0 | 1 0 1}}
  - name: the second source partly undefined, in U8
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x417, memory: {0x416: a51b1429a50ba50e 11a5}, tiles: {T#1: U32 | 6 4 1 | 7 2 0, U#1: PRED shape=2x4 | 1 1 1 | 0 0 _}}
    run: &run1 BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-layout
  cases:
  - name: the first source by columns, in E8M0
    given: {a0: 0x41b, memory: {0x41a: a580a5807e81a580 7fa5}, tiles: {T#1: U32 layout=ColumnMajor | 4 7 6 | 2 3 0}}
  - name: the second source by columns, in BF16
    given: {a0: 0x42a, memory: {0x42c: a5a560c020c0e03f 40c0c03f00bfa5a5}, tiles: {T#1: U32 | 4 14 6 | 10 8 12, U#1: PRED shape=2x4 layout=ColumnMajor | 1 1 1 | 0 0 1}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {memory: {0x40e: a516210b1fa5a520 26a5}, tiles: {T#1: U32 layout=NZ | 3 0 1 | 6 7 2, U#1: PRED shape=2x4 | 0 1 0 | 1 1 1}}
    run: *run1
  - name: the second source in part of a fractal, in E4M3
    breaks: source-indexable
    given: {a0: 0x40d, memory: {0x40c: a54244b4b0a5ba3c a5}, tiles: {T#1: U32 | 0 2 5 | 3 6 1, U#1: PRED shape=2x4 layout=NZ | 1 1 0 | 1 0 1}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
