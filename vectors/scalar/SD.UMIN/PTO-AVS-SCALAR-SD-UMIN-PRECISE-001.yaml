id: PTO-AVS-SCALAR-SD-UMIN-PRECISE-001
summary: SD.UMIN leaves no effect when it faults
instruction: SD.UMIN
origin: avs fill, with the model's results
run: sd.umin.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x841, a1: 0x5ec83d0b444f016a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x841: 643a4f0b55149062}}
    expect: {fault: DataAlignment, address: 0x841}
  - name: off by 2
    given: {a0: 0x92a, a1: 0x4a21dd162109a09d, memory: {0x92a: 887d9eb2ffa29f66}}
    expect: {fault: DataAlignment, address: 0x92a}
  - name: off by 4
    given: {a0: 0x6d4, a1: 0x428b89d43abcd018, memory: {0x6d4: e8bd8e071c9b3260}}
    expect: {fault: DataAlignment, address: 0x6d4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x41f924ad53513e10}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x4d786a36c3b364a1}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4c8e0877ac9ff275, ring: 2, memory: {0xc00: 10ad887a7babd04c}}
    run: sd.umin.f [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000006d8, a1: 0x49b23d7c50383490}
    run: sd.umin [a0], a1
    expect: {fault: DataPage, address: 0x20000000000006d8}
  - name: the top of the address space
    given: {a0: -8, a1: 0x441b104840061c03}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x417c251501a51159, 30, 31], memory: {0x9e8: cbdf300e2b5bad64}}
    run: sd.umin.rlf [t#2], u#2
  - name: SrcR finds no u#2
    given: {t: [0x6e0, 25, 26, 27], u: [28], memory: {0x6e0: 3449ca591baa0c69}}
    run: sd.umin [t#1], u#2
