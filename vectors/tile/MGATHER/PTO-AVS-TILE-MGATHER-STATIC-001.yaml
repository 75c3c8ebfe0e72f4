id: PTO-AVS-TILE-MGATHER-STATIC-001
summary: "MGATHER: attributes, unreadable sources, layouts"
instruction: MGATHER
origin: avs fill, with the model's results
given: {a0: 0x41b}
expect: {fault: TileLegality}
cases:
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a type, in U8
    given: {memory: {0x41a: a50c3833102ca5a5 32a5}, tiles: {T#1: U32 | 0 4 1 | 7 2 3}}
    run: BSTART.MGATHER U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a comparison, in S16
    given: {a0: 0x41e, memory: {0x41c: a5a5e2ffa5a5a5a5 2200e6ff37002a00 0c00a5a5}, tiles: {T#1: U32 | 0 10 6 | 12 8 14}}
    run: BSTART.MGATHER S16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with a rounding mode, in E8M0
    given: {a0: 0x41f, memory: {0x41e: a5818080807fa5a5 7ea5}, tiles: {T#1: U32 | 2 3 1 | 7 0 4}}
    run: BSTART.MGATHER E8M0; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with saturation, in U32
    given: {a0: 0x46c, memory: {0x468: a5a5a5a50f000000 a5a5a5a5a5a5a5a5 2f0000001f000000 160000001b000000 2e000000a5a5a5a5}, tiles: {T#1: U32 | 12 24 16 | 0 20 28}}
    run: BSTART.MGATHER U32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in E3M2
    given: {memory: {0x41a: a5132811a52aa510 32a5}, tiles: {T#1: U32 | 6 7 4 | 0 1 2}}
    run: BSTART.MGATHER E3M2; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S16
    breaks: source-allocated
    given: {a0: 0x40a, memory: {0x408: a5a53300ecff0500 f7ffa5a5f3ffa5a5 d3ffa5a5}}
    run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x41d, memory: {0x41d: a507a5f3dce2ede8 a5}, tiles: {T#1: U32 | 1 5 6 | 7 4 _}}
    run: BSTART.MGATHER S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source in part of a fractal, in HiF8
    breaks: source-indexable
    given: {a0: 0x40b, memory: {0x40b: a50e1210a50c9c98 a5}, tiles: {T#1: U32 layout=NZ | 5 1 2 | 7 6 3}}
    run: BSTART.MGATHER HiF8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
