id: PTO-AVS-SCALAR-LD-XOR-PRECISE-001
summary: LD.XOR leaves no effect when it faults
instruction: LD.XOR
origin: avs fill, with the model's results
run: ld.xor [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa61, a1: 0xfafb23d8e0276a7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa61: ebed43a100f9e8ce}}
    run: ld.xor.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xa61}
  - name: off by 2
    given: {a0: 0x6b2, a1: 0xe6afc2b6919abc81, memory: {0x6b2: 0b57b91eaabcc06d}}
    run: ld.xor.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x6b2}
  - name: off by 4
    given: {a0: 0x8d4, a1: 0xd2cff3d74cd72a1d, memory: {0x8d4: 29895cd2e9b7f8b6}}
    run: ld.xor.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x8d4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x4e9c9b6d261a9341}
    run: ld.xor.aqf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x9d0212f6c5ba76d4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xa317bca0a563b8ab, ring: 2, memory: {0xc00: bd15672b5f16bc76}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000000660, a1: 0x197bb76b3f5b5df8}
    expect: {fault: DataPage, address: 0x10000000000660}
  - name: the top of the address space
    given: {a0: -8, a1: 0x3b5b8f2a06032914}
    run: ld.xor.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x3e9379998a33fb93, 30, 31], memory: {0x6a0: 59e229338b74a938}}
    run: ld.xor.aq [t#1], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x4c0, 25, 26, 27], u: [28], memory: {0x4c0: afe66392c77136fb}}
    run: ld.xor.rl [t#1], u#2, ->a0
