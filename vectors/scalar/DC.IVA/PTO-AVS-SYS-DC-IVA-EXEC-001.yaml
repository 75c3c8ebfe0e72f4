id: PTO-AVS-SYS-DC-IVA-EXEC-001
summary: DC.IVA changes no architectural state and never faults on its operand
instruction: DC.IVA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.iva a0; lsrget 0, ->a1; BSTOP
cases:
- rule: DC.IVA retires in any ring, and leaves its bundle open and the state as it was
  given: {a0: 0x400}
  cases:
  - name: in ring 0
    given: {flags: invalid divide-by-zero overflow underflow inexact, memory: {0x400: 70c4438a391124bd}}
    expect: {a1: 0x100}
  - name: in ring 1
    given: {ring: 1, flags: divide-by-zero underflow, memory: {0x400: 9d0af504c3e7fbfb}}
    expect: {a1: 0x100}
  - name: in ring 2
    given: {ring: 2, flags: invalid overflow underflow inexact, memory: {0x400: 7379376de82bb289}}
    expect: {a1: 0x100}
  - name: in ring 15
    given: {ring: 15, flags: invalid divide-by-zero overflow, memory: {0x400: e39a5503aae87cac}}
    expect: {a1: 0x100}
  - name: after a store
    given: {a2: 0x622edf1199ccc167}
    run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.iva a0; ldi [a0, 0], ->a1
    expect: {a1: 0x622edf1199ccc167, memory: {0x400: 67c1cc9911df2e62}}
- rule: Its operand is never checked as an address
  run: BSTART.SYS FALL; dc.iva a0
  expect: {}
  cases:
  - name: zero
  - name: odd
    given: {a0: 0x401}
  - name: not canonical
    given: {a0: 0x800000000000}
  - name: all ones
    given: {a0: -1}
