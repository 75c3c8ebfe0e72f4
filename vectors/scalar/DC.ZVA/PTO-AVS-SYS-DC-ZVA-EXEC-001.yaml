id: PTO-AVS-SYS-DC-ZVA-EXEC-001
summary: DC.ZVA changes no architectural state and never faults on its operand
instruction: DC.ZVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.zva a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.ZVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: divide-by-zero inexact, memory: {0x400: 36b87c08e02509e9}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: invalid divide-by-zero overflow, memory: {0x400: 66dff522355668f3}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid divide-by-zero overflow inexact, memory: {0x400: 75ec93c420b74273}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: overflow inexact, memory: {0x400: 5574f4463014958e}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0xdf91c6fdae154852}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.zva a0; ldi [a0, 0], ->a1
    expect: {a1: 0xdf91c6fdae154852, memory: {0x400: 524815aefdc691df}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.zva a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
