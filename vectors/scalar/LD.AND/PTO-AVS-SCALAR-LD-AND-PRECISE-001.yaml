id: PTO-AVS-SCALAR-LD-AND-PRECISE-001
summary: LD.AND leaves no effect when it faults
instruction: LD.AND
origin: avs fill, with the model's results
run: ld.and.aqf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa99, a1: 0xc852a5af15d1e50b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa99: 334829de2d6bafd8}}
    run: ld.and [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa99}
  - name: off by 2
    given: {a0: 0x7f2, a1: 0x45838f9b44af0729, memory: {0x7f2: bfcce94d68efce76}}
    run: ld.and.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x7f2}
  - name: off by 4
    given: {a0: 0x63c, a1: 0xb9a81421a561d89a, memory: {0x63c: 8b1e9a6c06f08cf6}}
    run: ld.and.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x63c}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x575792fd90cc579f}
    run: ld.and.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x40deef3b5518d5f5}
    run: ld.and [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xd8f549530842969d, ring: 2, memory: {0xc00: ca1cd38fcdf08235}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000000005a8, a1: 0x9e16f06b95a63be0}
    expect: {fault: DataPage, address: 0x40000000000005a8}
  - name: the top of the address space
    given: {a0: -8, a1: 0x78b1ce7d515a1d58}
    run: ld.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x74a19bebb42eb0e3, 30, 31], memory: {0xa90: 06ce0e625a079bc4}}
    run: ld.and.aq [t#2], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x530, 25, 26, 27], u: [28], memory: {0x530: c588c7fa9997fa86}}
    run: ld.and [t#1], u#2, ->a0
