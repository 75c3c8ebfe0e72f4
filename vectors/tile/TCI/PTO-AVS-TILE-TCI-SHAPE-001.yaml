id: PTO-AVS-TILE-TCI-SHAPE-001
summary: "TCI: types, operand shapes"
instruction: TCI
origin: avs fill, with the model's results
given: {a0: 0x1cde448201e1ffef}
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 0x400c000000000000}
    run: BSTART.SFU TCI, FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {a0: 0x513cb12fc0600000}
    run: BSTART.SFU TCI, FP32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {a0: 0x4cae271bbfc00000}
    run: BSTART.SFU TCI, TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {a0: 0x47f60c5dbfa00000}
    run: BSTART.SFU TCI, HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: FP16 is refused
    breaks: type-accepted
    given: {a0: 0x46129d8973fbc100}
    run: BSTART.SFU TCI, FP16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BF16 is refused
    breaks: type-accepted
    given: {a0: 0xff488ff427c74040, a1: 1}
    run: BSTART.SFU TCI, BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {a0: 0xdb36e0f85f2f6d16}
    run: BSTART.SFU TCI, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {a0: 0x48ebec736fde39c0}
    run: BSTART.SFU TCI, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {a0: 0xca18c551b0c7ed3f}
    run: BSTART.SFU TCI, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {a0: 0x88fb11752e5fdf11, a1: 1}
    run: BSTART.SFU TCI, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {a0: 0xd482c498d7e1630c, a1: 1}
    run: BSTART.SFU TCI, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {a0: 0x1707efd238e8db5c}
    run: BSTART.SFU TCI, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 0x8895db5d63918fd7}
    run: BSTART.SFU TCI, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {a0: 0xcd2324f498fed77e, a1: 1}
    run: BSTART.SFU TCI, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {a0: 0x2da73023bfa3505f}
    run: BSTART.SFU TCI, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {a0: 55}
    run: BSTART.SFU TCI, S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S32
    given: {a0: 0xf9f479ab00000019}
    run: BSTART.SFU TCI, S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 25 26}}
  - name: ordinary S16
    given: {a0: 0x5e1fcc121e21ffef, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -17 -18}}
  - name: S8 is refused
    breaks: type-accepted
    given: {a0: 0x425448ae51947e6, a1: 1}
    run: BSTART.SFU TCI, S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {a0: 0x554b69e8c00502bb}
    run: BSTART.SFU TCI, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 12, a1: 1}
    run: BSTART.SFU TCI, U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U32
    given: {a0: 0x9db9f47d00000011, a1: 1}
    run: BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 17 16}}
  - name: ordinary U16
    given: {a0: 0x94da9a60b649002b, a1: 1}
    run: BSTART.SFU TCI, U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 43 42}}
  - name: U8 is refused
    breaks: type-accepted
    given: {a0: 0xc293efbabfdd151e}
    run: BSTART.SFU TCI, U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 0x36b21a7b37e3bc9a}
    run: BSTART.SFU TCI, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-whole-rows
  cases:
  - name: LB0 of zero, in S16
    breaks: dimensions-nonzero
    given: {a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 0, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero, in S16
    breaks: dimensions-nonzero
    given: {a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of one more, in S32
    breaks: sequence-one-row
    given: {a0: 0x13f1355bffffffe5}
    run: BSTART.SFU TCI, S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of twice as much, in U16
    breaks: sequence-one-row
    given: {a0: 0xaeba34f426e50033}
    run: BSTART.SFU TCI, U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of one more, in S16
    given: {a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U32
    given: {a0: 0x9a8dd81f00000037}
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x34138917ffffffd5, a1: 1}
    run: BSTART.SFU TCI, S32; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no LB2, in U16
    tags: [default-dimensions]
    given: {a0: 0xb727f8a1656b0017, a1: 1}
    run: BSTART.SFU TCI, U16; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
