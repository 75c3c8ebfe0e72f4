id: AVS-TILE-TMIN-RULES-001
summary: "TMIN: what it leaves alone; large tiles; a second type of code 0; operand shapes and types; the destination's size"
instruction: TMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -58 -7 38
        39 -4 -19
    U#1:
      dtype: S16
      rows: |
        57 55 -26
        29 -59 -36
run: |
  BSTART.VEC TMIN, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 -52 50
            -3 -54 -2
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            -38 29 -24
            -59 50 -11
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -38 -52 -24
            -59 -54 -11
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 36 55 33 4 16}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 16 36 55 33 4}
    run: |
      BSTART.VEC TMIN, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 16 36 33 4 4}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 1.75 2.5 -3.5 -0.75}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.75 -1.25 1.75 2.5 -3.5}
    run: |
      BSTART.VEC TMIN, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 -1.25 1.75 -3.5 -3.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            3 36 -57 30
            50 3 36 -57
            30 50 3 36
            -57 30 50 3
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            50 3 36 -57
            30 50 3 36
            -57 30 50 3
            36 -57 30 50
    run: |
      BSTART.VEC TMIN, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            3 3 -57 -57
            30 3 3 -57
            -57 30 3 3
            -57 -57 30 3
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 25 50 38 28 18}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 18 25 50 38 28}
    run: |
      BSTART.VEC TMIN, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 18 25 38 28 18}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -26 -41 42
            -49 13 6
        U#1:
          dtype: S16
          rows: |
            19 -13 -48
            46 15 37
    run: |
      BSTART.VEC TMIN, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -58 -7 38
            39 -4 -19
            39 -4 -19
  - name: second source with another valid row
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            57 55 -26
            29 -59 -36
            29 -59 -36
  - name: first source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -58 -7 38 38
            39 -4 -19 -19
  - name: second source with another valid column
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            57 55 -26 -26
            29 -59 -36 -36
  - name: second source with a smaller valid region
    breaks: source-has-destination-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [57 55 -26], pad: 1}
  - name: first source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -58 -7 38
            39 -4 -19
  - name: second source with more physical columns
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            57 55 -26
            29 -59 -36
  - name: first source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -58 -7 38
            39 -4 -19
  - name: second source with more physical rows
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            57 55 -26
            29 -59 -36
  - name: first source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65478 65529 38
            39 65532 65517
  - name: second source of U16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            57 55 65510
            29 65477 65500
- rule: It is not enough that the sources agree
  breaks: destination-keeps-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.VEC TMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            34 38 -20
            30 -21 36
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -53 -50 -14
            -19 -51 12
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 27 -25
            58 -16 36
        U#1:
          dtype: S16
          rows: |
            -32 -50 57
            -52 -31 4
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32 -22 52
            14 -5 13
        U#1:
          dtype: S16
          rows: |
            -38 33 -3
            -50 -41 10
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
