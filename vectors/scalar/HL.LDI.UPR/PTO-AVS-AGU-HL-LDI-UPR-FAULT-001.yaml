id: PTO-AVS-AGU-HL-LDI-UPR-FAULT-001
summary: HL.LDI.UPR leaves no effect when it faults
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi.upr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x9f8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi.upr [a0, 9], ->t, u
    expect: {fault: DataAlignment, address: 0xa01}
  - name: off by 2
    given: {a0: 0x651}
    run: hl.ldi.upr [a0, -7], ->a1, a2
    expect: {fault: DataAlignment, address: 0x64a}
  - name: off by 4
    given: {a0: 0x948}
    run: hl.ldi.upr [a0, 12], ->a1, a2
    expect: {fault: DataAlignment, address: 0x954}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1003}
    run: hl.ldi.upr [a0, -3], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc06, ring: 13}
    run: hl.ldi.upr [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000000866}
    run: hl.ldi.upr [a0, -14], ->a1, a2
    expect: {fault: DataPage, address: 0x8000000000000858}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x720: 5d5556e4dc302f24}}
    run: hl.ldi.upr [t#4, 11], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x788: 21134b2900adc95b}}
    run: hl.ldi.upr [u#1, -8], ->a0, a1
