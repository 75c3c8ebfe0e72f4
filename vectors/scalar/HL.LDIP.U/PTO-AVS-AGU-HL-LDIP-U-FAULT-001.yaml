id: PTO-AVS-AGU-HL-LDIP-U-FAULT-001
summary: HL.LDIP.U leaves no effect when it faults
instruction: HL.LDIP.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldip.u [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4e8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldip.u [a0, 9], ->t, u
    expect: {fault: DataAlignment, address: 0x4f1}
  - name: off by 2
    given: {a0: 0x50f}
    run: hl.ldip.u [a0, -5], ->a1, a2
    expect: {fault: DataAlignment, address: 0x50a}
  - name: off by 4
    given: {a0: 0x87e}
    run: hl.ldip.u [a0, -2], ->a1, a2
    expect: {fault: DataAlignment, address: 0x87c}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1004, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldip.u [a0, -12], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc04, ring: 14}
    run: hl.ldip.u [a0, -12], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000094f}
    run: hl.ldip.u [a0, -7], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000000948}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x980: eb403642afcb1dbf ef01fdf1bc586776}}
    run: hl.ldip.u [t#1, 9], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x9a8: ad684db8fbc32bd4 6fefff5e255e3e46}}
    run: hl.ldip.u [u#3, 5], ->a0, a1
