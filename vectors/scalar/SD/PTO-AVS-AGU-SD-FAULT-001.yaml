id: PTO-AVS-AGU-SD-FAULT-001
summary: SD leaves no effect when it faults
instruction: SD
origin: avs fill, with the model's results
run: sd a0, [a1, a2<<3]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xbd377845d7a2cdc0, a1: 0x909, a2: 14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x979}
  - name: off by 2
    given: {a0: 0xf75b9cd937b010d0, a1: 0x6ca, a2: -11}
    expect: {fault: DataAlignment, address: 0x672}
  - name: off by 4
    given: {a0: 0xa5ed8701851bd8a7, a1: 0x7dc, a2: 13}
    expect: {fault: DataAlignment, address: 0x844}
  - name: misaligned and out of reach
    given: {a0: 0xa1548c8c1634913, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x57fe00465da9f53d, a1: 0xfc8, a2: 7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x996f2dd60efb470f, a1: 0xc78, a2: -15, ring: 10}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x7cea45b92b37583a, a1: 0x2000000ad0, a2: -1}
    expect: {fault: DataPage, address: 0x2000000ac8}
  - name: the top of the address space
    given: {a0: 0x6bd911a8eb23b7ec, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xb18, -12, 31], memory: {0xab8: a1318382eecd1154}}
    run: sd t#4, [u#2, u#3<<3]
  - name: SrcL finds no u#2
    given: {t: [0x4752f1d1f949d818, 25, 1, 27], u: [28], memory: {0x640: cf1d035447aa37ea}}
    run: sd t#1, [u#2, t#3<<3]
  - name: SrcR finds no t#1
    given: {u: [0x274e2272f00b22ef, 0x770, 30, 31], memory: {0x7b8: 9fa9fab2b57c85cb}}
    run: sd u#1, [u#2, t#1<<3]
