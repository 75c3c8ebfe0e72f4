id: AVS-TILE-TEXTRACT-RULES-001
summary: "TEXTRACT: the zero mask; what it leaves alone; large tiles; layouts; its sources and its destination"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXTRACT, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -30 -42 -18
            59 35 34
            -5 -54 48
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  tags: [version-specific]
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
          shape: [8, 8]
          rows: |
            16 -21 32
            28 -9 -36
            37 46 12
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], pe_mask: 1110, rows: [46 12]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 16 8 53 33 28}
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 16 8 53 33 28}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2.5 -1.25 -1.5 1.75 3.5}
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2.5 -1.25 -1.5 1.75 3.5}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -16 14 29 35
            30 -16 14 29
            35 30 -16 14
            29 35 30 -16
    run: |
      BSTART.SFU TEXTRACT, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -16 14 29 35
            30 -16 14 29
            35 30 -16 14
            29 35 30 -16
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity, version-specific]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 45 57 39 40 16}
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 45 57 39 40 16}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  tags: [version-specific]
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            50 -22 -56
            -48 23 -11
            44 17 -34
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [17 -34], pad: 0}
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -53 4 50
            17 -3 -8
            39 -25 -35
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-25 -35], pad: 0}
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            59 -8 9
            12 -45 42
            13 -17 -46
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-17 -46], pad: 0}
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            8 -40 6
            -7 29 -50
            -38 -30 42
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], rows: [-30 42], pad: 0}
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            9 -23 3
            -22 19 -8
            -21 33 -31
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [33 -31], pad: 0}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -46 49 37
            -26 22 -59
            3 53 -48
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          layout: NZ
          rows: |
            -51 -27 -14
            35 57 -24
            -52 50 18
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  tags: [version-specific]
  breaks: source-allocated
  cases:
  - name: first source unallocated
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements, version-specific]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -30 -47 33
            23 -26 8
            -48 -45 _
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  tags: [version-specific]
  breaks: destination-keeps-type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            65506 65489 33
            23 65510 8
            65488 65491 20
  - name: a predicate for U8
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 1
            1 1 1
            1 1 1
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: No element is picked from outside a valid region
  tags: [version-specific]
  cases:
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            -30 -47 33
            23 -26 8
            -48 -45 20
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-45 20]}
- rule: The destination holds its valid region, in a power of two of columns
  tags: [version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -30 -47 33
          23 -26 8
          -48 -45 20
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 128]
          rows: |
            -49 -15 58
            -20 54 -47
            -53 24 18
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB2
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -30 -47 33
            23 -26 8
            -48 -45 20
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-45 20]}
