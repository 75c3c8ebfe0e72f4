id: AVS-TILE-TXOR-RULES-001
summary: "TXOR: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TXOR
origin: avs fill, with the model's results
run: |
  BSTART.VEC TXOR, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -48 -45 -28
          -14 -47 -56
      U#1:
        dtype: S16
        rows: |
          22 59 -31
          -4 -13 9
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -58 -24 5
            14 34 -63
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfe5f6d6c41c87ba1, GLOBAL_PTR: 0xb8a15ba5d16f1407}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -58 -24 5
            14 34 -63
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1c902ab1accf1586, ETEMP_ACR0: 0xc455b372f5293e3, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -58 -24 5
            14 34 -63
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TXOR, S16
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
            -58 -24 5
            14 34 -63
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U8
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            2 11 29
            59 22 45
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            57 -30 41
            52 -51 -5
    run: |
      BSTART.VEC TXOR, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            44 39 8
            2 15 _
        U#1:
          dtype: U32
          rows: |
            51 14 34
            40 42 7
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            26 46 18
            44 36 51
        U#1:
          dtype: U16
          rows: |
            43 16 45
            13 52 _
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in S16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            26 54 38
            -59 35 23
        U#1:
          dtype: S16
          rows: |
            -37 44 54
            33 -28 -58
  - name: the second source by columns, in U32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            24 38 9
            54 29 33
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            6 40 19
            18 9 20
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in U16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U16
          layout: NZ
          rows: |
            25 2 33
            4 54 28
        U#1:
          dtype: U16
          rows: |
            57 38 33
            14 10 58
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in U64
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            20 45 24
            4 49 22
        U#1:
          dtype: U64
          layout: NZ
          rows: |
            18 22 5
            28 17 12
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          43 -30 -4
          -27 36 48
      U#1:
        dtype: U64
        rows: |
          45 38 18
          19 50 57
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.8e-44 7.3e-44 3.1e-44
            5.9e-44 1.3e-44 6.9e-44
        U#1:
          dtype: U32
          rows: |
            26 9 23
            55 24 11
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in S16
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            0xffdb 0xffe3 3.1e-6
            0xfff4 0xffca 8e-7
  - name: the first source with another valid row, in U64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            48 19 3
            46 56 33
            46 56 33
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in U8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 7 25
            44 23 55
        U#1:
          dtype: U8
          rows: |
            59 57 9
            26 55 19
            26 55 19
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in S8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -35 40 17 17
            38 10 -30 -30
        U#1:
          dtype: S8
          rows: |
            -30 28 37
            32 -15 24
    run: |
      BSTART.VEC TXOR, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in S64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            2 -16 -17
            18 -44 55
        U#1:
          dtype: S64
          rows: |
            -33 -17 -40 -40
            -54 -24 51 51
    run: |
      BSTART.VEC TXOR, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in S32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          pad: 1
          rows: |
            55 35
            38 53
        U#1:
          dtype: S32
          rows: |
            35 50 -39
            46 37 13
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in U16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            24 10 30
            53 5 41
        U#1:
          dtype: U16
          shape: [16, 4]
          pad: 1
          rows: |
            30 26
            25 10
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in U32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            20 52 22
            42 9 49
        U#1:
          dtype: U32
          rows: |
            26 9 23
            55 24 11
    run: |
      BSTART.VEC TXOR, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in S16
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -37 -29 52
            -12 -54 13
  - name: the first source with more physical rows, in U64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            48 19 3
            46 56 33
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical rows, in U8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 7 25
            44 23 55
        U#1:
          dtype: U8
          shape: [64, 4]
          rows: |
            59 57 9
            26 55 19
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in S64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            2 -16 -17
            18 -44 55
        U#1:
          dtype: S64
          rows: |
            -33 -17 -40
            -54 -24 51
    run: |
      BSTART.VEC TXOR, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in U16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            24 10 30
            53 5 41
        U#1:
          dtype: U16
          rows: |
            30 26 34
            25 10 37
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in S16
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -37 -29 52
            -12 -54 13
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in U64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            48 19 3
            46 56 33
    run: |
      BSTART.VEC TXOR, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in U8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 7 25
            44 23 55
        U#1:
          dtype: U8
          rows: |
            59 57 9
            26 55 19
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in S32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            55 35 -19
            38 53 16
        U#1:
          dtype: S32
          rows: |
            35 50 -39
            46 37 13
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 128]
          rows: |
            -23 -18 48
            4 50 40
        U#1:
          dtype: S16
          shape: [2, 128]
          rows: |
            3 -38 8
            -43 -23 -5
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 45 -3
            -13 5 -46
        U#1:
          dtype: S16
          rows: |
            -49 29 -59
            -33 -24 13
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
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
            -37 -42 10
            32 -28 -59
        U#1:
          dtype: S16
          rows: |
            -12 -46 42
            -32 58 -25
        M#1: {dtype: U8, shape: [16, 8], rows: [1]}
        M#2: {dtype: U8, shape: [16, 8], rows: [1]}
        M#3: {dtype: U8, shape: [16, 8], rows: [1]}
        M#4: {dtype: U8, shape: [16, 8], rows: [1]}
        M#5: {dtype: U8, shape: [16, 8], rows: [1]}
        M#6: {dtype: U8, shape: [16, 8], rows: [1]}
        M#7: {dtype: U8, shape: [16, 8], rows: [1]}
        M#8: {dtype: U8, shape: [16, 8], rows: [1]}
        M#9: {dtype: U8, shape: [16, 8], rows: [1]}
        M#10: {dtype: U8, shape: [16, 8], rows: [1]}
        M#11: {dtype: U8, shape: [16, 8], rows: [1]}
        M#12: {dtype: U8, shape: [16, 8], rows: [1]}
        M#13: {dtype: U8, shape: [16, 8], rows: [1]}
        M#14: {dtype: U8, shape: [16, 8], rows: [1]}
        M#15: {dtype: U8, shape: [16, 8], rows: [1]}
        M#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -37 -42 10
          32 -28 -59
      U#1:
        dtype: S16
        rows: |
          -12 -46 42
          -32 58 -25
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            47 4 32
            -64 -34 34
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [36 -11]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-55 -4]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [36 -11]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-55 -4]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [36 -11]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-55 -4]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [36 -11]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-55 -4]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-19 9]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [36 -11]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-55 -4]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [36 -11]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-55 -4]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [36 -11]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-19 9]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-55 -4]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [12]}
        U#1: {dtype: S16, rows: [-13]}
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-1]}
  - name: one row, in U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 1100, rows: [41 55 5 18 54 39]}
        U#1: {dtype: U16, pe_mask: 1100, rows: [45 34 9 16 57 23]}
    run: |
      BSTART.VEC TXOR, U16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 1100, rows: [4 21 12 2 15 48], pad: 65535}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            -59 27 46 14 -44 35 58
            -34 15 2 -39 -23 7 -28
        U#1:
          dtype: S16
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            28 -18 -57 47 34 -31 -32
            33 21 7 -54 -13 -4 -49
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -39 -11 -23 33 -10 -62 -38
            -1 26 5 19 26 -5 43
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            40 20 51 49 19 27 48
            21 58 53 38 4 59 35
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            13 2 19 27 55 26 43
            29 23 17 20 7 35 21
    run: |
      BSTART.VEC TXOR, U16
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            37 22 32 42 36 1 27
            8 45 36 50 3 24 54
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            43 6 57 41 38 22 24
            39 46 28 25 16 13 44
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            41 35 51 58 27 36 55
            46 50 24 43 29 44 17
    run: |
      BSTART.VEC TXOR, U16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            2 37 10 19 61 50 47
            9 28 4 50 13 33 61
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            -56 -57
            -20 -33
            25 -8
            7 31
            10 -15
        U#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            5 -20
            -14 -52
            -33 25
            -29 -40
            18 -8
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 32767
          rows: |
            -51 43
            30 19
            -58 -31
            -28 -57
            24 9
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            34 12
            4 48
            52 6
            29 27
            50 32
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            41 42
            23 11
            7 6
            34 43
            25 12
    run: |
      BSTART.VEC TXOR, U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            11 38
            19 59
            51 0
            63 48
            43 44
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -40 37 -15 -22
            -41 14 58 -5
            -53 -20 33 44
            30 -6 -9 -35
            -54 38 -16 19
        U#1:
          dtype: S16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            17 -26 37 -6
            40 -51 52 28
            -48 5 -54 20
            -30 49 16 -50
            -11 -24 56 39
    run: |
      BSTART.VEC TXOR, S16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -55 -61 -44 16
            -1 -61 14 -25
            27 -23 -21 56
            -4 -53 -25 19
            63 -50 -56 52
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 0100, rows: [33]}
        U#1: {dtype: U64, pe_mask: 0100, rows: [6]}
    run: |
      BSTART.VEC TXOR, U64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 0100, rows: [39], pad: 0}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            -44 59 17 -30 -37 23 31 -44 59
            5 45 -16 18 40 -15 -47 5 45
            33 46 51 10 50 9 -7 33 46
        U#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            57 38 5 21 47 -39 -23 57 38
            -46 41 -49 -25 35 24 50 -46 41
            51 17 34 27 14 -28 -55 51 17
    run: |
      BSTART.VEC TXOR, S64
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            -19 29 20 -9 -12 -50 -10 -19 29
            -41 4 63 -11 11 -23 -29 -41 4
            18 63 17 17 60 -19 48 18 63
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            20 17 -49 -35 -47 -59 50
            45 48 57 -30 -22 -37 -44
        U#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            48 -55 -41 -51 -58 47 57
            -23 -49 -28 -26 30 15 38
    run: |
      BSTART.VEC TXOR, S64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            36 -40 24 16 23 -22 11
            -60 -1 -35 4 -12 -44 -14
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            21 35 12 26 41 44 36
            14 31 17 4 48 39 13
        U#1:
          dtype: U64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            25 12 8 24 44 5 17
            27 4 13 34 47 52 42
    run: |
      BSTART.VEC TXOR, U64
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            12 47 4 2 5 41 53
            21 27 28 38 31 19 39
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-56 -51 -39 -18 5 -16 -43]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-3 2 15 10 -14 -29 -9]}
    run: |
      BSTART.VEC TXOR, S64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [53 -49 -42 -28 -9 19 34], pad: 0x8000000000000000}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            32 34
            17 21
            15 5
            11 18
            33 50
        U#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            16 50
            31 56
            8 52
            38 13
            20 19
    run: |
      BSTART.VEC TXOR, U64
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            48 16
            14 45
            7 49
            45 31
            53 33
  - name: past 128 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            5
            56
            11
            12
            42
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            22
            31
            6
            32
            24
    run: |
      BSTART.VEC TXOR, U64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            19
            39
            13
            44
            50
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -3 39 -45 54
            57 -36 -2 -31
            -38 -22 10 58
            -4 40 5 41
        U#1:
          dtype: S64
          rows: |
            35 49 50 10
            24 28 3 -44
            45 -48 -52 -7
            36 -42 -40 -34
    run: |
      BSTART.VEC TXOR, S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            -34 22 -31 60
            33 -64 -3 53
            -9 58 -58 -61
            -40 -2 -35 -9
  - name: one column, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            8
            -52
            -48
            28
            -50
            8
        U#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -8
            -10
            17
            -24
            -6
            -8
    run: |
      BSTART.VEC TXOR, S8
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -16
            58
            -63
            -12
            52
            -16
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1000
          rows: |
            46 2 27 50 9 26 36 46 2
            23 54 53 11 42 31 14 23 54
            22 5 37 18 4 17 29 22 5
        U#1:
          dtype: U8
          pe_mask: 1000
          rows: |
            44 47 59 33 39 9 40 44 47
            16 37 2 30 14 19 31 16 37
            52 20 15 24 38 48 32 52 20
    run: |
      BSTART.VEC TXOR, U8
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1000
          pad: 0
          rows: |
            2 45 32 19 46 19 12 2 45
            7 19 55 21 36 12 17 7 19
            34 17 42 10 34 33 61 34 17
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            21 16 29 8 43 4 44
            19 27 33 51 36 53 50
        U#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            35 38 12 34 4 32 48
            33 10 40 6 18 42 31
    run: |
      BSTART.VEC TXOR, U8
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 255
          rows: |
            54 54 17 42 47 36 28
            50 17 9 53 54 31 45
  - name: past 64 columns, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [4 -58 28 29 56 -25 -41]}
        U#1: {dtype: S8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [32 33 43 2 -46 52 56]}
    run: |
      BSTART.VEC TXOR, S8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [36 -25 55 31 -22 -45 -17], pad: -128}
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            7 3 -54 -58 35 46 50
            9 56 -30 -37 -24 22 59
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            -37 48 17 52 18 -2 -51
            -59 46 5 30 -22 26 23
    run: |
      BSTART.VEC TXOR, S8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -36 51 -37 -14 49 -48 -1
            -52 22 -25 -59 2 12 44
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            3 16
            54 27
            30 39
            26 52
            22 15
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            49 4
            7 26
            38 46
            45 22
            53 57
    run: |
      BSTART.VEC TXOR, U8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            50 20
            49 1
            56 9
            55 34
            35 54
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [4, 32]
          rows: |
            14 47 -51 -2 -58
            -24 28 -4 -48 -13
            9 -59 20 43 -30
        U#1:
          dtype: S8
          shape: [4, 32]
          rows: |
            -47 48 59 -46 -4
            -19 -43 -10 2 -41
            -57 42 23 7 -21
    run: |
      BSTART.VEC TXOR, S8
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [4, 32]
          pad: 127
          rows: |
            -33 31 -10 44 58
            5 -55 10 -46 36
            -50 -17 3 44 9
  - name: no padding, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            5 9 38 31
            22 32 51 54
            8 48 15 36
            49 34 17 46
            41 52 44 42
        U#1:
          dtype: U8
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            20 46 19 18
            57 13 21 47
            30 50 31 32
            22 37 58 40
            52 38 53 41
    run: |
      BSTART.VEC TXOR, U8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 0001
          valid: [32, 4]
          repeat: true
          rows: |
            17 39 53 13
            47 45 38 25
            22 2 16 4
            39 7 43 6
            29 18 25 3
  - name: one row, in U32
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [44 26 13 10 57 55]}
        U#1: {dtype: U32, pe_mask: 1000, rows: [22 40 29 59 28 43]}
    run: |
      BSTART.VEC TXOR, U32
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 1000, rows: [58 50 16 49 37 28]}
  - name: one column, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            36
            -52
            -43
            24
            -22
            36
        U#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            -9
            16
            35
            25
            21
            -9
    run: |
      BSTART.VEC TXOR, S32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0010
          pad: 0
          rows: |
            -45
            -36
            -10
            1
            -1
            -45
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            32 45 2 19 58 33 11
            9 53 48 21 3 38 36
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            42 20 33 46 8 36 15
            57 14 58 23 31 45 49
    run: |
      BSTART.VEC TXOR, U32
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            10 57 35 61 50 5 4
            48 59 10 2 28 11 21
  - name: past 64 columns, in S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [13 51 19 48 -33 -47 39]}
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [6 9 21 -34 -41 22 39]}
    run: |
      BSTART.VEC TXOR, S32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [11 58 6 -18 8 -57 0], pad: 0x7fffffff}
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [10 27 14 40 23 53 43]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [39 41 56 24 31 49 36]}
    run: |
      BSTART.VEC TXOR, U32
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [45 50 54 48 8 4 15], pad: 0xffffffff}
  - name: past 128 rows, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            42
            -57
            23
            10
            27
        U#1:
          dtype: S32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            -8
            -48
            -38
            40
            -41
    run: |
      BSTART.VEC TXOR, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          pad: 0x80000000
          rows: |
            -46
            23
            -51
            34
            -52
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            21 17 10 25 47
            32 23 36 45 6
            19 8 40 26 49
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            39 41 9 31 34
            46 54 42 16 36
            8 50 17 7 59
    run: |
      BSTART.VEC TXOR, U32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1110
          pad: 0
          rows: |
            50 56 3 6 13
            14 33 14 61 34
            27 58 57 29 10
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            46 -54 -56 51
            39 34 -4 9
            21 25 36 -31
            -30 -38 53 6
            33 -49 22 45
            46 -54 -56 51
            39 34 -4 9
            21 25 36 -31
        U#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            -46 29 31 16
            54 21 -6 44
            -45 -41 -24 28
            12 19 -4 48
            57 2 -15 -13
            -46 29 31 16
            54 21 -6 44
            -45 -41 -24 28
    run: |
      BSTART.VEC TXOR, S32
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            -4 -41 -41 35
            17 55 6 37
            -58 -50 -52 -3
            -18 -55 -55 54
            24 -51 -25 -34
            -4 -41 -41 35
            17 55 6 37
            -58 -50 -52 -3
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
            54 57 40 26 53 29 37
            52 14 31 50 12 11 10
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            31 5 57 45 16 58 36
            53 21 11 54 50 14 8
    run: |
      BSTART.VEC TXOR, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            41 60 17 55 37 39 1
            1 27 20 4 62 5 2
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            21
            23
            20
            47
            5
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            45
            26
            34
            28
            17
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            56
            13
            54
            51
            20
  - name: a ragged block, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -54 -22 -23 8 21 -19 -34
            5 27 49 -20 -58 -41 33
            36 45 -53 11 4 -10 -59
            38 57 -52 28 31 2 -43
            32 7 14 13 44 51 56
        U#1:
          dtype: S16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -20 21 -54 14 5 -34 15
            -25 38 9 -44 48 -27 -47
            -46 -55 7 -26 -28 -58 -59
            52 40 -31 16 -32 -4 -24
            -8 3 43 53 50 -23 -42
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            38 -1 35 6 16 51 -47
            -30 61 56 56 -10 50 -16
            -10 -28 -52 -19 -32 48 0
            18 17 45 12 -1 -2 61
            -40 4 37 56 30 -38 -18
  - name: a whole block, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            8 -31 4 34 -49 -58 2
            -25 -18 50 -12 -56 -32 -59
            53 47 -13 -3 -54 -10 19
            -26 9 -39 17 -5 46 15
            57 40 7 33 28 6 52
        U#1:
          dtype: S32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -55 -16 20 52 -53 25 48
            37 -39 -4 -15 29 -59 -56
            -17 -51 7 -46 42 11 -12
            58 2 10 35 45 5 23
            41 44 -8 14 -34 -33 -30
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -63 17 16 22 4 -33 50
            -62 55 -50 5 -43 37 13
            -38 -30 -12 47 -32 -3 -25
            -36 11 -45 50 -42 43 24
            16 4 -1 47 -62 -39 -42
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            13 -2 43 -57 -48 -44 21
            -37 58 26 56 30 -3 33
            -36 -7 -23 -40 -51 32 -14
            -15 39 -6 46 -59 -8 -16
            -17 -18 -5 45 -10 -35 25
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            3 8 -51 -34 -18 22 -52
            -25 13 40 -50 53 -9 57
            -23 -31 -24 -27 -47 5 -48
            54 19 -35 30 2 -49 -44
            58 6 17 -4 43 45 36
    run: |
      BSTART.VEC TXOR, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            14 -10 -26 25 62 -62 -39
            60 55 50 -10 43 10 24
            53 24 1 61 28 37 34
            -57 52 39 48 -57 55 36
            -43 -24 -22 -47 -35 -16 61
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -48 -47 -27
            -26 4 -42
        U#1:
          dtype: S16
          rows: |
            -38 58 -8
            -41 4 42
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-6 21 50, -31 54 -27]}, U#1: {dtype: S16, rows: [-40 -34 30, 26 -21 17]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-53 57 5, 55 -41 3]}, U#1: {dtype: S16, rows: [49 42 -21, 45 29 22]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [24 15 -12, 36 35 48]}, U#1: {dtype: S16, rows: [34 -9 46, 28 -25 -36]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            10 -21 29
            49 0 -4
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [34 -53 44, -5 -35 -12]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-6 19 -18, 26 -54 21]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [58 -8 -38, 56 -60 -20]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            48 14 -6
            45 -16 43
        U#1:
          dtype: S16
          rows: |
            42 12 18
            23 -56 -58
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-32 58 28, 5 -48 59]}, U#1: {dtype: S16, rows: [22 28 19, -51 45 23]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [36 -52 -43, -50 -2 54]}, U#1: {dtype: S16, rows: [41 30 -44, 54 9 -15]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-26 30 -56, -2 -49 -39]}, U#1: {dtype: S16, rows: [48 38 -4, 16 25 -21]}}}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -10 38 15
            -56 -3 44
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -41 58
            -6 -30 2
        T#2:
          dtype: S16
          rows: |
            8 -35 -23
            -54 4 -30
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -30 10 -45
            48 -26 -32
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            8 -35 -23
            -54 4 -30
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the sources are tiles (0, 0)
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -41 58
            -6 -30 2
        U#1:
          dtype: S16
          rows: |
            8 -35 -23
            -54 4 -30
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            0 0 0
            0 0 0
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1: {dtype: S16, rows: [-21]}
        U#1: {dtype: S16, rows: [-43]}
    run: |
      BSTART.VEC TXOR, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [62]}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [52 -48 54 25]}
        U#1: {dtype: S16, rows: [-28 36 -10 13]}
    run: BSTART.VEC TXOR, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-48 -12 -64 20]}
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 -50 55
            -8 -23 25
        U#1:
          dtype: S16
          rows: |
            18 -19 6
            34 50 14
    run: BSTART.VEC TXOR, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            24 35 49
            -38 -37 23
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -18 7 -50
            -53 44 6
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -35 8 -43
            10 -48 -54
  - name: another BSTART
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 7 -50
            -53 44 6
        U#1:
          dtype: S16
          rows: |
            -35 8 -43
            10 -48 -54
    run: |
      BSTART.VEC TXOR, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 0 1
            1 1 1
        U#1:
          dtype: U8
          rows: |
            16 57 13
            41 52 15
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 8 23
            51 29 37
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.VEC TXOR, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 7 -50
            -53 44 6
        U#1:
          dtype: S16
          rows: |
            -35 8 -43
            10 -48 -54
    run: |
      BSTART.VEC TXOR, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -58 46 19
            -50 35 -17
        U#1:
          dtype: S16
          pad: 1
          rows: |
            -45 32 -42
            35 -27 58
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            21 14 -59
            -19 -58 -43
