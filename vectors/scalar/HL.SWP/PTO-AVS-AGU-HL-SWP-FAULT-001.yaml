id: PTO-AVS-AGU-HL-SWP-FAULT-001
summary: HL.SWP leaves no effect when it faults
instruction: HL.SWP
origin: avs fill, with the model's results
run: hl.swp a0, a1, [a2, a3<<2]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x52b15366b74f9a1a, a1: 0x9918a56eb8721a9f, a2: 0x7a5, a3: 6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x7bd}
  - name: off by 2
    given: {a0: 0x1abbb909616d23e9, a1: 0xd42898232507f5a1, a2: 0x956, a3: 3}
    expect: {fault: DataAlignment, address: 0x962}
  - name: misaligned and out of reach
    given: {a0: 0x695b5030cebdc341, a1: 0xc321c2190fd588c4, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x44866086565e77ab, a1: 0x32b87906378707a0, a2: 0xfc4, a3: 14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x3125945868cfbf8b, a1: 0x24c8269379234f64, a2: 0xc28, a3: -11, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4be212793cc31b21, a1: 0x95258b6a9a41e9c6, a2: 0x80000000730, a3: -6}
    expect: {fault: DataPage, address: 0x80000000718}
  - name: the top of the address space
    given: {a0: 0xb468f67cc9d613e6, a1: 0x3ecda8f939395676, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x4b22d44a2b0ff7db, 0x8d4, -13], memory: {0x8a0: 5502566fcf7fd016}}
    run: hl.swp t#3, u#2, [u#3, u#4<<2]
  - name: SrcD1 finds no u#1
    given: {t: [0xe8f1f6ec2e6d55d5, 25, 0x7f8, 8], memory: {0x818: 8d289aee618d4894}}
    run: hl.swp t#1, u#1, [t#3, t#4<<2]
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [0x178efd84b5a50767, 0xc36a5e5b88b7baa6, 30, -9], memory: {0x6f8: 51c3d4edabbb10c9}}
    run: hl.swp u#1, u#2, [t#3, u#4<<2]
  - name: SrcR finds no u#1
    given: {t: [0xe92a98729a1e7e5b, 0xb292c69e3789d384, 0x890, 27], memory: {0x880: b7c5639bb9e6e92b}}
    run: hl.swp t#1, t#2, [t#3, u#1<<2]
