id: PTO-AVS-SYS-BSE-EXEC-001
summary: BSE changes no architectural state and never faults on its operand
instruction: BSE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bse a0; lsrget 0, ->a1; BSTOP
cases:
- rule: BSE retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: underflow inexact, memory: {0x400: 69161c31189f83dc}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero underflow inexact, memory: {0x400: 3803b385261996bc}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid divide-by-zero overflow, memory: {0x400: 84ba740c64db593f}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid divide-by-zero inexact, memory: {0x400: 41ff6d5847ca1f6e}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0xb15d950c775decf5}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; bse a0; ldi [a0, 0], ->a1
    expect: {a1: 0xb15d950c775decf5, memory: {0x400: f5ec5d770c955db1}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; bse a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
