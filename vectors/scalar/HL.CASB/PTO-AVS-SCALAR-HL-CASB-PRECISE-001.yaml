id: PTO-AVS-SCALAR-HL-CASB-PRECISE-001
summary: HL.CASB leaves no effect when it faults
instruction: HL.CASB
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xb969213006e68bc8, a2: 0xa1814408aae520f4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.casb.aqrl [a0], a1, a2, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x26964f5ddfaea903, a2: 0xc5e4f7324392e524, ring: 2, memory: {0xc00: 03}}
    run: hl.casb.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000a48, a1: 0xb16ee39dc33aa92d, a2: 0x74d8013339f08271}
    run: hl.casb.f [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000000000a48}
  - name: the top of the address space
    given: {a0: -1, a1: 0x2873107d3f842468, a2: 0xc54ccad1eb6ff15f}
    run: hl.casb.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xa92560e43ad93871, 0x753786ff263bc65e, 31], memory: {0x79a: 71}}
    run: hl.casb.aqrlf [t#2], u#2, u#3, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x5b0, 25, 0x453825c1270bb884, 27], u: [28], memory: {0x5b0: cc}}
    run: hl.casb.aqrlf [t#1], u#2, t#3, ->a0
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [0x659, 0xd00d9c285ab83bf0, 30, 31], memory: {0x659: f0}}
    run: hl.casb.rl [u#1], u#2, t#4, ->a0
