id: PTO-AVS-TILE-TQUANT-BUNDLE-001
summary: "TQUANT: defaults, operand shapes"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  a0: 0x40800000
  a1: 20
  tiles:
    T#1:
      dtype: FP32
      rows: |
        2.5 -1.25 1.75
        3.5 -0.75 -2
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR U8, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Without B.IOR the multiplier is 1 and the zero point 0; a register that it leaves out reads 0
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1 2 100]}
  cases:
  - name: no B.IOR, with S8
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: S8, rows: [1 2 100]}
  - name: no B.IOR, with U8
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        U#1: {dtype: U8, rows: [1 2 100]}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2.5 -1.25 1.75
            3.5 -0.75 -2
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.5 -1.25 1.75
            3.5 -0.75 -2
            3.5 -0.75 -2
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.5 -1.25 1.75 1.75
            3.5 -0.75 -2 -2
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          pad: 1e-45
          rows: |
            2.5 -1.25
            3.5 -0.75
    expect: {fault: TileLegality}
  - name: the first source with more physical columns, in FP32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            2.5 -1.25 1.75
            3.5 -0.75 -2
    expect: {fault: TileLegality}
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of twice as much, in FP32
    breaks: source-columns
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in FP32
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 128]
          rows: |
            -1.5 -1.25 2
            -0.5 -0.75 3
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -3 -2.5 -0.75
          1.25 -1.5 3.5
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in FP32
    breaks: lb0-given
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in FP32
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
