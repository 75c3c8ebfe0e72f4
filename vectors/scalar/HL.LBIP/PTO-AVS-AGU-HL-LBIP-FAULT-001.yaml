id: PTO-AVS-AGU-HL-LBIP-FAULT-001
summary: HL.LBIP leaves no effect when it faults
instruction: HL.LBIP
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1006, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbip [a0, -7], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc08, ring: 4}
    run: hl.lbip [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000004d2}
    run: hl.lbip [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000004c8}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbip [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x512: 4f45}}
    run: hl.lbip [t#1, -13], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x946: a12d}}
    run: hl.lbip [u#2, 7], ->a0, a1
