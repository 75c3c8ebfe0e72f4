id: PTO-AVS-SCALAR-LD-SMAX-PRECISE-001
summary: LD.SMAX leaves no effect when it faults
instruction: LD.SMAX
origin: avs fill, with the model's results
run: ld.smax [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x619, a1: 0x723d53194b346dac, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x619: ca90942f6bf87649}}
    run: ld.smax.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x619}
  - name: off by 2
    given: {a0: 0x4fa, a1: 0x60e29fccd8791ab4, memory: {0x4fa: 5d990b53f2118b51}}
    run: ld.smax.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x4fa}
  - name: off by 4
    given: {a0: 0x974, a1: 0x5462436ba2432f24, memory: {0x974: 2e0f0cbfbcf67545}}
    run: ld.smax.aqf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x974}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x63f6b6e59673d7e5}
    run: ld.smax.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x5ca0ccc0f4287fa9}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x6848c73c76b9a883, ring: 7, memory: {0xc00: 085268f5e52e4446}}
    run: ld.smax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000000009a0, a1: 0x773f4337067a9ae5}
    expect: {fault: DataPage, address: 0x100000000009a0}
  - name: the top of the address space
    given: {a0: -8, a1: 0x5d2030c77e6fd952}
    run: ld.smax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x79310c91fc13891e, 30, 31], memory: {0x780: 9181504c7d653f4c}}
    run: ld.smax.rlf [t#4], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x670, 25, 26, 27], u: [28, 29, 30], memory: {0x670: 1f1d08e4bf3a646e}}
    run: ld.smax.rlf [t#1], u#4, ->a0
