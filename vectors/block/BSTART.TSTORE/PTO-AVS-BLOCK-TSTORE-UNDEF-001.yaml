id: PTO-AVS-BLOCK-TSTORE-UNDEF-001
summary: Storing a Shared register that holds nothing leaves it empty
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given: {a1: 8}
run: |
  BSTART.TSTORE U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS S37, mask=1111
  B.IOR a0, a1
  BSTOP
cases:
- rule: What no PE has written is stored as any value, from the least capacity that fits, and nothing is allocated
  cases:
  - name: an unallocated register
    given: {a0: 0x45a, memory: {0x45a: 62dc24a27e5bcef5 740cdb7934c6d8a0 61730add13782d70 16a5c5de3612}}
    expect: {memory: {0x45a: xxxxxxxx7e5bcef5 xxxxxxxx34c6d8a0 xxxxxxxx13782d70 xxxxxxxx}}
  - name: a quarter of 128 bytes
    given: {a0: 0x45a, memory: {0x45a: 62dc24a27e5bcef5 740cdb7934c6d8a0 61730add13782d70 16a5c5de3612}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x462: xxxxxxxx}}
  - name: a quarter of 256 bytes
    given: {a0: 0x47e, memory: {0x47e: e5264e535d3e033c 866756c5e58c5694 6da1121551318cda 75ed780ce74020b0 f5813be33ae5}}
    run: |
      BSTART.TSTORE.SPART U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS S37, mask=0100
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x48e: xxxxxxxx51318cda xxxxxxxx}}
- rule: What no PE has written is stored as any value, from the least capacity that fits, and nothing is allocated
  tags: [default-dimensions]
  cases:
  - name: no dimensions
    given: {a0: 0x45a, memory: {0x45a: 62dc24a27e5bcef5 740cdb7934c6d8a0 61730add13782d70 16a5c5de3612}}
    run: BSTART.TSTORE U16; B.IOS S37, mask=1111; B.IOR a0, a1; BSTOP
    expect: {memory: {0x45a: xxxx}}
- rule: What no PE has written is stored as any value, from the least capacity that fits, and nothing is allocated
  cases:
  - name: two quarters unwritten
    given:
      a0: 0x45a
      memory: {0x45a: 62dc24a27e5bcef5 740cdb7934c6d8a0 61730add13782d70 16a5c5de3612}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: false
          rows: |
            27035 63390
            34577 29956
            _ _
            _ _
    expect: {memory: {0x45a: 9b699ef77e5bcef5 1187047534c6d8a0 xxxxxxxx13782d70 xxxxxxxx}}
- rule: Such a store still accesses memory
  breaks: access-aligned
  cases:
  - name: a misaligned address
    given: {a0: 0x401, memory: {0x45a: 62dc24a27e5bcef5 740cdb7934c6d8a0 61730add13782d70 16a5c5de3612}}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOS S37, mask=1111
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
