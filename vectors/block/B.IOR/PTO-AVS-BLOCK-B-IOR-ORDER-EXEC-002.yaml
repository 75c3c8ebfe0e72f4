id: PTO-AVS-BLOCK-B-IOR-ORDER-EXEC-002
summary: The order and aliasing of B.IOR's GPRs
instruction: B.IOR
origin: avs fill, with the model's results
cases:
- rule: Position decides a GPR's role, not its number
  cases:
  - name: a1, a0
    given: {a0: 1, a1: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a1, a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [9 8 7]}
  - name: x3, sp
    given: {sp: 1, x3: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x3, sp
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [9 8 7]}
  - name: s4, ra
    given: {ra: 1, s4: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s4, ra
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [9 8 7]}
  - name: one GPR in both
    given: {a5: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a5, a5
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [1 0 0xffffffff]}
  - name: zero first
    given: {a0: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR zero, a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0 0xffffffff 0xfffffffe]}
- rule: B.IOR binds registers, which are read at the commit
  cases:
  - name: a GPR that the body changes
    given: {a0: 9, a1: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      addi a0, 30, ->a0
      BSTOP
    expect:
      a0: 39
      tiles:
        T#1: {dtype: U32, rows: [39 38 37]}
