id: PTO-AVS-AGU-LDI-U-FAULT-001
summary: LDI.U leaves no effect when it faults
instruction: LDI.U
origin: avs fill, with the model's results
run: ldi.u [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x551, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: ldi.u [a0, -8], ->t
    expect: {fault: DataAlignment, address: 0x549}
  - name: off by 2
    given: {a0: 0x4d9}
    run: ldi.u [a0, 9], ->a1
    expect: {fault: DataAlignment, address: 0x4e2}
  - name: off by 4
    given: {a0: 0x9ad}
    run: ldi.u [a0, -1], ->a1
    expect: {fault: DataAlignment, address: 0x9ac}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xff4}
    run: ldi.u [a0, 12], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf4, ring: 2}
    run: ldi.u [a0, 12], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000000000a72}
    run: ldi.u [a0, -10], ->a1
    expect: {fault: DataPage, address: 0x800000000000a68}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x690: 870b28e78be09b7e}}
    run: ldi.u [t#3, 6], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x890: ad0b9240943bab68}}
    run: ldi.u [u#1, -3], ->a0
