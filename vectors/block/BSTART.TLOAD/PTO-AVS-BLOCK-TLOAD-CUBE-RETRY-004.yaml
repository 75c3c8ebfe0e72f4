id: PTO-AVS-BLOCK-TLOAD-CUBE-RETRY-004
summary: "BSTART.TLOAD: rollback"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a1: 4}
run: |
  BSTART.TLOAD U16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: local, a misaligned base
    given: {a0: 0x42b, tile_capacity: 512, memory: {0x428: a5a5f21da5a5}}
    expect: {fault: DataAlignment, address: 0x42b}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  tags: [tile-capacity]
  cases:
  - name: local, again with the base mended
    given: {a0: 0x42a, tile_capacity: 512, memory: {0x428: a5a5f21da5a5}}
    expect:
      tiles:
        T#1: {dtype: U16, rows: [7666]}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: local, a fault after a bundle that ran
    given: {a0: 0x42b, a4: 0x42a, memory: {0x428: a5a5f21da5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      fault: DataAlignment
      address: 0x42b
      tiles:
        T#1: {dtype: U16, rows: [7666]}
  - name: Shared, a misaligned base
    given: {a0: 0x423, tile_capacity: 512, memory: {0x420: a5a58659a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x423}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  tags: [tile-capacity]
  cases:
  - name: Shared, again with the base mended
    given: {a0: 0x422, tile_capacity: 512, memory: {0x420: a5a58659a5a5}}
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
        S37: {dtype: U16, rows: [22918], initialized: 1111, published: true}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: Shared, a fault after a bundle that ran
    given: {a0: 0x423, a4: 0x422, memory: {0x420: a5a58659a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a4, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
      BSTART.TLOAD U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      fault: DataAlignment
      address: 0x423
      tiles:
        S37: {dtype: U16, rows: [22918], initialized: 1111, published: true}
  - name: CUBE, a misaligned base
    given: {a0: 0x42f, tile_capacity: 512, memory: {0x42c: a5a5d12fa5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: DataAlignment, address: 0x42f}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  tags: [tile-capacity]
  cases:
  - name: CUBE, again with the base mended
    given: {a0: 0x42e, tile_capacity: 512, memory: {0x42c: a5a5d12fa5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [12241], pad: 0}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  breaks: access-aligned
  cases:
  - name: CUBE, a fault after a bundle that ran
    given: {a0: 0x42f, a4: 0x42e, memory: {0x42c: a5a5d12fa5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a4, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      fault: DataAlignment
      address: 0x42f
      tiles:
        T#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [12241], pad: 0}
