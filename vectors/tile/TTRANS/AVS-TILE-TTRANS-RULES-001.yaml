id: AVS-TILE-TTRANS-RULES-001
summary: "TTRANS: crowded core, conversions, special values, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TTRANS
origin: avs fill, with the model's results
run: |
  BSTART.SFU TTRANS, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          4 -46 -44
          55 -10 47
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            4 55
            -46 -10
            -44 47
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf6dc37e34e2286ac, GLOBAL_PTR: 0x1e09db5fac3cf761}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            4 55
            -46 -10
            -44 47
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc81fdb81225225e7, ETEMP_ACR0: 0x1dbc0db1f626fb96, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            4 55
            -46 -10
            -44 47
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            4 55
            -46 -10
            -44 47
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            46 47 51
            53 9 34
    run: |
      BSTART.SFU TTRANS, U32
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            46 53
            47 9
            51 34
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            21 54 9
            49 50 45
    run: |
      BSTART.SFU TTRANS, U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            21 49
            54 50
            9 45
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            31 23 21
            58 13 29
    run: |
      BSTART.SFU TTRANS, U32
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            31 58
            23 13
            21 29
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            3 13 55
            45 48 31
    run: |
      BSTART.SFU TTRANS, U32
      B.DATR DN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            3 45
            13 48
            55 31
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            59 -52 -22
            17 -21 -5
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR DN2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            59 17
            -52 -21
            -22 -5
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            41 28 5
            59 7 47
    run: |
      BSTART.SFU TTRANS, U32
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            41 59
            28 7
            5 47
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            48 11 7
            42 3 10
    run: |
      BSTART.SFU TTRANS, U8
      B.DATR ZN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            48 42
            11 3
            7 10
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -32 -10 -51
            -23 21 -44
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ZN2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -32 -23
            -10 21
            -51 -44
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            38 30 29
            40 -14 -24
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ZN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            38 40
            30 -14
            29 -24
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            56 16 52
            48 9 21
    run: |
      BSTART.SFU TTRANS, U8
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            56 48
            16 9
            52 21
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            5 48 59
            49 30 10
    run: |
      BSTART.SFU TTRANS, U8
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            5 49
            48 30
            59 10
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            31 -36 -13
            -21 57 26
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            31 -21
            -36 57
            -13 26
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 29 -50
            -40 56 -11
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            -22 29 -50
            -40 56 -11
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0 5e-324 snan -0
            5e-324 snan -0 5e-324
            snan -0 5e-324 snan
    run: |
      BSTART.SFU TTRANS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          rows: |
            -0 5e-324 snan
            5e-324 snan -0
            snan -0 5e-324
            -0 5e-324 snan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan
            1e-45 snan -0
            snan -0 1e-45
            -0 1e-45 snan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan
            6e-8 snan -0
            snan -0 6e-8
            -0 6e-8 snan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
    run: |
      BSTART.SFU TTRANS, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan
            9e-41 snan -0
            snan -0 9e-41
            -0 9e-41 snan
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E1M2X2
    run: |
      BSTART.SFU TTRANS, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -32 53 -31
            42 -4 _
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          layout: NZ
          rows: |
            -2.5 1.5 -1.25
            1.75 3 3.5
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            6e-44 3.2e-44 4.3e-44
            4e-45 8.3e-44 5.3e-44
    run: |
      BSTART.SFU TTRANS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in BF16
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 -3 -1.5
            -2.5 0.5 -3.5
            -2.5 0.5 -3.5
    run: |
      BSTART.SFU TTRANS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in E4M3
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2 2.5 -3 -3
            1.25 -1.5 -3.5 -3.5
    run: |
      BSTART.SFU TTRANS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in HF32
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            1.5 -1.75
            0.75 0.5
    run: |
      BSTART.SFU TTRANS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in S8
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -13 28 -16
            55 -45 52
    run: |
      BSTART.SFU TTRANS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in S32
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -20 47 -48
            -29 -50 22
    run: |
      BSTART.SFU TTRANS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in E2M3
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -3 -0.5 1.5
            -2 3.5 2.5
    run: |
      BSTART.SFU TTRANS, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in E2M1X2
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -1 2 -1
            3 -4 -1.5
    run: |
      BSTART.SFU TTRANS, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in U64
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            7 45 33
            3 28 9
    run: |
      BSTART.SFU TTRANS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in E8M0
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 1
            2 4 4
    run: |
      BSTART.SFU TTRANS, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in FP32
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5 -2 -0.75
            -3 -2.5 1.25
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U64
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 128]
          rows: |
            55 37 23
            53 49 46
    run: |
      BSTART.SFU TTRANS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: region-transposed
  cases:
  - name: no LB1, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            3 10 4
            6 2 13
    run: |
      BSTART.SFU TTRANS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 14 -13
            3 -58 10
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18 49 55
            -3 8 16
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          18 49 55
          -3 8 16
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            18 -3
            49 8
            55 16
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [256, 1]
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [2048, 1]
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [4096, 1]
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8192, 1]
          pe_mask: 1000
          rows: |
            44
            -58
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [44 -58]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16384, 1]
          pe_mask: 1000
          rows: |
            44
            -58
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 32], layout: NZ, pe_mask: 0100, rows: [34]}
    run: |
      BSTART.SFU TTRANS, U8
      B.DATR NZ2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, layout: ColumnMajor, pe_mask: 0100, rows: [34]}
  - name: one row, in E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, pe_mask: 1110, rows: [-3 1.25 1.75 1.5 -2 -0.5]}
    run: |
      BSTART.SFU TTRANS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          pe_mask: 1110
          rows: |
            -3
            1.25
            1.75
            1.5
            -2
            -0.5
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            3 -2 -2 -1.5 1.75 0.75 -2.5
            -3.5 1.75 2.5 0.5 3.5 0.75 1.5
    run: |
      BSTART.SFU TTRANS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [33, 2]
          repeat: true
          rows: |
            3 -3.5
            -2 1.75
            -2 2.5
            -1.5 0.5
            1.75 3.5
            0.75 0.75
            -2.5 1.5
  - name: past 64 columns, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [25 28 -23 54 51 -37 24]}
    run: |
      BSTART.SFU TTRANS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            25
            28
            -23
            54
            51
            -37
            24
  - name: past 128 columns, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            -1.75 -3 0.5 -0.75 1.5 -0.5 2
            3.5 3.5 -1.25 2.5 -1.25 -3 1.5
    run: |
      BSTART.SFU TTRANS, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            -1.75 3.5
            -3 3.5
            0.5 -1.25
            -0.75 2.5
            1.5 -1.25
            -0.5 -3
            2 1.5
  - name: past 128 rows, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            3 -2
            -1.25 1.75
            -3.5 -0.5
            3.5 -1.5
            0.75 2.5
    run: |
      BSTART.SFU TTRANS, E2M3
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            3 -1.25 -3.5 3.5 0.75
            -2 1.75 -0.5 -1.5 2.5
  - name: an odd shape in wide rows, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          pe_mask: 1000
          rows: |
            2 4 2 1 2
            2 2 2 1 1
            4 0.5 2 4 1
    run: |
      BSTART.SFU TTRANS, E8M0
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [8, 32]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            2 2 4
            4 2 0.5
            2 2 2
            1 1 4
            2 1 1
  - name: no padding, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            -0.5 -3 1.25 2.5
            1.75 -1.25 -2.5 -3
            -1.25 2.5 -0.75 2
            3.5 1.75 3 -0.5
            -2 0.75 -1.5 -3.5
    run: |
      BSTART.SFU TTRANS, E4M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 32]
          layout: ZN
          pe_mask: 0001
          valid: [4, 32]
          repeat: true
          rows: |
            -0.5 1.75 -1.25 3.5 -2
            -3 -1.25 2.5 1.75 0.75
            1.25 -2.5 -0.75 3 -1.5
            2.5 -3 2 -0.5 -3.5
  - name: one element, in E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1100, rows: [0.75]}
    run: |
      BSTART.SFU TTRANS, E1M2X2
      B.DATR DN2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 64], layout: ZN, pe_mask: 1100, rows: [0.75]}
  - name: past 16 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            6 2 8 13 13 12 10
            7 11 3 10 9 14 9
    run: |
      BSTART.SFU TTRANS, U4X2
      B.DATR ZN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            6 7
            2 11
            8 3
            13 10
            13 9
            12 14
            10 9
  - name: past 32 columns, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          valid: [2, 33]
          repeat: true
          rows: |
            4 -2 -6 6 2 -4 5
            6 5 3 -2 -5 3 3
    run: |
      BSTART.SFU TTRANS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          valid: [33, 2]
          repeat: true
          rows: |
            4 6
            -2 5
            -6 3
            6 -2
            2 -5
            -4 3
            5 3
  - name: past 128 columns, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            -0.5 -2 -4 -2 2 -3 -0.5
            1.5 1.5 1 -2 -4 1 -3
    run: |
      BSTART.SFU TTRANS, E2M1X2
      B.DATR DN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -0.5 1.5
            -2 1.5
            -4 1
            -2 -2
            2 -4
            -3 1
            -0.5 -3
  - name: past 128 rows, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            6 2
            -5 -4
            3 -2
            -4 -5
            6 3
    run: |
      BSTART.SFU TTRANS, S4X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            6 -5 3 -4 6
            2 -4 -2 -5 3
  - name: an odd shape in wide rows, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0010
          rows: |
            13 6 11 4 13
            7 11 6 2 8
            4 14 2 7 5
    run: |
      BSTART.SFU TTRANS, U4X2
      B.DATR NZ2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 0010
          rows: |
            13 7 4
            6 11 14
            11 6 2
            4 2 7
            13 8 5
  - name: no padding, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            1.75 0.5 -1.5 1.75 -1.75 -1.75 -1.75
            0.75 1.75 1.75 -1.5 -1.25 1.75 -0.5
            -0.75 -1.5 -1.75 -1.75 -1.75 -0.75 1.75
            -1.75 1.75 -1.75 1.75 0.5 0.5 1.75
            -1.75 -1.75 1.5 1.25 -1.25 1.25 -0.75
    run: |
      BSTART.SFU TTRANS, E1M2X2
      C.B.DIMI 32, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          pe_mask: 1110
          valid: [8, 32]
          repeat: true
          rows: |
            1.75 0.75 -0.75 -1.75 -1.75
            0.5 1.75 -1.5 1.75 -1.75
            -1.5 1.75 -1.75 -1.75 1.5
            1.75 -1.5 -1.75 1.75 1.25
            -1.75 -1.25 -1.75 0.5 -1.25
            -1.75 1.75 -0.75 0.5 1.25
            -1.75 -0.5 1.75 1.75 -0.75
  - name: past 8 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 16]
          layout: ZN
          rows: |
            1.5 0.5 -2 3 -0.5 -2 1.5 1.5 0.5
            -2.5 1.5 1.75 -0.75 -2.5 0.5 3.5 -2.5 1.5
            -1.75 -2.5 -1.25 3.5 1.75 3 -1.25 -1.75 -2.5
    run: |
      BSTART.SFU TTRANS, BF16
      B.DATR ZN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 16]
          layout: NZ
          rows: |
            1.5 -2.5 -1.75
            0.5 1.5 -2.5
            -2 1.75 -1.25
            3 -0.75 3.5
            -0.5 -2.5 1.75
            -2 0.5 3
            1.5 3.5 -1.25
            1.5 -2.5 -1.75
            0.5 1.5 -2.5
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            -17 39 23 47 -27 55 57
            -5 -58 43 10 29 32 20
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            -17 -5
            39 -58
            23 43
            47 10
            -27 29
            55 32
            57 20
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 0.75 2 -3 1.25 2.5 -0.5
            -3 -1.5 2 -0.75 1.75 3.5 -1.5
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 2]
          pe_mask: 1100
          valid: [33, 2]
          repeat: true
          rows: |
            -1.25 -3
            0.75 -1.5
            2 2
            -3 -0.75
            1.25 1.75
            2.5 3.5
            -0.5 -1.5
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            4 56 8 52 19 36 55
            28 38 10 46 18 59 35
    run: |
      BSTART.SFU TTRANS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            4 28
            56 38
            8 10
            52 46
            19 18
            36 59
            55 35
  - name: past 16 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            3 -2.5
            -1.5 -0.75
            3 2
            -3.5 1.5
            0.5 2
    run: |
      BSTART.SFU TTRANS, FP16
      B.DATR NZ2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            3 -1.5 3 -3.5 0.5
            -2.5 -0.75 2 1.5 2
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            35 47
            41 24
            54 27
            22 17
            5 49
    run: |
      BSTART.SFU TTRANS, U16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            35 41 54 22 5
            47 24 27 17 49
  - name: no padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            -1.75 0.5 2 -0.5
            -2 -1.5 -1.5 0.75
            0.75 -3.5 3 2.5
            -2.5 -1.25 -2.5 -3
            1.75 1.25 -0.5 -0.75
    run: |
      BSTART.SFU TTRANS, BF16
      B.DATR NZ2DN, Zero
      C.B.DIMI 16, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 0010
          valid: [4, 16]
          repeat: true
          rows: |
            -1.75 -2 0.75 -2.5 1.75
            0.5 -1.5 -3.5 -1.25 1.25
            2 -1.5 3 -2.5 -0.5
            -0.5 0.75 2.5 -3 -0.75
  - name: one column, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 1100
          rows: |
            34
            35
            13
            2
            32
            34
    run: |
      BSTART.SFU TTRANS, U64
      B.DATR NZ2ZN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [16, 8], layout: ZN, pe_mask: 1100, rows: [34 35 13 2 32 34]}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 1110
          rows: |
            -3 -3.5 1.5 -3.5 1.75 -3.5 1.5 -3 -3.5
            -2.5 1.25 -0.75 -0.75 -0.5 2.5 -0.75 -2.5 1.25
            -0.5 -3 -2 -1.75 -2 -0.5 2.5 -0.5 -3
    run: |
      BSTART.SFU TTRANS, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [16, 4]
          pe_mask: 1110
          rows: |
            -3 -2.5 -0.5
            -3.5 1.25 -3
            1.5 -0.75 -2
            -3.5 -0.75 -1.75
            1.75 -0.5 -2
            -3.5 2.5 -0.5
            1.5 -0.75 2.5
            -3 -2.5 -0.5
            -3.5 1.25 -3
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            55 -21 57 -52 43 58 30
            -14 -12 9 36 -42 -38 -32
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [64, 2]
          pe_mask: 0100
          valid: [33, 2]
          repeat: true
          rows: |
            55 -14
            -21 -12
            57 9
            -52 36
            43 -42
            58 -38
            30 -32
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [49 48 42 26 39 19 53]}
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            49
            48
            42
            26
            39
            19
            53
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 4]
          layout: NZ
          valid: [19, 2]
          repeat: true
          rows: |
            30 35
            6 57
            14 47
            10 52
            13 9
    run: |
      BSTART.SFU TTRANS, U64
      B.DATR NZ2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 32]
          layout: ColumnMajor
          valid: [2, 19]
          repeat: true
          rows: |
            30 6 14 10 13
            35 57 47 52 9
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            1.5
            -0.5
            3
            2.5
            -1.25
    run: |
      BSTART.SFU TTRANS, FP64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [1.5 -0.5 3 2.5 -1.25]}
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            18 7 49 6
            45 11 44 10
            3 40 2 13
            23 9 42 50
    run: |
      BSTART.SFU TTRANS, U64
      B.DATR DN2ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          pe_mask: 1000
          rows: |
            18 45 3 23
            7 11 40 9
            49 44 2 42
            6 10 13 50
  - name: one row, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, layout: ColumnMajor, pe_mask: 0100, rows: [-2 3.5 1.25 2.5 -1.75 0.5]}
    run: |
      BSTART.SFU TTRANS, HF32
      B.DATR DN2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            -2
            3.5
            1.25
            2.5
            -1.75
            0.5
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1110
          rows: |
            -3
            0.75
            1.25
            1.5
            -2
            -3
    run: |
      BSTART.SFU TTRANS, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, pe_mask: 1110, rows: [-3 0.75 1.25 1.5 -2 -3]}
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            20 -50 -59 7 -6 8 -21
            17 -30 -38 -28 -52 -44 34
    run: |
      BSTART.SFU TTRANS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [64, 2]
          pe_mask: 0010
          valid: [33, 2]
          repeat: true
          rows: |
            20 17
            -50 -30
            -59 -38
            7 -28
            -6 -52
            8 -44
            -21 34
  - name: past 64 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0.5 3.5 -3 2.5 -0.75 -1.5 -2]}
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            0.5
            3.5
            -3
            2.5
            -0.75
            -1.5
            -2
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [12 56 42 51 2 59 28]}
    run: |
      BSTART.SFU TTRANS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            12
            56
            42
            51
            2
            59
            28
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            -0.75
            3.5
            -2
            2.5
            -3
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-0.75 3.5 -2 2.5 -3]}
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          rows: |
            21 -25 -43 -6
            -32 -15 48 53
            17 -26 -56 -30
            -14 -8 -50 -57
            42 -49 -36 23
            21 -25 -43 -6
            -32 -15 48 53
            17 -26 -56 -30
    run: |
      BSTART.SFU TTRANS, S32
      B.DATR NZ2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            21 -32 17 -14 42 21 -32 17
            -25 -15 -26 -8 -49 -25 -15 -26
            -43 48 -56 -50 -36 -43 48 -56
            -6 53 -30 -57 23 -6 53 -30
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            7 51 8 46 35 28 22
            25 48 24 49 45 53 58
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2048, 2]
          valid: [1031, 2]
          repeat: true
          rows: |
            7 25
            51 48
            8 24
            46 49
            35 45
            28 53
            22 58
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            59
            4
            27
            6
            43
    run: |
      BSTART.SFU TTRANS, U16
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [59 4 27 6 43]}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.75 0.75 -0.75 -1.5 1.75 -0.75 0.5
            1.5 2.5 -2.5 -1.5 -3.5 -3.5 2
            2 1.25 3 -0.5 3.5 1.25 -3.5
            2.5 1.5 -1.25 3 0.75 0.5 0.5
            -3 -1.75 -3 2.5 -2 1.25 -2
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 37, ->LB0
      C.B.DIMI 43, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [43, 37]
          repeat: true
          rows: |
            -1.75 1.5 2 2.5 -3
            0.75 2.5 1.25 1.5 -1.75
            -0.75 -2.5 3 -1.25 -3
            -1.5 -1.5 -0.5 3 2.5
            1.75 -3.5 3.5 0.75 -2
            -0.75 -3.5 1.25 0.5 1.25
            0.5 2 -3.5 0.5 -2
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.5 1.25 3.5 -1.25 2.5 1.25 1.75
            0.5 0.75 1.25 -0.75 -2.5 -0.5 -2
            1.75 3 3 -2 -2.5 -3 2
            1.75 1.5 -1.5 -3.5 -3.5 -1.5 -0.75
            -0.75 -0.5 -3 -0.5 -2.5 2 1.75
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 16, ->LB0
      C.B.DIMI 128, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          rows: |
            -1.5 0.5 1.75 1.75 -0.75
            1.25 0.75 3 1.5 -0.5
            3.5 1.25 3 -1.5 -3
            -1.25 -0.75 -2 -3.5 -0.5
            2.5 -2.5 -2.5 -3.5 -2.5
            1.25 -0.5 -3 -1.5 2
            1.75 -2 2 -0.75 1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            47 -34 13 42 14 19 -37
            -53 59 -40 52 15 36 43
            -4 24 8 -56 -10 -35 49
            -54 -58 20 -22 -23 -16 -12
            -26 -29 28 32 38 50 -21
    run: |
      BSTART.SFU TTRANS, S32
      C.B.DIMI 127, ->LB0
      C.B.DIMI 125, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [125, 127]
          repeat: true
          rows: |
            47 -53 -4 -54 -26
            -34 59 24 -58 -29
            13 -40 8 20 28
            42 52 -56 -22 32
            14 15 -10 -23 38
            19 36 -35 -16 50
            -37 43 49 -12 -21
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 -33 3
            17 44 -23
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-3 54 -48, -38 4 -24]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-7 41 32, -29 -2 -14]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-5 -41 -2, -17 57 -11]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -11 17
            -33 44
            3 -23
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [-3 -38, 54 4, -48 -24]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [-7 -29, 41 -2, 32 -14]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-5 -17, -41 57, -2 -11]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            42 7 -57
            10 9 53
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-41 34 -8, -46 57 22]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-2 18 39, -15 44 56]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-36 22 -53, -11 -18 -55]}}}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            -2 -15
            18 44
            39 56
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: |
    BSTART.SFU TTRANS, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 12 3
            -31 48 14
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            58 -31
            12 48
            3 14
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1: {dtype: S16, rows: [10]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [10]}
  - name: LB0 alone
    breaks: region-transposed
    given:
      tiles:
        T#1: {dtype: S16, rows: [23 36 48 -50]}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: no dimensions
    breaks: region-transposed
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -58 -55 -41
            -36 53 25
    run: BSTART.SFU TTRANS, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: the first source of the other kind
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 0
            0 1 1
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -53 49 15
            29 55 16
    run: |
      BSTART.SFU TTRANS, S16
      B.DATR FP64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 -55 -57
            31 3 54
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            12 31
            -55 3
            -57 54
  - name: the first source with more physical columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            12 -55 -57
            31 3 54
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12 31
            -55 3
            -57 54
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            12 -55 -57
            31 3 54
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12 31
            -55 3
            -57 54
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            12 -55 -57
            31 3 54
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            12 31
            -55 3
            -57 54
