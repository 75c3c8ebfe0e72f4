id: PTO-AVS-AGU-HL-SHIP-ALIAS-001
summary: HL.SHIP takes its operands from any register or queue, even one that it writes
instruction: HL.SHIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x9aa, 25, 26, 0xf6b7a652be8b1109], u: [28, 29, 0xdd76a656f14be138, 31], memory: {0x9b6: 8b52edba}}
    run: hl.ship t#4, u#3, [t#1, 6]
    expect: {memory: {0x9b6: 091138e1}}
  - name: full queues, U first
    given: {t: [0xdc656ef88b77005c, 25, 26, 27], u: [28, 29, 0xac0, 0x5512f5035b31a17a], memory: {0xac6: c93cfd1e}}
    run: hl.ship u#4, t#1, [u#3, 3]
    expect: {memory: {0xac6: 7aa15c00}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x6c2, memory: {0x6a4: cf850bd2}}
    run: hl.ship s0, s0, [s0, -15]
    expect: {memory: {0x6a4: c206c206}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x164f0d2e216472e5, a1: 0x71a, memory: {0x6fe: 45bc4b91}}
    run: hl.ship zero, a0, [a1, -14]
    expect: {memory: {0x6fe: 0000e572}}
  - name: SrcD1 is zero
    given: {a0: 0xd85f3243a9d71d20, a1: 0xa06, memory: {0x9fc: a74eaf86}}
    run: hl.ship a0, zero, [a1, -5]
    expect: {memory: {0x9fc: 201d0000}}
  - name: SrcR is zero
    given: {a0: 0x3a221bcf1201cba0, a1: 0x7bba91d1f503deaa, memory: {0x5f4: 1b219f5b}}
    run: hl.ship a0, a1, [zero, 0x2fa]
    expect: {memory: {0x5f4: a0cbaade}}
