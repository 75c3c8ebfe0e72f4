id: PTO-AVS-AGU-SD-U-FAULT-001
summary: SD.U leaves no effect when it faults
instruction: SD.U
origin: avs fill, with the model's results
run: sd.u a0, [a1, a2]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x1e15ff98f9714d57, a1: 0x5ea, a2: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x5e9}
  - name: off by 2
    given: {a0: 0x9bc8ec7f58634788, a1: 0x633, a2: 15}
    expect: {fault: DataAlignment, address: 0x642}
  - name: off by 4
    given: {a0: 0x705d3e9480b5c87f, a1: 0x7b1, a2: 11}
    expect: {fault: DataAlignment, address: 0x7bc}
  - name: misaligned and out of reach
    given: {a0: 0xaf8f754e3f44771c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1f3b883ff5f655c2, a1: 0x1009, a2: -9}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xd5c719e44f049cd6, a1: 0xbf3, a2: 13, ring: 12}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x85a4713efea6fc7f, a1: 0x4000000000849, a2: -1}
    expect: {fault: DataPage, address: 0x4000000000848}
  - name: the top of the address space
    given: {a0: 0xc9a2d8787ac3ee2f, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x7cf, -15, 31], memory: {0x7c0: 2d078cba5e274771}}
    run: sd.u t#2, [u#2, u#3]
  - name: SrcL finds no u#2
    given: {t: [0xdf8b8aad13197383, 25, -14, 27], u: [28], memory: {0xa28: 39be8333ca91cb3e}}
    run: sd.u t#1, [u#2, t#3]
  - name: SrcR finds no t#3
    given: {t: [24, 25], u: [0x910791b95704f465, 0x6a5, 30, 31], memory: {0x6a8: 89f0ab0a8608ad25}}
    run: sd.u u#1, [u#2, t#3]
