id: PTO-AVS-BLOCK-MGATHER-SCHEMA-001
summary: MGATHER rejects a wrong base, dimension or source
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        0 12 6
        14 2 8
run: |
  BSTART.MGATHER U16
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 0
          rows: |
            50527 48174 41799
            35029 1568 42528
- rule: A B.IOR gives the base
  breaks: base-given
  cases:
  - name: no B.IOR
    given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  breaks: dimensions-nonzero
  given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB1 zero
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 zero
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x400
      memory: {0x402: e27ccb4d}
      tiles:
        T#1: {dtype: U32, rows: [2]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 2
    breaks: columns-hold-region
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Each source has its type, the valid region, and the layout
  given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
  expect: {fault: TileLegality}
  cases:
  - name: floating indices
    breaks: index-integer
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 3e-45 6e-45
            8e-45 1.1e-44 1.4e-44
  - name: a column of indices more
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4 6
            8 10 12 14
  - name: a row of indices more
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4
            6 8 10
            12 14 16
- rule: The destination holds the valid region, in whole fractals if it has them
  given: {a0: 0x456, memory: {0x456: 5fc52006dfe647a3 20a63cde2ebcd588 fd71}}
  cases:
  - name: a row too many for the size
    breaks: destination-holds-region
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileAllocation}
  - name: a narrow NZ tile
    breaks: destination-suits-layout
    run: |
      BSTART.MGATHER U16
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: An index cannot name half a byte, so no four-bit type is transferred
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2
    given:
      a0: 0x40d
      memory: {0x40e: 030902}
      tiles:
        T#1: {dtype: U32, rows: [2 1]}
    run: |
      BSTART.MGATHER E2M1X2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: E1M2X2
    given:
      a0: 0x409
      memory: {0x40a: 06090e05}
      tiles:
        T#1: {dtype: U32, rows: [3 1]}
    run: |
      BSTART.MGATHER E1M2X2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: HiF4X2
    given:
      a0: 0x403
      memory: {0x403: 060d0a}
      tiles:
        T#1: {dtype: U32, rows: [1 0]}
    run: |
      BSTART.MGATHER HiF4X2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: S4X2
    given:
      a0: 0x409
      memory: {0x409: 0a0e07}
      tiles:
        T#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MGATHER S4X2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: U4X2
    given:
      a0: 0x43b
      memory: {0x43b: 0c0a0b06}
      tiles:
        T#1: {dtype: U32, rows: [0 2]}
    run: |
      BSTART.MGATHER U4X2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
