id: AVS-TILE-TCOLEXPANDDIV-RULES-001
summary: "TCOLEXPANDDIV: the zero mask; numeric flags; a large tile; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TCOLEXPANDDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 -8 -23, -19 27 42]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-14 -12 -23]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLEXPANDDIV, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from inf: 1"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [0]}
  - name: "no flag from -nan: 1"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0xff], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from inf: inf"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -0: snan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [snan], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "divide by zero from -0: 1"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-inf]}
  - name: "inexact from 3: -5"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [-5], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [3], pad: snan}
    expect:
      core_state: 0x1400000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-1.75]}
  - name: "overflow and inexact from tiny: max"
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
  - name: "underflow and inexact from -2: tiny+2ulp"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [5e-5], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-2], pad: snan}
    expect:
      core_state: 0x1a00000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-3e-5]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -9 -42 -13 -34}
        U#1: {dtype: S32, shape: [1, 32], pe_mask: 0100, rows: [-15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4 -15 20 -4]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0 -2 3 2 0 10 0 -1 2 2 0 8}
- rule: No integer divisor is zero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [51 4 29, 17 -45 20]}
        U#1: {dtype: S8, shape: [32, 4], rows: [3 -6 0]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a zero U64 divisor
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [43 5 47, 50 27 59]}
        U#1: {dtype: U64, shape: [4, 4], rows: [9 45 0]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, shape: [32, 1], rows: [1.5, -2]}
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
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
        M#1: {dtype: FP32, shape: [32, 1], rows: [inf, -inf]}
  - name: a floating -0
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [-0]}
    expect:
      core_state: 0x200000000
      tiles:
        M#1: {dtype: FP32, shape: [32, 1], rows: [-inf, inf]}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [35 -40 11, 39 -37 -59], pad: 0}
      U#1: {dtype: S16, shape: [16, 4], rows: [-43 -12 45], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 3 0, 0 3 -1], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 3 0, 0 3 -1], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 3 0, 0 3 -1], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 3 0, 0 3 -1]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, shape: [32, 1], rows: [-1.25]}
        U#1: {dtype: HF32, shape: [32, 1], rows: [-0.5]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, HF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [32, 1], rows: [2.5], pad: 0x7f7ff000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-58 55 -16, 18 -8 50]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-36 -47 10]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
      T#1: {dtype: S16, shape: [64, 1], rows: [-23]}
      U#1: {dtype: S16, shape: [64, 1], rows: [56]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-23]}
        U#1: {dtype: S16, shape: [64, 1], rows: [56]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 -51 38 -56]}
        U#1: {dtype: S16, shape: [16, 4], rows: [8 3 54 -26]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 -17 0 2]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [19 22 -2, 5 41 28]}
        U#1: {dtype: S16, shape: [16, 4], rows: [4 16 44]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [52 15]}
        U#1: {dtype: S16, shape: [16, 4], rows: [40 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP16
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
        U#1: {dtype: FP16, shape: [16, 4], rows: [-2.5 -2 -0.5]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -0.5 1.25, 1.75 -3 0.75]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TCOLEXPANDDIV, FP16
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
        T#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -0.5 1.25, 1.75 -3 _]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-2.5 -2 -0.5]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -0.5 1.25, 1.75 -3 0.75]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [-2.5 -2 _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 -38 -17, 31 -4 -50]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-49 -43 -11]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 -38 -17, 31 -4 -50]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-49 -43 -11]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [45 -38 -17, 31 -4 -50]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-49 -43 -11]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7, 19 -58 -7]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4 4, 46 -2 -3 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7 -7]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 8], rows: [19 -58 -7]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65504 6 4, 46 65534 65533]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: U16, shape: [16, 4], rows: [19 65478 65529]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [16, 4], rows: [19 -58 -7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-32 6 4, 46 -2 -3]}
        U#1: {dtype: S16, shape: [32, 4], rows: [19 -58 -7]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-1 0 0, 2 0 0]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TCOLEXPANDDIV, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [3.5 -0.75 1.25, 1.75 -3 0x3f801000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [-2.5 3.5 -1.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [3.5 -0.75 1.25, 1.75 -3 -2.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [-2.5 3.5 0x3f801000]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [7 30 -4, 45 52 57]}
        U#1: {dtype: S16, shape: [1, 64], rows: [-52 -5 -37]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
