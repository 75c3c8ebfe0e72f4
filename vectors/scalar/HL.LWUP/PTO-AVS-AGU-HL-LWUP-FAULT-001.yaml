id: PTO-AVS-AGU-HL-LWUP-FAULT-001
summary: HL.LWUP leaves no effect when it faults
instruction: HL.LWUP
origin: avs fill, with the model's results
run: hl.lwup [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x7a0, a1: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwup [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x791}
  - name: off by 2
    given: {a0: 0x62d, a1: 5}
    expect: {fault: DataAlignment, address: 0x632}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xff0, a1: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwup [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf1, a1: 11, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000000559, a1: 15}
    expect: {fault: DataPage, address: 0x40000000000568}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 13, 30, 31], memory: {0x79c: f9842b3b798adcf1}}
    run: hl.lwup [t#3, u#2], ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x583, 25, 26, 27], memory: {0x578: 231ae1519f6375b1}}
    run: hl.lwup [t#1, u#1], ->a0, a1
