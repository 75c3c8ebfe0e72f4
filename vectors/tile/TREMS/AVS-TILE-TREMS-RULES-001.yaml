id: AVS-TILE-TREMS-RULES-001
summary: "TREMS: the zero mask; awkward scalars; numeric flags; a large tile; zero divisors; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TREMS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffe2}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [58 -30 -4, 18 29 -52]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  cases:
  - name: FP16 with a scalar of -2
    given:
      a0: 0x204c7dc3c398c000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [7 -7 0.5 -1.25]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-1 -1 -1.5 -1.25]}
  - name: FP32 with a scalar of tiny+2ulp
    given:
      a0: 0x5383326700000003
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 6e-45 -1e-45 0x00800000]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 1e-45 3e-45 3e-45]}
  - name: FP32 with a scalar of 3
    given:
      a0: 0xb3227b7b40400000
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xffc00001 inf snan 256]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [nan nan nan 1]}
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [1 inf 0x7ff8000000000001 -0]}
    run: |
      BSTART.SFU TREMS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [nan*4]}
  - name: FP32 with a scalar of -nan
    given:
      a0: 0xe5507bf6ffc00001
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0 inf snan]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [nan*4]}
- rule: The remainder of the left operand by the right has the sign of the right
  cases:
  - name: S64 with a scalar of -3
    given:
      a0: -3
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [8 -8 6 -2]}
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [-1 -2 0 -2]}
  - name: S8 with a scalar of -1
    given:
      a0: 0x20f37dffe63cc9ff
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-128 127 -1 0]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [0*4]}
  - name: S64 with a scalar of top
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x8000000000000000 -1 0x7fffffffffffffff 0x1d7e9012e584fdd5]}
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0 -1 -1 0x9d7e9012e584fdd5]}
  - name: S16 with a scalar of half+1
    given:
      a0: 0x35cffd1aa7370101
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32049 32767 -1 256]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [181 128 256 256]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TREMS, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from -2: -1.25"
    given:
      a0: 0xfbbb0d6024a1c000
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-1.25], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-1.25]}
  - name: "no flag from 3: -nan"
    given:
      a0: 0x277f4e7500274200
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from 0: 1"
    given:
      a0: 0xc81da2f56c2f0000
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [1], pad: snan}
    expect:
      core_state: 0x1100000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: "invalid from 3: snan"
    given:
      a0: 0x9dec2ebb5ef44200
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 8
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -47 34 -20 -9}
    run: |
      BSTART.SFU TREMS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 1 2 4 7}
- rule: No integer divisor is zero
  expect: {fault: TileLegality}
  cases:
  - name: a zero S8 divisor
    given:
      a0: 0x100
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-34 37 10, -49 -40 8]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a zero U64 divisor
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [25 43 22, 10 7 50]}
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no B.IOR, so a zero divisor
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [25 43 22, 10 7 50]}
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A floating zero divisor is no fault
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [1.5 -2]}
  run: |
    BSTART.SFU TREMS, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    core_state: 0x100000000
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], rows: [nan nan]}
  cases:
  - name: a floating 0
    given: {a0: 0xe57ca72800000000}
  - name: a floating -0
    given: {a0: 0x6a1a95c80000000}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 0xfff5
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [39 -8 -29, 34 -23 32], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 -8 -7, -10 -1 -1], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 -8 -7, -10 -1 -1], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 -8 -7, -10 -1 -1], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TREMS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-5 -8 -7, -10 -1 -1]}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xfff4
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [30 -38 -35, -47 43 50]}
    run: |
      BSTART.SFU TREMS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  given:
    a0: 45
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [7]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  cases:
  - name: no LB0
    given:
      a0: 45
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [7]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 16
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-46 -39 36 -52]}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [2 9 4 12]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 0xffeb
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-41 -8 -2, -55 49 -17]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 25
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [49 12]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 0xc100}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      a0: 0xc100
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 -2 1.5, 1.75 3.5 _]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      a0: 4
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-53 21 30, 40 -31 -29]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 44}
  run: |
    BSTART.SFU TREMS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -51 15, 50 -29 35, 50 -29 35]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -51 15 15, 50 -29 35 35]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [13 -51 15, 50 -29 35]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [13 65485 15, 50 65507 35]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 44
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -51 15, 50 -29 35]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      a0: 44
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 -51 15, 50 -29 35]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.SFU TREMS, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    given:
      a0: 0xbf400000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 0.75 -1.5, -1.25 2.5 0x3f801000]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f801000
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [-3 0.75 -1.5, -1.25 2.5 -3.5]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 53
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-57 -25 -16, -19 39 -46]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
