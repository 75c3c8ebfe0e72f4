id: PTO-AVS-SCALAR-CASB-PRECISE-001
summary: CASB leaves no effect when it faults
instruction: CASB
origin: avs fill, with the model's results
run: casb.aq [a0], a1, a2, ->a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x8dd7915f7b0a21b4, a2: 0xacc15bc69758d843, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: casb.aq [a0], a1, a2, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x1acda0da458975fb, a2: 0x9132c92df60ec510, ring: 2, memory: {0xc00: fb}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000000005a0, a1: 0x631b1417b5c9bca3, a2: 0x3be8f51df53e4c95}
    run: casb.aqrl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x2000000000005a0}
  - name: the top of the address space
    given: {a0: -1, a1: 0x684ddce2d9335f30, a2: 0x431939e8bfd28f36}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x5171e00ceb53e4dd, 0x9923044011cd7cc5, 31], memory: {0x7ea: dd}}
    run: casb.aqrl [t#3], u#2, u#3, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x541, 25, 0x195af5bcbc956cd0, 27], u: [28, 29], memory: {0x541: 40}}
    run: casb.aq [t#1], u#3, t#3, ->a0
  - name: SrcD finds no t#2
    given: {t: [24], u: [0x657, 0x44ebbb5211f4ded, 30, 31], memory: {0x657: ed}}
    run: casb.aqrl [u#1], u#2, t#2, ->a0
