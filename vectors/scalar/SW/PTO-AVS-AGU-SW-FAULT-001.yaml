id: PTO-AVS-AGU-SW-FAULT-001
summary: SW leaves no effect when it faults
instruction: SW
origin: avs fill, with the model's results
run: sw a0, [a1, a2<<2]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xd8c276df68b26229, a1: 0x51d, a2: -10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x4f5}
  - name: off by 2
    given: {a0: 0x6709f5ff4c1625d5, a1: 0x52a, a2: 5}
    expect: {fault: DataAlignment, address: 0x53e}
  - name: misaligned and out of reach
    given: {a0: 0x2f4d9a76d561b095, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x29cd039b4d6a0af2, a1: 0xff4, a2: 3}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x3e0ad57126de590c, a1: 0xc38, a2: -14, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x935a34bece7615d6, a1: 0x200000000000788, a2: 12}
    expect: {fault: DataPage, address: 0x2000000000007b8}
  - name: the top of the address space
    given: {a0: 0x90e7906f47c4f248, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x4e0, 3, 31], memory: {0x4ec: 1dff417f}}
    run: sw t#2, [u#2, u#3<<2]
  - name: SrcL finds no u#4
    given: {t: [0x4bfc094033c7938f, 25, 15, 27], u: [28, 29, 30], memory: {0x890: 09027822}}
    run: sw t#1, [u#4, t#3<<2]
  - name: SrcR finds no t#3
    given: {t: [24, 25], u: [0x15eb31cf679915c4, 0x4e8, 30, 31], memory: {0x4d8: 4907ee4d}}
    run: sw u#1, [u#2, t#3<<2]
