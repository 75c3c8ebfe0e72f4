id: PTO-AVS-AGU-HL-SBIP-FAULT-001
summary: HL.SBIP leaves no effect when it faults
instruction: HL.SBIP
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x154f067ec244d7dd, a1: 0x4ce02c64e4fe6d2e, a2: 0x1003, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbip a0, a1, [a2, -4]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x7a833cfd80f4829e, a1: 0xdcd4cf3052f0943d, a2: 0xc0a, ring: 2}
    run: hl.sbip a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x42fde9e5c2883238, a1: 0x591a81efa9bcd14f, a2: 0x1000000000004ad}
    run: hl.sbip a0, a1, [a2, -5]
    expect: {fault: DataPage, address: 0x1000000000004a8}
  - name: the top of the address space
    given: {a0: 0x6c30b58f652e8c76, a1: 0xc9dea6b05e278927, a2: -1}
    run: hl.sbip a0, a1, [a2, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0xa7fc27ab4ea7ed38, 0x524, 31], memory: {0x515: 39f7}}
    run: hl.sbip t#3, u#2, [u#3, -15]
  - name: SrcD1 finds no u#3
    given: {t: [0xfaee0e0434a74d67, 25, 0x555, 27], u: [28, 29], memory: {0x550: abb9}}
    run: hl.sbip t#1, u#3, [t#3, -5]
  - name: SrcR finds no t#1
    given: {u: [0xb363d50418919d7b, 0x4bc6364bbefcc5f0, 30, 31], memory: {0x677: 1939}}
    run: hl.sbip u#1, u#2, [t#1, -1]
