id: AVS-TILE-TROWEXPANDADD-RULES-001
summary: "TROWEXPANDADD: numeric flags; a large tile; padding; the zero mask; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TROWEXPANDADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TROWEXPANDADD, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: "no flag from -inf: 1"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [-inf]}
  - name: "no flag from -inf: nan"
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [0x7f], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-inf], pad: snan}
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -inf: inf"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-inf], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [snan], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0xff], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "inexact from eps: 1"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0.125], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [1]}
  - name: "overflow and inexact from max: max"
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
        U#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
    expect:
      core_state: 0x1600000000
      tiles:
        M#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 43 15 -26 5}
        U#1: {dtype: S32, shape: [32, 1], pe_mask: 0100, rows: [-49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49, -37, -49]}
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -75 -44 -6 -34 -63 -32 6 -22 -63 -32 6 -22 -63 -32 6 -22 -63 -32 6 -22 -63 -32 6 -22 -63 -32 6 -22 -63 -32 6 -22 -63 -32}
- rule: B.DATR chooses what lies outside the valid region
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-7 46 -44, -49 13 26], pad: 32767}
      U#1: {dtype: S16, shape: [64, 1], rows: [21, 4], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [14 67 -23, -45 17 30], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [14 67 -23, -45 17 30], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [14 67 -23, -45 17 30], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [14 67 -23, -45 17 30]}
- rule: Without B.DATR the padding is undefined
  cases:
  - name: no B.DATR
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7 46 -44, -49 13 26], pad: 32767}
        U#1: {dtype: S16, shape: [64, 1], rows: [21, 4], pad: 32767}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [14 67 -23, -45 17 30]}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [43 -29 33, -49 -20 14]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-22, -50]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is given is not zero
  given:
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [3]}
      U#1: {dtype: S16, shape: [64, 1], rows: [-54]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [64, 1], rows: [3]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-54]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-56 58 -41 13]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-19]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-75 39 -60 -6]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-43 19 13, 31 -11 -40]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-54, -18]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [4 -57]}
        U#1: {dtype: S16, shape: [64, 1], rows: [42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated
  run: |
    BSTART.SFU TROWEXPANDADD, S16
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
        U#1: {dtype: S16, shape: [64, 1], rows: [15, 56]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 45 -48, -32 -7 37]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  run: |
    BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 45 -48, -32 -7 _]}
        U#1: {dtype: S16, shape: [64, 1], rows: [15, 56]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-55 45 -48, -32 -7 37]}
        U#1: {dtype: S16, shape: [64, 1], rows: [15, _]}
- rule: The sources are row-major
  run: |
    BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [18 46 -57, 27 -12 -59]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-16, -4]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18 46 -57, 27 -12 -59]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-16, -4]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [18 46 -57, 27 -12 -59]}
        U#1: {dtype: S16, shape: [64, 1], layout: ColumnMajor, rows: [-16, -4]}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25 25, 11 12 10 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [32, 2], rows: [-51 -51, -42 -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 2], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [3 65512 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: second source of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: U16, shape: [64, 1], rows: [65485, 65494]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BSTART of U16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, shape: [16, 4], rows: [3 -24 25, 11 12 10]}
        U#1: {dtype: S16, shape: [128, 1], rows: [-51, -42]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-48 -75 -26, -31 -30 -32]}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TROWEXPANDADD, TF32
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
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.25 1.5 2, -0.5 -3 0x3f800001]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0.75, 1.5]}
  - name: second source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1.25 1.5 2, -0.5 -3 2.5]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0.75, 0x3f800001]}
- rule: Padding is not checked
  tags: [numeric-profile]
  cases:
  - name: spare bits in the padding
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [2.5 0.75 -3.5, -1.5 1.25 -2], pad: 0x3f800001}
        U#1: {dtype: TF32, shape: [32, 1], rows: [1.5, 2.5], pad: 0x3f800001}
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [4 2.25 -2, 1 3.75 0.5]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [10 -11 -24, 28 7 59]}
        U#1: {dtype: S16, shape: [64, 1], rows: [-56, 36]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
