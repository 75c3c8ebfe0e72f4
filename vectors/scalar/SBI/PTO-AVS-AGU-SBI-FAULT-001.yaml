id: PTO-AVS-AGU-SBI-FAULT-001
summary: SBI leaves no effect when it faults
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x76d3929f860f02e8, a1: 0xff1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: sbi a0, [a1, 15]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x6e27e9d556a3e8f7, a1: 0xbfc, ring: 2}
    run: sbi a0, [a1, 4]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x70da59c12ee352ec, a1: 0x80000082a}
    run: sbi a0, [a1, -2]
    expect: {fault: DataPage, address: 0x800000828}
  - name: the top of the address space
    given: {a0: 0x1551bb503035a2fc, a1: -1}
    run: sbi a0, [a1, 0]
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xa73, 30, 31], memory: {0xa82: db}}
    run: sbi t#4, [u#2, 15]
  - name: SrcR finds no u#3
    given: {t: [0xafe75a2119388691, 25, 26, 27], u: [28, 29], memory: {0x611: fb}}
    run: sbi t#1, [u#3, 6]
