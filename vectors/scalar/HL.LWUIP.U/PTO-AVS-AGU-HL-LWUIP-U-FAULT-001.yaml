id: PTO-AVS-AGU-HL-LWUIP-U-FAULT-001
summary: HL.LWUIP.U leaves no effect when it faults
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwuip.u [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x8d7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwuip.u [a0, -10], ->t, u
    expect: {fault: DataAlignment, address: 0x8cd}
  - name: off by 2
    given: {a0: 0x5a0}
    run: hl.lwuip.u [a0, 14], ->a1, a2
    expect: {fault: DataAlignment, address: 0x5ae}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfef, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwuip.u [a0, 13], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfb, ring: 9}
    run: hl.lwuip.u [a0, 1], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000000984}
    run: hl.lwuip.u [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000000980}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x544: e32d4f817541f989}}
    run: hl.lwuip.u [t#1, 4], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x680: 51fab3158d095a48}}
    run: hl.lwuip.u [u#2, 12], ->a0, a1
