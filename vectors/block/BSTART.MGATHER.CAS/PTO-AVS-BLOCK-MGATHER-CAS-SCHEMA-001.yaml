id: PTO-AVS-BLOCK-MGATHER-CAS-SCHEMA-001
summary: MGATHER.CAS rejects a wrong base, dimension or source
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        8 14 6
        12 2 10
    U#1:
      dtype: U16
      rows: |
        9322 23864 58334
        6110 31371 38496
    M#1:
      dtype: U16
      rows: |
        10919 56667 14427
        41998 6148 46172
run: |
  BSTART.MGATHER.CAS U16
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
    expect:
      memory: {0x47c: 0418c7505b38a72a}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 1000
          pad: 0
          rows: |
            9322 23865 58334
            38878 31371 38497
- rule: A B.IOR gives the base
  breaks: base-given
  cases:
  - name: no B.IOR
    given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  breaks: dimensions-nonzero
  given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB1 zero
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 zero
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x400
      memory: {0x402: 9e8ddea0}
      tiles:
        T#1: {dtype: U32, rows: [2]}
        U#1: {dtype: U16, rows: [36254]}
        M#1: {dtype: U16, rows: [2472]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 2
    breaks: columns-hold-region
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Each source has its type, the valid region, and the layout
  given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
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
  - name: values of another type
    breaks: values-type
    given:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -7880 1895 2131
            12933 -30275 18741
  - name: a row of values more
    breaks: source-region
    given:
      tiles:
        M#1:
          dtype: U16
          rows: |
            34170 46655 1650
            30835 18940 16310
            5641 50107 12378
  - name: expected values of another type
    breaks: values-type
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            7369 11900 20863
            -15657 -27474 11914
  - name: a row of expected values more
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            689 56211 19921
            37658 53685 5187
            24987 6620 39266
- rule: The destination holds the valid region, in whole fractals if it has them
  given: {a0: 0x47a, memory: {0x47c: 8b7ac750dee36a24 6196de97395d88b7}}
  cases:
  - name: a row too many for the size
    breaks: destination-holds-region
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileAllocation}
  - name: a narrow NZ tile
    breaks: destination-suits-layout
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
