id: PTO-AVS-SYS-IC-IVA-EXEC-001
summary: IC.IVA changes no architectural state and never faults on its operand
instruction: IC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ic.iva a0; lsrget 0, ->a1; BSTOP
cases:
- rule: IC.IVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: overflow underflow inexact, memory: {0x400: 3172c4841a84292c}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid divide-by-zero underflow, memory: {0x400: de476118434384c5}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid divide-by-zero underflow, memory: {0x400: 5a0d57212ba9251d}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: divide-by-zero overflow underflow, memory: {0x400: 673ca9492a0f40c7}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x58199a9bab95b906}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; ic.iva a0; ldi [a0, 0], ->a1
    expect: {a1: 0x58199a9bab95b906, memory: {0x400: 06b995ab9b9a1958}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; ic.iva a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
