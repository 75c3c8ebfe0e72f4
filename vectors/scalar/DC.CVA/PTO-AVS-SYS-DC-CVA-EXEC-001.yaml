id: PTO-AVS-SYS-DC-CVA-EXEC-001
summary: DC.CVA changes no architectural state and never faults on its operand
instruction: DC.CVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cva a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.CVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: divide-by-zero inexact, memory: {0x400: aea21a7ffeed67f0}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero overflow inexact, memory: {0x400: 36042c50bada5d7f}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: divide-by-zero, memory: {0x400: 1853ae45d47832e2}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: divide-by-zero inexact, memory: {0x400: 9d9e55c542b1b638}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0xd806a9196bd609e3}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.cva a0; ldi [a0, 0], ->a1
    expect: {a1: 0xd806a9196bd609e3, memory: {0x400: e309d66b19a906d8}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.cva a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
