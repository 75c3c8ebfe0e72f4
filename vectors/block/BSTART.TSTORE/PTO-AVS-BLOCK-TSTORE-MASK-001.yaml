id: PTO-AVS-BLOCK-TSTORE-MASK-001
summary: Only TSTORE.SPART stores part of a Shared tile
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    S37:
      dtype: U16
      shape: [4, 16]
      initialized: 1111
      published: true
      rows: |
        51464 31101
        34031 49279
        2921 9215
        31002 31469
cases:
- rule: Selector 14 stores the quarters of any mask
  cases:
  - name: SPART, mask 0100
    given: {a0: 0x42e, a1: 8, memory: {0x42e: 46d552551c5cbc32 23ac2b58bec2eb49 c3cbd61a7aeabeb0 3cc2c7640b9d}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x436: ef847fc0}}
  - name: SPART, mask 0001
    given: {a0: 0x42e, a1: 8, memory: {0x42e: 46d552551c5cbc32 23ac2b58bec2eb49 c3cbd61a7aeabeb0 3cc2c7640b9d}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0001
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x446: 1a79ed7a}}
  - name: SPART, mask 1110
    given: {a0: 0x42e, a1: 8, memory: {0x42e: 46d552551c5cbc32 23ac2b58bec2eb49 c3cbd61a7aeabeb0 3cc2c7640b9d}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1110
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42e: 08c97d791c5cbc32 ef847fc0bec2eb49 690bff23}}
  - name: a misaligned row of another PE
    given:
      a0: 0x400
      a1: 3
      memory: {0x400: e1a7397043b3}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            9136
            16783
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1000
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x400: b023}}
  - name: a misaligned row
    breaks: access-aligned
    given:
      a0: 0x400
      a1: 3
      memory: {0x400: e1a7397043b3}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            9136
            16783
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1100
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x403}
- rule: Selector 1 stores a Shared tile for all PEs or none
  given: {a0: 0x42e, a1: 8, memory: {0x42e: 46d552551c5cbc32 23ac2b58bec2eb49 c3cbd61a7aeabeb0 3cc2c7640b9d}}
  cases:
  - name: mask 1111
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42e: 08c97d791c5cbc32 ef847fc0bec2eb49 690bff237aeabeb0 1a79ed7a}}
  - name: mask 0000
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0000
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: mask 1000
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1000
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 0100
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 0010
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0010
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 0001
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0001
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 1100
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1100
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
  - name: mask 1110
    breaks: shared-store-all-pes
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=1110
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
