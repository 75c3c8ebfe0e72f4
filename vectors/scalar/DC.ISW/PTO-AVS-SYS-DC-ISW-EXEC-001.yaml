id: PTO-AVS-SYS-DC-ISW-EXEC-001
summary: DC.ISW changes no architectural state and never faults on its operand
instruction: DC.ISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.isw a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.ISW retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: overflow, memory: {0x400: c482133925664ec3}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid divide-by-zero underflow, memory: {0x400: 12a0f106eccef31d}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid underflow inexact, memory: {0x400: 3426679a1608538b}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid divide-by-zero, memory: {0x400: 844f13b51bc8bf7b}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x4022244f64bb89d1}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.isw a0; ldi [a0, 0], ->a1
    expect: {a1: 0x4022244f64bb89d1, memory: {0x400: d189bb644f242240}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.isw a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
