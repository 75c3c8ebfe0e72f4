id: PTO-AVS-SYS-DC-CISW-EXEC-001
summary: DC.CISW changes no architectural state and never faults on its operand
instruction: DC.CISW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.cisw a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.CISW retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: invalid divide-by-zero overflow, memory: {0x400: 7a20305c7024ce3e}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero overflow underflow, memory: {0x400: c483f86f670c518c}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid divide-by-zero underflow, memory: {0x400: c2fcce295a86f3cb}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid inexact, memory: {0x400: aa350de3685059ef}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x1b72801642f70466}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.cisw a0; ldi [a0, 0], ->a1
    expect: {a1: 0x1b72801642f70466, memory: {0x400: 6604f7421680721b}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.cisw a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
