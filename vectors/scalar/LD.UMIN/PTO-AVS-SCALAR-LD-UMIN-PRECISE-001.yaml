id: PTO-AVS-SCALAR-LD-UMIN-PRECISE-001
summary: LD.UMIN leaves no effect when it faults
instruction: LD.UMIN
origin: avs fill, with the model's results
run: ld.umin.aqrlf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x649, a1: 0x5926ade583feff83, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x649: 4a5431432f46b97f}}
    run: ld.umin.f [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x649}
  - name: off by 2
    given: {a0: 0x60a, a1: 0x45314c59f1d735bc, memory: {0x60a: 102d352083d9a762}}
    expect: {fault: DataAlignment, address: 0x60a}
  - name: off by 4
    given: {a0: 0xadc, a1: 0x49bb62c206060b09, memory: {0xadc: 282749ce86f83f56}}
    expect: {fault: DataAlignment, address: 0xadc}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x43df5c947257d0f3}
    run: ld.umin.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x469eed10e68c75c9}
    run: ld.umin [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x5093c0ca4a3d4043, ring: 13, memory: {0xc00: 27851bfa3df5b867}}
    run: ld.umin.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000004a0, a1: 0x404c23898a4df5dc}
    run: ld.umin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000004a0}
  - name: the top of the address space
    given: {a0: -8, a1: 0x442aad6927097769}
    run: ld.umin.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x48d82e716ee15814, 30, 31], memory: {0x448: 5987304de67ae26c}}
    run: ld.umin.rl [t#4], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x4f0, 25, 26, 27], u: [28, 29], memory: {0x4f0: c8019222a63f3968}}
    run: ld.umin.rlf [t#1], u#3, ->a0
