id: PTO-AVS-AGU-HL-LHUIP-U-FAULT-001
summary: HL.LHUIP.U leaves no effect when it faults
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhuip.u [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x641, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhuip.u [a0, -10], ->t, u
    expect: {fault: DataAlignment, address: 0x637}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1009, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhuip.u [a0, -11], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc03, ring: 6}
    run: hl.lhuip.u [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000ae4}
    run: hl.lhuip.u [a0, 4], ->a1, a2
    expect: {fault: DataPage, address: 0x20000000000ae8}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xae0: 45bd15e8}}
    run: hl.lhuip.u [t#1, -6], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0xa28: 21e5b3bc}}
    run: hl.lhuip.u [u#4, -8], ->a0, a1
