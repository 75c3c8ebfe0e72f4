id: AVS-TILE-TFILLPAD-RULES-001
summary: "TFILLPAD: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, special values, aliases, defaults, kinds, spare room"
instruction: TFILLPAD
origin: avs fill, with the model's results
run: |
  BSTART.SFU TFILLPAD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x9f80108760ad000a
    tiles:
      T#1:
        dtype: S16
        rows: |
          -31 3 -47
          -36 -44 -41
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 10
          rows: |
            -31 3 -47
            -36 -44 -41
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f5548438ea78aea, GLOBAL_PTR: 0x4f94bcf737beffb0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 10
          rows: |
            -31 3 -47
            -36 -44 -41
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5988a3f7c2bcebbf, ETEMP_ACR0: 0x5d9ba9dbf0eaa37e, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 10
          rows: |
            -31 3 -47
            -36 -44 -41
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          pad: 10
          rows: |
            -31 3 -47
            -36 -44 -41
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in S32
    given: {a0: 0x6668f751fffffff5}
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in E2M3
    given:
      a0: 0xe3f69ca1ea14990a
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.25 0.5 -2.5
            3.5 -0.75 _
    run: |
      BSTART.SFU TFILLPAD, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in E5M2
    given:
      a0: 0x70644951f54109bf
      tiles:
        T#1:
          dtype: E5M2
          layout: NZ
          rows: |
            1.25 3 0.75
            -1.5 2.5 -2
    run: |
      BSTART.SFU TFILLPAD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in U32
    breaks: destination-keeps-type
    given:
      a0: 0xf881bccf0000003a
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.1e-44 4e-44 3.2e-44
            3e-44 2.5e-44 4.6e-44
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in S8
    breaks: padded-region-holds-source
    given:
      a0: 0x78626afe1877bea
      tiles:
        T#1:
          dtype: S8
          rows: |
            -16 -9 11
            -21 -32 42
            -21 -32 42
    run: |
      BSTART.SFU TFILLPAD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in E4M3
    breaks: padded-region-holds-source
    given:
      a0: 0x26b67fffe127fdbc
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.75 -1.75 2 2
            -3.5 1.25 -0.5 -0.5
    run: |
      BSTART.SFU TFILLPAD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with more physical columns, in E5M2
    breaks: padded-shape-holds-source
    given:
      a0: 0x47cebb370c02a5ba
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 8]
          rows: |
            0.75 0.5 3.5
            1.25 1.5 1.75
    run: |
      BSTART.SFU TFILLPAD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with more physical rows, in BF16
    breaks: padded-shape-holds-source
    given:
      a0: 0x43f18d31487bbf40
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          rows: |
            3 1.5 2.5
            1.75 2 -0.5
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much, in HF32
    breaks: destination-holds-region
    given:
      a0: 0xd6bf58e53f400000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -1.5 2.5 2
            1.25 -1.75 -0.5
    run: |
      BSTART.SFU TFILLPAD, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB0 of half as much, in E8M0
    breaks: padded-region-holds-source
    given:
      a0: 0x2b9538090806b80
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            4 2 2
            1 4 1
    run: |
      BSTART.SFU TFILLPAD, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in S32
    breaks: padded-region-holds-source
    given:
      a0: 0x78dc54b9ffffffe0
      tiles:
        T#1:
          dtype: S32
          rows: |
            -39 -52 11
            24 -28 56
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of twice as much, in U8
    breaks: padded-shape-holds-source
    given:
      a0: 0xfb372f9c9de79105
      tiles:
        T#1:
          dtype: U8
          rows: |
            41 52 40
            33 31 36
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x38f4ab9766dffcd}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -34 32 -38
            45 -27 4
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0xcd26a1ca6545001f
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 36 51
            -2 -5 52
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
    a0: 0xcd26a1ca6545001f
    tiles:
      T#1:
        dtype: S16
        rows: |
          -11 36 51
          -2 -5 52
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 31
          rows: |
            -11 36 51
            -2 -5 52
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x86462802243ffde}
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [42 17], pad: -34}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [42 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [42 17], pad: -34}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP16
    given:
      a0: 0x490db30c1d3ba00
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: NZ, pe_mask: 1100, rows: [3.5]}
    run: |
      BSTART.SFU TFILLPAD, FP16
      B.DATR NZ2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 1100, rows: [3.5], pad: -0.75}
  - name: one row, in S16
    given:
      a0: 0x9cb76c5f72130004
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, pe_mask: 1000, rows: [-25 -55 32 -6 -26 -54]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, pe_mask: 1000, rows: [-25 -55 32 -6 -26 -54], pad: 4}
  - name: past 8 columns, in U16
    given:
      a0: 0xf20f38a432b30018
      tiles:
        T#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0001
          rows: |
            48 39 37 34 57 55 59 48 39
            32 15 35 6 8 40 47 32 15
            38 13 11 54 36 17 25 38 13
    run: |
      BSTART.SFU TFILLPAD, U16
      B.DATR NZ2DN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 16]
          layout: ColumnMajor
          pe_mask: 0001
          pad: 24
          rows: |
            48 39 37 34 57 55 59 48 39
            32 15 35 6 8 40 47 32 15
            38 13 11 54 36 17 25 38 13
  - name: past 16 columns, in BF16
    given:
      a0: 0xb4bb0d7c5d7d3f00
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            1.5 3.5 0.5 -1.25 -2.5 0.75 3.5
            -3 -0.5 -2 1.25 -1.75 -2 0.75
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0.5
          rows: |
            1.5 3.5 0.5 -1.25 -2.5 0.75 3.5
            -3 -0.5 -2 1.25 -1.75 -2 0.75
  - name: past 32 columns, in S16
    given:
      a0: 0xd5f969d9f4790030
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -52 -19 22 -56 49 48 -16
            -14 -37 32 57 -24 -8 -43
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 48
          rows: |
            -52 -19 22 -56 49 48 -16
            -14 -37 32 57 -24 -8 -43
  - name: past 64 columns, in BF16
    given:
      a0: 0x833fcdf8a29f3f00
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-3.5 3 0.5 1.75 -1.5 -2.5 2]}
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-3.5 3 0.5 1.75 -1.5 -2.5 2], pad: 0.5}
  - name: past 128 columns, in U16
    given:
      a0: 0xc7082ce351e5002e
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            10 18 7 35 2 22 58
            59 16 19 47 55 28 21
    run: |
      BSTART.SFU TFILLPAD, U16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          pad: 46
          rows: |
            10 18 7 35 2 22 58
            59 16 19 47 55 28 21
  - name: past 128 rows, in FP16
    given:
      a0: 0x7f6616b5ca01bd00
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            -0.75 -3
            0.5 -1.25
            1.5 1.5
            2.5 0.5
            -1.75 1.25
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          pad: -1.25
          rows: |
            -0.75 -3
            0.5 -1.25
            1.5 1.5
            2.5 0.5
            -1.75 1.25
  - name: an odd shape in wide rows, in S16
    given:
      a0: 0x30d7b40ebd51ffda
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            3 -12 -15 46 13
            -16 50 47 -5 -32
            43 9 -41 42 30
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 0001
          pad: -38
          rows: |
            3 -12 -15 46 13
            -16 50 47 -5 -32
            43 9 -41 42 30
  - name: no padding, in BF16
    given:
      a0: 0x3903d687540fbfc0
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 16]
          layout: NZ
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -0.75 1.5 -0.5 -2
            -1.25 2 1.75 0.5
            -0.75 3.5 -1.5 -3
            -1.25 1.5 2.5 -3
            0.75 3.5 -3 -2.5
    run: |
      BSTART.SFU TFILLPAD, BF16
      B.DATR NZ2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 16]
          layout: ZN
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          pad: -1.5
          rows: |
            -0.75 1.5 -0.5 -2
            -1.25 2 1.75 0.5
            -0.75 3.5 -1.5 -3
            -1.25 1.5 2.5 -3
            0.75 3.5 -3 -2.5
  - name: one element, in HF32
    given:
      a0: 0x835b88613fa00000
      tiles:
        T#1: {dtype: HF32, layout: ColumnMajor, pe_mask: 0100, rows: [2.5]}
    run: |
      BSTART.SFU TFILLPAD, HF32
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, pe_mask: 0100, rows: [2.5], pad: 1.25}
  - name: one column, in FP32
    given:
      a0: 0xcda8a17f40000000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            1.5
            3
            -1.75
            -2.5
            -1.25
            1.5
    run: |
      BSTART.SFU TFILLPAD, FP32
      B.DATR NZ2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          pad: 2
          rows: |
            1.5
            3
            -1.75
            -2.5
            -1.25
            1.5
  - name: past 8 columns, in TF32
    given:
      a0: 0x2e392b8dbf400000
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            -0.75 2 2.5 -2.5 3 -3 -2.5 -0.75 2
            0.75 1.5 3.5 -2 1.5 1.75 1.25 0.75 1.5
            2 -1.25 0.5 -1.75 -0.5 -1.25 -1.5 2 -1.25
    run: |
      BSTART.SFU TFILLPAD, TF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1000
          pad: -0.75
          rows: |
            -0.75 2 2.5 -2.5 3 -3 -2.5 -0.75 2
            0.75 1.5 3.5 -2 1.5 1.75 1.25 0.75 1.5
            2 -1.25 0.5 -1.75 -0.5 -1.25 -1.5 2 -1.25
  - name: past 32 columns, in U32
    given:
      a0: 0xe46f69d30000002a
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            46 59 21 4 58 11 15
            8 38 6 37 10 39 5
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 42
          rows: |
            46 59 21 4 58 11 15
            8 38 6 37 10 39 5
  - name: past 64 columns, in S32
    given:
      a0: 0x76fce663ffffffe9
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [9 -19 -24 36 -34 13 -44]}
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [9 -19 -24 36 -34 13 -44], pad: -23}
  - name: past 128 columns, in FP32
    given:
      a0: 0xe70fc9433fa00000
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.5 -3.5 -1.25 -2 -0.5 -0.75 3]}
    run: |
      BSTART.SFU TFILLPAD, FP32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.5 -3.5 -1.25 -2 -0.5 -0.75 3], pad: 1.25}
  - name: past 16 rows, in HF32
    given:
      a0: 0xf54bd4e740400000
      tiles:
        T#1:
          dtype: HF32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            2.5 3.5
            0.75 1.25
            -1.25 -1.75
            -2 -1.75
            2.5 -1.5
    run: |
      BSTART.SFU TFILLPAD, HF32
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 3
          rows: |
            2.5 3.5
            0.75 1.25
            -1.25 -1.75
            -2 -1.75
            2.5 -1.5
  - name: past 128 rows, in U32
    given:
      a0: 0x9b3f898d00000019
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            54
            13
            8
            45
            21
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          pad: 25
          rows: |
            54
            13
            8
            45
            21
  - name: no padding, in TF32
    given:
      a0: 0x9d8a267bfa00000
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          layout: NZ
          rows: |
            3.5 2 -1.5 -0.75
            -0.75 0.5 -3 2.5
            -1.75 1.75 -2 -3.5
            3.5 0.5 -0.75 -3
            -3 1.25 1.5 0.5
            3.5 2 -1.5 -0.75
            -0.75 0.5 -3 2.5
            -1.75 1.75 -2 -3.5
    run: |
      BSTART.SFU TFILLPAD, TF32
      B.DATR NZ2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [16, 8]
          layout: ColumnMajor
          pad: -1.25
          rows: |
            3.5 2 -1.5 -0.75
            -0.75 0.5 -3 2.5
            -1.75 1.75 -2 -3.5
            3.5 0.5 -0.75 -3
            -3 1.25 1.5 0.5
            3.5 2 -1.5 -0.75
            -0.75 0.5 -3 2.5
            -1.75 1.75 -2 -3.5
  - name: one row, in HiF8
    given:
      a0: 0x81bb95c8d3e23b1c
      tiles:
        T#1: {dtype: HiF8, shape: [16, 32], layout: NZ, pe_mask: 1100, rows: [0.5 -1.25 -2 1.5 -3.5 2.5]}
    run: |
      BSTART.SFU TFILLPAD, HiF8
      B.DATR NZ2ZN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [0.5 -1.25 -2 1.5 -3.5 2.5], pad: 0.75}
  - name: one column, in E5M2
    given:
      a0: 0xeca2710744fa1540
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1110
          rows: |
            2.5
            0.5
            3
            1.25
            3.5
            2.5
    run: |
      BSTART.SFU TFILLPAD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          pe_mask: 1110
          pad: 2
          rows: |
            2.5
            0.5
            3
            1.25
            3.5
            2.5
  - name: past 16 columns, in S8
    given:
      a0: 0x3c210148bc065cf
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            -13 -22 -42 -14 41 46 -2
            -15 31 -16 26 -6 5 20
    run: |
      BSTART.SFU TFILLPAD, S8
      B.DATR ZN2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          pad: -49
          rows: |
            -13 -22 -42 -14 41 46 -2
            -15 31 -16 26 -6 5 20
  - name: past 32 columns, in E8M0
    given:
      a0: 0x9454bd6f23e04f7f
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            2 4 4 1 2 1 2
            2 2 2 0.5 0.5 1 4
    run: |
      BSTART.SFU TFILLPAD, E8M0
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 1
          rows: |
            2 4 4 1 2 1 2
            2 2 2 0.5 0.5 1 4
  - name: past 128 columns, in E2M3
    given:
      a0: 0xe6cb46aaff41d10e
      tiles:
        T#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -2 2.5 -3 1.75 1.25 -2 -3.5
            -3.5 0.75 1.5 0.75 -0.5 -0.5 -3
    run: |
      BSTART.SFU TFILLPAD, E2M3
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 1.75
          rows: |
            -2 2.5 -3 1.75 1.25 -2 -3.5
            -3.5 0.75 1.5 0.75 -0.5 -0.5 -3
  - name: past 16 rows, in E4M3
    given:
      a0: 0x33e9b9b1a1c005be
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -1.25 1.5
            -2.5 3.5
            -2 -0.5
            -3 2
            -1.75 -3
    run: |
      BSTART.SFU TFILLPAD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          pad: -1.75
          rows: |
            -1.25 1.5
            -2.5 3.5
            -2 -0.5
            -3 2
            -1.75 -3
  - name: past 128 rows, in U8
    given:
      a0: 0xc141431abf28132b
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            38 5
            31 3
            37 46
            17 29
            12 6
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: 43
          rows: |
            38 5
            31 3
            37 46
            17 29
            12 6
  - name: an odd shape in wide rows, in E3M2
    given:
      a0: 0xe2b5c47ec5a6d52e
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 32]
          layout: ZN
          rows: |
            1.25 -1.5 1.5 0.5 -1.75
            3.5 2.5 -3.5 -0.5 1.25
            2.5 -0.75 -0.75 -2 3
    run: |
      BSTART.SFU TFILLPAD, E3M2
      B.DATR ZN2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 32]
          layout: ColumnMajor
          pad: -1.5
          rows: |
            1.25 -1.5 1.5 0.5 -1.75
            3.5 2.5 -3.5 -0.5 1.25
            2.5 -0.75 -0.75 -2 3
  - name: no padding, in E3M2
    given:
      a0: 0x9b4bbdb9ddeac10e
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            -1.75 1.5 2 2.5
            1.5 0.5 0.75 3
            -2 -2 -2.5 0.5
            -0.75 -3 -1.5 0.75
            1.75 -0.5 -3 -1.75
    run: |
      BSTART.SFU TFILLPAD, E3M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 32]
          layout: NZ
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          pad: 1.5
          rows: |
            -1.75 1.5 2 2.5
            1.5 0.5 0.75 3
            -2 -2 -2.5 0.5
            -0.75 -3 -1.5 0.75
            1.75 -0.5 -3 -1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0xf12f6cc82a5e6b21
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            19 20 56 38 28 7 44
            8 15 57 36 35 32 49
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 33
          rows: |
            19 20 56 38 28 7 44
            8 15 57 36 35 32 49
  - name: a long column, in U16
    given:
      a0: 0x8cbd1eb4c21f0038
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            5
            55
            28
            16
            50
    run: |
      BSTART.SFU TFILLPAD, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 56
          rows: |
            5
            55
            28
            16
            50
  - name: a ragged block, in FP16
    given:
      a0: 0x817dde0934874200
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            2.5 2 2.5 0.75 0.75 -0.75 -3
            3 -1.25 1.75 -2.5 0.5 -1.5 -2.5
            -1.5 -2 1.75 -1.25 -1.25 0.5 -2
            3 2 -3 3.5 -1.75 3.5 -3.5
            3.5 -1.75 -1.5 -0.5 -1.5 1.25 -0.75
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 3
          rows: |
            2.5 2 2.5 0.75 0.75 -0.75 -3
            3 -1.25 1.75 -2.5 0.5 -1.5 -2.5
            -1.5 -2 1.75 -1.25 -1.25 0.5 -2
            3 2 -3 3.5 -1.75 3.5 -3.5
            3.5 -1.75 -1.5 -0.5 -1.5 1.25 -0.75
  - name: a whole block, in FP32
    given:
      a0: 0xd23e7b993f400000
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3 -2.5 1.5 -1.25 -1.5 -1.75 -0.75
            -2.5 3.5 -0.5 2 -1.75 0.5 -2
            -1.25 1.75 -0.75 -3.5 2.5 2 -2.5
            -1.25 -0.5 1.25 0.5 -3.5 3.5 3
            -1.5 -0.75 -3 0.75 -3 1.75 2
    run: |
      BSTART.SFU TFILLPAD, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3 -2.5 1.5 -1.25 -1.5 -1.75 -0.75
            -2.5 3.5 -0.5 2 -1.75 0.5 -2
            -1.25 1.75 -0.75 -3.5 2.5 2 -2.5
            -1.25 -0.5 1.25 0.5 -3.5 3.5 3
            -1.5 -0.75 -3 0.75 -3 1.75 2
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x76736891ffffffe7
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            -8 4 -39 40 -33 -19 -15
            41 -53 13 -38 23 6 21
            -46 -36 -2 -35 -34 -26 55
            -24 28 -22 -11 57 25 51
            -43 59 -52 17 -49 -45 -44
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          pad: -25
          rows: |
            -8 4 -39 40 -33 -19 -15
            41 -53 13 -38 23 6 21
            -46 -36 -2 -35 -34 -26 55
            -24 28 -22 -11 57 25 51
            -43 59 -52 17 -49 -45 -44
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x1c492b6bceaffffa
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 34 17
            12 37 44
      pes:
        1: {a0: 0x1c492b6bceafffe0, tiles: {T#1: {dtype: S16, rows: [44 -43 29, -40 -14 7]}}}
        2: {a0: 0x9c492b6bceaf001c, tiles: {T#1: {dtype: S16, rows: [34 -22 56, -43 55 17]}}}
        3: {a0: 0x1c492b6bceafffc6, tiles: {T#1: {dtype: S16, rows: [-4 21 -42, -49 2 -24]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -6
          rows: |
            38 34 17
            12 37 44
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [44 -43 29, -40 -14 7], pad: -32}}}
        2: {tiles: {U#1: {dtype: S16, rows: [34 -22 56, -43 55 17], pad: 28}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-4 21 -42, -49 2 -24], pad: -58}}}
  - name: one PE among four
    given:
      a0: 0x111e69cf1bf3ffe4
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 40 18
            31 -13 -47
      pes:
        1: {a0: 0x111e69cf1bf3ffd3, tiles: {T#1: {dtype: S16, rows: [-11 -37 -33, 17 10 36]}}}
        2: {a0: 0x111e69cf1bf3ffe3, tiles: {T#1: {dtype: S16, rows: [25 -37 42, -13 -5 47]}}}
        3: {a0: 0x911e69cf1bf30020, tiles: {T#1: {dtype: S16, rows: [-27 48 -47, 42 54 30]}}}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0001
          pad: 32
          rows: |
            -27 48 -47
            42 54 30
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given:
      a0: 0xb38a1bbf00000038
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            11 38 42
            16 44 27
    run: |
      BSTART.SFU TFILLPAD, U32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          pad: 56
          rows: |
            11 38 42
            16 44 27
  - name: RowMajor to ZN
    given:
      a0: 0xba1b230a6e931318
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            24 29 28
            4 37 51
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          pad: 24
          rows: |
            24 29 28
            4 37 51
  - name: RowMajor to NZ
    given:
      a0: 0xb1686c5d6891002a
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            34 -7 31
            9 -43 22
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pad: 42
          rows: |
            34 -7 31
            9 -43 22
  - name: ColumnMajor to RowMajor
    given:
      a0: 0xd00c1c7f00000017
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            45 25 36
            34 11 8
    run: |
      BSTART.SFU TFILLPAD, U32
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          pad: 23
          rows: |
            45 25 36
            34 11 8
  - name: ColumnMajor to ZN
    given:
      a0: 0xc777b000f9b90019
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            36 5 17
            -51 -44 6
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR DN2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          pad: 25
          rows: |
            36 5 17
            -51 -44 6
  - name: ColumnMajor to NZ
    given:
      a0: 0x52abee949c29ffe4
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            20 -48 -17
            43 15 -42
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pad: -28
          rows: |
            20 -48 -17
            43 15 -42
  - name: ZN to RowMajor
    given:
      a0: 0xcf5e53813f880525
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            12 24 38
            33 41 17
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          pad: 37
          rows: |
            12 24 38
            33 41 17
  - name: ZN to ColumnMajor
    given:
      a0: 0x170198e4a99bfff8
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            59 29 -57
            -19 -58 -13
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ZN2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: -8
          rows: |
            59 29 -57
            -19 -58 -13
  - name: ZN to NZ
    given:
      a0: 0x8a0a277b26d46304
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            13 50 25
            29 15 37
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DATR ZN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pad: 4
          rows: |
            13 50 25
            29 15 37
  - name: NZ to RowMajor
    given:
      a0: 0xae5006c79151000e
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -56 21 10
            29 41 46
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          pad: 14
          rows: |
            -56 21 10
            29 41 46
  - name: NZ to ColumnMajor
    given:
      a0: 0xead81f965a96551a
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            47 50 7
            27 34 10
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pad: 26
          rows: |
            47 50 7
            27 34 10
  - name: NZ to ZN
    given:
      a0: 0x86c467215e1d712c
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            22 37 46
            23 57 5
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DATR NZ2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          pad: 44
          rows: |
            22 37 46
            23 57 5
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      a0: 0x5e9553c5e929ffe6
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 58 -12
            47 -56 -21
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      a0: 0x5e9553c5e929ffe6
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            -31 58 -12
            47 -56 -21
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP32
    given:
      a0: 0x6cdfd14380000000
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
    run: |
      BSTART.SFU TFILLPAD, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pad: -0
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
  - name: FP16
    given:
      a0: 0x570116ff3a138000
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pad: -0
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
  - name: BF16
    given:
      a0: 0x4a8643b39f9b8000
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: -0
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0x1ac08e7614ffffeb}
  run: |
    BSTART.SFU TFILLPAD, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            18 15 -36
            48 30 13
    expect:
      tiles:
        T#2:
          dtype: S16
          pad: -21
          rows: |
            18 15 -36
            48 30 13
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given:
      a0: 0xa9edf75cbfed001d
      tiles:
        T#1: {dtype: S16, rows: [50]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [50], pad: 29}
  - name: LB0 alone
    given:
      a0: 0xb7e579de751d001a
      tiles:
        T#1: {dtype: S16, rows: [-57 -10 56 17]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-57 -10 56 17], pad: 26}
  - name: no dimensions
    given:
      a0: 0x30641e3d5a4bffd2
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 -25 53
            56 29 41
    run: BSTART.SFU TFILLPAD, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -46
          rows: |
            20 -25 53
            56 29 41
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 -25 53
            56 29 41
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            20 -25 53
            56 29 41
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  cases:
  - name: the first source of the other kind
    given:
      a0: 0xe4e56b92c051510c
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 1
            1 1 1
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given:
      a0: 0x1ba444431747ffec
      tiles:
        T#1:
          dtype: S16
          rows: |
            2 -56 43
            16 -12 -47
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {a0: 0x89f3f496bdfd0017}
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            28 -35 15
            -40 -41 14
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          pad: 23
          rows: |
            28 -35 15
            -40 -41 14
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            28 -35 15
            -40 -41 14
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 23
          rows: |
            28 -35 15
            -40 -41 14
