id: PTO-AVS-AGU-HL-SDI-UPO-ALIAS-001
summary: HL.SDI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x4a1d381a819d6512, 26, 27], u: [28, 29, 0x9d8, 31], memory: {0x9d8: 93d6446515f4e0d9}}
    run: hl.sdi.upo t#2, [u#3, -4], ->u
    expect: {u: [0x9d4, 28, 29, 0x9d8], memory: {0x9d8: 12659d811a381d4a}}
  - name: U to T
    given: {t: [24, 25, 0x6d0, 27], u: [0x98e786f024e8fa84, 29, 30, 31], memory: {0x6d0: 49d5f0d11abba886}}
    run: hl.sdi.upo u#1, [t#3, 11], ->t
    expect: {t: [0x6db, 24, 25, 0x6d0], memory: {0x6d0: 84fae824f086e798}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa10, s0: 0xa0c4b65351a59c4b, memory: {0xa10: a1f5b6aefe2999f5}}
    run: hl.sdi.upo s0, [a0, 3], ->s0
    expect: {s0: 0xa13, memory: {0xa10: 4b9ca55153b6c4a0}}
  - name: RegDst is SrcR
    given: {a0: 0x5ee8e8f351c95f1e, s0: 0xa20, memory: {0xa20: 11faedd4dc4bdf5c}}
    run: hl.sdi.upo a0, [s0, -6], ->s0
    expect: {s0: 0xa1a, memory: {0xa20: 1e5fc951f3e8e85e}}
  - name: one register in every source
    given: {a0: -91, s0: 0x738, memory: {0x738: 2f1aa8bd5817efd3}}
    run: hl.sdi.upo s0, [s0, 10], ->a0
    expect: {a0: 0x742, memory: {0x738: 3807000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa30, a1: -91, memory: {0xa30: 9f2cc5eaf54d9bbe}}
    run: hl.sdi.upo zero, [a0, -14], ->a1
    expect: {a1: 0xa22, memory: {0xa30: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x228e146142d77c84, a1: 0x5c0, memory: {0x5c0: 2d0cf963820a5d82}}
    run: hl.sdi.upo a0, [a1, 2], ->zero
    expect: {memory: {0x5c0: 847cd74261148e22}}
  - name: RegDst discards
    given: {a0: 0x777501142014c00e, a1: 0x6e0, memory: {0x6e0: 9da00ab708a7e5bc}}
    run: hl.sdi.upo a0, [a1, -9], ->discard26
    expect: {memory: {0x6e0: 0ec0142014017577}}
