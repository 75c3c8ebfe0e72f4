id: PTO-AVS-AGU-HL-LDI-U-FAULT-001
summary: HL.LDI.U leaves no effect when it faults
instruction: HL.LDI.U
origin: avs fill, with the model's results
run: hl.ldi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x825, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi.u [a0, -4], ->t
    expect: {fault: DataAlignment, address: 0x821}
  - name: off by 2
    given: {a0: 0x830}
    run: hl.ldi.u [a0, 2], ->a1
    expect: {fault: DataAlignment, address: 0x832}
  - name: off by 4
    given: {a0: 0x548}
    run: hl.ldi.u [a0, -12], ->a1
    expect: {fault: DataAlignment, address: 0x53c}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xff5}
    run: hl.ldi.u [a0, 11], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf1, ring: 9}
    run: hl.ldi.u [a0, 15], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000004b3}
    run: hl.ldi.u [a0, -11], ->a1
    expect: {fault: DataPage, address: 0x40000000004a8}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x828: dd09b4567d83e1c3}}
    run: hl.ldi.u [t#1, 5], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x648: 2d1be2384b6589ab}}
    run: hl.ldi.u [u#1, 14], ->a0
