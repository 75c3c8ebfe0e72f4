id: PTO-AVS-SCALAR-SD-ADD-PRECISE-001
summary: SD.ADD leaves no effect when it faults
instruction: SD.ADD
origin: avs fill, with the model's results
run: sd.add.rl [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x871, a1: 0x431eacce7ee283a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x871: 8d9458cb9d9d4c1a}}
    expect: {fault: DataAlignment, address: 0x871}
  - name: off by 2
    given: {a0: 0x61a, a1: 0x90065b7c510b2d16, memory: {0x61a: cd76ac120c9c73bc}}
    expect: {fault: DataAlignment, address: 0x61a}
  - name: off by 4
    given: {a0: 0x6dc, a1: 0x7b37666ce6ef6295, memory: {0x6dc: 434a8e42fad65719}}
    run: sd.add.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x6dc}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x912910153a9cd161}
    run: sd.add.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x3a10d2968486ca5b}
    run: sd.add.rlf [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x53c24eb904f61326, ring: 2, memory: {0xc00: 3786c448659c3820}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000628, a1: 0x3a6e05e41319728c}
    expect: {fault: DataPage, address: 0x10000000628}
  - name: the top of the address space
    given: {a0: -8, a1: 0x13e431f27073cb77}
    run: sd.add [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x1202bda679b74688, 30, 31], memory: {0x970: 012a1672a3fa1230}}
    run: sd.add.f [t#3], u#2
  - name: SrcR finds no u#1
    given: {t: [0x768, 25, 26, 27], memory: {0x768: 29dbc3f27e5cbece}}
    run: sd.add [t#1], u#1
