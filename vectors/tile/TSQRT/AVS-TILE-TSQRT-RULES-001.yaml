id: AVS-TILE-TSQRT-RULES-001
summary: "TSQRT: the zero mask; numeric flags; a large tile; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TSQRT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3 1.5 2.5, 1.75 0.5 2]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TSQRT, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from inf
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [inf]}
  - name: no flag from -nan
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [0xfff8000000000001], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [nan]}
  - name: invalid from -tiny
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [-5e-324], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [nan]}
  - name: invalid from snan
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [nan]}
  - name: inexact from 2
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP64, shape: [16, 1], rows: [2], pad: snan}
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP64, shape: [16, 1], rows: [0x3ff6a09e667f3bcd]}
- rule: Every valid element counts, however far from the first
  tags: [numeric-profile]
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 2.5 1.25 3 1.75}
    run: |
      BSTART.SFU TSQRT, FP32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 0x3fca62c2 0x3f8f1bbd 0x3fddb3d7 0x3fa953fd}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 3 3.5, 0.5 1.25 2.5]}
    run: |
      BSTART.SFU TSQRT, FP16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.5 0.5 2 1.25]}
    run: BSTART.SFU TSQRT, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.225 0.707 1.414 1.118]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3 1.25 1.5, 3.5 1.75 2]}
    run: BSTART.SFU TSQRT, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.732 1.118 1.225, 1.871 1.323 1.414]}
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.5 0.75 3, 2 0.5 _]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [1.75 3 0.5, 1.5 0.75 1.25]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TSQRT, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 3.5 0.5, 1.5 2 2.5, 1.5 2 2.5]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 3.5 0.5 0.5, 1.5 2 2.5 2.5]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], rows: [0.75 3.5 0.5, 1.5 2 2.5]}
  - name: first source of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0.00049 128 3.05e-5, 0.125 2 8]}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 3.5 0.5, 1.5 2 2.5]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0.5 3.5 2, 1.75 1.25 0x3f800001]}
    run: |
      BSTART.SFU TSQRT, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: FP16, shape: [2, 64], rows: [1.5 3.5 3, 1.25 1.75 0.5]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.75 1.25 2, 2.5 3 1.5]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.25 3 3.5, 0.5 2.5 2]}
    run: |
      BSTART.SFU TSQRT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
