id: PTO-AVS-AGU-HL-LHI-UPR-FAULT-001
summary: HL.LHI.UPR leaves no effect when it faults
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhi.upr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa0d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhi.upr [a0, -2], ->t, u
    expect: {fault: DataAlignment, address: 0xa0b}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xff4}
    run: hl.lhi.upr [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf4, ring: 7}
    run: hl.lhi.upr [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000a4c}
    run: hl.lhi.upr [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0x80000000a48}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x504: c135}}
    run: hl.lhi.upr [t#3, 1], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x668: 3f35}}
    run: hl.lhi.upr [u#4, -9], ->a0, a1
