id: PTO-AVS-SYS-DC-CSW-EXEC-001
summary: DC.CSW changes no architectural state and never faults on its operand
instruction: DC.CSW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.csw a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.CSW retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: underflow, memory: {0x400: 0de594e8981253ac}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid underflow, memory: {0x400: a24f65c27c53bbae}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid underflow inexact, memory: {0x400: e7d7fba0bd2f7c71}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid overflow, memory: {0x400: 63f7b8e587d8b2ac}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0xbd99790adea84de5}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.csw a0; ldi [a0, 0], ->a1
    expect: {a1: 0xbd99790adea84de5, memory: {0x400: e54da8de0a7999bd}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.csw a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
