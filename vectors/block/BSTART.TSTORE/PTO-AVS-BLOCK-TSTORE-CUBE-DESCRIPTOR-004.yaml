id: PTO-AVS-BLOCK-TSTORE-CUBE-DESCRIPTOR-004
summary: A CUBE store needs a source that matches its header
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        snan 0xcff6 7.88e-5
        0x9f2a 0.00891 0x0bbf
run: |
  BSTART.TSTORE FP16
  B.DATR M162ND, Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: A source that matches the bundle is stored
  cases:
  - name: the same descriptor
    given: {a0: 0x476, a1: 10, memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}}
    expect: {memory: {0x478: f6cf2a05888a2421 2a9f9020bf0b}}
  - name: a larger capacity
    given:
      a0: 0x476
      a1: 10
      memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          capacity: 512
          layout: CUBE_M16
          rows: |
            snan 0xcff6 7.88e-5
            0x9f2a 0.00891 0x0bbf
    expect: {memory: {0x478: f6cf2a05888a2421 2a9f9020bf0b}}
  - name: fewer PEs than hold it
    given:
      a0: 0x476
      a1: 10
      memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            snan 0xcff6 7.88e-5
            0x9f2a 0.00891 0x0bbf
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=0100, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x478: f6cf2a05888a2421 2a9f9020bf0b}}
  - name: a four-bit type
    given:
      a0: 0x40f
      a1: 4
      memory: {0x40f: 495f6c2be789d1}
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            0.5 -1.5 -2
            -1 6 -4
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR M322ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40f: b15c6c2b7a8e}}
- rule: The source has the bundle's layout, type and valid region, in every PE of its mask
  given: {a0: 0x476, a1: 10, memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}}
  expect: {fault: TileLegality}
  cases:
  - name: a row-major source
    breaks: cube-source-layout
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x00f6 0xda19
            0x97c6 0x8c34 0xc97c
  - name: M16 stored as M32
    breaks: store-converts-from-source
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M16 stored as N8
    breaks: store-converts-from-source
    run: |
      BSTART.TSTORE FP16
      B.DATR N82ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M16 stored without a conversion
    breaks: source-indexable
    run: |
      BSTART.TSTORE FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: another type of the same width
    breaks: cube-store-type
    run: |
      BSTART.TSTORE BF16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a column fewer
    breaks: cube-store-region
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a column more
    breaks: cube-store-region
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a row fewer
    breaks: cube-store-region
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: a PE that does not hold it
    breaks: cube-store-allocated
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            snan 0xcff6 7.88e-5
            0x9f2a 0.00891 0x0bbf
    run: |
      BSTART.TSTORE FP16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1110, <last>
      B.IOR a0, a1
      BSTOP
  - name: an unallocated source
    breaks: source-allocated
    given:
      tiles:
        T#1: none
- rule: The source has the bundle's layout, type and valid region, in every PE of its mask
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: an undefined element
    given:
      a0: 0x476
      a1: 10
      memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            snan 0xcff6 7.88e-5
            0x9f2a 0.00891 _
    expect: {fault: TileLegality}
- rule: The source has the bundle's layout, type and valid region, in every PE of its mask
  breaks: partial-store-not-cube
  cases:
  - name: a partial store
    given: {a0: 0x476, a1: 10, memory: {0x476: 017c6fe15cd4888a 24211e8c0210a5d9 2c78}}
    run: |
      BSTART.TSTORE.SPART FP16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
