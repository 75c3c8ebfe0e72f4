id: PTO-AVS-SYS-BWI-EXEC-001
summary: BWI changes no architectural state and never faults on its operand
instruction: BWI
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwi a0; lsrget 0, ->a1; BSTOP
cases:
- rule: BWI retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: overflow underflow inexact, memory: {0x400: 46569b0880ecb844}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero overflow, memory: {0x400: 73841f8d936fef82}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: divide-by-zero inexact, memory: {0x400: 3b42f586b078d470}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: divide-by-zero overflow inexact, memory: {0x400: 888a76a98741d2fe}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x2608520ec89d6df5}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; bwi a0; ldi [a0, 0], ->a1
    expect: {a1: 0x2608520ec89d6df5, memory: {0x400: f56d9dc80e520826}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; bwi a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
