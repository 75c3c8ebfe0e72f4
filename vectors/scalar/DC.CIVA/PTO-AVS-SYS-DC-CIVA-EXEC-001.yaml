id: PTO-AVS-SYS-DC-CIVA-EXEC-001
summary: DC.CIVA changes no architectural state and never faults on its operand
instruction: DC.CIVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.civa a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.CIVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: divide-by-zero overflow underflow, memory: {0x400: 4803738f6ea09404}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero underflow, memory: {0x400: 2a7d6b096da8bb66}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid overflow inexact, memory: {0x400: ff0ffee3b3b0d15a}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid divide-by-zero underflow inexact, memory: {0x400: cf1dc55de1d258f1}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x2474590770d6d59f}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.civa a0; ldi [a0, 0], ->a1
    expect: {a1: 0x2474590770d6d59f, memory: {0x400: 9fd5d67007597424}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.civa a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
