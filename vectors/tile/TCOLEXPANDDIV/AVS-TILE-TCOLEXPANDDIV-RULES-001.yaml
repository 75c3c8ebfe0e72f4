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
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [14 -5 10, -49 58 52]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-18 21 -41]}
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
      T#1: {dtype: S16, shape: [64, 1], rows: [-10]}
      U#1: {dtype: S16, shape: [64, 1], rows: [43]}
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
        T#1: {dtype: S16, shape: [64, 1], rows: [-10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [43]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-23 -49 -56 2]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-14 27 6 -59]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [1 -1 -9 0]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [26 -15 56, 36 -19 22]}
        U#1: {dtype: S16, shape: [16, 4], rows: [11 4 -21]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [33 -31]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-15 -32]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TCOLEXPANDDIV, S16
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
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 40 -37]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -15 -40, -12 57 -34]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -15 -40, -12 57 _]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 40 -37]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  cases:
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -15 -40, -12 57 -34]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-22 40 _]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-34 24 -6, 59 32 54]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-42 31 -45]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-34 24 -6, 59 32 54]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 31 -45]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-34 24 -6, 59 32 54]}
        U#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-42 31 -45]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6, 22 -53 -6]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43 43, 11 51 -6 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6 -6]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 8], rows: [22 -53 -6]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65482 65487 43, 11 51 65530]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: U16, shape: [16, 4], rows: [22 65483 65530]}
- rule: It is not enough that the sources agree
  cases:
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [16, 4], rows: [22 -53 -6]}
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-54 -49 43, 11 51 -6]}
        U#1: {dtype: S16, shape: [32, 4], rows: [22 -53 -6]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-2 0 -7, 0 0 1]}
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.75 0.75 -0.5, -2 3 0x3f801000]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [-1.25 -3.5 1.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-1.75 0.75 -0.5, -2 3 3.5]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [-1.25 -3.5 0x3f801000]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [29 38 -54, 5 8 -32]}
        U#1: {dtype: S16, shape: [1, 64], rows: [-4 -29 3]}
    run: |
      BSTART.SFU TCOLEXPANDDIV, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
