id: PTO-AVS-SYS-BC-IVA-EXEC-001
summary: BC.IVA changes no architectural state and never faults on its operand
instruction: BC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bc.iva a0; lsrget 0, ->a1; BSTOP
cases:
- rule: BC.IVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: overflow, memory: {0x400: 828df24fe9e949db}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: overflow underflow, memory: {0x400: cd1acb5340a89a95}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid divide-by-zero overflow inexact, memory: {0x400: 0784df722887f34b}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid overflow underflow, memory: {0x400: 80df54837c354c23}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x6b267a0a6ba2326c}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; bc.iva a0; ldi [a0, 0], ->a1
    expect: {a1: 0x6b267a0a6ba2326c, memory: {0x400: 6c32a26b0a7a266b}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; bc.iva a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
