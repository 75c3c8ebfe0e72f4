id: PTO-AVS-AGU-HL-LWI-UPO-FAULT-001
summary: HL.LWI.UPO leaves no effect when it faults
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.upo [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x87d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi.upo [a0, 2], ->t, u
    expect: {fault: DataAlignment, address: 0x87d}
  - name: off by 2
    given: {a0: 0xa7e}
    run: hl.lwi.upo [a0, -10], ->a1, a2
    expect: {fault: DataAlignment, address: 0xa7e}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: hl.lwi.upo [a0, -6], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lwi.upo [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000908}
    run: hl.lwi.upo [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x20000000908}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x48c: 21e1f566}}
    run: hl.lwi.upo [t#4, 3], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x620: 1dca5041}}
    run: hl.lwi.upo [u#4, 13], ->a0, a1
