id: PTO-AVS-TILE-TQUANT-BUNDLE-001
summary: "TQUANT: defaults, operand shapes"
instruction: TQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | 2.5 -1.25 1.75 | 3.5 -0.75 -2}}
run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0
  given: {tiles: {T#1: FP32 | 1 2 100}}
  cases:
  - name: no B.IOR, with S8
    run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: S8 | 1 2 100}}
  - name: no B.IOR, with U8
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U8 | 1 2 100}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | 2.5 -1.25 1.75 | 3.5 -0.75 -2}}
  - name: the first source with another valid row, in FP32
    given: {tiles: {T#1: FP32 | 2.5 -1.25 1.75 | 3.5 -0.75 -2 | 3.5 -0.75 -2}}
  - name: the first source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 2.5 -1.25 1.75 1.75 | 3.5 -0.75 -2 -2}}
  - name: the first source with a valid column fewer, in FP32
    given: {tiles: {T#1: FP32 shape=8x4 pad=1e-45 | 2.5 -1.25 | 3.5 -0.75}}
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given: {tiles: {T#1: FP32 shape=8x8 | 2.5 -1.25 1.75 | 3.5 -0.75 -2}}
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in FP32
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP32
    breaks: source-columns
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in FP32
    breaks: destination-holds-region
    given: {tiles: {T#1: FP32 shape=2x128 | -1.5 -1.25 2 | -0.5 -0.75 3}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in FP32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: FP32 | -3 -2.5 -0.75 | 1.25 -1.5 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: FP32 | -3 -2.5 -0.75 | 1.25 -1.5 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
