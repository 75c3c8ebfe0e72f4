id: AVS-TILE-TCOLEXPANDMUL-RULES-001
summary: "TCOLEXPANDMUL: the zero mask; what it leaves alone; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -56 57 35
        -8 -26 50
    U#1: {dtype: S16, rows: [-39 -3 -26]}
run: |
  BSTART.SFU TCOLEXPANDMUL, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18 38 9
            -39 -21 37
        U#1: {dtype: S16, rows: [-3 -16 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
        U#1: none
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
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
            -33 48 -50
            16 -53 43
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: S16, rows: [27 -28 -12]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -891 -1344 600
            432 1484 -516
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0x7fefffffffffffff], pad: snan}
      U#1: {dtype: FP64, rows: [5e-324], pad: snan}
  run: |
    BSTART.SFU TCOLEXPANDMUL, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: max"
    given: {flags: inexact}
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0x3ccfffffffffffff]}
  - name: "no flag from -nan: 1"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [1], pad: snan}
        U#1: {dtype: FP64, rows: [0xfff8000000000001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from inf: 0"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [0], pad: snan}
        U#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "invalid from inf: snan"
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP64, rows: [snan], pad: snan}
        U#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: "inexact from 1+ulp: 1.5+ulp"
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [0x3ff8000000000001], pad: snan}
        U#1: {dtype: FP64, rows: [0x3ff0000000000001], pad: snan}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [0x3ff8000000000003]}
  - name: "overflow and inexact from 1.5: max"
    given:
      flags: divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [1.5], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [inf]}
  - name: "underflow and inexact from tiny: -0.25"
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [-0.25], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [-0]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 7 28 12 30 57}
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [57 7 28]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 143 196 80 174 143 196 60 84 72 177 49 16 172 210 60}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.5 3.5 -0.75 1.25 3}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5 3 -0.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.5 -1.75 -2.625 3.75 -1.5 -1.75 10.5 0.375 4.375 9 0.25 12.25 -2.25 -0.625 10.5}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -19 -4 2 12
            -7 -19 -4 2
            12 -7 -19 -4
            2 12 -7 -19
        U#1: {dtype: S64, pe_mask: 1100, rows: [-7 -19 -4 -7]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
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
            133 76 -8 -84
            49 361 16 -14
            -84 133 76 28
            -14 -228 28 133
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 3 17 56 20 36}
        U#1: {dtype: U64, shape: [1, 16], pe_mask: 0001, rows: [36 3 17]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [512, 16]
          pe_mask: 0001
          valid: [267, 3]
          repeat: true
          rows: |
            108 51 952
            720 108 51
            612 168 340
            1296 9 289
            2016 60 612
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 32767
        rows: |
          9 23 -50
          -19 -54 -48
      U#1: {dtype: S16, rows: [-51 -42 -57], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -459 -966 2850
            969 2268 2736
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 32767
          rows: |
            -459 -966 2850
            969 2268 2736
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: -32768
          rows: |
            -459 -966 2850
            969 2268 2736
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -459 -966 2850
            969 2268 2736
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.75]}
        U#1: {dtype: FP16, rows: [1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0.9375], pad: -65504}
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
            -23 -35 20
            27 26 -39
        U#1: {dtype: S16, rows: [33 -5 29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-20]}
      U#1: {dtype: S16, rows: [46]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, rows: [-20]}
        U#1: {dtype: S16, rows: [46]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-52 -17 47 -23]}
        U#1: {dtype: S16, rows: [-58 -10 -16 -12]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [3016 170 -752 276]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -7 28 -53
            10 -29 48
        U#1: {dtype: S16, rows: [22 -32 -2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-30 58]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-30 49]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [18 23 49]}
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 44 29
            5 55 -10
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 44 29
            5 55 _
        U#1: {dtype: S16, rows: [18 23 49]}
  - name: second source partly undefined
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 44 29
            5 55 -10
        U#1: {dtype: S16, rows: [18 23 _]}
- rule: The sources are row-major
  breaks: source-row-major
  given:
    tiles:
      T#1:
        dtype: S16
        layout: ColumnMajor
        rows: |
          -50 -52 -48
          6 -10 -56
      U#1: {dtype: S16, layout: ColumnMajor, rows: [55 18 28]}
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        U#1: {dtype: S16, rows: [55 18 28]}
  - name: second source column-major
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -50 -52 -48
            6 -10 -56
  - name: every source column-major
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -56 57 35
            -8 -26 50
            -8 -26 50
  - name: second source with another valid row
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -39 -3 -26
            -39 -3 -26
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -56 57 35 35
            -8 -26 50 50
  - name: second source with another valid column
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, rows: [-39 -3 -26 -26]}
  - name: second source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-39 -3], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -56 57 35
            -8 -26 50
  - name: second source with more physical columns
    breaks: source-columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], rows: [-39 -3 -26]}
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65480 57 35
            65528 65510 50
  - name: second source of U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: U16, rows: [65497 65533 65510]}
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  breaks: source-type
  cases:
  - name: BSTART of U16
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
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
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Nothing ties the physical rows of an operand of another shape
  cases:
  - name: second source larger
    given:
      tiles:
        U#1: {dtype: S16, shape: [32, 4], rows: [-39 -3 -26]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            2184 -171 -910
            312 78 -1300
- rule: The low bits of a HF32 number are zero
  breaks: source-encodings-valid
  run: |
    BSTART.SFU TCOLEXPANDMUL, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3 1.75 2
            -2.5 0.5 0x3f800001
        U#1: {dtype: HF32, rows: [1.75 0.75 2]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3 1.75 2
            -2.5 0.5 1.5
        U#1: {dtype: HF32, rows: [1.75 0.75 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -2 -54 -18
            56 17 43
        U#1: {dtype: S16, shape: [1, 64], rows: [50 -4 54]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
