id: PTO-AVS-SCALAR-SC-H-PRECISE-001
summary: SC.H writes no result when it faults
instruction: SC.H
origin: avs fill, with the model's results
cases:
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xf7cdb578fb20a26c, a1: 0x801, a2: -91, x3: 0x800, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: c6e6}}
    run: lr.h [x3], ->zero; sc.h a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
- rule: In the reserved line, a bad address faults, and neither memory nor the destination changes
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: out of reach after a change of ring
    given: {a0: 0xa1dcad9fd7b86b65, a1: 0xc00, a2: -91, s0: 2, x3: 0xc00, memory: {0xc00: 1168}}
    run: BSTART.SYS FALL; lr.h [x3], ->zero; ssrset s0, CORE_STATE; sc.h.aqrl a0, [a1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {x3: 0x740, t: [24, 25], u: [28, 0x75a, 30, 31], memory: {0x75a: 6a39}}
    run: lr.h [x3], ->zero; sc.h.rl t#3, [u#2], ->a0
  - name: SrcR finds no u#3
    given: {x3: 0x5c0, t: [0x47dcf2f5ef51606c, 25, 26, 27], u: [28, 29], memory: {0x5fc: 8258}}
    run: lr.h [x3], ->zero; sc.h.aqrl t#1, [u#3], ->a0
