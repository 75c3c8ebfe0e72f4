id: PTO-AVS-TILE-TTRI-SHAPE-001
summary: "TTRI: types, operand shapes"
instruction: TTRI
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: FP64 is refused
    run: BSTART.SFU TTRI, FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: TF32 is refused
    run: BSTART.SFU TTRI, TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BF16 is refused
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF8 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 is refused
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E5M2 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E3M2 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M1X2 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E1M2X2 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    run: BSTART.SFU TTRI, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    run: BSTART.SFU TTRI, S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S8 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S4X2 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U64 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U8 is refused
    given: {a0: 1}
    run: BSTART.SFU TTRI, U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 is refused
    given: {a1: 1}
    run: BSTART.SFU TTRI, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: dimensions-nonzero
  cases:
  - name: LB0 of zero, in U16
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB1 of zero, in FP32
    given: {a0: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: LB2 of one more, in S16
    breaks: destination-whole-rows
    given: {a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in S16
    breaks: destination-holds-region
    given: {a0: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: no LB2, in S32
    tags: [default-dimensions]
    breaks: destination-whole-rows
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileAllocation}
