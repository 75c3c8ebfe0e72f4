id: PTO-AVS-TILE-TCMPS-MASK-001
summary: "TCMPS: kinds, unreadable sources"
instruction: TCMPS
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0xb63cdfe818de111d, tiles: {T#1: PRED shape=32x4 | 0 1 1 | 0 1 1}}
    run: BSTART.VEC TCMPS, U8; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in BF16
    breaks: source-allocated
    given: {a0: 0xf6a65a8529134000}
    run: BSTART.VEC TCMPS, BF16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x39e988bb4d49b7c3, tiles: {T#1: E5M2 | 0.5 -3 -2.5 | 1.25 3.5 _}}
    run: BSTART.VEC TCMPS, E5M2; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
