id: PTO-AVS-AGU-SB-FAULT-001
summary: SB leaves no effect when it faults
instruction: SB
origin: avs fill, with the model's results
run: sb a0, [a1, a2]
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xedb6351b88c3e844, a1: 0xff5, a2: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xf26042f6ae18182e, a1: 0xc05, a2: -5, ring: 7}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x350fbae6d813c0, a1: 0x100000000ac1, a2: -9}
    expect: {fault: DataPage, address: 0x100000000ab8}
  - name: the top of the address space
    given: {a0: 0x80691a547655189e, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x762, -15, 31], memory: {0x753: c7}}
    run: sb t#4, [u#2, u#3]
  - name: SrcL finds no u#4
    given: {t: [0x94ac4cd9a304bd63, 25, 11, 27], u: [28, 29, 30], memory: {0xa69: 8f}}
    run: sb t#1, [u#4, t#3]
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x333e03bd49a09368, 0xab8, 30, 31], memory: {0xaac: df}}
    run: sb u#1, [u#2, t#4]
