id: PTO-AVS-SYS-BWT-EXEC-001
summary: BWT changes no architectural state and never faults on its operand
instruction: BWT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwt a0; lsrget 0, ->a1; BSTOP
cases:
- rule: BWT retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: overflow underflow, memory: {0x400: 61ce80813a94beee}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid underflow, memory: {0x400: 5ca470e4de853b89}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid overflow, memory: {0x400: 0ba7933feac0af54}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid divide-by-zero overflow inexact, memory: {0x400: 98f742a03a1c1bd5}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0xc1a4980f980a59f4}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; bwt a0; ldi [a0, 0], ->a1
    expect: {a1: 0xc1a4980f980a59f4, memory: {0x400: f4590a980f98a4c1}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; bwt a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
