id: PTO-AVS-TILE-TESTTILEMEMORYCOMPLETIONANDRESTART-EXECUTION-001
summary: "PROGRAM: TLOAD rollback, TSTORE rollback"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a1: 4, tile_capacity: 512}
cases:
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: TLOAD, local, a misaligned base
    given: {a0: 0x413, memory: {0x410: a5a5133fa5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x413}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  tags: [tile-capacity]
  cases:
  - name: TLOAD, Shared, again with the base mended
    given: {a0: 0x416, memory: {0x414: a5a5b4d4a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U16, rows: [54452], initialized: 1111, published: true}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: TSTORE, local, a misaligned base
    given:
      a0: 0x413
      memory: {0x410: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [16147]}
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: DataAlignment, address: 0x413}
  - name: TSTORE, SPART, a misaligned base
    given:
      a0: 0x427
      memory: {0x424: a5a5a5a5a5a5}
      tiles:
        S37: {dtype: U16, rows: [57490], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TSTORE.SPART U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS S37, mask=1111
      BSTOP
    expect: {fault: DataAlignment, address: 0x427}
