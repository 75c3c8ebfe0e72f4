id: PTO-AVS-SYS-BWE-EXEC-001
summary: BWE changes no architectural state and never faults on its operand
instruction: BWE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwe a0; lsrget 0, ->a1; BSTOP
cases:
- rule: BWE retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: divide-by-zero inexact, memory: {0x400: bf16bd7f26be8bba}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid, memory: {0x400: 7348ac82261ef106}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: divide-by-zero overflow underflow inexact, memory: {0x400: 50b1015d31e965b0}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: divide-by-zero overflow underflow inexact, memory: {0x400: f03b14b8d306582a}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x53f5a1565d951b8c}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; bwe a0; ldi [a0, 0], ->a1
    expect: {a1: 0x53f5a1565d951b8c, memory: {0x400: 8c1b955d56a1f553}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; bwe a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
