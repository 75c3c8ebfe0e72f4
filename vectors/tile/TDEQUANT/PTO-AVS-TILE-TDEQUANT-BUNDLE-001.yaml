id: PTO-AVS-TILE-TDEQUANT-BUNDLE-001
summary: "TDEQUANT: descriptors, defaults, operand shapes"
instruction: TDEQUANT
origin: avs fill, with the model's results
given: {tiles: {T#1: U8 | 57 44 37 | 48 45 4}}
run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The destination's rows follow from its own capacity, and its padding is left undefined
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | -29 -26 32 | -30 -24 -50}}
  cases:
  - name: a roomy destination
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=64x4 | -196 -184 48 | -200 -176 -280}}
  - name: a source whose padding is defined
    given: {tiles: {T#1: S8 pad=127 | -29 -26 32 | -30 -24 -50}}
    expect: {tiles: {U#1: FP32 | -196 -184 48 | -200 -176 -280}}
  - name: a small destination
    breaks: destination-holds-region
    given: {tiles: {T#1: S8 shape=8x32 | 1 | 2 | 3 | 4 | 5}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, 5, 32; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
  - name: fewer valid columns
    breaks: source-region
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: fewer valid rows
    breaks: source-region
    run: &run1 BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0
  given: {tiles: {T#1: S8 | 32 -15 -9 | 59 -48 -58}}
  cases:
  - name: no B.IOR, with S8
    given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | 1 2 100}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1 2 100}}
  - name: no B.IOR, with U8
    given: {a0: 0x40800000, a1: 20, tiles: {T#1: U8 | 1 2 100}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1 2 100}}
  - name: no zero point
    given: {a0: 0x40000000}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 64 -30 -18 | 118 -96 -116}}
  - name: an empty B.IOR
    breaks: multiplier-positive
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 0x39 12 6.5 | 0.25 13 2e-6}}
    run: &run2 BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in S8
    given: {tiles: {T#1: S8 | 56 57 16 | -59 -32 -23 | -59 -32 -23}}
  - name: the first source with another valid column, in U8
    given: {tiles: {T#1: U8 | 57 44 37 37 | 48 45 4 4}}
    run: *run2
  - name: the first source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 shape=32x4 pad=1 | 56 57 | -59 -32}}
  - name: the first source with more physical columns, in U8
    breaks: source-columns
    given: {tiles: {T#1: U8 shape=32x8 | 57 44 37 | 48 45 4}}
    run: *run2
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in S8
    given: {tiles: {T#1: S8 | 56 57 16 | -59 -32 -23}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: S8 | 56 57 16 | -59 -32 -23}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 1, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 0, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S8
    given: {tiles: {T#1: S8 | 56 57 16 | -59 -32 -23}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 3, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in U8
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 4, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {tiles: {T#1: S8 | 56 57 16 | -59 -32 -23}}
    run: *run1
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in S8
    breaks: destination-holds-region
    given: {tiles: {T#1: S8 shape=2x128 | 58 -10 -52 | 14 22 -12}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 128; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S8
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S8 | 41 33 4 | -34 57 31}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 58 44 2 | 40 12 10}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
