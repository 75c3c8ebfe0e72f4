id: AVS-TILE-TROWEXPANDDIV-RULES-001
summary: "TROWEXPANDDIV: the zero mask; numeric flags; a large tile; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -28 -8, 30 50 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [4, 10]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TROWEXPANDDIV, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from inf: -max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-0]}
  - name: "no flag from -nan: 0"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -0: 0"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from -0: snan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "divide by zero from -0: 1"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [1], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-inf]}
  - name: "inexact from 3: 1"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [1], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [3], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [0.3333]}
  - name: "overflow and inexact from tiny: max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [6e-8], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [inf]}
  - name: "underflow and inexact from -2: tiny+2ulp"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [2e-7], pad: snan}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-2], pad: snan}
    expect:
      core_state: 0x1a00000000
      tiles:
        M#1: {dtype: FP16, shape: [64, 1], rows: [-1e-7]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -31 26 -40 -46}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9, -28, 9]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -3 2 -4 -5 -3 2 -4 -5 -3 2 -4 -5 -3 2 -4 -5 -3 2 -4 -5 -3 2 -4 -5 -3 2 -4 -5 -3 2 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1 1 0 1 1}
- rule: No integer divisor is zero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-19 13 -30, -16 -8 -20]}
        U#1: {dtype: S8, shape: [128, 1], rows: [50, 0]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero U64 divisor
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [40 46 28, 47 26 53]}
        U#1: {dtype: U64, shape: [16, 1], rows: [36, 0]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [1.5 -2]}
  run: |
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: a floating 0
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [0]}
    expect:
      core_state: 0x200000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], rows: [inf -inf]}
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-0]}
    expect:
      core_state: 0x200000000
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], rows: [-inf inf]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [29 -7 -34, -19 53 -24], pad: 0}
      U#1: {dtype: S16, shape: [64, 1], rows: [-10, -8], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 3, 2 -6 3], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 3, 2 -6 3], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 3, 2 -6 3], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 3, 2 -6 3]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 1], rows: [0.5]}
        U#1: {dtype: FP32, shape: [32, 1], rows: [0.75]}
    run: |
      BSTART.SFU TROWEXPANDDIV, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [0x3f2aaaab], pad: 0xff7fffff}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [55 36 50, 28 -29 -48]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-11, 54]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-35]}
      U#1: {dtype: S16, shape: [64, 1], rows: [20]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-35]}
        U#1: {dtype: S16, shape: [64, 1], rows: [20]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-22 -30 -24 -28]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-55]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0*4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 -11 17, -23 51 -26]}
        U#1: {dtype: S16, shape: [64, 1], rows: [47, -23]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [17 27]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-37]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDDIV, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-3.5, 0.75]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 -1.75, -2.5 -3 -1.5]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDDIV, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 -1.75, -2.5 -3 _]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-3.5, 0.75]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 -2 -1.75, -2.5 -3 -1.5]}
        U#1: {dtype: FP16, shape: [64, 1], rows: [-3.5, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDDIV, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 -35 -7, 50 -34 19]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-16, 44]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -35 -7, 50 -34 19]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-16, 44]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-54 -35 -7, 50 -34 19]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-16, 44]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TROWEXPANDDIV, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15, 15]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47 -47, 52 -35 -43 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-48 -48, 15 15]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 2], rows: [-48, 15]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [36 28 65489, 52 65501 65493]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: U16, shape: [64, 1], rows: [65488, 15]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
    run: |
      BSTART.SFU TROWEXPANDDIV, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-48, 15]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [36 28 -47, 52 -35 -43]}
        U#1: {dtype: S16, shape: [128, 1], rows: [-48, 15]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 3 -2 -2]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDDIV, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.75 2.5 3, 3.5 0.75 0x3f800001]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0.5, 3.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.75 2.5 3, 3.5 0.75 -1.25]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0.5, 0x3f800001]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [53 49 -36, 31 19 -30]}
        U#1: {dtype: S16, shape: [64, 1], rows: [30, 44]}
    run: |
      BSTART.SFU TROWEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
