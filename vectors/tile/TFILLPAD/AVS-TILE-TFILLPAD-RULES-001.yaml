id: AVS-TILE-TFILLPAD-RULES-001
summary: "TFILLPAD: the zero mask; layouts; its sources and its destination"
instruction: TFILLPAD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xcd0609}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [40 5 31, 28 54 -22]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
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
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      a0: 0x48586b
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [-37 -18 -39, 11 -51 -2]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-37 -18 -39, 11 -51 -2], pad: 22635}
  - name: ND2ZN
    given:
      a0: 0x64c389
      tiles:
        T#1: {dtype: S16, shape: [16, 16], rows: [37 -3 -5, 12 57 27]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [37 -3 -5, 12 57 27], pad: -15479}
  - name: DN2NZ
    given:
      a0: 0xe04b95
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [53 45 48, 50 7 -20]}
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
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [53 45 48, 50 7 -20], pad: 19349}
  - name: ZN2ND
    given:
      a0: 0xe696e5
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: ZN, rows: [-54 -11 -19, 43 -32 -45]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], rows: [-54 -11 -19, 43 -32 -45], pad: -26907}
  - name: NZ2DN
    given:
      a0: 0x82cd0e
      tiles:
        T#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [-29 35 -19, -33 51 15]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [-29 35 -19, -33 51 15], pad: -13042}
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    given:
      a0: 0xb7cc3b
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [18 19 16, 11 20 -32]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source of part of a fractal
    given:
      a0: 0xdeb43c
      tiles:
        T#1: {dtype: S16, shape: [8, 8], layout: NZ, rows: [50 -5 -8, -30 3 35]}
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 0x315f6d}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      a0: 0x315f6d
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [13 32 -18, 59 -28 _]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      a0: 0x315f6d
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [13 32 65518, 59 65508 65479]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a predicate for U8
    given:
      a0: 0xb96c
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 1, 1 1 1]}
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      a0: 0xf069c8
      tiles:
        T#1: {dtype: S16, shape: [8, 128], rows: [-3 -43 11, 17 54 -6]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    given:
      a0: 0x315f6d
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [13 32 -18, 59 -28 -57]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    given:
      a0: 0x315f6d
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [13 32 -18, 59 -28 -57]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      a0: 0x315f6d
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [13 32 -18, 59 -28 -57]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [13 32 -18, 59 -28 -57], pad: 24429}
